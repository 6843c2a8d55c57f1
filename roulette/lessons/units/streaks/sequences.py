"""Tells a made-up sequence of red and black from one in which each is an even chance."""

import math
import re
from collections import Counter
from itertools import groupby

from roulette.errors import RouletteError, quoted, refused
from roulette.probability.distribution import Distribution
from roulette.probability.streaks import longest_streak
from roulette.rules.names import shown
from roulette.text.messages import joined, message, message_in
from roulette.text.numbers import chance_text
from roulette.text.words import Words

COLOURS = {"R": "red", "B": "black"}
FEWEST, MOST = 50, 500
MOST_TYPED = 8 * MOST  # characters, since a colour may be spelt out
SUSPICIOUS = 0.025  # for each of four clues, so real spins are accused less than one time in ten


def letters_shown(words: Words) -> dict[str, str]:
    """The reader's letter for each of the `COLOURS`."""
    return {"R": words.of(message_in("red", "R")), "B": words.of(message_in("black", "B"))}


def read(text: str, words: Words) -> str:
    """As R and B. The reader's own letters and names for the colours come first, and then the English.

    >>> read("r, b  Red;BLACK rr", Words())
    'RBRBRR'
    """
    if len(text) > MOST_TYPED:
        raise _too_long()
    meanings = {
        spelling.upper(): letter
        for letter, own in letters_shown(words).items()
        for spelling in (COLOURS[letter], words.of(shown(COLOURS[letter])), own)
    }
    longest_first = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    letters = re.sub(longest_first, lambda found: meanings[found[0]], re.sub(r"[\s,;.-]", "", text.upper()))
    if stray := re.search("[^RB]", letters):
        raise refused("Use only R for red and B for black, not {letter}.", letter=quoted(stray[0]))
    if len(letters) > MOST:
        raise _too_long()
    return letters


def _too_long() -> RouletteError:
    return refused("That is plenty: keep to {most} colours.", most=MOST)


class Case:
    """The clues in a sequence, beside their exact distributions for real spins."""

    def __init__(self, letters: str) -> None:
        if len(letters) < FEWEST:
            raise refused(
                "That is only {typed}. Add {more} or more.", typed=len(letters), more=FEWEST - len(letters)
            )
        self.size, self.commoner = len(letters), max(Counter(letters).values())
        lengths = [len(list(run)) for _, run in groupby(letters)]
        self.runs, self.longest = len(lengths), max(lengths)
        # Each of the gaps between neighbours is a change of colour with chance 1/2, independently.
        gaps = self.size - 1
        self.real_runs = Distribution({1 + changes: math.comb(gaps, changes) for changes in range(gaps + 1)})
        self.real_longest = Distribution({1 + n: chance for n, chance in longest_streak(0.5, gaps).items()})

    @property
    def verdict(self) -> str:
        """Each clue has the chance that real spins would give as much cause for suspicion."""
        often, seldom = float(1 - self.real_runs.cdf(self.runs - 1)), float(self.real_runs.cdf(self.runs))
        short = float(self.real_longest.cdf(self.longest))
        lopsided = (
            2 * sum(math.comb(self.size, n) for n in range(self.commoner, self.size + 1)) / 2**self.size
        )
        least = min(often, seldom, short, lopsided)
        if least >= SUSPICIOUS:
            return message(
                "No case to answer: real spins often look like this. That does not prove that these are real."
            )
        facts = {"chance": chance_text(least, 1), "longest": self.longest}
        clues = {
            lopsided: message("The chance that real spins favour one colour so much is {chance}.", **facts),
            short: message(
                "The chance that real spins have no run longer than {longest} is {chance}.", **facts
            ),
            seldom: message("The chance that real spins change colour so seldom is {chance}.", **facts),
            often: message("The chance that real spins change colour so often is {chance}.", **facts),
        }
        return joined([message("Made up, says the detective."), clues[least]])
