import re
from fractions import Fraction
from functools import partial
from types import SimpleNamespace

import pytest

from roulette.lessons import Lesson
from roulette.lessons.catalogue import find
from roulette.lessons.paper.class_set import ClassSet, Recipient
from roulette.lessons.paper.handout import handout_paper
from roulette.lessons.paper.unit_test import unit_test_paper
from roulette.lessons.paper.version import PaperVersion
from roulette.lessons.paper.worksheet import worksheet_paper
from roulette.text.words import Words
from tests.lessons.bank.reading import Read
from tests.lessons.paper.reading import TABLES, said, soup, text_of
from tests.lessons.units.long_run.truths import expected_in
from tests.text.pseudo import english_words
from tests.wording_check import casino_words

WORDS, STREAKS = Words(), partial(worksheet_paper, find(4))
ADA, SAM, OTHER_SAM = Recipient("Ada Lovelace"), Recipient("Sam Lee", "007"), Recipient("Sam Lee", "008")


def printed(make, *students, number=0):
    """Each student's paper, and their row of the key, by what they are called."""
    papers, key = map(soup, ClassSet(make, PaperVersion(number=number), students).pages(WORDS).values())
    rows = {row.th.get_text(): row for row in key.select("tr")}
    return {each.select_one(".name b").get_text(): each for each in papers.select("article")}, rows


def questions_on(paper):
    return said(paper.select(".facts, section"))


def test_everybody_has_their_own_named_paper_and_one_row_of_the_key():
    papers, rows = printed(STREAKS, ADA, SAM, OTHER_SAM)
    assert list(papers) == list(rows) == ["Ada Lovelace", "Sam Lee (007)", "Sam Lee (008)"]
    assert len({str(questions_on(paper)) for paper in papers.values()}) == 3
    assert not any(paper.select(".r-solution") for paper in papers.values())


def test_a_paper_stays_the_same_whoever_else_is_on_the_roster_until_the_version_changes():
    def sams(*students, **version):
        return questions_on(printed(STREAKS, *students, **version)[0]["Sam Lee (007)"])

    assert sams(SAM) == sams(ADA, OTHER_SAM, SAM) != sams(SAM, number=1)
    assert Recipient("LEE, Sam", "007").identity == SAM.identity


def test_each_student_has_their_own_wheel_unless_the_teacher_chose_one():
    def wheels(table):
        students = [Recipient(f"Student {number}") for number in range(10)]
        page = ClassSet(STREAKS, PaperVersion(table), students).questions_file(WORDS).html
        return set(re.findall(r"The wheel has (\d+) pockets", page))

    assert len(wheels(None)) >= 4 and wheels(TABLES["french"]) == {"37"}


def test_a_row_answers_the_paper_with_that_name_by_scipy():
    lesson = Lesson(title="Counts")
    lesson.draw("long-run/expected-count")
    students = [Recipient(f"Student {number}") for number in range(12)]
    papers, rows = printed(partial(handout_paper, lesson.document.key), *students)
    for name, paper in papers.items():
        read = Read(SimpleNamespace(setting=paper.get_text(), text="", spins=(), diagram=None))
        cell = rows[name].select(".cells > div")[1]
        truth = expected_in(read)
        assert float(cell.b.get_text().split()[-1].replace(",", "")) == pytest.approx(truth, rel=1e-3)
        assert said(cell.select(".label")) == ["Exercise 2 FT:"]
    assert len({str(questions_on(paper)) for paper in papers.values()}) == 12


