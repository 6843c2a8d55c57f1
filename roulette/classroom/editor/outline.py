"""The editor's list of a lesson's parts, and how long they take."""

import re
from contextlib import suppress

from roulette.classroom.editor.changes import heading_of
from roulette.classroom.editor.choosing import is_picked_from_a_list, picked_title
from roulette.errors import RouletteError
from roulette.lessons.blocks import controls
from roulette.lessons.catalogue import find
from roulette.lessons.document import Document
from roulette.lessons.drafts.building import Built
from roulette.lessons.drafts.draft import Draft, Part
from roulette.lessons.drafts.parts import PART_KINDS
from roulette.lessons.our_texts import OurTexts
from roulette.lessons.questions.question import Question
from roulette.lessons.timing import PERIOD, Sitting, sittings
from roulette.text.markup import Markup, tag
from roulette.text.words import Words
from roulette.ui import plain

OPENING_CHARACTERS = 70
_MARKDOWN_SIGNS = re.compile(r"[*`#|]|^>|!\[|\]\(\S*\)", re.MULTILINE)


class Outline:
    def __init__(self, draft: Draft, built: Built, words: Words) -> None:
        self._draft, self._built, self._words = draft, built, words
        entry = find(draft.number) if draft.number else None
        self._ours = OurTexts.of(entry, draft.written_in.wording(draft.neutral, words))

    def label(self, part: Part) -> str:
        """What students know it as, such as "Exercise 3", or else its kind."""
        labels = [block.label for block in self._built.blocks.get(part.id, ()) if isinstance(block, Question)]
        if len(labels) > 1:
            return self._words("{first} to {last}", first=labels[0], last=labels[-1])
        return labels[0] if labels else self._words.of(PART_KINDS[part.kind].title)

    def opening(self, part: Part) -> str:
        """A few words by which to know it."""
        kind, words = PART_KINDS[part.kind], self._words
        if is_picked_from_a_list(kind):
            with suppress(RouletteError):
                return words.of(picked_title(part))
        if not kind.fields:
            return ""
        field = kind.fields[0]
        if part.kind == "diagram" and not part.typed("caption").strip():
            field = kind.field("shape")
        typed = part.typed(field.name)
        if field.control == "menu":
            return words.of(field.choices().get(typed, typed))
        typed = self._ours.worded(typed, words)
        if heading_of(part):
            typed = typed.lstrip().partition("\n")[0]
        text = " ".join((_MARKDOWN_SIGNS.sub("", typed) if field.markdown else typed).split())
        return text if len(text) <= OPENING_CHARACTERS else text[:OPENING_CHARACTERS] + "…"

    def name(self, part: Part) -> str:
        if opening := self.opening(part):
            return self._words("{label}: {opening}", label=self.label(part), opening=opening)
        return self.label(part)

    def view(self, selected: str) -> Markup:
        words = self._words
        rows = (self._row(place, part, part.id == selected) for place, part in enumerate(self._draft.parts))
        return plain.column(
            timing(self._built.document, words),
            tag("ol", rows, data_rows=True, data_key="parts", aria_label=words("The lesson’s parts")),
            controls.button(words("Add a part"), "add", "r-primary", data_key="add"),
            classes="r-outline",
            data_key="outline",
        )

    def _row(self, place: int, part: Part, is_selected: bool) -> Markup:
        words, heading, unfinished = self._words, heading_of(part), part.id in self._built.problems
        choose = tag(
            "button",
            unfinished and tag("b", words("Unfinished"), " ", classes="r-unfinished"),
            not heading and tag("small", self.label(part), " "),
            tag("span", self.opening(part)),
            classes="r-repeats",
            type="button",
            data_action="select",
            data_part=part.id,
            data_place=place,
            aria_current=is_selected and "true",
        )
        values = {"part": self.name(part)}
        hide = tag(
            "button",
            words("Show") if part.hidden else words("Hide"),
            type="button",
            data_action="show" if part.hidden else "hide",
            data_part=part.id,
            aria_label=words("Show {part}", **values) if part.hidden else words("Hide {part}", **values),
        )
        classes = "r-is-hidden " * part.hidden + (f"r-heading-{min(heading[0], 2)}" if heading else "")
        return tag("li", choose, hide, classes=classes.strip(), data_key=part.id, draggable="true")


def time_taken(sitting: Sitting, words: Words) -> Markup:
    minutes = words.plural("about {count} minute", "about {count:,} minutes", max(sitting.minutes, 1))
    if is_long := sitting.minutes > PERIOD:
        minutes = words("{minutes}, over {period}", minutes=minutes, period=PERIOD)
    return tag("b", minutes, classes="r-drop" * is_long)


def timing(document: Document, words: Words) -> Markup:
    planned = sittings(document)
    rows = []
    for number, sitting in enumerate(planned, 1):
        name = f"{number}. {sitting.title}" if planned[1:] else words("The whole lesson")
        rows.append(tag("li", tag("span", name), " ", time_taken(sitting, words), title=sitting.title))
    return tag(
        "ul", rows, classes="r-timing", data_key="timing", tabindex=0, aria_label=words("Estimated time")
    )
