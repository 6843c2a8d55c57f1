"""A student's served page follows their browser and its menu. The teacher's pages do not."""

import os

from playwright.sync_api import expect

from roulette.text.words import Words
from tests.browser.checks import button, overflow, serious_axe_findings
from tests.browser.classes import teacher_link
from tests.browser.test_class_languages import CLIPPED
from tests.harness import PHONE
from tests.lessons.reading import write_notebook
from tests.text.pseudo import in_greek

FRENCH = Words(language="fr")


def is_in(page, code):
    expect(page.locator("html")).to_have_attribute("lang", code)


def test_a_relative_file_words_the_console_whatever_the_browser(serve, visit, pseudo_catalogue, monkeypatch):
    monkeypatch.chdir(pseudo_catalogue.parent)
    server = serve("class", "--language", os.path.relpath(pseudo_catalogue))
    page = visit(server.url + "nothing", locale="es")
    is_in(page, "es")
    page.context.add_cookies([{"name": "roulette-language", "value": "fr", "url": server.url}])
    page.goto(teacher_link(server))
    expect(page.locator(".r-console .r-brand")).to_contain_text(in_greek("Roulette"))
    is_in(page, "el")
    expect(page.locator(".r-language-choice")).to_have_count(0)


def test_the_dashboard_follows_the_browser_and_asks_before_a_game_is_lost(serve, visit):
    page = visit(serve("--no-login", "--language", "es").url, PHONE, locale="fr-CA", reduced_motion="reduce")
    button(page, FRENCH("Bet on {spot}", spot=17)).click()
    is_in(page, "fr")
    assert overflow(page)[0] == 0 and serious_axe_findings(page) == []

    asked = []
    page.once("dialog", lambda question: (asked.append(question.message), question.dismiss()))
    page.get_by_label("Langue").select_option("en")
    expect(page.get_by_label("Langue")).to_have_value("fr")
    assert "perdu" in asked[0]
    page.once("dialog", lambda question: question.accept())
    page.get_by_label("Langue").select_option("en")
    expect(button(page, "Bet on 17")).to_be_visible()
    is_in(page, "en")


def test_a_served_lesson_keeps_its_answers_in_another_language(serve, visit, tmp_path):
    cells = (
        'from roulette.lessons import Lesson\nlesson = Lesson(title="A lesson with quite a long title")',
        'lesson.exercise("Half of 3?", 1.5)',
        "lesson.review()",
    )
    server = serve("lessons", write_notebook(tmp_path / "half.ipynb", *cells), "--language", "fr")
    page = visit(server.url, PHONE, locale="de")
    page.get_by_label("Votre réponse").fill("1,5")
    button(page, "Vérifier").click()
    expect(page.get_by_text(FRENCH("Correct."))).to_be_visible()
    assert page.evaluate(CLIPPED) == []
    page.get_by_label("Langue").select_option("en")
    is_in(page, "en")
    expect(page.get_by_text("Correct.")).to_be_visible()
    expect(button(page, "Hand in")).to_be_visible()
