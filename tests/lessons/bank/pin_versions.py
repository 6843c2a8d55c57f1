"""Adds each new generator to pinned_versions.json: `python -m tests.lessons.bank.pin_versions`.

It changes no line that is there. Students' stored answers are to those very numbers.
"""

import json
from pathlib import Path

from roulette.lessons.bank.generator import generators_of
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.questions.question import digest_of

PINNED = Path(__file__).with_name("pinned_versions.json")


def digest_of_versions(generator):
    """Of its answers and marks, and not of its words, which may be improved."""
    parts = (part for seed in range(8) for part in generator.draw(str(seed)).parts)
    return digest_of(*(f"{in_figures(part.question.value or 0)} {part.marks}" for part in parts))


def in_figures(value):
    return " ".join(map(in_figures, value)) if isinstance(value, tuple) else f"{float(value):.7g}"


def digests():
    bank = (each for lesson in LESSONS for each in generators_of(lesson).values())
    return {each.name: digest_of_versions(each) for each in bank}


if __name__ == "__main__":
    pinned = digests() | json.loads(PINNED.read_text())
    PINNED.write_text(json.dumps(pinned, indent=1, sort_keys=True) + "\n")
