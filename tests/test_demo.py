"""The demonstration answers its questions in sentences and pictures, and its prose has the right figures."""

import html
import re
from fractions import Fraction

import nbformat
import pytest
from nbclient import NotebookClient
from scipy.stats import binom

from roulette.text.notebooks import NOTEBOOKS

P, Q = Fraction(18, 38), Fraction(20, 38)
PICTURES = {"application/vnd.plotly.v1+json", "application/vnd.jupyter.widget-view+json"}


@pytest.fixture
def demo():
    return nbformat.read(NOTEBOOKS / "demo.ipynb", 4)


def martingale_chance(cash, goal):
    """By carrying the chance forward, with no code of ours."""
    playing, reached = {(cash, 1): 1.0}, 0.0
    while sum(playing.values()) > 1e-9:
        before, playing = playing, {}
        for (cash, wish), chance in before.items():
            stake = min(wish, cash)
            for after, share in (((cash + stake, 1), 18 / 38), ((cash - stake, 2 * stake), 20 / 38)):
                if after[0] >= goal:
                    reached += chance * share
                elif after[0]:
                    playing[after] = playing.get(after, 0) + chance * share
    return reached


def prose_of(demo):
    return " ".join(cell.source for cell in demo.cells if cell.cell_type == "markdown")


def test_it_is_short_and_has_no_dollar_sign_for_markdown_to_misread(demo):
    assert all(len(cell.source.splitlines()) <= 2 for cell in demo.cells if cell.cell_type == "code")
    assert len(prose_of(demo).split()) < 450  # three minutes of speech, which leaves two to play and guess
    assert "$" not in prose_of(demo)


@pytest.mark.slow
def test_every_answer_is_a_sentence_or_a_picture_and_the_figures_are_right(demo):
    cells = [cell for cell in NotebookClient(demo, timeout=300).execute().cells if cell.cell_type == "code"]
    sentences = []
    for cell in cells[1:]:
        assert "stream" not in [output.output_type for output in cell.outputs]
        shown = cell.outputs[-1].data
        if PICTURES.isdisjoint(shown):
            sentences.append(html.unescape(re.sub("<[^>]*>", "", shown["text/html"])).strip())
            for text in (sentences[-1], shown["text/plain"]):
                assert re.fullmatch(r"(?s)[A-Z]\w+ ?.*\.", text) and not re.search(r"Fraction|\.\d{5}", text)
    one_spin, thousand, exact, simulated, chain, moral = sentences

    ahead, doubled, small = binom.sf(500, 1000, 18 / 38), martingale_chance(50, 100), martingale_chance(2, 4)
    edge = f"{float(Q - P):.2%}"
    assert one_spin == f"On average you stake $1 and lose ${float(Q - P):.2f} of it: {edge}."
    assert f"about {100 * ahead:.0f} in 100 people are ahead: the chance is {ahead:.2%}" in thousand
    assert exact == f"Exact. The chance of reaching the goal is {doubled:.2%}."
    estimate, margin = map(float, re.findall(r"([\d.]+)%", simulated))
    assert "100,000 runs" in simulated and abs(estimate - 100 * doubled) < margin
    assert chain.endswith(f"{small:.2%}.") and moral.endswith(f"of it: {edge}.")
    for figure in (
        f"slid {float(1000 * (Q - P)):.0f} dollars",
        f"Only {doubled:.0%}.",
        f"18/38, or {P},",
        f"Easier: {small:.0%},",
        f"It is {edge},",
    ):
        assert figure in prose_of(demo)
