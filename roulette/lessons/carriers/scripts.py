"""The script of a page that shows blocks."""

from pathlib import Path

from roulette.ui.kit.assets import script


def with_blocks(beside: str | Path, name: str) -> str:
    """A carrier's NAME.js, with every custom element that a view can hold, each found by its file's name."""
    return script(beside, name, *sorted(Path(__file__).parents[1].rglob("*.element.js")))
