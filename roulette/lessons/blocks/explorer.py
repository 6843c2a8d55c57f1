"""`ExplorerBlock`: one of the lessons' explorers, by its name."""

from functools import cached_property
from typing import Any

from roulette.errors import RouletteError
from roulette.lessons.blocks.block import Action, Block, BlockContext, Change
from roulette.lessons.catalogue import find_explorer
from roulette.lessons.explorers.explorer import Explorer, standing_alert
from roulette.text.markup import Markup, tag


class ExplorerBlock(Block, frozen=True, kw_only=True, tag="explorer"):
    name: str  # as `Lesson.explore` takes it
    title: str

    slow = True

    @cached_property
    def explorer(self) -> Explorer[Any]:
        return find_explorer(self.name)

    @property
    def can_be_shared(self) -> bool:
        return self.explorer.can_be_shared

    def start(self, seed: str) -> Any:
        return self.explorer.start(seed)

    def update(self, state: Any, action: Action, context: BlockContext) -> Change:
        return Change(self.explorer.update(state, action))

    def view(self, state: Any, context: BlockContext) -> Markup:
        try:
            body = self.explorer.view(state, context.words)
        except (
            RouletteError
        ) as error:  # such as a missing library, which must not stop the rest of the lesson
            body = standing_alert(context.words.of(error))
        return tag("h3", self.title, classes="r-block-title") + body
