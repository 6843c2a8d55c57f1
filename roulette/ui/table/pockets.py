"""Results of spins as markup, each in its colour."""

from collections.abc import Iterable

from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.text.markup import Markup, tag
from roulette.text.words import Words


def pocket_item(label: str, colour: str, words: Words) -> Markup:
    """One result in a list. Its colour is read aloud."""
    spoken = tag("span", " ", words.of(shown(colour)), classes="r-unseen")
    return tag("li", label, spoken, classes=f"r-pocket r-{colour}")


def recent_numbers(rules: Rules, pockets: Iterable[str], words: Words) -> Markup:
    """A strip of results, newest first."""
    items = (pocket_item(pocket, rules.colours[pocket], words) for pocket in pockets)
    return tag("ol", items, classes="r-recent", aria_label=words("Recent numbers, newest first"))


def record_of_spins(spins: Iterable[tuple[str, str]], words: Words) -> Markup:
    """Spins in rows of ten, each given as its label and its colour. The colour also sets a shape."""
    items = [pocket_item(label, colour, words) for label, colour in spins]
    return tag("ol", items, classes="r-lesson-record") if items else Markup()
