"""A block's id comes from its notebook's cell, whose own id Jupyter keeps through every edit."""

from msgspec.structs import replace

from roulette.lessons.blocks.block import Block
from roulette.lessons.questions.question import Question, digest_of


def in_cell(block: Block, cell_id: str, place: int) -> Block:
    """The block as the cell's first, second or later. A question that its author gave an id keeps that."""
    if isinstance(block, Question) and block.named:
        return block
    return replace(block, id=f"cell-{digest_of(cell_id, str(place))}")
