"""The order in which people and classes are listed."""

import re
from functools import cache, lru_cache
from typing import Any

from roulette.names import name_key


@lru_cache(maxsize=8192)  # a live page sorts the same names again and again
def alphabetical(name: str) -> tuple[int, ...]:
    """A key that sorts by the Unicode Collation Algorithm, with numbers in order of size.

    >>> sorted(["Zoe", "Łucja", "Period 10", "émile", "Period 9"], key=alphabetical)
    ['émile', 'Łucja', 'Period 9', 'Period 10', 'Zoe']
    """
    padded = re.sub("[0-9]+", lambda digits: digits[0].zfill(10), name_key(name))
    return tuple(_collator().sort_key(padded))


@cache
def _collator() -> Any:
    """The Unicode collator, made on first use. Its table is slow to read, and most pages sort no names."""
    from pyuca import Collator

    return Collator()
