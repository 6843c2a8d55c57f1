"""`Draft`: a lesson as its teacher typed it. It can be saved while it is half-typed, or wrong."""

import secrets
from typing import Self

import msgspec

from roulette.lessons.catalogue import find
from roulette.lessons.drafts.language import WrittenIn
from roulette.lessons.drafts.parts import PART_KINDS
from roulette.text.messages import Message
from roulette.text.words import Words

MOST_PARTS = 400


class Part(msgspec.Struct, frozen=True):
    kind: str  # a key of `PART_KINDS`
    id: str  # its block's id, which students' answers follow
    fields: dict[str, str]  # by name, exactly as they were typed
    hidden: bool = False
    # A question of ours has the fingerprint of its usual English. So a copy in other words keeps
    # two fingerprints: that of the words as they were copied, and the one that those words stand for.
    wordings: tuple[str, str] | None = None

    def typed(self, name: str) -> str:
        return self.fields.get(name, PART_KINDS[self.kind].field(name).default)

    @property
    def typed_numbers(self) -> dict[str, str]:
        """By field: what is typed in it that may be read as numbers."""
        typed = {name: self.fields.get(name, "") for name in ("answer", "spins", "rows")}
        slips = (line.partition("|")[0] for line in self.fields.get("slips", "").split("\n"))
        return typed | {"slips": "\n".join(slips)}

    def with_field(self, name: str, typed: str) -> Self:
        return msgspec.structs.replace(self, fields=self.fields | {name: typed})


class Draft(msgspec.Struct, frozen=True):
    title: str
    parts: tuple[Part, ...]
    lesson: str  # the name that its marks are kept under, which outlasts a change of title
    number: int | None = None  # of the lesson of ours that it is a copy of
    neutral: bool = False  # whether its texts speak of a spinner and points
    pictures: dict[str, str] = {}  # in base64, by the name that the text has in ![description](name)
    banner: str = "banner"  # the id of the title bar, which every lesson has
    seed: int | None = None  # if its spins are to be repeatable
    written_in: WrittenIn = WrittenIn()

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        return msgspec.json.decode(text, type=cls)

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    def our_title(self, console: Words) -> Message | None:
        """The title of the lesson that it is a copy of, unless its teacher has changed that."""
        if self.number is None:
            return None
        ours = find(self.number).title
        wordings = ours, console.of(ours), self.written_in.wording(self.neutral, console).of(ours)
        return ours if self.title.split() in map(str.split, wordings) else None


def new_draft(title: str, written_in: WrittenIn | None = None) -> Draft:
    return Draft(title, (), new_lesson_name(), written_in=written_in or WrittenIn())


def new_lesson_name() -> str:
    return f"own-{secrets.token_hex(5)}"


def new_part(kind: str, **typed: str) -> Part:
    return Part(kind, f"part-{secrets.token_hex(4)}", PART_KINDS[kind].defaults | typed)
