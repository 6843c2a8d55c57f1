"""A key of the first release does not remember which of its texts are ours, so they are looked up."""

from collections.abc import Callable

from msgspec.structs import replace

from roulette.lessons.blocks.sources import StoredMessage
from roulette.lessons.catalogue import find
from roulette.lessons.document import AnswerKey
from roulette.lessons.our_texts import IN_ENGLISH, OurTexts
from roulette.lessons.questions.question import Question
from roulette.text.catalogues import ENGLISH
from roulette.text.messages import message
from roulette.text.words import Words

_TEXTS = ("text", "hint", "working", "because", "model")


def key_for(key: AnswerKey, words: Words) -> AnswerKey:
    """A class's copy of a key in its reader's language, whichever release stored it."""
    if words.language_in_force != ENGLISH and not all(question.sources for question in key.questions):
        key = _with_sources(key)
    return key.in_language(words.language)


def with_messages(question: Question, marked: Callable[[str], str]) -> Question:
    """A question of the first release, ready for `Block.remembering`."""
    texts: dict[str, object] = {
        name: marked(text) for name in _TEXTS if (text := getattr(question, name, ""))
    }
    if options := getattr(question, "options", ()):
        texts["options"] = tuple(map(marked, options))
    if slips := getattr(question, "slips", ()):
        texts["slips"] = tuple((slip, marked(remark)) for slip, remark in slips)
    return replace(question, label=label_as_message(question, question.label), **texts)


def label_as_message(question: Question, english: str) -> str:
    if not (number := english.rpartition(" ")[2]).isdecimal():
        return english
    if (quick := message("Quick question {number}", number=int(number))) == english:
        return quick
    return label if (label := question.label_for(int(number))) == english else english


def _with_sources(key: AnswerKey) -> AnswerKey:
    entry = find(key.number) if key.number else None
    ours, title = OurTexts.of(entry), entry.title if entry else message("Quick questions")
    questions = (
        each
        if each.sources
        else with_messages(each, ours.marked if ours.has(each.text) else str).remembering(IN_ENGLISH)
        for each in key.questions
    )
    our_title = key.our_title or (StoredMessage.of(title) if key.title == title else None)
    return replace(key, questions=tuple(questions), our_title=our_title)
