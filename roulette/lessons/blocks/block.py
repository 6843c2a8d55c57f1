"""`Block`: one part of a lesson. A kind of block has one state, one pure `update` and one `view`."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from roulette.errors import RouletteError, refused
from roulette.lessons.blocks.sources import Source, said_again, sources_in
from roulette.lessons.seeds import Seeds
from roulette.text.catalogues import ENGLISH
from roulette.text.markup import Attribute, Markup, tag
from roulette.text.words import Words

if TYPE_CHECKING:
    from roulette.lessons.document import AnswerKey
    from roulette.lessons.questions.attempts import Attempts, Step


class Action(NamedTuple):
    """What a student did with a block. Its `name` and `fields` come from a browser, and are not trusted."""

    name: str
    fields: Mapping[str, str] = {}
    seed: str = ""  # fresh for each action, and made by the carrier, so that `update` draws nothing itself
    words: Words = Words()  # of the page on which the fields were typed

    def field(self, name: str) -> str:
        return self.fields.get(name, "")

    def place(self, name: str, count: int) -> int:
        """A field that names one of `count` things by its place."""
        if self.field(name) not in map(str, range(count)):
            raise unknown_action()
        return int(self.field(name))


class SavedFile(NamedTuple):
    name: str
    text: str


class Change(NamedTuple):
    """What an action leads to. The carrier records the `steps`, and has the browser save any `file`."""

    state: Any
    steps: tuple["Step", ...] = ()
    file: SavedFile | None = None
    seeds: Seeds | None = None  # if the student has given their name


class BlockContext(NamedTuple):
    """What a block may know besides its own state."""

    words: Words
    key: "AnswerKey"
    attempts: Mapping[str, "Attempts"]  # this student's, by question id
    class_mark: Callable[[], tuple[int, int]] | None = None  # only in a class: their mark, and out of what
    seeds: Seeds = Seeds()
    leaves_slow_parts: bool = False  # whether a view has a `controls.slow_part` in place of what takes long


class Block(msgspec.Struct, frozen=True, kw_only=True, tag_field="kind", dict=True, cache_hash=True):
    """A block's fields are its data, and its `tag` is its kind. Its texts are in the lesson's wording.

    A state is an immutable value that can be pickled. It never reaches a browser, so it may hold a secret.
    """

    id: str = ""  # stays the same when the lesson is edited
    sources: tuple[Source, ...] = ()  # of the texts in it that are ours

    # Whether it may take long. Such a block makes no steps, and reads only the words of its context.
    slow: ClassVar[bool] = False
    # Whether its view changes when another block records an answer.
    follows_answers: ClassVar[bool] = False
    # Whether its view depends on the context's `seeds`.
    has_own_numbers: ClassVar[bool] = False

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any]) -> Self:
        return msgspec.convert(fields, cls)

    def remembering(self, words: Words) -> Self:
        """A block that was made with messages, in this wording. It remembers them, for `in_words`."""
        found = tuple(sources_in(self))
        earlier = (each for each in self.sources if all(each.path != new.path for new in found))
        block, sources = said_again(self, found, words)
        return replace(block, sources=(*earlier, *sources))

    def in_words(self, words: Words) -> Self:
        """With our texts in this wording. A teacher's stay as they were typed."""
        block, sources = said_again(self, self.sources, words)
        return replace(block, sources=sources) if sources else self

    def without_sources(self) -> Self:
        """Smaller, for a block in our usual English that will never be said in other words."""
        return replace(self, sources=())

    @property
    def in_english(self) -> Self:
        """For comparing two editions, which must not differ by their language or wording alone."""
        sources = (replace(each, is_kept=False) for each in self.sources if each.english)
        return said_again(self, sources, Words(language=ENGLISH))[0]

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def can_be_shared(self) -> bool:
        """Whether students may have the same seeds, which saves drawing: it has no secret, and is no game."""
        return False

    def is_affected_by(self, other: "Block", context: BlockContext) -> bool:
        """Whether its view changes when that block records an answer."""
        return self.follows_answers or self.id == other.id

    def start(self, seed: str) -> Any:
        """The state of a student who has not touched it."""
        return None

    def update(self, state: Any, action: Action, context: BlockContext) -> Change:
        """Refuses an action by raising a `RouletteError`, which the view's `alert` then shows."""
        raise unknown_action()

    def view(self, state: Any, context: BlockContext) -> Markup:
        raise NotImplementedError

    def framed(self, view: Markup, **attributes: Attribute) -> Markup:
        """A view in the element by which carriers/blocks.js knows it."""
        return tag("section", view, classes=f"r-block r-{self.kind}-block", data_block=self.id, **attributes)


def unknown_action() -> RouletteError:
    return refused("That could not be read, so it did not count.")
