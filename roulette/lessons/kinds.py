"""The kinds of block: every `Block` that a module in blocks/ or questions/ defines, found by being there."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from roulette.errors import quoted, refused
from roulette.lessons import blocks, questions
from roulette.lessons.blocks.block import Block
from roulette.lessons.questions.question import Question


def block_from(fields: Mapping[str, Any]) -> Block:
    """A block from its JSON."""
    if not (kind := kinds().get(fields["kind"])):
        raise refused("This program has no kind of block called {kind}.", kind=quoted(fields["kind"]))
    return kind.from_fields(fields)


def question_from(fields: Mapping[str, Any]) -> Question:
    question = block_from(fields)
    assert isinstance(question, Question)
    return question


@cache
def kinds() -> Mapping[str, type[Block]]:
    for package in (blocks, questions):
        for module in iter_modules(package.__path__):
            import_module(f"{package.__name__}.{module.name}")
    return {str(kind.__struct_config__.tag): kind for kind in _subclasses(Block)}


def _subclasses(base: type[Block]) -> Iterator[type[Block]]:
    for subclass in base.__subclasses__():
        yield subclass
        yield from _subclasses(subclass)
