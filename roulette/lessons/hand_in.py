"""The file that Hand in saves. It holds only what the student entered, and no mark."""

import json
import unicodedata
from collections.abc import Mapping
from typing import Annotated

import msgspec

from roulette.errors import RouletteError, refused
from roulette.lessons.blocks.block import SavedFile
from roulette.lessons.document import AnswerKey
from roulette.lessons.questions.attempts import MOST_ENTRIES, Attempts
from roulette.lessons.saved_answers import SavedAnswer, saved_from
from roulette.names import as_file_name

FORMAT, VERSION = "roulette-hand-in", 2
MAX_KILOBYTES = 256
MAX_BYTES = MAX_KILOBYTES * 1024
MAX_NAME = 60


class HandIn(msgspec.Struct, frozen=True):
    """The contents of a Hand in file."""

    lesson: Annotated[str, msgspec.Meta(max_length=200)]  # as an `AnswerKey` names it
    title: Annotated[str, msgspec.Meta(max_length=200)]
    name: str
    answers: dict[str, SavedAnswer] = msgspec.field(name="work")
    format: str = FORMAT
    version: int = VERSION
    from_copy: bool | msgspec.UnsetType = msgspec.UNSET  # if its lesson `stands_in` for one of ours


def student_name(typed: str) -> str:
    """The name on one line, with nothing unseen in it but the joiners that some scripts need."""
    seen = (
        c
        for c in unicodedata.normalize("NFC", typed)
        if c.isprintable() or c.isspace() or c in "\u200c\u200d"
    )
    name = " ".join("".join(seen).split())
    if not any(map(str.isalnum, name)):
        raise refused("Type your name first.")
    if len(name) > MAX_NAME:
        raise refused("A name has at most {most} characters.", most=MAX_NAME)
    return name


def hand_in_file(key: AnswerKey, name: str, attempts: Mapping[str, Attempts]) -> SavedFile:
    name = student_name(name)
    hand_in = HandIn(
        key.lesson, key.title, name, saved_from(key, attempts), from_copy=key.stands_in or msgspec.UNSET
    )
    content = json.dumps(msgspec.to_builtins(hand_in), ensure_ascii=False)
    stem = as_file_name(f"{name} {key.title[:40]}")
    return SavedFile(f"{stem}.json", content.encode(errors="replace").decode())


def read_hand_in(file: str, content: bytes) -> HandIn:
    """What a file holds, or a refusal that names it."""
    if file.lower().endswith(".zip"):
        raise refused("{file} is an archive. Unpack it, and give the files in it.", file=file)
    if not content:
        raise refused("{file} is empty, or is a folder.", file=file)
    if len(content) > MAX_BYTES:
        raise refused("{file} is over {most} kB, so Hand in did not save it.", file=file, most=MAX_KILOBYTES)
    damaged = refused("{file} is damaged, or was not saved by Hand in.", file=file)
    try:
        # Python's reader copes with a file that an editor saved again, with a byte-order mark or as UTF-16.
        fields = json.loads(content)
        ours, version = fields["format"] == FORMAT, fields["version"]
        later = ours and version > VERSION
        json.dumps(fields, ensure_ascii=False).encode()  # refuses half a character, which nothing could store
    except (ValueError, LookupError, TypeError, RecursionError):
        raise damaged from None
    if later:
        raise refused("{file} is from a later version of this program. Upgrade to read it.", file=file)
    try:
        hand_in = msgspec.convert(fields, HandIn)
        name = student_name(hand_in.name)
    except (msgspec.ValidationError, RouletteError):
        raise damaged from None
    if (
        not ours
        or version not in range(1, VERSION + 1)
        or any(len(saved.entries) > MOST_ENTRIES for saved in hand_in.answers.values())
    ):
        raise damaged
    return msgspec.structs.replace(hand_in, name=name, title=printable(hand_in.title))


def printable(text: str) -> str:
    """The text without control characters, which a terminal would obey."""
    return "".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in text)
