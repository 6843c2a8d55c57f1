"""Homework: the file that Hand in saves, and the marking of such files, which are never trusted.

A file holds only what the student entered. Every mark is worked out again from the teacher's key.
"""

import json
import unicodedata
from collections import Counter
from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Annotated, NamedTuple, TypeVar

import msgspec

from roulette.errors import RouletteError, refused
from roulette.lessons.blocks.block import SavedFile
from roulette.lessons.document import AnswerKey
from roulette.lessons.fixed_exercises import (
    fingerprints_of_fixed_exercises,
    with_fixed_exercises,
    without_fixed_exercises,
)
from roulette.lessons.questions.attempts import MOST_ENTRIES, Attempts
from roulette.lessons.saved_answers import SavedAnswer, attempts_from, saved_from
from roulette.lessons.seeds import Seeds
from roulette.names import as_file_name, name_key
from roulette.text.messages import Message, message, plural
from roulette.text.words import Words

FORMAT, VERSION = "roulette-hand-in", 2
FIXED_NUMBERS = 1  # the version of the files from before each student had their own numbers
MAX_KILOBYTES = 256
MAX_BYTES = MAX_KILOBYTES * 1024
MAX_NAME = 60
PRACTICE = message("A notebook holds its own answers, so homework is practice and not an exam.")
MOST_NAMED = 5  # files, in a sentence about many

Owner = TypeVar("Owner", bound=Hashable)


class HandIn(msgspec.Struct, frozen=True):
    """The contents of a Hand in file."""

    lesson: Annotated[str, msgspec.Meta(max_length=200)]  # as an `AnswerKey` names it
    title: Annotated[str, msgspec.Meta(max_length=200)]
    name: str
    answers: dict[str, SavedAnswer] = msgspec.field(name="work")
    format: str = FORMAT
    version: int = VERSION


class Homework(NamedTuple):
    """One student's file, matched to a lesson's key."""

    file: str
    name: str
    attempts: Mapping[str, Attempts]  # by question id, for those that were answered
    other_numbers: bool = False  # whether it also answered another name's numbers, which is left out
    seat_id: int | None = None  # in a class, of the student whose file the teacher said it is


class Pile(NamedTuple):
    """The files that could be read, each with its name, and a sentence about each that could not."""

    files: list[tuple[str, HandIn]]
    problems: list[Message]

    def commonest_lesson(self, known: Container[str]) -> str | None:
        """The `known` lesson that most files name, for a teacher who has not said which it is."""
        counts = Counter(hand_in.lesson for _, hand_in in self.files if hand_in.lesson in known)
        return max(counts, key=counts.__getitem__, default=None)

    def key_to_mark_by(self, key: AnswerKey, words: Words) -> AnswerKey:
        """The key, with its lesson's earlier exercises if any file is old enough to answer them."""
        is_old = (each.version == FIXED_NUMBERS and each.lesson == key.lesson for _, each in self.files)
        return with_fixed_exercises(key, words) if any(is_old) else key

    def unmarked(self) -> list[Message]:
        """A sentence about every file, for when none is for a lesson whose key is at hand."""
        return [*self.problems, *(_wrong_lesson(file, hand_in) for file, hand_in in self.files)]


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
    hand_in = HandIn(key.lesson, key.title, name, saved_from(key, attempts))
    content = json.dumps(msgspec.to_builtins(hand_in), ensure_ascii=False)
    stem = as_file_name(f"{name} {key.title[:40]}")
    return SavedFile(f"{stem}.json", content.encode(errors="replace").decode())


def read_paths(paths: Iterable[Path]) -> Pile:
    """Reads the files that a command line names. No more of one is read than the limit."""
    pile = Pile([], [])
    for path in paths:
        try:
            with path.open("rb") as file:
                _add(pile, str(path), file.read(MAX_BYTES + 1))
        except OSError as error:
            pile.problems.append(
                message("Cannot read {path}: {reason}.", path=printable(str(path)), reason=error.strerror)
            )
    return pile


def read_files(files: Iterable[tuple[str, bytes]]) -> Pile:
    """Reads the files that a page received, each with its name."""
    pile = Pile([], [])
    for name, content in files:
        _add(pile, name, content)
    return pile


def _add(pile: Pile, file: str, content: bytes) -> None:
    file = printable(file)
    try:
        pile.files.append((file, _decoded(file, content)))
    except RouletteError as error:
        pile.problems.append(error.args[0])


def _decoded(file: str, content: bytes) -> HandIn:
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


def _wrong_lesson(file: str, hand_in: HandIn) -> Message:
    return message("{file} is for another lesson: {title}.", file=file, title=hand_in.title)


