"""Which questions, and which slips, need teaching again."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from roulette.classroom.marks.sheet import Cell, MarkSheet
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
    """The weak exercises, worst first. It goes by first answers: a later one may be a neighbour's."""
    found = []
    for place in chain(*sheet.counted):
        if cells := sheet.tried[place]:
            share, slips = Fraction(right_first_time(cells), len(cells)), _slips(cells)
            if share < SECURE or any(count > 1 and count >= WIDESPREAD * len(cells) for count, _ in slips):
                found.append((share, Weakness(place, tally(cells), [said for _, said in slips])))
    return [weakness for _, weakness in sorted(found)]


def why_none(sheet: MarkSheet) -> Message:
    if any(sheet.tried[place] for place in chain(*sheet.counted)):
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
    """The commonest slips, each with its count. A wrong answer that nobody foresaw needs two students."""
    answers: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for _, answer, slip, _ in filter(None, (cell.mistake for cell in cells)):
        answer = answer.replace("-", "−")
        answers[slip, "" if slip else answer][answer] += 1
    slips = [
        (given.total(), joined([_who_answered(given), slip]))
        for (slip, _), given in answers.items()
        if slip or given.total() > 1
    ]
    return sorted(slips, key=lambda slip: -slip[0])[:MOST_SLIPS]


def _who_answered(given: Counter[str]) -> Message:
    count, ((answer, _),) = given.total(), given.most_common(1)
    if len(given) > 1:
        return message("{count:,} gave answers such as “{answer}”.", count=count, answer=answer)
    return message("{count:,} answered “{answer}”.", count=count, answer=answer)
