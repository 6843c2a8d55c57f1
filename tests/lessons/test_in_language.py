"""A lesson that was read once, in any language, gives what it would have given in each of the others."""

from functools import cache

import pytest

from roulette.lessons.catalogue import LESSONS, find
from roulette.lessons.document import AnswerKey, Document
from roulette.lessons.notebooks import files
from roulette.lessons.notebooks.building import build_document
from roulette.settings import Settings


def read_in(path, language, neutral=False):
    with pytest.MonkeyPatch.context() as patch:
        for name, value in Settings(neutral=neutral, language=language).to_environment().items():
            patch.setenv(name, value)
        return Document.from_json(build_document(path).to_json())


@cache
def ours(number, language, neutral=False):
    return read_in(files.path_of(find(number)), language, neutral)


def references(document):
    return [question.reference for question in document.key_with_practice.questions]


@pytest.mark.slow
@pytest.mark.parametrize("neutral", [False, True])
@pytest.mark.parametrize("number", [each.number for each in LESSONS])
def test_a_stored_lesson_is_the_same_as_one_that_was_read_in_that_language(number, neutral):
    documents = {language: ours(number, language, neutral) for language in ("en", "fr", "es")}
    for stored in documents.values():
        assert references(stored) == references(documents["en"])
        for language, wanted in documents.items():
            assert stored.in_language(language) == wanted
            assert AnswerKey.from_json(stored.key.to_json()).in_language(language) == wanted.key
    assert len({document.title for document in documents.values()}) == 3
