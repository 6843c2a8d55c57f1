"""`Deck`: a lesson's notebook as slides. Each page runs the notebook for itself."""

import re
from collections.abc import Callable
from html import unescape
from pathlib import Path
from typing import Any, NamedTuple

import ipywidgets as widgets
import msgspec

from roulette.classroom.led.outputs import drawing_of
from roulette.classroom.led.places import place_after_edits
from roulette.classroom.led.prose import with_pictures
from roulette.classroom.shelf import ShelvedLesson
from roulette.lessons import notebooks
from roulette.lessons.catalogue import find
from roulette.lessons.outline import Section, outline
from roulette.lessons.questions import Prediction
from roulette.store.class_led import Bookmark
from roulette.text.words import Words
from roulette.ui import kit

OPENING_LENGTH = 200  # characters
_HEADING = re.compile(r"^#+ +(.+)", re.MULTILINE)
_TAG = re.compile("<[^>]*>")
_MARKS = re.compile(r"[*_`>]|!\[|\]\(\S*\)")


class Slide(NamedTuple):
    """Prose, a question, an exhibit or a cell's output. A question's prose is what led up to it."""

    name: str  # in the list of slides
    step: str  # the heading that it comes under
    prose: str = ""  # Markdown
    question: str = ""  # its id
    exhibit: widgets.Widget | None = None  # a game, an explorer, or a widget of the teacher's
    output: Callable[[], widgets.Widget] | None = None  # not made before its turn, as it may hold an answer


class Deck:
    """Keeps no widget with words of a later slide, since a browser is sent every widget, shown or not."""

    def __init__(self, lesson: ShelvedLesson, words: Words) -> None:
        self._words, path = words, Path(lesson.path)
        found = outline(path)
        self.key = msgspec.structs.replace(found.key, lesson=lesson.name)
        entry = find(self.key.number) if self.key.number else None
        self.slides: list[Slide] = []
        self.left_out: list[int] = []  # the cells with an output that no slide can show
        self._step = self._prose = ""
        self._openings: list[str] = []  # of each slide, for a bookmark
        asked = {question.id: question.text for question in self.key.questions}
        for number, cell in notebooks.served_cells(notebooks.reworded(notebooks.read(path), entry, words)):
            if cell["cell_type"] == "markdown":
                self._add_prose(with_pictures(cell["source"].strip(), cell.get("attachments") or {}))
            for section in found.sections:
                if section.cell == number:
                    self._add(section)
            for count, slide in enumerate(self.slides[len(self._openings) :]):  # one cell may make many
                opening = f"{asked.get(slide.question, count)} {cell['source']}"
                self._openings.append(opening[:OPENING_LENGTH])
        self.slides = self.slides or [Slide(self.key.title, "", prose=f"# {self.key.title}")]

    def place(self, bookmark: Bookmark) -> int:
        """Where its slide is now. A teacher's notebook may have been edited since."""
        place = bookmark.slide
        if before := msgspec.json.decode(bookmark.openings, type=list[str]):
            place = place_after_edits(before, place, self._openings)
        elif bookmark.question:
            asking = (at for at, slide in enumerate(self.slides) if slide.question == bookmark.question)
            place = min(asking, key=lambda at: abs(at - bookmark.slide), default=place)
        return self._nearest(place)

    def bookmark(self, slide: int) -> Bookmark:
        place = self._nearest(slide)
        return Bookmark(place, self.slides[place].question, msgspec.json.encode(self._openings).decode())

    def close(self) -> None:
        for slide in self.slides:
            if slide.exhibit:
                kit.close_tree(slide.exhibit)

    def _nearest(self, place: int) -> int:
        return max(0, min(place, len(self.slides) - 1))

    def _add_prose(self, markdown: str) -> None:
        self._step = next(reversed(_HEADING.findall(markdown)), self._step).strip()
        self._prose = _HEADING.split(markdown)[-1].strip()
        if _HEADING.sub("", markdown).strip():
            opens_a_step = _HEADING.match(markdown)
            name = self._step if opens_a_step else " ".join(_MARKS.sub("", markdown).split()[:5]) + "…"
            self.slides.append(Slide(name, "" if opens_a_step else self._step, markdown))

    def _add(self, section: Section) -> None:
        words, kind = self._words, section.kind
        if section.output:
            if drawing := drawing_of(section.output):
                self._add_exhibit(words("Output"), output=drawing)
            elif section.cell not in self.left_out:
                self.left_out.append(section.cell)
        elif kind == "output":
            self._add_exhibit(words("Output"), exhibit=section.widget)
        if kind in ("output", "banner"):
            return
        frame = section.widget.children[-1]
        (piece,), frame.children = frame.children, ()  # the page has a frame of its own
        if kind == "play":
            self._add_exhibit(words("Game"), exhibit=piece)
        elif kind == "explore":
            heading, *piece.children = piece.children  # in the caption, it leaves a line to the picture
            self._add_exhibit(words("Explorer"), unescape(_TAG.sub("", heading.value)), exhibit=piece)
            heading.close()
        else:
            kit.close_tree(piece)  # a student's card would give its working away at a click
        if question := section.question:
            self.slides.append(Slide(question.label, self._step, self._prose, question.id))
        elif kind == "review":
            self.slides += [
                Slide(
                    words("{question}, settled", question=asked.label), words("How did we do?"), "", asked.id
                )
                for asked in self.key.questions
                if isinstance(asked, Prediction)
            ]

    def _add_exhibit(self, name: str, title: str = "", **shown: Any) -> None:
        """The prose before it says how to use it, and so is no lead-in to the questions after it."""
        self.slides.append(Slide(name, " · ".join(dict.fromkeys(filter(None, (self._step, title)))), **shown))
        self._prose = ""
