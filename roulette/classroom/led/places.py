"""Finds a slide again after its notebook has been edited."""

from collections.abc import Sequence
from difflib import SequenceMatcher, get_close_matches


def place_after_edits(before: Sequence[str], place: int, after: Sequence[str]) -> int:
    """Each slide is given by its opening words. A deleted one gives way to the one that followed it.

    >>> place_after_edits(["Dice", "Coins"], 1, ["Cards", "Dice", "Coins"])
    2
    """
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
    unmoved = {old + step: new + step for old, new, length in blocks for step in range(length)}
    if place in unmoved:
        return unmoved[place]
    # It may have been moved, or reworded, or both.
    candidates = {
        opening: new
        for new, opening in enumerate(after)
        if new not in unmoved.values() and (opening == before[place] or opening not in before)
    }
    if closest := get_close_matches(before[place], candidates, n=1):
        return candidates[closest[0]]
    # It was rewritten or deleted, so its neighbours say where it was.
    previous = max((old for old in unmoved if old < place), default=-1)
    following = min((new for old, new in unmoved.items() if old > place), default=len(after) - 1)
    return min(unmoved.get(previous, -1) + place - previous, following)
