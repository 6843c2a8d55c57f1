"""A class set's key: a row of answers for each student, and the model answers as notes below."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from roulette.lessons.paper.printing import Asked, Paper, filled_in
from roulette.lessons.punctuation import with_semicolons
from roulette.lessons.questions.question import Question
from roulette.text.markup import Markup, tag, typeset
from roulette.text.words import Words

_FIGURE = re.compile(r"(?<![\d^])(\d+(?:[,./\u202f]\d+)*)")  # but not a power, which is typeset


class Cell(NamedTuple):
    """One student's answer to one question."""

    answer: str
    detail: str = ""  # which other answers are right, or the figures for a note


class Column(NamedTuple):
    """One question, as everybody was asked it."""

    label: str
    asked: Asked  # on the first paper. Its marks, and whether it follows, are those of every paper
    cells: Sequence[Cell]  # for each student. There are none if one note serves them all
    notes: Sequence[tuple[str, Markup]]  # each model answer, under its name


def compact_key(papers: Sequence[Paper], words: Words) -> str:
    """The page. All the papers must have the same questions, in the same order."""
    columns = []
    for versions in zip(*(paper.labelled_questions for paper in papers), strict=True):
        label, asked = versions[0]
        columns.append(_column(words.of(label), asked, [each.question for _, each in versions], words))
    return filled_in(
        "compact_key.html",
        words,
        papers=papers,
        is_key=True,
        columns=[column for column in columns if column.cells],
        notes=list(chain.from_iterable(column.notes for column in columns)),
    )


def _column(label: str, asked: Asked, versions: Sequence[Question], words: Words) -> Column:
    briefs = [question.brief_answer for question in versions]
    models = [words.of(brief.model) for brief in briefs]
    if not any(models):
        cells = [Cell(words.of(brief.answer), words.of(brief.accepted)) for brief in briefs]
        return Column(label, asked, cells if any(cell.answer for cell in cells) else [], [])
    if len(set(models)) == 1:
        return Column(label, asked, [], [(label, versions[0].solution_on_paper(words))])
    alike: dict[str, list[str]] = {}  # model answers that differ only in their figures share a note
    for model in models:
        alike.setdefault(_FIGURE.sub("0", model), []).append(model)
    notes, cells_by_model = [], {}
    for number, group in enumerate(alike.values(), 1):
        text, figures = _with_gaps(group)
        name = words("{question}, note {number}", question=label, number=number)
        notes.append((name, tag("p", typeset(text), classes="r-solution")))
        for model, own in zip(group, figures, strict=True):
            cells_by_model[model] = Cell(
                words("note {number}", number=number), words.of(with_semicolons(own))
            )
    return Column(label, asked, [cells_by_model[model] for model in models], notes)


def _with_gaps(models: Sequence[str]) -> tuple[str, list[list[str]]]:
    """Texts that differ only in their figures, as one text with gaps, and what fills those in each.

    >>> _with_gaps(["7.31 is above 5.99.", "1,200 is above 5.99."])
    ('… is above 5.99.', [['7.31'], ['1,200']])
    """
    pieces = [_FIGURE.split(model) for model in models]
    gaps = [place for place, versions in enumerate(zip(*pieces, strict=True)) if len(set(versions)) > 1]
    text = "".join("…" if place in gaps else piece for place, piece in enumerate(pieces[0]))
    return text, [[own[place] for place in gaps] for own in pieces]
