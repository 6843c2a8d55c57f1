"""`ScoreColumn`: one lesson's or quiz's scores, as a school's gradebook takes them."""

from collections.abc import Mapping
from typing import NamedTuple


class ScoreColumn(NamedTuple):
    """A student who is not in `scores`, or who has None there, has no score. That is not a 0."""

    title: str
    out_of: float
    scores: Mapping[int, float | None]  # by seat id
