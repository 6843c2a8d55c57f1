import pytest
from msgspec.structs import replace

from roulette.lessons.catalogue import find
from roulette.lessons.drafts.building import document_of
from roulette.lessons.drafts.copying import copy_of, draft_of
from roulette.lessons.drafts.text_file import read_draft, write_draft
from roulette.lessons.notebooks.building import build_document
from roulette.lessons.notebooks.files import path_of
from roulette.settings import SETTINGS_VARIABLE, Settings
from tests.lessons.reading import every_lesson, write_notebook


@pytest.fixture
def ours(monkeypatch):
    def built(number, neutral):
        monkeypatch.setenv(SETTINGS_VARIABLE, Settings(neutral=neutral).to_environment()[SETTINGS_VARIABLE])
        return build_document(path_of(find(number)))

    return built


def through_a_file(draft):
    return read_draft(write_draft(draft).encode(), "copy.txt")


@pytest.mark.slow
@every_lesson
def test_a_copy_of_ours_is_the_same_lesson_in_either_wording(ours, number):
    usual, neutral = ours(number, False), ours(number, True)
    for original, copied, settings in (
        (usual, usual, Settings()),
        (neutral, neutral, Settings()),
        (neutral, usual, Settings(neutral=True)),
    ):
        copy = document_of(through_a_file(draft_of(copied)), settings)
        assert copy.blocks == original.blocks
        assert (copy.lesson, copy.title, copy.number) == (original.lesson, original.title, number)


@pytest.mark.slow
def test_a_reworded_question_of_a_neutral_copy_has_another_fingerprint(ours):
    draft = draft_of(original := ours(2, True))
    part = next(part for part in draft.parts if part.wordings)
    reworded = document_of(replace(draft, parts=(part.with_field("question", "Which?"),)))
    assert reworded.block(part.id).fingerprint != original.block(part.id).fingerprint


def test_a_copy_of_a_notebook_keeps_its_questions_and_names_what_it_leaves_out(tmp_path):
    path = write_notebook(
        tmp_path / "mine.ipynb",
        "from roulette.play.systems import Bold\n"
        "from fractions import Fraction\nfrom roulette.lessons import Lesson\nlesson = Lesson(title='Mine')",
        "lesson.exercise('What is the chance?', 18 / 38, slips={Fraction(1, 2): 'Zeros.', 1: 'No.'})",
        "lesson.exercise('What is the net?', Fraction(-20), id='net')",
        "lesson.choose('Which?', ['* a', '- b', '\\\\c'], '* a')",
        "lesson.play('european', ['bold', Bold()])",
        "1 + 1",
        "# x<sup>2</sup>",
    )
    original = build_document(path)
    draft, left_out = copy_of(original)
    copy = document_of(through_a_file(draft))
    assert (copy.key, copy.blocks[4]) == (original.key, original.blocks[3])
    assert "<sup>" in original.blocks[-1].html
    assert "<sup>" not in copy.blocks[-1].html
    assert left_out == [
        "What cell 6 shows is left out, since it needs Python.",
        "Part 5 has HTML or a link that the copy shows as plain text.",
    ]
