"""`Draft`: a lesson as its teacher typed it. It can be saved while it is half-typed, or wrong."""

import secrets
from typing import Self

import msgspec

from roulette.lessons.drafts.parts import PART_KINDS

MOST_PARTS = 400


class Part(msgspec.Struct, frozen=True):
    kind: str  # a key of `PART_KINDS`
    id: str  # its block's id, which students' answers follow
    fields: dict[str, str]  # by name, exactly as they were typed
    hidden: bool = False
    # A question in the neutral wording has the fingerprint of its usual wording. So a copy of one keeps
    # two fingerprints: that of the words as they were copied, and the one that those words stand for.
    wordings: tuple[str, str] | None = None

    def typed(self, name: str) -> str:
        return self.fields.get(name, PART_KINDS[self.kind].field(name).default)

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

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        return msgspec.json.decode(text, type=cls)

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()


def new_draft(title: str) -> Draft:
    return Draft(title, (), new_lesson_name())


def new_lesson_name() -> str:
    return f"own-{secrets.token_hex(5)}"


def new_part(kind: str, **typed: str) -> Part:
    return Part(kind, f"part-{secrets.token_hex(4)}", PART_KINDS[kind].defaults | typed)
