"""`Banner`: a lesson's title bar. A page that has a bar of its own hides it."""

from roulette.lessons.blocks.block import Block, BlockContext
from roulette.text.markup import Markup, tag
from roulette.ui import plain


class Banner(Block, frozen=True, kw_only=True, tag="banner"):
    caption: str  # such as "Lesson 2 of 9"

    def view(self, state: None, context: BlockContext) -> Markup:
        brand = tag("div", tag("h1", context.words("Roulette"), role="none"), classes="r-brand")
        return plain.row(brand, tag("p", self.caption, classes="r-corner"))
