"""Which questions, and which slips, need teaching again."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from roulette.classroom.marks.cells import Cell
from roulette.classroom.marks.sheet import MarkSheet
from roulette.lessons.questions.attempts import Standing
from roulette.text.messages import Message, joined, message

SECURE = Fraction(2, 3)  # of those who tried, right first time
WIDESPREAD = Fraction(1, 5)  # of those who tried, with one slip
MOST_SLIPS = 3


class Weakness(NamedTuple):
    """An exercise that needs teaching again."""

    place: int  # of its question in the sheet
    tally: Message
    slips: list[Message]


def weaknesses(sheet: MarkSheet) -> list[Weakness]:
    """The weak exercises, led by the one that most students missed.

    It goes by first answers: a later one may be a neighbour's.
    """
    found = []
    for place in chain(*sheet.counted.values()):
        if cells := sheet.tried[place]:
            share, slips = Fraction(right_first_time(cells), len(cells)), _slips(cells)
            if share < SECURE or any(count > 1 and count >= WIDESPREAD * len(cells) for count, _ in slips):
                missed = len(cells) - right_first_time(cells)
                found.append((-missed, share, Weakness(place, tally(cells), [said for _, said in slips])))
    return [weakness for *_, weakness in sorted(found)]


def why_none(sheet: MarkSheet) -> Message:
    if any(sheet.tried[place] for place in chain(*sheet.counted.values())):
        return message("Nothing so far: most got each exercise right first time.")
    return message("Nobody has answered an exercise yet.")


def right_first_time(cells: list[Cell]) -> int:
    return sum(cell.standing is Standing.RIGHT_FIRST_TIME for cell in cells)


def tally(cells: list[Cell]) -> Message:
    return message(
        "{first:,} of {tried:,} right first time, and {later:,} later.",
        first=right_first_time(cells),
        tried=len(cells),
        later=sum(cell.standing is Standing.RIGHT_LATER for cell in cells),
    )


def _slips(cells: list[Cell]) -> list[tuple[int, Message]]:
    """The commonest slips, each with its count.

    A slip adds up over every version of a question. A wrong answer that nobody foresaw needs two students
    who gave it for the same numbers.
    """
    groups: dict[tuple[str, ...], list[Cell]] = defaultdict(list)  # each key begins with the slip, or with ""
    for cell in cells:
        if cell.mistake and cell.mistake.slip:
            groups[(cell.mistake.slip,)].append(cell)
        elif cell.mistake:
            groups["", cell.version, _wrong_answer(cell)].append(cell)
    slips = [
        (len(group), joined([_who_answered(group), slip]))
        for (slip, *_), group in groups.items()
        if slip or len(group) > 1
    ]
    return sorted(slips, key=lambda slip: -slip[0])[:MOST_SLIPS]


def _wrong_answer(cell: Cell) -> str:
    answer = cell.mistake.answer if cell.mistake else ""
    return answer if isinstance(answer, Message) else answer.replace("-", "−")


def _who_answered(cells: list[Cell]) -> Message:
    count, given = len(cells), Counter(map(_wrong_answer, cells))
    if len({cell.version for cell in cells}) > 1:
        return message("{count:,} made this slip, with their own numbers:", count=count)
    ((answer, _),) = given.most_common(1)
    if len(given) > 1:
        return message("{count:,} gave answers such as “{answer}”.", count=count, answer=answer)
    return message("{count:,} answered “{answer}”.", count=count, answer=answer)
