"""The fairness screen, in the served dashboard."""

import io
import random
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from roulette import Rules
from tests.browser.checks import button, casino_words_on, overflow, serious_axe_findings
from tests.harness import DESKTOP, PHONE, roulette_server

SPINS = random.Random(1).choices(Rules.load("european").pockets, k=500)
MARKUP = "<img src=x onerror=document.title=1>"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with roulette_server("--no-login", "--seed", 1, data=tmp_path_factory.mktemp("data")) as server:
        yield server


def opened(visit, server, viewport=DESKTOP):
    page = visit(server.url, viewport)
    button(page, "Fairness").click()
    return page, page.locator(".r-fairness")


def paste(page, text):
    page.get_by_label("Paste spins").fill(text)
    button(page, "Test").click()


def upload(page, name, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Upload a file").click()
    chooser.value.set_files(content if name is None else {"name": name, "mimeType": "", "buffer": content})


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_pasted_spins(visit, server, viewport):
    page, screen = opened(visit, server, viewport)
    paste(page, " ".join(SPINS + ["17"] * 40))
    verdict = screen.get_by_role("heading", name="Strong evidence of bias")
    expect(verdict).to_be_focused()
    expect(verdict).to_be_in_viewport()
    expect(screen.get_by_role("img", name="Outside the band")).to_contain_text("95% band")
    assert screen.locator(".barlayer .trace").nth(2).locator(".point").count() == 37
    assert overflow(page)[0] == 0
    assert serious_axe_findings(page) == []
    with page.expect_download() as download:
        button(page, "Save report").click()
    assert "540 spins" in Path(download.value.path()).read_text(encoding="utf-8")


def test_a_refusal_is_mended_on_the_page(visit, server):
    page, screen = opened(visit, server)
    paste(page, "5\n00\n9")
    expect(screen.get_by_role("alert")).to_contain_text("Line 2: '00' is not on this wheel")
    screen.get_by_label("Table").select_option(label="American: 1 to 36 and 0, 00")
    expect(screen).to_contain_text("3 spins")
    expect(page.get_by_label("Paste spins")).to_have_value("5\n00\n9")

    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append([5])
    for row in [["Monday", "<b>Bet</b>"], *([int(pocket), 0] for pocket in SPINS)]:
        (book["Log"] if "Log" in book else book.create_sheet("Log")).append(row)
    book.save(saved)
    upload(page, f"{MARKUP}.xlsx", saved.getvalue())
    button(page, "Log").click()
    button(page, "<b>Bet</b>").click()
    expect(screen).to_contain_text(f"{MARKUP}.xlsx: 500 spins")
    expect(screen).to_contain_text("column '<b>Bet</b>'")
    expect(screen.get_by_role("alert")).to_contain_text("probably merged")
    assert screen.locator("img").count() == 0


def test_big_uploads_and_pastes(visit, server, tmp_path):
    page, screen = opened(visit, server)
    path = tmp_path / "big.csv"
    path.write_text("result,note".ljust(999) + f"\n17,{'x' * 996}" * 49_999 + "\n", newline="")
    assert path.stat().st_size == 50_000_000  # the limit, and past the websocket's 10 MB
    upload(page, None, path)
    expect(screen).to_contain_text("big.csv: 49,999 spins", timeout=120_000)

    with path.open("wb") as file:
        file.truncate(50_000_001)
    upload(page, None, path)
    expect(screen.get_by_role("alert")).to_contain_text("big.csv: That is too big")

    paste_many = """(box, count) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "17,".repeat(count));
        box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    }"""
    page.get_by_label("Paste spins").evaluate(paste_many, 16_666_667)
    expect(screen.get_by_role("alert")).to_contain_text("Pasted spins: That is too big")
    page.get_by_label("Paste spins").evaluate(paste_many, 16_666_666)
    expect(screen).to_contain_text("Pasted spins: 16,666,666 spins", timeout=120_000)

    screen.get_by_text("Paste spins").evaluate(
        """target => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([], "empty.txt"));
            target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        }"""
    )
    expect(screen.get_by_role("alert")).to_contain_text("empty.txt: There are no pocket numbers")


def test_neutral(visit, tmp_path):
    with roulette_server("--no-login", "--neutral", data=tmp_path) as server:
        page, screen = opened(visit, server)
        expect(screen).to_contain_text("Is this spinner fair?")
        assert casino_words_on(page) == []
        button(page, "A biased spinner").click()
        expect(screen).to_contain_text("Most frequent sector")
        expect(screen).to_contain_text("Expected: 54.1")
        assert casino_words_on(page) == []
        expect(screen).not_to_contain_text("wheel")
        expect(screen).not_to_contain_text("pocket")


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_columns_wheels_and_a_single_count(visit, server, viewport):
    page, screen = opened(visit, server, viewport)
    rows = (f"{('north', 'south')[n % 2]},{n + 1},{pocket}" for n, pocket in enumerate(SPINS))
    paste(page, "\n".join(["Class 4B", "wheel,spin,result", *rows]))
    expect(screen.get_by_role("alert")).to_contain_text("named in column 'wheel'")
    expect(screen.get_by_text("First values")).to_be_in_viewport()
    button(page, "By wheel").click()
    expect(screen.get_by_role("heading", name="Each wheel on its own")).to_be_focused()
    button(page, "south").click()
    expect(screen).to_contain_text("Kept the rows with 'south'")
    assert overflow(page)[0] == 0
    assert serious_axe_findings(page) == []

    button(page, "This many of so many").click()
    screen.get_by_label("Table").select_option(label="American: 1 to 36 and 0, 00")
    screen.get_by_label("This many", exact=True).fill("31")
    screen.get_by_label("Of so many", exact=True).fill("50")
    button(page, "Work it out").click()
    expect(screen).to_contain_text("= 2.072")
    assert overflow(page)[0] == 0
