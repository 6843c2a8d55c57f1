"""`Source`: where a block has a text of ours, and what it was made from, so that it can be said again."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, Self, TypeVar

import msgspec
from msgspec.structs import replace

from roulette.text.messages import Message, message
from roulette.text.notebooks import PARAGRAPH_BREAK
from roulette.text.words import Words

T = TypeVar("T")
Path = tuple[str | int, ...]  # from a block to one of its texts, such as ("options", 2)


class StoredMessage(msgspec.Struct, frozen=True, omit_defaults=True):
    """A `Message` as JSON can hold it."""

    template: str
    values: "tuple[tuple[str, StoredMessage | int | float | str], ...]" = ()
    context: str | None = None
    plural_form: tuple[str, int] | None = None
    is_numeric: bool = False

    @classmethod
    def of(cls, said: Message) -> Self:
        def stored(value: object) -> Self | int | float | str:
            if isinstance(value, Message):
                return cls.of(value)
            return value if isinstance(value, int | float) else str(value)

        values = tuple((name, stored(value)) for name, value in said.values.items())
        return cls(said.template, values, said.context, said.plural_form, said.is_numeric)

    @property
    def restored(self) -> Message:
        values = {
            name: each.restored if isinstance(each, StoredMessage) else each for name, each in self.values
        }
        said = message(self.template, **values)
        said.context, said.plural_form, said.is_numeric = self.context, self.plural_form, self.is_numeric
        return said


class Source(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True):
    path: Path
    start: int  # the rest of that text may be a teacher's
    end: int
    english: StoredMessage | None = None  # None if the text is its own English, which saves room
    is_kept: bool = False  # as in `KeptText`


class KeptText(str):
    """A text of ours inside a teacher's own question. It stays as typed, but still means its `english`."""

    english: Message


class Paragraphs(str):
    """A text whose `parts` are each a message of ours, or a teacher's own."""

    parts: tuple[str, ...]

    @classmethod
    def of(cls, parts: Iterable[str]) -> Self:
        parts = tuple(parts)
        made = cls(PARAGRAPH_BREAK.join(parts))
        made.parts = parts
        return made


def sources_in(value: object, path: Path = ()) -> Iterator[Source]:
    """Of each message among a block's fields, however deep."""
    if isinstance(value, str):
        start = 0
        for part in value.parts if isinstance(value, Paragraphs) else [value]:
            if isinstance(part, Message):
                yield Source(path, start, start + len(part), StoredMessage.of(part))
            elif isinstance(part, KeptText):
                yield Source(path, start, start + len(part), StoredMessage.of(part.english), is_kept=True)
            start += len(part) + len(PARAGRAPH_BREAK)
    elif isinstance(value, tuple):
        for place, each in enumerate(value):
            yield from sources_in(each, (*path, place))
    elif isinstance(value, msgspec.Struct):
        for name in value.__struct_fields__:
            yield from sources_in(getattr(value, name), (*path, name))


def said_again(block: T, sources: Iterable[Source], words: Words) -> tuple[T, tuple[Source, ...]]:
    """The block with each source's text in this wording, and where the sources then are."""
    moved = []
    for path, together in groupby(sources, lambda source: source.path):
        before, after, done = _at(block, path), "", 0
        for source in together:
            text = before[source.start : source.end]
            english = source.english or StoredMessage(text)
            text = text if source.is_kept else words.of(english.restored)
            after += before[done : source.start]
            needed = None if english == StoredMessage(text) else english
            moved.append(Source(path, len(after), len(after) + len(text), needed, source.is_kept))
            after, done = after + text, source.end
        block = _with(block, path, after + before[done:])
    return block, tuple(moved)


def _at(value: Any, path: Path) -> str:
    for step in path:
        value = value[step] if isinstance(step, int) else getattr(value, step)
    return str(value)


def _with(value: Any, path: Path, text: str) -> Any:
    if not path:
        return text
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        return (*value[:step], _with(value[step], rest, text), *value[step + 1 :])
    return replace(value, **{step: _with(getattr(value, step), rest, text)})
