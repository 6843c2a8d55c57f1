"""Prose and outputs that are too large for a phone's socket, such as a teacher's pictures.

The page fetches each by a plain request when the student nears it, and the browser keeps it.
"""

import gzip
import hashlib
from functools import lru_cache

from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Block, BlockContext
from roulette.lessons.document import AnswerKey
from roulette.text.markup import Markup
from roulette.text.words import Words

LARGE_CHARACTERS = 8000

_packed: dict[str, bytes] = {}  # by digest, which only a phone that has been shown the part can know


@lru_cache(maxsize=4096)
def fixed_view(block: Block, words: Words) -> Markup:
    """The view of a block that is the same for everybody, or else the element that fetches it."""
    view = block.view(None, BlockContext(words, AnswerKey("", "", ()), {}))
    if len(view) <= LARGE_CHARACTERS:
        return view
    name = hashlib.sha256(content := view.encode()).hexdigest()
    _packed[name] = gzip.compress(content, compresslevel=1)
    return controls.scripted("r-large-part", f"phone/part/{name}", data_key=name)


def packed_part(name: str) -> bytes | None:
    return _packed.get(name)
