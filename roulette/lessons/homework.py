"""Marks Hand in files, which are never trusted. Every mark is worked out again from the teacher's key."""

from collections import Counter
from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple, TypeVar

from roulette.errors import RouletteError, refused
from roulette.lessons.document import AnswerKey
from roulette.lessons.fixed_exercises import (
    cells_of_fixed_exercises,
    retired_fixed_exercises,
    with_fixed_exercises,
)
from roulette.lessons.hand_in import MAX_BYTES, HandIn, printable, read_hand_in
from roulette.lessons.questions.attempts import Attempts
from roulette.lessons.saved_answers import attempts_from
from roulette.lessons.seeds import Seeds
from roulette.names import name_key
from roulette.text.messages import Message, message, plural
from roulette.text.words import Words

PRACTICE = message("A notebook holds its own answers, so homework is practice and not an exam.")
MOST_NAMED = 5  # files, in a sentence about many

Owner = TypeVar("Owner", bound=Hashable)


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
        """The key, with its lesson's earlier exercises if any file answers them."""
        fixed = cells_of_fixed_exercises(key.lesson).keys()
        is_old = (not fixed.isdisjoint(each.answers) for _, each in self.files)
        return with_fixed_exercises(key, words) if any(is_old) else key

    def unmarked(self) -> list[Message]:
        """A sentence about every file, for when none is for a lesson whose key is at hand."""
        return [*self.problems, *(_wrong_lesson(file, hand_in) for file, hand_in in self.files)]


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
        pile.files.append((file, read_hand_in(file, content)))
    except RouletteError as error:
        pile.problems.append(error.args[0])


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
    fixed = retired_fixed_exercises(key)
    taken: list[Homework] = []
    with_same_numbers, problems = [], list(pile.problems)
    for file, hand_in in pile.files:
        try:
            homework, remarks = _marked(file, hand_in, key, words)
            earlier = of_name.setdefault(_by_name(homework), []), of_student.setdefault(whose(homework), [])
            _refuse_a_repeat(homework, chain(*earlier))
        except RouletteError as error:
            problems.append(error.args[0])
            continue
        for homeworks in (taken, *earlier):
            homeworks.append(homework)
        problems += remarks
        if not fixed.isdisjoint(homework.attempts):
            with_same_numbers.append(file)
    return taken, problems + [_same_numbers(with_same_numbers)] * bool(with_same_numbers)


def _marked(file: str, hand_in: HandIn, key: AnswerKey, words: Words) -> tuple[Homework, list[Message]]:
    """The file's answers, and a sentence about any that are left out, or else a refusal."""
    if hand_in.lesson != key.lesson:
        raise RouletteError(_wrong_lesson(file, hand_in))
    if hand_in.from_copy and not key.stands_in:
        raise refused(
            "{file} is from a teacher’s copy of this lesson, whose answers may differ. "
            "Mark it with that copy’s lesson file.",
            file=file,
        )
    answered = {wording: saved for wording, saved in hand_in.answers.items() if saved.entries}
    seeds = Seeds.of_name(hand_in.name)
    found = attempts_from(answered, key, seeds, words)
    strangers = len(answered) - len(found)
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
        "{files} answers an earlier edition of the lesson, in which everybody had the same numbers.",
        "{count:,} files answer an earlier edition, in which everybody had the same numbers: {files}",
        len(files),
        files=", ".join([*files[:MOST_NAMED], *["…"] * (len(files) > MOST_NAMED)]),
    )
