"""`Inspection`: a wheel that may be biased, for the student to spin and then judge."""

from typing import NamedTuple, Self

import numpy as np

from roulette.errors import refused
from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, unknown_action
from roulette.lessons.explorers import trials
from roulette.lessons.explorers.explorer import Explorer, Results
from roulette.lessons.explorers.trials import AMERICAN
from roulette.text.markup import Markup
from roulette.text.messages import joined, message, numeric
from roulette.text.words import Words
from roulette.ui import plain
from roulette.ui.charts.fairness import counts_chart, counts_summary
from roulette.wheel_tests.fairness import fairness

BIAS = 1.5
SPINS = 380
MORE_SPINS = (SPINS, 10 * SPINS)
MOST_SPINS = 100_000


class Suspect(NamedTuple):
    """A wheel that is fair, or has one pocket `BIAS` times as likely as each other, with its counts."""

    favoured: str | None
    counts: tuple[int, ...] = (0,) * len(AMERICAN.pockets)

    @classmethod
    def drawn(cls, seed: str) -> Self:
        """A new wheel, which is as likely to be biased as fair."""
        random = trials.generator(seed, "bias")
        return cls(str(random.choice(AMERICAN.pockets)) if random.random() < 0.5 else None)

    def spun(self, times: int, seed: str) -> Self:
        if sum(self.counts) + times > MOST_SPINS:
            raise refused("{spins:,} spins are more than enough. Is it fair or biased?", spins=MOST_SPINS)
        weights = np.array([BIAS if pocket == self.favoured else 1 for pocket in AMERICAN.pockets])
        more = trials.generator(seed).multinomial(times, weights / weights.sum())
        return self._replace(counts=tuple((more + self.counts).tolist()))

    def reveal(self, called_biased: bool) -> str:
        facts = {"pocket": self.favoured, "bias": BIAS}
        if not self.favoured:
            return (
                message("You were misled: this wheel is fair.")
                if called_biased
                else message("You are right: this wheel is fair.")
            )
        if called_biased:
            return message(
                "You are right: this wheel favours {pocket}, which is {bias} times as likely "
                "as each other number.",
                **facts,
            )
        return message(
            "You were misled: this wheel favours {pocket}, which is {bias} times as likely "
            "as each other number.",
            **facts,
        )


class Inspected(NamedTuple):
    """The wheel in hand, and the student's score."""

    suspect: Suspect
    called_biased: bool | None = None  # None until they have made their call on this wheel
    right_calls: int = 0
    calls: int = 0


class Inspection(Explorer[Inspected]):
    """The view says nothing of the bias until the student has made a call."""

    title = message("Inspect a wheel")

    def start(self, seed: str) -> Inspected:
        return Inspected(Suspect.drawn(seed).spun(SPINS, seed))

    def update(self, state: Inspected, action: Action) -> Inspected:
        match action.name:
            case "spin":
                times = MORE_SPINS[action.place("value", len(MORE_SPINS))]
                return state._replace(suspect=state.suspect.spun(times, action.seed))
            case "call" if state.called_biased is not None:
                return state  # only the first call counts
            case "call":
                biased = bool(action.place("value", 2))
                right = biased == bool(state.suspect.favoured)
                return Inspected(state.suspect, biased, state.right_calls + right, state.calls + 1)
            case "another":
                return self.start(action.seed)._replace(right_calls=state.right_calls, calls=state.calls)
        raise unknown_action()

    def view(self, state: Inspected, words: Words) -> Markup:
        called = state.called_biased is not None
        return plain.column(
            plain.row(
                controls.button(words("Spin {times:,} more", times=times), "spin", "r-repeats", value=place)
                for place, times in enumerate(MORE_SPINS)
            ),
            controls.alert(),
            _counts(state.suspect.counts, words).html(words, "min(26em, 105cqw)"),
            plain.row(
                controls.button(words("It is fair"), "call", "r-primary", value=0, off=called),
                controls.button(words("It is biased"), "call", "r-primary", value=1, off=called),
                controls.button(words("Another wheel"), "another", "r-quiet"),
            ),
            controls.remark(words.of(_verdict(state))),
            classes="r-inspection",
        )


def _counts(counts: tuple[int, ...], words: Words) -> Results:
    test = fairness(
        dict(zip(AMERICAN.pockets, counts, strict=True)),
        AMERICAN,
        neutral=words.neutral,
        language=words.language or None,
    )
    leader = max(test.counts, key=test.counts.__getitem__)
    figures = {
        words("Spins"): numeric(f"{test.n:,}"),
        words("Expected count"): numeric(f"{test.expected[leader]:,.0f}"),
        words("Most frequent"): words("{pocket} ({times:,} times)", pocket=leader, times=test.counts[leader]),
    }
    return Results(figures, {counts_summary(test): counts_chart(test)})


def _verdict(state: Inspected) -> str:
    if state.called_biased is None:
        return ""
    score = message("Your right calls: {right} of {calls}.", right=state.right_calls, calls=state.calls)
    return joined([state.suspect.reveal(state.called_biased), score])
