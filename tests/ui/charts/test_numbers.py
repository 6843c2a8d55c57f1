import pytest

from roulette.text.words import Words
from roulette.ui.charts.axes import bars_axis
from roulette.ui.charts.numbers import figure_for, with_readers_numbers
from roulette.ui.charts.theme import figure

pytestmark = pytest.mark.slow  # a catalogue is read
FRENCH = Words(language="fr")


def test_an_english_chart_gains_nothing():
    data, axes = [{"y": [0.1]}], {"xaxis": bars_axis(0, 9000, 1), "yaxis": {"tickformat": "~%"}}
    assert figure_for(Words(), data, **axes) == figure(data, **axes)


@pytest.mark.parametrize(
    ("language", "separators", "tick"),
    [("fr", ",\u202f", "20\u202f000"), ("es", ",.", "20.000"), ("es-MX", None, "20,000")],
)
def test_ticks_follow_the_region_and_are_rewritten_only_once(language, separators, tick):
    words = Words(language=language)
    chart = figure_for(words, [], xaxis=bars_axis(0, 20_000, 1))
    assert chart["layout"].get("separators") == separators
    assert chart["layout"]["xaxis"]["ticktext"][-1] == tick
    assert with_readers_numbers(chart, words) == chart


@pytest.mark.parametrize(
    ("axis", "shares", "written"),
    [
        ({"tickformat": "~%"}, [0.001, None, 0.012], ["0%", "0,2%", "1,2%"]),
        ({"tickformat": ".1~%"}, [0.46, 0.49], ["46,5%", "48%"]),
        ({"tickformat": ".0%", "range": [0, 1.02]}, [], ["0%", "20%", "100%"]),
        ({"tickformat": ".0%", "tickvals": [0.25, 0.75]}, [], ["25%", "75%"]),
        ({"tickformat": "~%"}, [-0.03, 5.8], ["100%", "600%"]),
    ],
)
def test_each_percentage_that_plotly_might_write_gets_its_space(axis, shares, written):
    aliases = figure_for(FRENCH, [{"y": shares}], yaxis=axis)["layout"]["yaxis"]["labelalias"]
    assert [aliases[label] for label in written] == [label.replace("%", "\xa0%") for label in written]