def _by_name(homework: Homework) -> str:
    return name_key(homework.name)


def by_student(
    homeworks: Iterable[Homework], whose: Callable[[Homework], Owner]
) -> dict[Owner, list[Homework]]:
    """Each student's files. Their first is the one that is marked."""
    found: dict[Owner, list[Homework]] = {}
    for homework in homeworks:
        found.setdefault(whose(homework), []).append(homework)
    return found


def mark_pile(
    pile: Pile,
    key: AnswerKey,
    words: Words,
    before: Sequence[Homework] = (),
    whose: Callable[[Homework], Hashable] = _by_name,
) -> tuple[list[Homework], list[Message]]:
    """One `Homework` for each new file, and a sentence about every file that was not read in full.

    `key` is the pile's `key_to_mark_by`. A student who hands in again with other answers has several files,
    in order of arrival.
    """
    of_name, of_student = by_student(before, _by_name), by_student(before, whose)
    key_since = without_fixed_exercises(key)
    taken: list[Homework] = []
    with_same_numbers, problems = [], list(pile.problems)
    for file, hand_in in pile.files:
        try:
            homework, remarks = _marked(
                file, hand_in, key if hand_in.version == FIXED_NUMBERS else key_since, words
            )
            earlier = of_name.setdefault(_by_name(homework), []), of_student.setdefault(whose(homework), [])
            _refuse_a_repeat(homework, chain(*earlier))
        except RouletteError as error:
            problems.append(error.args[0])
            continue
        for homeworks in (taken, *earlier):
            homeworks.append(homework)
        problems += remarks
        if not key_since.by_id.keys() >= homework.attempts.keys():
            with_same_numbers.append(file)
    return taken, problems + [_same_numbers(with_same_numbers)] * bool(with_same_numbers)


def _marked(file: str, hand_in: HandIn, key: AnswerKey, words: Words) -> tuple[Homework, list[Message]]:
    """The file's answers, and a sentence about any that are left out, or else a refusal."""
    if hand_in.lesson != key.lesson:
        raise RouletteError(_wrong_lesson(file, hand_in))
    answered = {wording: saved for wording, saved in hand_in.answers.items() if saved.entries}
    seeds = Seeds.of_name(hand_in.name)
    found = attempts_from(answered, key, seeds, words)
    strangers = len(answered) - len(found)
    if strangers and hand_in.version > FIXED_NUMBERS and _has_exercises_that_are_gone(hand_in, key):
        raise refused(
            "{file} answers this lesson’s earlier exercises, which had the same numbers for everybody. "
            "If you set your own copy of that notebook, name it with --lesson.",
            file=file,
        )
    if strangers and not (found or attempts_from(hand_in.answers, key, seeds, words)):
        raise refused("{file} is for another version of this lesson, with other questions.", file=file)
    # Which version the student had gone on to says nothing about their marks.
    attempts = {id_: own._replace(draw=0) for id_, own in found.items() if own.entries}
    homework, remarks = Homework(file, hand_in.name, attempts, other_numbers=len(attempts) < len(found)), []
    if homework.other_numbers:
        remarks.append(
            message(
                "{file} has the name “{name}”, but answers the numbers of another name. "
                "Those answers earn nothing.",
                file=file,
                name=hand_in.name,
            )
        )
    if strangers:
        remarks.append(
            plural(
                "{file} answers {count} question that this lesson does not have. The rest is marked.",
                "{file} answers {count} questions that this lesson does not have. The rest is marked.",
                strangers,
                file=file,
            )
        )
    return homework, remarks


def _has_exercises_that_are_gone(hand_in: HandIn, key: AnswerKey) -> bool:
    gone = fingerprints_of_fixed_exercises(key.lesson) - {each.fingerprint for each in key.questions}
    return any(each.has_own_numbers for each in key.questions) and not gone.isdisjoint(hand_in.answers)


def _refuse_a_repeat(homework: Homework, earlier: Iterable[Homework]) -> None:
    for other in earlier:
        if other.attempts == homework.attempts and other.file == homework.file:
            raise refused("{file} was given before, and counts once.", file=homework.file)
        if other.attempts == homework.attempts:
            raise refused(
                "{file} repeats {earlier}, and counts once.", file=homework.file, earlier=other.file
            )


def _same_numbers(files: Sequence[str]) -> Message:
    return plural(
        "{files} is from an earlier release, in which everybody had the same numbers.",
        "{count:,} files are from an earlier release, in which everybody had the same numbers: {files}",
        len(files),
        files=", ".join([*files[:MOST_NAMED], *["…"] * (len(files) > MOST_NAMED)]),
    )
