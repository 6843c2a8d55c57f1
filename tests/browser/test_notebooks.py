"""The table and a lesson in JupyterLab, and the table under Voilà without our launcher."""

import json
import re

import nbformat
from playwright.sync_api import expect

from roulette.lessons.homework import mark_pile, read_paths
from roulette.lessons.notebooks.building import build_document
from roulette.text.notebooks import NOTEBOOKS
from roulette.text.words import Words
from tests.browser.checks import button
from tests.harness import jupyter_lab, run_all_cells, stock_voila
from tests.lessons.reading import write_notebook

# It lacks what iOS 16.0 lacks, and every start takes longer than the 2 s that anywidget allows.
AN_OLD_SLOW_BROWSER = """
delete AbortSignal.any;
delete window.DecompressionStream;
const timeout = AbortSignal.timeout.bind(AbortSignal);
AbortSignal.timeout = (milliseconds) => timeout(milliseconds === 2000 ? 0 : milliseconds);
"""


def test_two_tables_in_one_notebook(visit, tmp_path):
    cells = [
        nbformat.v4.new_code_cell(f"import roulette\nroulette.app('{name}')")
        for name in ("outlast", "chance")
    ]
    cells.append(nbformat.v4.new_code_cell("roulette.Rules.load('zcasino')"))
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), tmp_path / "two.ipynb")
    with jupyter_lab(tmp_path) as server:
        url = f"{server.url}lab/tree/two.ipynb"
        page = visit(url, {"width": 1366, "height": 2400}, init_script=AN_OLD_SLOW_BROWSER)
        run_all_cells(page)
        first, second = (page.locator(".r-app").nth(place) for place in (0, 1))
        expect(second.locator(".r-face .textpoint")).to_have_count(36)
        first.get_by_label("Quick spin").check()
        button(first, "Bet on 17").click()
        button(first, "Spin").click()
        expect(first.get_by_role("status")).to_contain_text("You ")
        expect(first.locator(".r-ledger .scatterlayer .trace")).to_have_count(4)
        expect(second.get_by_role("status")).to_have_text("Place a bet, then spin.")
        expect(second.locator(".r-hub")).to_be_empty()
        expect(page.get_by_text("−4.0% at $1, 20.0% at $2")).to_be_visible()  # and not typeset as TeX

        # Jupyter would make the cell a raw one, and drop its output.
        for part in (button(first, "Bet on 17"), first.locator(".r-hint"), button(first, "Clear")):
            part.click()
            page.keyboard.press("r")
        button(first, "Bet on 5").click()
        page.keyboard.press("s")
        expect(first.locator(".r-ledger dd").first).to_have_text("2")
        assert page.locator(".jp-RawCell").count() == 0


def test_a_lesson_in_jupyterlab_knows_its_questions_by_their_cells(visit, tmp_path):
    path = write_notebook(
        tmp_path / "dice.ipynb",
        'from roulette.lessons import Lesson\nlesson = Lesson(title="Dice")',
        'lesson.exercise("Sides, for $1 or $2?", 6)',
        'display(lesson.choose("Six?", ["Odd", "Even"], "Even"), lesson.write("Why?"))',
        "lesson.review()",
    )
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    path.write_text(json.dumps(json.loads(path.read_text()) | {"metadata": kernel}))
    key = build_document(path).key
    with jupyter_lab(tmp_path) as server:
        page = visit(f"{server.url}lab/tree/dice.ipynb", {"width": 1366, "height": 2000})
        run_all_cells(page)
        page.get_by_label("Your answer").press_sequentially("6\n")
        expect(page.locator(".r-number-block")).to_contain_text("Correct.")
        expect(page.locator(".r-number-block")).to_contain_text("Sides, for $1 or $2?")
        button(page, "Even").click()
        page.keyboard.press("r")  # Jupyter would make the cell a raw one, and drop its output

        page.evaluate("""() => {
            const notebook = jupyterapp.shell.currentWidget.content;
            notebook.model.cells.get(1).sharedModel.setSource('lesson.exercise("Faces?", 6)');
            notebook.activeCellIndex = 1;
            jupyterapp.commands.execute("notebook:run-cell");
        }""")
        expect(page.locator(".r-number-block")).to_contain_text(
            re.compile("Exercise 1.*Faces.*Correct.", re.S)
        )
        shown = page.locator("[data-block]").evaluate_all("blocks => blocks.map(each => each.dataset.block)")
        assert shown[:3] == [question.id for question in key.questions]

        page.get_by_label("Your explanation").fill("Typed, and never saved.")
        page.get_by_label("Your name").fill("Ada")
        with page.expect_download() as saved:
            button(page, "Hand in").click()
        (homework,), problems = mark_pile(read_paths([saved.value.path()]), key, Words())
    assert [homework.attempts[each.id].last for each in key.questions] == [
        "6",
        "1",
        "Typed, and never saved.",
    ]
    assert problems == []


def test_plain_voila(visit):
    with stock_voila(NOTEBOOKS / "app.ipynb") as server:
        page = visit("about:blank", reduced_motion="reduce")
        page.route("https://**", lambda route: route.abort())
        page.goto(server.url)
        button(page, "Bet on 17").click()
        button(page, "Spin").click()
        expect(page.get_by_role("status")).to_contain_text("You ")
        expect(page.locator(".r-face .textpoint")).to_have_count(38)
