from bs4 import BeautifulSoup

from roulette.lessons import Lesson
from roulette.lessons.paper.handout import handout_pages, handout_paper
from roulette.lessons.paper.version import PaperVersion
from roulette.text.words import Words
from tests.lessons.paper.reading import said, soup, text_of


def handout(lesson):
    return handout_pages(lesson.document.key, Words())


def test_every_question_that_can_be_done_on_paper_is_printed_and_only_the_key_has_answers():
    lesson = Lesson(title="Two dice")
    lesson.predict("Which total is likeliest?", ["Six", "Seven"], "Seven", "It has the most ways.")
    lesson.pool("Spin ten times.", "european", "red", 10)
    lesson.exercise("What is the chance of two sixes?", 1 / 36, "A hint", "Multiply: (1/6)^2.")
    lesson.choose("Are the dice independent?", ["Yes", "No"], "Yes", working="Neither affects the other.")
    lesson.write("Why?", "They have **no memory**.")
    lesson.write("What did you learn?")
    pages = handout(lesson)
    assert list(pages) == ["two-dice-worksheet.html", "two-dice-answer-key.html"]
    sheet, key = (BeautifulSoup(page, "html.parser") for page in pages.values())
    for page in (sheet, key):
        headings = [each.get_text() for each in page.select("h2")]
        assert headings == ["Prediction 1", "Exercise 1", "Exercise 2", "Explanation 1", "Explanation 2"]
    assert sheet.get_text().count("☐") == 4 and len(sheet.select(".room")) == 1 and sheet.select(".line")
    assert [each.get_text() for each in key.select(".answer")] == ["0.02778", "Yes"]
    for secret in ("the most ways", "Multiply", "Neither affects", "no memory"):
        assert secret in key.get_text() and secret not in str(sheet)
    assert key.strong.get_text() == "no memory" and key.sup.get_text() == "2"


def test_a_teachers_text_stays_text_and_out_of_the_path():
    typed = "../<i>{{ 7 }}"
    lesson = Lesson(title=typed)
    lesson.choose(typed, [typed, "No"], typed, working=typed)
    pages = handout(lesson)
    assert list(pages) == ["i-7-worksheet.html", "i-7-answer-key.html"]
    assert [text_of(page).count(typed) for page in pages.values()] == [4, 5]


def test_a_question_of_the_bank_has_its_setting_once_and_other_numbers_in_another_version():
    lesson = Lesson(title="Counts")
    lesson.draw("long-run/expected-count")
    pages = handout(lesson)
    assert list(pages) == ["counts-version-0-worksheet.html", "counts-version-0-answer-key.html"]
    sheet, key = map(soup, pages.values())
    assert sheet.get_text().count("The wheel has") == 1
    assert [bool(each.select(".follows")) for each in key.select(".asked")] == [False, True]
    other = handout_paper(lesson.document.key, PaperVersion(number=1), Words()).key_file(Words())
    assert said(soup(other.html).select(".answer")) != said(key.select(".answer"))
