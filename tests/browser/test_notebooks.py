"""The table in JupyterLab, and under Voilà without our launcher."""

import nbformat
from playwright.sync_api import expect

from roulette.server.notebooks import NOTEBOOKS
from tests.browser.checks import button
from tests.harness import jupyter_lab, run_all_cells, stock_voila


def test_two_tables_in_one_notebook(visit, tmp_path):
    cells = [
        nbformat.v4.new_code_cell(f"import roulette\nroulette.app('{name}')")
        for name in ("outlast", "chance")
    ]
    cells.append(nbformat.v4.new_code_cell("roulette.Rules.load('zcasino')"))
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), tmp_path / "two.ipynb")
    with jupyter_lab(tmp_path) as server:
        page = visit(f"{server.url}lab/tree/two.ipynb", {"width": 1366, "height": 2400})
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


def test_plain_voila(visit):
    with stock_voila(NOTEBOOKS / "app.ipynb") as server:
        page = visit("about:blank", reduced_motion="reduce")
        page.route("https://**", lambda route: route.abort())
        page.goto(server.url)
        button(page, "Bet on 17").click()
        button(page, "Spin").click()
        expect(page.get_by_role("status")).to_contain_text("You ")
        expect(page.locator(".r-face .textpoint")).to_have_count(38)
