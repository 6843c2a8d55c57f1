"""Catch the truth, on a phone."""

from roulette.classroom.activities.catch_the_truth.model import CatchTheTruth, Interval, axis_end, span_text
from roulette.classroom.markup import LITTLE_WHEEL
from roulette.classroom.phone import parts
from roulette.classroom.phone.view import PhoneMove, PhoneScreen, PhoneView, SeatedStudent
from roulette.rules.names import shown
from roulette.text.markup import Markup, figures, tag
from roulette.text.numbers import percent
from roulette.text.words import Words


class CatchTheTruthPhone(PhoneView[CatchTheTruth]):
    def on_spin(self, seat_id: int, move: PhoneMove) -> None:
        self.activity.spin_sample(seat_id)

    def playing(self, student: SeatedStudent) -> PhoneScreen:
        words, plan = self.words, self.activity.plan
        if interval := self.activity.interval(student.entry):
            later = tag(
                "p",
                words("Watch it when your teacher changes the level or the sample size."),
                classes="r-muted",
            )
            card = parts.card(*map(parts.stack, self._sections(interval)), later)
            return PhoneScreen(card, "sample", self._verdict(interval), LITTLE_WHEEL)
        task = words(
            "Spin {size} times, and count how often {bet} comes up.", size=plan.now.size, bet=shown(plan.bet)
        )
        card = parts.card(
            parts.stack(tag("h2", words.of(self.activity.title)), tag("p", task)),
            parts.button(words("Spin my sample"), "spin", "r-primary r-spin"),
        )
        return PhoneScreen(card, "sample", words("Spin when you are ready."), LITTLE_WHEEL)

    def result(self, student: SeatedStudent) -> list[Markup]:
        interval = self.activity.interval(student.entry)
        return [tag("h2", self._verdict(interval)), *self._sections(interval)] if interval else []

    def _verdict(self, interval: Interval) -> str:
        words = self.words
        return words("Your interval caught the truth.") if interval.caught else words("Your interval missed.")

    def _sections(self, interval: Interval) -> list[Markup]:
        words, plan, chance = self.words, self.activity.plan, self.activity.chance
        count = words.plural(
            "In your {size} spins, {bet} came up {count} time.",
            "In your {size} spins, {bet} came up {count} times.",
            interval.wins,
            size=plan.now.size,
            bet=shown(plan.bet),
        )
        span = words.of(span_text(interval))
        told = {
            words("Your estimate"): words.of(percent(interval.estimate)),
            words("The true chance"): words.of(percent(chance)),
        }
        return [
            tag("h3", words("Your {level}% interval", level=plan.now.level))
            + tag("h2", span)
            + _picture(interval, chance, span, words),
            tag("p", count) + figures(told),
        ]


def _picture(interval: Interval, chance: float, name: str, words: Words) -> Markup:
    """The interval on a scale, with the truth standing across it."""
    end = axis_end(chance, [interval])
    low, high, estimate, truth = (
        f"{300 * x / end:.1f}" for x in (interval.low, interval.high, interval.estimate, chance)
    )
    return tag(
        "svg",
        tag("path", d="M0 34H300M0 30v8M150 30v8M300 30v8"),
        tag("path", classes="r-span", d=f"M{low} 18H{high}"),
        tag("circle", cx=estimate, cy=18, r=6),
        tag("path", classes="r-truth", d=f"M{truth} 2V34"),
        tag("text", "0", y=53),
        tag("text", words.of(percent(end / 2, 0)), x=150, y=53),
        tag("text", words.of(percent(end, 0)), x=292, y=53),
        classes="r-interval" if interval.caught else "r-interval r-missed",
        viewBox="-8 0 316 56",
        role="img",
        aria_label=name,
    )
