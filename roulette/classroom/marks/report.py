"""`Report`: what became of the files that were dropped, or what a download holds."""

from collections.abc import Sequence

from roulette.text.markup import tag
from roulette.text.words import Words
from roulette.ui import kit


class Report(kit.Box):
    """A box above the grid, where it cannot be missed."""

    def __init__(self, words: Words) -> None:
        self._words, self._said = words, kit.html(classes="r-live r-grow")
        dismiss = kit.button(words("Dismiss"), lambda: self.say(""), "r-quiet")
        super().__init__(self._said, dismiss, classes="r-row r-marks-report r-hidden")

    def say(self, outcome: str, problems: Sequence[str] = (), facts: Sequence[str] = ()) -> None:
        """An empty `outcome` hides it."""
        words = self._words
        items = [tag("li", words.of(problem), classes="r-problem") for problem in problems]
        items += [tag("li", words.of(fact)) for fact in facts]
        self._said.value = tag("p", words.of(outcome)) + (tag("ul", items, tabindex=0) if items else "")
        kit.set_visible(self, bool(outcome))
