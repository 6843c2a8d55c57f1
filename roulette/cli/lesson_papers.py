"""The part of `roulette lessons` that makes worksheets and the test, for everybody or as a class set."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from roulette.lessons.catalogue import LESSONS, find
from roulette.lessons.notebooks.files import locate, path_of
from roulette.lessons.notebooks.reading import read_document
from roulette.lessons.paper.class_set import ClassSet, MakePaper, Recipient
from roulette.lessons.paper.handout import handout_paper
from roulette.lessons.paper.version import DEFAULT_SEED, PaperVersion
from roulette.lessons.paper.worksheet import worksheet_paper
from roulette.roster import Roster
from roulette.rules.table import Rules
from roulette.settings import Settings
from roulette.text.words import Words


def worksheets_of(number_or_file: str | None, words: Words) -> list[MakePaper]:
    """Every lesson's, if none is named. A teacher's own lesson has a handout, unless it is a copy of ours."""
    path = None if number_or_file is None else locate(number_or_file)
    if ours := [lesson for lesson in LESSONS if path in (None, path_of(lesson))]:
        return [partial(worksheet_paper, lesson) for lesson in ours]
    assert path
    key = read_document(path, Settings.worded(words)).key
    return [partial(worksheet_paper, find(key.number)) if key.number else partial(handout_paper, key)]


def pages_of(
    make: MakePaper, flags: Mapping[str, Any], roster: Roster | None, student: str | None
) -> dict[str, str]:
    """A paper and its key, by file name. With a roster they are a class set, or one `student`'s own."""
    table = None if flags["table"] is None else Rules.load(flags["table"])
    seed, words = (
        DEFAULT_SEED if flags["seed"] is None else flags["seed"],
        Words(flags["neutral"], flags["language"]),
    )
    if roster is None:
        return make(PaperVersion.for_everybody(table, seed), words).pages(words)
    class_set = ClassSet.of_roster(make, PaperVersion(table, seed), roster)
    if student is None:
        return class_set.pages(words)
    return class_set.paper_of(Recipient.called(student, roster), words).pages(words)