@pytest.mark.parametrize("make", [unit_test_paper, partial(worksheet_paper, find(6))])
def test_a_row_has_all_that_the_students_full_key_has_for_marking(make):
    """A range's ends are right. A letter is the right box. A note and its figures give the model answer."""
    class_set = ClassSet(make, PaperVersion(), [ADA, SAM, OTHER_SAM])
    key = soup(class_set.key_file(WORDS).html)
    notes = {note.b.get_text(): note.select_one(".r-solution").get_text() for note in key.select(".note")}
    for student, row in zip(class_set.students, key.select("tr"), strict=True):
        cells = {
            cell.small.get_text().split()[0].rstrip(":"): said(cell.select("b, b + small"))
            for cell in row.select(".cells > div")
        }
        for label, (question, *_) in class_set.paper_of(student, WORDS).labelled_questions:
            answer, detail = cells.get(label, ("", ""))
            if question.is_writing:
                model = notes[f"{label}, {answer}" if answer else label]
                for figure in filter(None, detail.split("; ")):
                    model = model.replace("…", figure, 1)
                assert model == question.working.replace("^", "")
            elif question.guessable:
                assert question.judge(str("ABCDEF".index(answer))).right
            else:
                assert answer and answer in question.answer_text
                assert all(question.judge(end).right for end in detail.split(" to ") if detail)
                assert bool(detail) == bool(question.accepted_text)


def test_one_students_paper_is_the_one_in_the_set_and_its_key_has_the_working():
    paper, key = map(
        soup, ClassSet(STREAKS, PaperVersion(), [ADA]).paper_of(ADA, WORDS).pages(WORDS).values()
    )
    assert questions_on(paper) == questions_on(printed(STREAKS, SAM, ADA)[0]["Ada Lovelace"])
    assert "Ada Lovelace" in key.header.get_text() and len(key.select(".r-solution")) == len(
        paper.select(".asked")
    )


def test_a_teachers_fixed_questions_are_the_same_for_everybody():
    lesson = Lesson(title="Dice")
    lesson.exercise("Two sixes?", Fraction(1, 36))
    lesson.write("Why?", "They have **no memory**.")
    lesson.write("What did you learn?")
    key = soup(
        ClassSet(partial(handout_paper, lesson.document.key), PaperVersion(), [ADA, SAM]).key_file(WORDS).html
    )
    assert said(key.select(".cells b")) == ["1/36 ≈ 0.02778"] * 2
    assert said(key.select(".note")) == ["Explanation 1 They have no memory."] and key.strong


def test_a_name_stays_text_and_out_of_the_path():
    student = Recipient("../<b>{{ 7 }} x^2 Roulette", "</style>")
    class_set = ClassSet(STREAKS, PaperVersion(), [student, ADA])
    pages = class_set.pages(Words(neutral=True)) | class_set.paper_of(student, WORDS).pages(WORDS)
    assert all(student.label in said(soup(page).select(".student")) for page in pages.values())
    assert "lesson-4-version-0-b-7-x-2-roulette-style-worksheet.html" in pages


def test_the_longest_title_and_name_still_make_a_files_name():
    lesson, student = Lesson(title="é" * 100), Recipient("é" * 100, "7" * 100)
    lesson.draw("long-run/expected-count")
    class_set = ClassSet(partial(handout_paper, lesson.document.key), PaperVersion(number=10**9), [student])
    names = class_set.paper_of(student, Words(neutral=True)).pages(WORDS)
    assert max(len(name.encode()) for name in names) < 250


def test_it_is_neutral_when_asked():
    class_set = ClassSet(unit_test_paper, PaperVersion(), [ADA, SAM])
    for name, page in class_set.pages(Words(neutral=True)).items():
        assert casino_words(f"{name} {text_of(page)}") == []


def test_no_text_bypasses_the_catalogue(pseudo_locale):
    class_set = ClassSet(unit_test_paper, PaperVersion(), [Recipient("1"), Recipient("2")])
    for page in class_set.pages(Words()).values():
        assert english_words(text_of(page)) == []


def test_a_paper_names_its_language_and_so_does_its_file():
    class_set, names = ClassSet(STREAKS, PaperVersion(), [ADA, SAM]), set()
    for language, code in ("en", "en-GB"), ("fr", "fr"), ("es", "es"), ("es-MX", "es"):
        pages = class_set.pages(Words(language=language))
        assert {soup(page).html["lang"] for page in pages.values()} == {code}
        names |= set(pages)
    assert len(names) == 8 and "lesson-4-version-0-fr-class-set.html" in names
