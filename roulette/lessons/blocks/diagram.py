"""`DiagramBlock`: a diagram among a lesson's prose. On a slide it stands beside the words before it."""

from functools import cached_property
from typing import Self

from roulette.lessons.blocks.block import Block, BlockContext
from roulette.lessons.diagrams.diagram import Diagram
from roulette.text.markup import Markup
from roulette.text.number_format import NumberFormat


class DiagramBlock(Block, frozen=True, kw_only=True, tag="diagram"):
    shape: str
    caption: str
    rows: str  # as its author typed them
    numbers: NumberFormat | None = None  # in a teacher's own rows, if their language has a decimal comma

    @cached_property
    def diagram(self) -> Diagram:
        """One of ours is read in English, since a translation's "12.500" could be either of two numbers."""
        original = self.in_english
        return Diagram.read(self.shape, original.caption, original.rows, self.numbers)

    def checked(self) -> Self:
        """Itself, unless its rows do not suit its shape."""
        assert self.diagram
        return self

    def view(self, state: None, context: BlockContext) -> Markup:
        return self.diagram.translated_html(self.caption, self.rows, context.words)
