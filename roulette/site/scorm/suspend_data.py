"""A student's answers as the text of `cmi.suspend_data`, which is all that a platform gives back.

It is "R1." and then a JSON list, compressed, in the letters, digits, "-" and "_" of base 64 for addresses.
Platforms keep it, so every later version must read it.
"""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

import msgspec

from roulette.errors import RouletteError, refused
from roulette.lessons.document import Document
from roulette.lessons.questions.attempts import MOST_DRAWS, Attempts
from roulette.lessons.questions.question import Question, Reference, digest_of
from roulette.lessons.saved_answers import SavedAnswer
from roulette.lessons.seeds import Seeds

MOST_CHARACTERS = 4096
_PREFIX = "R1."
_DIGEST_LENGTH = 7


class _Record(msgspec.Struct, frozen=True, array_like=True):
    """A `SavedAnswer`, with short digests for its question."""

    wording: str
    id_and_truth: str  # which find a question that was reworded
    entries: tuple[str, ...]
    shown: bool
    draw: Annotated[int, msgspec.Meta(ge=0, le=MOST_DRAWS)]


class Packed(NamedTuple):
    text: str
    left_out: list[Question]  # those whose answers did not fit


class Unpacked(NamedTuple):
    saved: dict[str, SavedAnswer]  # by fingerprint
    strangers: int  # answers to questions that the lesson no longer has


def pack(document: Document, attempts: Mapping[str, Attempts]) -> Packed:
    """Room goes first to what earns marks, and last to More practice."""

    def priority(question: Question) -> tuple[bool, bool, bool]:
        return question.id not in document.key.by_id, not question.earns_mark, question.is_writing

    records = {
        question: _record(question, attempts[question.id])
        for question in sorted(document.key_with_practice.questions, key=priority)
        if attempts.get(question.id, Attempts()) != Attempts()
    }
    if len(whole := _text_of(list(records.values()))) <= MOST_CHARACTERS:
        return Packed(whole, [])
    kept, left_out = list[_Record](), []
    for question, record in records.items():
        if len(_text_of([*kept, record])) <= MOST_CHARACTERS:
            kept.append(record)
        else:
            left_out.append(question)
    return Packed(_text_of(kept), left_out)


def unpack(document: Document, text: str, seeds: Seeds) -> Unpacked:
    """Text that was cut short or changed is refused, since zlib has a checksum."""
    try:
        content = zlib.decompress(urlsafe_b64decode(text.removeprefix(_PREFIX) + "=="))
        records = _by_reference(msgspec.json.decode(content, type=list[_Record]), document)
        saved = {}
        for reference, question in document.key_with_practice.same_questions(records).items():
            record = records[reference]
            entries = tuple(question.with_seed(entry, seeds) for entry in record.entries)
            saved[question.fingerprint] = SavedAnswer(entries, record.shown, draw=record.draw)
    except (ValueError, zlib.error, RecursionError, RouletteError):
        raise refused("The answers that the platform kept could not be read.") from None
    return Unpacked(saved, len(records) - len(saved))


def _by_reference(records: Sequence[_Record], document: Document) -> dict[Reference, _Record]:
    """Each short digest that the lesson knows is written out in full."""
    known = [question.reference for question in document.key_with_practice.questions]
    wordings = {_short(each.wording): each.wording for each in known}
    by_id_and_truth = {_short(each.id, each.truth): each for each in known}
    found = {}
    for record in records:
        reference = by_id_and_truth.get(record.id_and_truth, Reference("", "", ""))
        found[reference._replace(wording=wordings.get(record.wording, record.wording))] = record
    return found


def _record(question: Question, attempts: Attempts) -> _Record:
    """A page shows only the last entry. The others count only where the answer could be guessed."""
    if attempts.entries and not question.version_of(attempts.last).guessable:
        attempts = attempts._replace(entries=(attempts.last,))
    entries = tuple(map(question.without_seed, question.saved(attempts).entries))
    id_, wording, truth = question.reference
    return _Record(_short(wording), _short(id_, truth), entries, attempts.shown, attempts.draw)


def _short(*parts: str) -> str:
    return digest_of(*parts)[:_DIGEST_LENGTH]


def _text_of(records: Sequence[_Record]) -> str:
    content = zlib.compress(msgspec.json.encode(records), level=9)
    return _PREFIX + urlsafe_b64encode(content).decode().rstrip("=")
