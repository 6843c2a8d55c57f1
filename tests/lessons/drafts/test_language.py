"""A teacher's numbers mean what they meant where they were typed."""

from decimal import Decimal
from fractions import Fraction

import pytest

from roulette.errors import RouletteError
from roulette.lessons.answers.values import restored
from roulette.lessons.blocks.block import BlockContext
from roulette.lessons.blocks.diagram import DiagramBlock
from roulette.lessons.document import Document
from roulette.lessons.drafts.building import document_of, quick_questions
from roulette.lessons.drafts.copying import draft_of
from roulette.lessons.drafts.draft import Draft, new_part
from roulette.lessons.drafts.keys import read_key, typed_key
from roulette.lessons.drafts.language import WrittenIn
from roulette.lessons.drafts.quick import QuickQuestion, ReplyForm
from roulette.lessons.drafts.text_file import read_draft, read_lesson, write_draft
from roulette.settings import Settings
from roulette.text.words import Words

LANGUAGES = ("en", "fr", "es", "es-MX")


def key(typed, language):
    return read_key(typed, Words(language=language).number_format).answer


def file_of(opening, answer="2,500"):
    return f"Title: T\n{opening}\n[Number]\nX ?\nAnswer: {answer}\nSlips: 1,250 | Non.\n".encode()


def numbers_in(file, language):
    (question,) = read_lesson(file, "t.txt", Settings(language=language)).key.questions
    return restored(question.answer), restored(question.slips[0][0])


@pytest.mark.parametrize(
    ("typed", "language", "meant"),
    [
        ("0,474", "fr", Decimal("0.474")),
        ("1 000,5", "fr", Decimal("1000.5")),
        ("1.000,5", "es", Decimal("1000.5")),
        ("4 sur 12", "fr", Fraction(1, 3)),
        ("2,500", "fr", Decimal("2.5")),
        ("2,500", "es-MX", 2500),
        ("C(4,2)*0,5^4", "fr", Fraction(3, 8)),
        ("C(4;2)*0,5^4", "es", Fraction(3, 8)),
        ("1 000,5*2", "fr", 2001),
        ("2,500*2", "fr", 5),
    ],
)
def test_a_key_is_read_as_its_teacher_writes_numbers(typed, language, meant):
    assert key(typed, language) == meant


@pytest.mark.parametrize("typed", ["2.500", "2.500*2"])
def test_a_key_that_could_mean_two_things_in_spain_is_refused(typed):
    with pytest.raises(RouletteError, match="Do you mean 2500"):
        key(typed, "es")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_copied_key_is_the_same_number(language):
    numbers = Words(language=language).number_format
    for answer in (Decimal("1.645"), 1.645, -2.5e-05, 2500, Fraction(9, 19)):
        assert repr(key(typed_key(answer, numbers), language)) == repr(answer)


@pytest.mark.parametrize("console", LANGUAGES)
def test_a_file_means_the_same_on_every_console(console):
    for opening in ("Language: fr", "Language: Français", "Language: de\nNumbers: 1.234,5"):
        again = write_draft(read_draft(file_of(opening), "t.txt")).encode()
        assert numbers_in(again, console) == (Decimal("2.5"), Decimal("1.25"))
    assert numbers_in(write_draft(read_draft(file_of(""), "t.txt")).encode(), console) == (2500, 1250)


@pytest.mark.parametrize(
    ("opening", "refusal"),
    [
        ("", "Line 5 of t.txt: 2,500 can be read in two ways.*Language: fr"),
        ("Language: de", "Line 2 .* Numbers: 1 234,5"),
        ("Language: fr.po", "Line 2 .* cannot be"),
    ],
)
def test_a_file_that_leaves_its_numbers_in_doubt_is_refused(opening, refusal):
    with pytest.raises(RouletteError, match=refusal):
        numbers_in(file_of(opening), "fr")


def test_a_quick_question_is_read_where_it_was_typed():
    draft = Draft(
        "T", (new_part("quick", question="X ?", answer="2,500"),), "own-1", written_in=WrittenIn("fr")
    )
    (prepared,), typed = quick_questions(draft), QuickQuestion(ReplyForm.NUMBER, "X ?", answer="2,500")
    asked = [(prepared, "en"), (typed, "fr"), (typed, "en")]
    assert [restored(each.made(1, Words(language=code)).answer) for each, code in asked] == [2.5, 2.5, 2500]


def test_a_diagrams_numbers_keep_their_meaning():
    def drawn(document):
        stored = Document.from_json(document.to_json())
        return stored.blocks[-1].view(None, BlockContext(stored.words, stored.key, {}))

    def bars(height, language):
        part = new_part("diagram", shape="bars", rows=f"x | y\nA | {height}\nB | 5")
        return drawn(document_of(Draft("T", (part,), "own-1", written_in=WrittenIn(language))))

    assert bars("2,500", "fr").replace("2,500", "2.5") == bars("2.5", "en")
    assert bars("2,500", "en").replace("2,500", "2500") == bars("2500", "en")
    from_notebook = DiagramBlock(id="bars", shape="bars", caption="", rows="x | y\nA | 2,500\nB | 5")
    copy = draft_of(Document("own-1", "T", (from_notebook,), language="fr"))
    assert drawn(document_of(copy)) == bars("2500", "en")
