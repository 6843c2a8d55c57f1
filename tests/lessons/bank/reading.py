"""`Read`: a question as a student reads it. It works the wheel and the bets out from the words alone."""

import re
from fractions import Fraction
from functools import cached_property
from math import ceil

BET = (
    r"red|black|the (?:odd|even) numbers|the multiples of 3|the numbers \d+(?: to \d+|(?:, \d+)* and \d+)|\d+"
)


def numbers_in(text):
    """Exactly, in order. A percentage is given as it is written: 5 for "5%"."""
    found = re.findall(r"−?[$£€]?\d+(?:,\d{3})*(?:\.\d+)?(?:/\d+)?", text)
    return [Fraction(re.sub("[,$£€]", "", each).replace("−", "-")) for each in found]


class Read:
    def __init__(self, question):
        self.text, self.options = str(question.text), getattr(question, "options", ())
        self.all = f"{question.setting} {question.text}"
        # Rows of cells: of any diagram that is given, and of any that is to be filled in, with "?" for a box.
        self.diagram = question.diagram and question.diagram.rows
        self.to_fill = getattr(question, "to_fill", None) and question.to_fill.rows
        self.spins = [pocket for pocket, _ in question.spins]
        self.colours_of_spins = [colour for _, colour in question.spins]

    def find(self, pattern):
        """The groups of the first match in the setting or the text. `#` is a number, and `@` a bet's name."""
        number = r"(−?[$£€]?\d+(?:,\d{3})*(?:\.\d+)?(?:/\d+)?)"
        found = re.search(
            pattern.replace("#", number).replace("@", f"(?:{BET})".replace("(?:", "(", 1)), self.all
        )
        assert found, (pattern, self.all)
        kinds = re.findall(r"#|@|\((?!\?)", pattern.replace(r"\(", ""))
        groups = [
            numbers_in(text)[0] if kind == "#" else text
            for kind, text in zip(kinds, found.groups(), strict=True)
        ]
        return groups if groups[1:] else groups[0]

    @cached_property
    def weights(self):
        """By pocket."""
        zeros, last = self.find(r"marked ([0, and]*)1 to #")
        labels = [*re.findall("0+", zeros), *map(str, range(1, int(last) + 1))]
        if "It is biased" not in self.all:
            return dict.fromkeys(labels, 1)
        unusual = {label: int(shares) for label, shares in re.findall(r"(\d+) \(\w+\) has (\d+)", self.all)}
        return {label: unusual.get(label, int(self.find("every other pocket has #"))) for label in labels}

    def pockets(self, bet):
        """Of a bet that is not a colour, or of a colour where the red numbers are listed."""
        numbers, named = [int(label) for label in self.weights if int(label)], numbers_in(bet)
        if bet in ("red", "black"):
            reds = numbers_in(self.find(r"The red numbers are ([^.]*)"))
            chosen = [number for number in numbers if (number in reds) == (bet == "red")]
        elif "odd" in bet or "even" in bet:
            chosen = [number for number in numbers if number % 2 == ("odd" in bet)]
        elif "multiples" in bet:
            chosen = [number for number in numbers if number % 3 == 0]
        else:
            chosen = range(int(named[0]), int(named[1]) + 1) if " to " in bet else named
        return set(map(str, chosen))

    def chance(self, bet):
        """Of a bet by its name, or of a set of pockets."""
        total = sum(self.weights.values())
        if isinstance(bet, str) and bet in ("red", "black", "green", "white"):
            listed = [int(shares) for shares in re.findall(rf"\({bet}\) has (\d+)", self.all)]
            usual = self.find("every other pocket has #") if "It is biased" in self.all else 1
            return (sum(listed) + usual * (self.find(rf"marked [^:]*:[^.]*?# {bet}") - len(listed))) / total
        pockets = self.pockets(bet) if isinstance(bet, str) else bet
        return Fraction(sum(self.weights[pocket] for pocket in pockets), total)

    def net(self, bet, stake):
        """The chance of each net of one spin."""
        gain = re.search(rf"A win on {bet} gains (?:as much as|(\d+) times) the stake", self.all)
        chances = {stake * int(gain[1] or 1): self.chance(bet)}
        if f"But on a zero, a bet on {bet} " in self.all:
            chances[-stake / 2] = self.chance({label for label in self.weights if not int(label)})
        if bonus := re.search(
            rf"a bet on {bet} gains (\d+)% of the stake, rounded up, on any other (\w+)", self.all
        ):
            chances[ceil(stake * int(bonus[1]) / 100)] = self.chance(bonus[2]) - self.chance(bet)
        return chances | {-stake: 1 - sum(chances.values())}
