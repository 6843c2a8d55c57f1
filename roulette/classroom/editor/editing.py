"""`Editing`: what one console has chosen in the editor, and what each of its requests does."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

import msgspec

from roulette.classroom.editor import changes
from roulette.classroom.editor.choosing import Chooser, candidate_for, is_picked_from_a_list
from roulette.classroom.editor.own_lessons import OwnLessons
from roulette.errors import refused
from roulette.lessons.blocks.block import unknown_action
from roulette.lessons.diagrams.diagram import shapes
from roulette.lessons.drafts.building import build
from roulette.lessons.drafts.draft import Draft, Part, new_part
from roulette.lessons.drafts.parts import PART_KINDS
from roulette.lessons.drafts.pictures import with_picture, without_unused_pictures
from roulette.text.words import Words

MAX_TYPED = 50_000  # characters that a field keeps. Far fewer make its part unfinished
LARGE_DELETION = 20  # characters. Undo brings back as many as this in a step of their own
# Where the focus goes afterwards.
FIRST_FIELD, CHOSEN_ROW = ".r-part-form [data-of]", '.r-outline [aria-current="true"]'
FIRST_CHOICE = ".r-chooser :is(input, .r-kinds button)"

_Name = Annotated[str, msgspec.Meta(max_length=100)]
_Typed = Annotated[str, msgspec.Meta(max_length=MAX_TYPED)]
Reply = dict[str, Any]  # editor.js reads it


class Request(msgspec.Struct, frozen=True):
    """What editor.js sends."""

    name: _Name
    part: _Name = ""
    field: _Name = ""
    value: _Typed = ""
    seen: list[str] = []  # what the browser knows the field to have held


class Editing:
    def __init__(self, own: OwnLessons, name: str, words: Words, selected: str = "") -> None:
        self.own, self.name, self.words, self.selected = own, name, words, selected
        self.chooser: Chooser | None = None  # while a part is being added
        # What was typed here in a field that another console had changed, by the part and the field.
        self.clashes: dict[tuple[str, str], str] = {}
        self._place = 0

    def selected_part(self, draft: Draft) -> Part | None:
        """If it has been deleted, the one that took its place."""
        ids = [part.id for part in draft.parts]
        self._place = ids.index(self.selected) if self.selected in ids else min(self._place, len(ids) - 1)
        self._place = max(self._place, 0)
        self.selected = ids[self._place] if ids else ""
        return draft.parts[self._place] if ids else None

    def act(self, request: Request, picture: bytes = b"") -> Reply:
        """After a refusal nothing has changed."""
        part, value = request.part, request.value
        match request.name:
            case "type":
                return self._type(request)
            case "keep mine" | "keep theirs":
                return self._settle_clash(request)
            case "picture":
                return self._add_picture(request, picture)
            case "select":
                self._select(part)
            case "undo" | "redo":
                self._select((self.own.undo if request.name == "undo" else self.own.redo)(self.name))
            case "hide" | "show":
                self._hide(part, request.name == "hide", whole_section=value == "section")
            case "up" | "down" | "before" | "after":
                self._move(part, request.name, value)
                return {"focus": CHOSEN_ROW} if value == "row" else {}
            case "delete":
                self._change(part, lambda draft: changes.without_part(draft, part))
                return {"focus": CHOSEN_ROW}
            case "example":
                self._change(part, partial(self._with_example, part))
            case _:
                return self._choose(request)
        return {}

    def _select(self, part_id: str) -> None:
        self.selected, self.chooser = part_id or self.selected, None

    def _change(self, part_id: str, change: Callable[[Draft], Draft]) -> None:
        self.own.change(self.name, change, part_id)
        self._select(part_id)

    def _type(self, request: Request) -> Reply:
        place, typed = (request.part, request.field), request.value.encode(errors="replace").decode()

        def unless_changed_elsewhere(draft: Draft) -> Draft:
            if changes.typed_in(draft, *place) not in (*request.seen, typed):
                self.clashes[place] = typed
                return draft
            self.clashes.pop(place, None)
            after = changes.with_typed(draft, *place, typed)
            if request.field == "shape" and draft == self._with_example(request.part, draft):
                return self._with_example(request.part, after)
            return after

        is_deletion = max(map(len, request.seen), default=0) - len(typed) >= LARGE_DELETION
        self.own.change(self.name, unless_changed_elsewhere, *place, alone=is_deletion)
        return {"clashed": place in self.clashes}

    def _settle_clash(self, request: Request) -> Reply:
        place = request.part, request.field
        if request.name == "keep mine" and (typed := self.clashes.get(place)) is not None:
            self.clashes.pop(place)
            self._change(request.part, lambda draft: changes.with_typed(draft, *place, typed))
        self.clashes.pop(place, None)
        return {"settled": {"part": request.part, "field": request.field}}

    def _add_picture(self, request: Request, content: bytes) -> Reply:
        """The browser then types the picture's Markdown where its caret is."""
        if not request.part:
            raise refused("Choose a text first, and then add the picture to it.")
        names = []

        def with_it(draft: Draft) -> Draft:
            draft, name = with_picture(without_unused_pictures(draft), content, request.value)
            names.append(name)
            return draft

        self.own.change(self.name, with_it, request.part, request.field)
        description = names[0].rpartition(".")[0].replace("-", " ").replace("_", " ")
        return {"insert": f"![{description}]({names[0]})"}

    def _hide(self, part_id: str, hidden: bool, whole_section: bool) -> None:
        def change(draft: Draft) -> Draft:
            parts = changes.section_of(draft, part_id)[: None if whole_section else 1]
            return changes.with_hidden(draft, {part.id for part in parts}, hidden)

        self._change(part_id, change)

    def _move(self, part_id: str, way: str, other_id: str) -> None:
        def change(draft: Draft) -> Draft:
            place = changes.place_of(draft, part_id)
            if way in ("up", "down"):
                return changes.moved(draft, part_id, place + (1 if way == "down" else -1))
            if not other_id:
                raise refused("Choose the part that it should come after.")
            gap = changes.place_of(draft, other_id) + (way == "after")
            return changes.moved(draft, part_id, gap - (gap > place))

        self._change(part_id, change)

    def _with_example(self, part_id: str, draft: Draft) -> Draft:
        shape = shapes().get(changes.typed_in(draft, part_id, "shape").strip().lower())
        words = draft.written_in.wording(self.words.neutral, self.words)  # in which its numbers are read
        return changes.with_typed(draft, part_id, "rows", words.of(shape.EXAMPLE)) if shape else draft

    def _choose(self, request: Request) -> Reply:
        """The requests by which a part is added."""
        chooser, value = self.chooser or Chooser(), request.value
        match request.name:
            case "add":
                self.chooser = Chooser()
                return {"focus": FIRST_CHOICE}
            case "cancel":
                self.chooser = None
                return {"focus": CHOSEN_ROW}
            case "kind" if value in PART_KINDS and is_picked_from_a_list(PART_KINDS[value]):
                self.chooser = Chooser(value, lesson=str(self.own.record(self.name).number or ""))
                return {"focus": FIRST_CHOICE}
            case "kind" if value in PART_KINDS:
                return self._add(new_part(value))
            case "search" if self.chooser:
                self.chooser = chooser._replace(search=value)
            case "lesson" if self.chooser:
                self.chooser = chooser._replace(lesson=value)
            case "look" if chooser.kind:
                candidate = candidate_for(chooser.kind, value, self.own.draft(self.name), self.words)
                self.chooser = chooser._replace(candidate=candidate)
            case "take" if chooser.candidate:
                return self._take(chooser.candidate)
            case _:
                raise unknown_action()
        return {}

    def _take(self, candidate: Part) -> Reply:
        last = changes.with_part(self.own.draft(self.name), candidate, after="")
        if candidate.id in build(changes.with_usable_title(last)).problems:
            raise refused("The lesson has that question already.")
        return self._add(candidate) | {"focus": CHOSEN_ROW}

    def _add(self, part: Part) -> Reply:
        def change(draft: Draft) -> Draft:
            draft = changes.with_part(draft, part, after=self.selected)
            return self._with_example(part.id, draft) if part.kind == "diagram" else draft

        self._change(part.id, change)
        return {"focus": FIRST_FIELD if part.fields else CHOSEN_ROW}
