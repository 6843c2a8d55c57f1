"""How long a lesson takes. It is a plan from counting its parts, and has not been timed with a class."""

import re
from typing import NamedTuple

from roulette.lessons.blocks.block import Block
from roulette.lessons.blocks.prose import Prose
from roulette.lessons.document import Document
from roulette.lessons.questions.drawn import DrawnQuestion
from roulette.lessons.seeds import Seeds

PERIOD = 45  # minutes, which no sitting of ours exceeds
WORDS_IN_A_MINUTE = 100  # read, and talked over
# By the kind of block. A question's include going through its answer.
MINUTES = {
    "diagram": 0.5,
    "output": 0.5,
    "prediction": 1.5,
    "choice": 1.5,
    "review": 2,
    "number": 2.5,
    "pooled": 3,
    "explorer": 3.5,
    "widget": 3.5,
    "fill-in": 4,
    "game": 5,
    "written": 5,
}
_TOP_HEADING = re.compile(r"# +(.+)")
_NUMBERED = re.compile(r"# +Sitting \d+: ")


class Sitting(NamedTuple):
    title: str
    minutes: int
    start: str  # the id of its first block


def sittings(document: Document) -> list[Sitting]:
    """Prose that opens with a heading of the first level starts a sitting."""
    titles, minutes = [document.title], [0.0]
    starts = [document.blocks[0].id if document.blocks else ""]
    for block in document.blocks:
        if minutes[-1] and isinstance(block, Prose) and (heading := _TOP_HEADING.match(block.markdown)):
            is_numbered = _NUMBERED.match(block.in_english.markdown)
            titles.append(heading[1].split(":", 1 if is_numbered else 0)[-1].strip())
            starts.append(block.id)
            minutes.append(0)
        minutes[-1] += _minutes_for(block)
    return list(map(Sitting, titles, map(round, minutes), starts))


def _minutes_for(block: Block) -> float:
    if isinstance(block, Prose):
        text = block.in_english.markdown  # so that one of our lessons has one plan in every language
        return sum(any(map(str.isalnum, word)) for word in text.split()) / WORDS_IN_A_MINUTE
    asked = block.shared_version(Seeds()) if isinstance(block, DrawnQuestion) else block
    return MINUTES.get(asked.kind, 0)
