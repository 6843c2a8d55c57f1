"""What a package tells the platform, and what it makes of the 4,096 characters that come back."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from roulette.lessons import Lesson
from roulette.lessons.answers.reading import MAX_LENGTH
from roulette.lessons.questions.attempts import MOST_ENTRIES, Attempts, Step
from roulette.lessons.questions.fill_in import BETWEEN_BOXES
from roulette.lessons.questions.written import MAX_WRITING
from roulette.site.scorm.session import Launch, ScormSession
from roulette.site.scorm.suspend_data import MOST_CHARACTERS, pack
from tests.lessons.bank.toy import blue_in, options_of
from tests.lessons.driving import Shown, document, text_of
from tests.lessons.reading import every_lesson, notebook


class Visit:
    """Does with each reply what memory.js does."""

    def __init__(self, lesson_document, suspend_data="", student="007123", mode="normal"):
        self.session = session = ScormSession(lesson_document, Launch(student, mode))
        resumed = session.answer({"resume": suspend_data})
        self.saved, self.warning = dict(resumed.save), resumed.warning
        self.blocks = [
            Shown(block.id, lambda block=block: session.view(block), self.act)
            for block in lesson_document.blocks
        ]

    def act(self, action):
        reply = self.session.answer({"action": action, "saved": self.saved})
        self.saved = {name: text for name, text in (self.saved | reply.save).items() if text is not None}
        return reply

    @property
    def report(self):
        return self.session.answer({"report": True, "saved": self.saved}).report

    @property
    def texts(self):
        return [text_of(self.session.view(block)) for block in self.session.document.blocks]

    def again(self, lesson_document=None, **launch):
        return Visit(lesson_document or self.session.document, self.report.suspend_data, **launch)


@pytest.fixture
def urns(toy_bank):
    lesson = Lesson(title="Urns")
    lesson.draw("toy/urn", "a"), lesson.draw("toy/largest")
    lesson.choose("Odd?", ["One", "Two"], "One")
    lesson.write("Why?", "Because."), lesson.predict("Which?", ["This", "That"], "That"), lesson.review()
    return lesson.document


def solve(card):
    return card.answer(f"{blue_in(card.text)}%")


def test_a_resumed_lesson_looks_the_same_and_no_mark_is_gained_or_lost(urns):
    before = Visit(urns)
    chance, largest, odd, writing, guess, _ = before.blocks
    chance.answer("0.05"), chance.press("Show me how"), chance.press("Try another"), solve(chance)
    largest.press(options_of(largest)[1]), largest.press("Try another"), largest.press(options_of(largest)[0])
    odd.press("Two"), odd.press("One"), guess.press("This")
    writing.fill("Your explanation", "It is\nso. 🎲"), writing.press("Save my answer")

    after = before.again()
    assert (after.texts, after.report, after.warning) == (before.texts, before.report, "")
    assert (after.report.percent, after.report.is_complete) == (33.33, False)
    largest = after.blocks[1]
    largest.press("Try another"), largest.press(options_of(largest)[0])
    assert after.again().report.percent == 66.67
    assert not re.search("Name or id|Hand in", " ".join(after.texts))


def test_a_lesson_is_complete_with_every_mark_and_its_writing(urns):
    visit = Visit(urns)
    chance, largest, odd, writing, *_ = visit.blocks
    solve(chance), largest.press(options_of(largest)[0]), odd.press("One")
    assert (visit.report.percent, visit.report.is_complete) == (100, False)
    writing.fill("Your explanation", "So."), writing.press("Save my answer")
    assert visit.report.is_complete
    assert Visit(replace(urns, blocks=urns.blocks[3:])).report.percent is None


def test_the_numbers_are_the_students_own_and_neither_a_review_nor_a_preview_gives_a_working(urns):
    visit = Visit(urns)
    assert visit.texts == Visit(urns).texts
    assert visit.texts not in (Visit(urns, student="7123").texts, Visit(urns, mode="preview").texts)
    visit.blocks[0].answer("0.05")
    review = visit.again(mode="review")
    assert review.texts == visit.texts
    for said in (review.blocks[0].press("Show me how"), review.blocks[0].press("Simulate it")):
        assert "cannot be changed" in said and not re.search("Working|Simulating", said)


def test_damaged_data_is_told(urns):
    visit = Visit(urns)
    solve(visit.blocks[0])
    whole = visit.report.suspend_data
    for text in (whole[:-3], whole[:20] + "_" + whole[20:], "R2." + whole[3:], "R1.", "é", '{"page": 3}'):
        resumed = Visit(urns, text)
        assert "could not be read" in resumed.warning and not resumed.saved


def test_an_answer_follows_a_rewording_and_one_to_a_deleted_question_is_told():
    first, second = Lesson(title="Dice"), Lesson(title="Dice")
    first.exercise("One?", 1, id="one"), first.exercise("Two?", 2), first.exercise("Three?", 3)
    second.exercise("Three?", 3, id="moved"), second.exercise("What is one?", 1, id="one")
    visit = Visit(first.document)
    for number, block in enumerate(visit.blocks, 1):
        block.answer(str(number))
    resumed = visit.again(second.document)
    assert resumed.report.percent == 100 and "1 of your answers is" in resumed.warning


def test_what_the_first_packages_kept_is_read():
    lesson = Lesson(title="Dice")
    lesson.exercise("One?", 1), lesson.draw("long-run/expected-count", "a"), lesson.write("Why?")
    kept = (
        "R1.eNpNjTEOAiEQRa-ymZqoMI6A19gSKCYwa0iMJmK02Hh3YQtj-X5e3g8BkJHIZlDgsWSkE6gAGpJa-NpEHVJHz8z"
        "ohmOFxGU_nDVCEykRzhEiqAiX-pLbhlrvDW1befC7T-bzC5oRzE5QjksPUilGrBnB-T7V51Tb7u88fQH0yy0d"
    )
    resumed = Visit(lesson.document, kept)
    assert (resumed.report.percent, resumed.warning) == (100, "") and "So it is." in resumed.texts[2]


@pytest.mark.parametrize("text", ["word " * 399 + "end", "x" * MAX_WRITING, "🎲" * MAX_WRITING, "a\n\u2028b"])
def test_writing_goes_to_the_teacher_whole_in_pieces_that_fit_an_interaction(urns, text):
    visit = Visit(urns)
    visit.blocks[3].fill("Your explanation", text), visit.blocks[3].press("Save my answer")
    (pieces,) = visit.report.writing
    assert "".join("".join(pieces.values()).split()) == "".join(text.split())
    assert all(len(piece.encode("utf-16-le")) <= 2 * 255 and piece.isprintable() for piece in pieces.values())


def long_number(luck, length):
    return "0." + "".join(luck.choices("123456789", k=length - 2))


def try_hardest(session, question, luck, longest):
    """As many wrong answers as are kept, each choice to another version."""
    for _ in range(MOST_ENTRIES if question.own_version(session.context).guessable else 2):
        if question.has_own_numbers:
            draw = question.attempts_in(session.context).draw + luck.randint(1, 3)
            session.record(Step(question.id, None, draw=draw))
        version = question.own_version(session.context)
        if version.guessable:
            given = str(luck.choice([at for at in range(len(version.options)) if at != version.answer]))
        elif version.kind == "fill-in":
            given = BETWEEN_BOXES.join(long_number(luck, longest) for _ in version.boxes)
        else:
            given = long_number(luck, longest)
        session.record(Step(question.id, question.stored_entry(given, session.context)))


def worked_hardest(lesson_document, writing, longest):
    visit, luck = Visit(lesson_document), Random(1)
    session = visit.session
    for question in lesson_document.key_with_practice.questions:
        if question.earns_mark:
            try_hardest(session, question, luck, longest)
        else:
            entry = writing if question.is_writing else question.demo_entry(True, luck, None)
            session.record(Step(question.id, entry)), session.record(Step(question.id, None))
    return session


def looks(session, questions):
    return [
        (each.assess(own).standing, own.last, own.shown, own.draw)
        for each in questions
        for own in [each.attempts_in(session.context)]
    ]


@pytest.mark.slow
@every_lesson
@pytest.mark.parametrize(("script", "longest"), [("English", 8), ("random Chinese", MAX_LENGTH)])
def test_the_worst_case_keeps_its_exercises_and_names_whatever_it_leaves_out(number, script, longest):
    lesson, luck = document(number), Random(2)
    prose = " ".join(cell.source for cell in notebook(number).cells if cell.cell_type == "markdown")
    chinese = "".join(chr(luck.randrange(0x4E00, 0x9FFF)) for _ in range(MAX_WRITING))
    session = worked_hardest(lesson, prose[:MAX_WRITING] if script == "English" else chinese, longest)
    text, left_out = pack(lesson, session.attempts)
    assert len(text) <= MOST_CHARACTERS and re.fullmatch(r"R1\.[\w-]+", text, re.ASCII)
    lost = [each for each in left_out if each.id in lesson.key.by_id]
    assert lost == [each for each in lesson.key.questions if each.is_writing and script != "English"]
    kept = [each for each in lesson.key_with_practice.questions if each not in left_out]
    assert looks(Visit(lesson, text).session, kept) == looks(session, kept)


def test_what_does_not_fit_is_named_and_still_scores():
    lesson, luck = Lesson(title="Long"), Random(3)
    lesson.write("Why?"), lesson.exercise("Last?", 1)
    visit = Visit(lesson.document)
    visit.blocks[0].fill(
        "Your explanation", "".join(chr(luck.randrange(0x4E00, 0x9FFF)) for _ in range(2000))
    )
    visit.blocks[0].press("Save my answer"), visit.blocks[1].answer("1")
    assert "these will be empty: Explanation 1." in visit.report.no_room and visit.report.writing[0]
    assert visit.again().report.percent == 100


def test_a_teachers_lesson_has_room_for_two_hundred_exercises():
    lesson, luck = Lesson(title="Long"), Random(4)
    first = lesson.exercise("How many?", 1).block
    many = tuple(replace(first, id=f"cell-{at}", wording=f"number-{at}") for at in range(200))
    attempts = {each.id: Attempts((f"{luck.random():.4f}",)) for each in many}
    assert pack(replace(lesson.document, blocks=many), attempts).left_out == []
