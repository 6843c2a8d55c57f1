"""A lesson that was read once, in any language, gives what it would have given in each of the others."""

import json

import pytest
from msgspec.structs import replace

from roulette.lessons.authoring import Author
from roulette.lessons.catalogue import LESSONS, find
from roulette.lessons.document import AnswerKey, Document
from roulette.lessons.drafts.building import document_of
from roulette.lessons.drafts.copying import draft_of
from roulette.lessons.drafts.file_writing import tidied
from roulette.lessons.drafts.text_file import read_lesson, write_draft
from roulette.lessons.notebooks import files
from roulette.lessons.notebooks.building import build_document
from roulette.lessons.timing import sittings
from roulette.settings import Settings
from roulette.text.words import Words
from tests.lessons.driving import document

FRENCH, SPANISH = Words(language="fr"), Words(language="es")


def read_in(path, language, neutral=False):
    with pytest.MonkeyPatch.context() as patch:
        for name, value in Settings(neutral=neutral, language=language).to_environment().items():
            patch.setenv(name, value)
        return Document.from_json(build_document(path).to_json())


def references(lesson):
    return [question.reference for question in lesson.key_with_practice.questions]


def without_guesses(lesson):
    """A copy writes down the quantity that a notebook leaves to the question's words."""
    return [replace(each, quantity=None) if hasattr(each, "quantity") else each for each in lesson.blocks]


@pytest.mark.slow
@pytest.mark.parametrize(("language", "neutral", "third"), [("fr", False, "es"), ("es", True, "fr")])
@pytest.mark.parametrize("number", [each.number for each in LESSONS])
def test_a_stored_lesson_equals_one_that_was_read_in_that_language(number, language, neutral, third):
    english = replace(document(number), neutral=neutral, language="").in_language("en")
    other = read_in(files.path_of(find(number)), language, neutral)
    assert english.in_language(language).blocks == other.blocks
    assert other.in_language("en").blocks == english.blocks != other.blocks
    assert AnswerKey.from_json(other.key.to_json()).in_language("en") == english.key
    assert references(other) == references(english)
    assert [each.minutes for each in sittings(other)] == [each.minutes for each in sittings(english)]

    # A teacher's copy, as a file on a console in a third language.
    file = write_draft(tidied(draft_of(other))).encode()
    copy, wanted = read_lesson(file, "copy.txt", Settings(language=third)), english.in_language(third)
    assert (copy.title, references(copy)) == (wanted.title, references(wanted))
    assert without_guesses(copy) == without_guesses(wanted)


def test_our_figures_follow_the_language_and_a_teachers_do_not():
    assert files.worded("10,000", find(9), FRENCH) == "10\N{NARROW NO-BREAK SPACE}000"
    assert files.worded("12,000", find(9), FRENCH) == "12,000"


@pytest.mark.slow
def test_a_teachers_question_stays_as_typed_though_its_options_are_ours():
    asked = next(each for each in document(2).key.questions if each.kind == "prediction")
    own = Author(find(2), FRENCH).prediction("Mine, of 1.5?", asked.options, asked.options[0], asked.because)
    for shown in (own, own.in_words(SPANISH)):
        assert (shown.text, shown.options, shown.because) == ("Mine, of 1.5?", asked.options, asked.because)


@pytest.mark.slow
def test_what_a_french_teacher_left_untouched_reaches_a_spanish_student_in_spanish():
    french, spanish = document(2).in_language("fr"), document(2).in_language("es")
    draft = draft_of(french)
    prose, asked = (
        next(each for each in draft.parts if each.kind == kind) for kind in ("prose", "prediction")
    )
    edited = {
        prose.id: prose.with_field("text", "À moi : 2,500.\n\n" + prose.typed("text")),
        asked.id: asked.with_field("question", "Ma question ?"),
    }
    draft = replace(draft, parts=tuple(edited.get(part.id, part) for part in draft.parts))
    theirs = Document.from_json(document_of(draft, Settings(language="fr")).to_json()).in_language("es")
    assert theirs.block(prose.id).markdown == "À moi : 2,500.\n\n" + spanish.block(prose.id).markdown
    reworded = theirs.block(asked.id)
    assert (reworded.text, reworded.options) == ("Ma question ?", french.block(asked.id).options)
    assert reworded.options != spanish.block(asked.id).options
    before = [each.reference for each in spanish.key.questions]
    assert len(theirs.key.same_questions(before)) == len(before)  # so even that one keeps its answers


@pytest.mark.slow
def test_a_french_copy_of_the_notebook_is_french_and_is_still_our_lesson(tmp_path):
    (path := tmp_path / "copie.ipynb").write_bytes(files.copy_of(find(2), FRENCH))
    assert "espérance" in json.loads(path.read_bytes())["cells"][0]["source"]
    for read, language in ((build_document(path), "fr"), (read_in(path, "es"), "es")):
        assert read.blocks == document(2).in_language(language).blocks
