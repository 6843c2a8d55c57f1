"""The titles that we give quizzes. They are stored in the teacher's language, as a typed one is."""

import re

from roulette.text.messages import Message, message
from roulette.text.words import Words

END_OF_UNIT = message("End-of-unit test")
_CHECKS = message("First-day check"), message("Last-day check")


def numbered_title(number: int) -> Message:
    return message("Quiz {number}", number=number)


def title_for(reader: Words, title: str, teachers: Words) -> str:
    """One of ours is put in the reader's language. Any other stays as it was typed.

    >>> title_for(Words(), "Dice", Words(language="fr"))
    'Dice'
    """
    if reader == teachers:
        return title
    numbered = (numbered_title(int(digits)) for digits in re.findall("[0-9]+", title))
    ours = (each for each in (END_OF_UNIT, *_CHECKS, *numbered) if teachers.of(each) == title)
    return reader.of(next(ours, title))
