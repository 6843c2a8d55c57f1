"""`GameBlock`: a game of roulette inside a lesson."""

from typing import Any

from roulette.lessons.blocks.block import Block, BlockContext
from roulette.text.markup import Markup


class GameBlock(Block, frozen=True, kw_only=True, tag="game"):
    table: str  # `Rules.to_json()`

    slow = True

    @classmethod
    def at(cls, table: Any, npcs: Any) -> "GameBlock":
        from roulette.rules.table import Rules

        return cls(table=Rules.load(table).to_json())

    def view(self, state: None, context: BlockContext) -> Markup:
        return Markup()
