import tracemalloc
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

from roulette import RouletteError, Rules
from roulette.probability.chip_odds import bet_facts
from roulette.probability.outlook import outlook
from roulette.rules.describe import describe, kinds_table
from roulette.rules.table import PRESETS
from roulette.text.words import Words
from tests.text.pseudo import english_words


@pytest.mark.parametrize("weight", [1.5, Fraction(3, 2), np.float32(1.5), np.float64(1.5)])
def test_a_weight_is_any_kind_of_number(weight):
    rules = Rules.load("european", weights={np.int32(17): weight, "0": np.int64(2)})
    assert rules.chance("17") == Fraction(3, 77)
    assert Rules.from_json(rules.to_json()) == rules


def test_a_third_stays_a_third():
    assert Rules.load("european", weights={0: Fraction(1, 3)}).chance("0") == Fraction(1, 109)


@pytest.mark.parametrize(
    ("table", "changes", "cause"),
    [
        ("european", {"weights": [1, 2]}, "by pocket"),
        ("european", {"weights": {17: "heavy"}}, "must be a number"),
        ("chance", {"bankroll": 0}, "at least £10, not £0"),
        ("~nosuchuser/x.toml", {}, "Cannot read the table file"),
        ("a\0.toml", {}, "no table"),
        ("a" * 5000 + "/b", {}, "no table"),
    ],
    ids=range(6),
)
def test_refusals_name_their_cause(table, changes, cause):
    with pytest.raises(RouletteError, match=cause):
        Rules.load(table, **changes)


@pytest.mark.parametrize(
    "text",
    [
        "a." * 45_000 + "b=1",
        "[" + '"a".' * 20_000 + "b]",
        "x={" + "a." * 45_000 + "b=1}",
        "x=" + "[" * 90_000,
    ],
    ids=["key", "heading", "inline", "nested"],
)
def test_a_deep_table_file_is_refused_in_little_memory(text, tmp_path):
    (tmp_path / "deep.toml").write_text(text)
    tracemalloc.start()
    try:
        with pytest.raises(RouletteError, match=r"dots|not valid TOML"):
            Rules.load(tmp_path / "deep.toml")
        assert tracemalloc.get_traced_memory()[1] < 30e6
    finally:
        tracemalloc.stop()


def test_a_sample_follows_the_weights_and_repeats_with_a_seed():
    rules = Rules.load("american", weights={"00": 3, "17": 0})
    drawn = Counter(rules.sample(7800, seed=1))
    others = [pocket for pocket in rules.pockets if pocket != "17"]
    assert set(drawn) == set(others)
    expected = [600 if pocket == "00" else 200 for pocket in others]
    assert stats.chisquare([drawn[pocket] for pocket in others], expected).pvalue > 0.01
    assert rules.sample(20, seed=1) == rules.sample(20, seed=1) != rules.sample(20, seed=-1)


def test_the_wheel_as_a_table():
    wheel = Rules.load("american").to_frame().set_index("pocket")
    assert list(wheel.index[:3]) == ["0", "00", "1"] and len(wheel) == 38
    assert list(wheel.loc["17"]) == ["black", 1 / 38, "odd", "low", "dozen 2", "column 2"]
    assert wheel.loc["00"].isna().sum() == 4


@pytest.mark.parametrize("name", PRESETS)
def test_a_presets_text_passes_through_the_catalogue(name, pseudo_locale):
    rules = Rules.load(name)
    texts = [rules.title, describe(rules), *outlook(rules)[1:], bet_facts(rules, "17", rules.chip)]
    with pytest.raises(RouletteError) as refusal:
        rules.chips("?")
    texts += [refusal.value, *(cell for row in kinds_table(rules) for cell in row)]
    assert english_words(" ".join(map(Words().of, texts))) == []


def test_only_a_presets_name_is_reworded():
    own = Rules.from_json(Rules.load("zcasino").to_json().replace("zcasino", "Roulette"))
    assert [Words(neutral=True).of(rules.title) for rules in (Rules.load("zcasino"), own)] == [
        "Fifty sectors",
        "Roulette",
    ]


def test_a_preset_has_a_title_for_screens_and_keeps_its_name_in_files():
    rules = Rules.load("en-prison")
    assert (rules.title, rules.name, rules.name_in_files) == ("En prison", "en-prison", "en-prison")
    assert Words(neutral=True).of(rules.name_in_files) == "second-try"
