"""A game of roulette inside a lesson. It is made of the same parts as the table in ui/table/."""

from roulette.lessons.blocks.game.block import GameBlock

__all__ = ["GameBlock"]
