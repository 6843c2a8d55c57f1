"""Mystery wheel: the class pools a fixed number of spins of a wheel that may be biased."""

import secrets
import time
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property

import msgspec

from roulette.classroom.activity import (
    PLAY,
    PREDICT,
    REVEAL,
    VERDICT,
    Activity,
    ActivityPlan,
    PredictionPrompt,
    Truth,
    from_json,
    to_json,
)
from roulette.errors import quoted, refused, whole_number
from roulette.play.streams import stream
from roulette.rules.table import Rules
from roulette.store.class_activities import ActivityEntry, ClassSpin
from roulette.store.classes import Seat
from roulette.text.messages import Message, message, numeric
from roulette.text.numbers import chance_text

FAIR, BIASED, COIN = "fair", "biased", "coin"
VOTES = {FAIR: message("fair"), BIASED: message("biased")}
LEVEL = 0.05
LEAST_EXPECTED_COUNT = 5  # below this the chi-square curve is a poor guide
MAX_SPINS = 10_000
WEIGHTS = (1.25, 1.5, 2, 3, 5)


class SecretPlan(msgspec.Struct, frozen=True):
    spins: int
    weight: float  # how much likelier the biased pocket is, or would have been
    pocket: str | None  # the secret: None on a fair wheel


class WheelFacts(msgspec.Struct, frozen=True):
    """The figures that a mystery wheel is judged by.

    All but the power and the p-value are what a fair wheel does, and so give nothing away.
    """

    power: float
    band: tuple[int, int]  # holds a pocket's count 95% of the time
    mean_highest: float
    peeking: float  # simulated: how often a test after every spin convicts
    p_value: float | None = None
    p_text: str = ""  # kept, because writing it would bring NumPy into the server


def power_text(power: float) -> str:
    """The test's power, as a percentage. A power that comes out as 1 has only been rounded to it."""
    return chance_text(min(power, 0.999), 0)


def checked_spins(rules: Rules, spins: object) -> int:
    return whole_number(
        spins, message("The number of spins"), LEAST_EXPECTED_COUNT * len(rules.pockets), MAX_SPINS
    )


class MysteryWheel(Activity):
    kind = "mystery-wheel"
    title = message("Mystery wheel")
    asked = message("A fair wheel’s highest count?")
    summary = message("The class pools its spins of a wheel that may be biased, votes, and then tests it.")
    pools_spins = True
    phases = (PREDICT, PLAY, VERDICT, REVEAL)

    @classmethod
    def planned(
        cls, rules: Rules, spins: object = 1500, secret: str = COIN, weight: float = 2
    ) -> ActivityPlan:
        """The plan of a mystery wheel. `secret` is a pocket, FAIR, or COIN to keep it from the teacher too.

        It takes no seed: anyone who knew it could tell these spins from a fair wheel's.
        """
        from roulette.classroom.activities.mystery_wheel.fair_wheel import convicted_by_peeking, mean_highest
        from roulette.wheel_tests.power import power
        from roulette.wheel_tests.statistics import band

        if rules.biased:
            raise refused("That table’s wheel is biased already. Choose a fair one.")
        count, size = checked_spins(rules, spins), len(rules.pockets)
        if secret == COIN:
            secret = secrets.choice([FAIR, secrets.choice(rules.pockets)])
        plan = SecretPlan(count, weight, None if secret == FAIR else rules.pocket(secret))
        findings = WheelFacts(
            power(rules, count, weight),
            band(count, 1 / size),
            mean_highest(count, size),
            convicted_by_peeking(count, size, LEAST_EXPECTED_COUNT * size, LEVEL),
        )
        return ActivityPlan(cls, rules, plan, findings, seed=None)

    @property
    def plan(self) -> SecretPlan:
        return from_json(self.record.plan, SecretPlan)

    @property
    def findings(self) -> WheelFacts:
        return from_json(self.record.findings, WheelFacts)

    def question(self, team: int) -> PredictionPrompt:
        spins, size = self.plan.spins, len(self.rules.pockets)
        text = message(
            "In {spins:,} spins of a fair wheel, each pocket comes up about {each:,.0f} times. "
            "How many times does the most frequent pocket come up?",
            spins=spins,
            each=spins / size,
        )
        return PredictionPrompt(text, spins // size, spins)

    def truth(self, team: int) -> Truth:
        exact, ours = self.findings.mean_highest, max(self.counts().values(), default=0)
        said = message(
            "A fair wheel’s highest count averages {exact:,.1f}. Ours was {ours:,}.", exact=exact, ours=ours
        )
        return Truth(exact, said)

    def secret(self) -> Message:
        if self.plan.pocket is None:
            return message("The wheel was fair.")
        return message(
            "Pocket {pocket} was {weight:g} times as likely as each of the others.",
            pocket=self.plan.pocket,
            weight=self.plan.weight,
        )

    @property
    def convicted(self) -> bool:
        p_value = self.findings.p_value
        return p_value is not None and p_value < LEVEL

    def verdict(self) -> Message:
        if self.convicted:
            return message("The test finds evidence of bias ({p}).", p=numeric(self.findings.p_text))
        return message("The test finds no evidence of bias ({p}).", p=numeric(self.findings.p_text))

    def caution(self) -> Message:
        """What the verdict does not show. It is said before the reveal, and so reads nothing of the plan."""
        if self.convicted:
            return message(
                "That is not proof: the test also convicts {level:.0%} of fair wheels.", level=LEVEL
            )
        return message("That does not show that the wheel is fair: the test can miss a bias.")

    def moral(self) -> Message:
        """How the test did, once the secret is out."""
        if self.plan.pocket is None:
            if self.convicted:
                return message("That is a false alarm: it convicts {level:.0%} of fair wheels.", level=LEVEL)
            return message("That is right: it passes {share:.0%} of fair wheels.", share=1 - LEVEL)
        power = power_text(self.findings.power)
        if self.convicted:
            return message("That is right: it catches this bias {power} of the time.", power=power)
        return message("That is a miss: it catches this bias {power} of the time.", power=power)

    def spun(self) -> int:
        last = self.store.last_spin(self.id)
        return last.number if last else 0

    def counts(self) -> Counter[str]:
        return self.store.counts(self.id)

    def pockets(self, seat_id: int) -> list[str]:
        return [spin.pocket for spin in self.store.spins(self.id, seat_id)]

    def votes(self) -> Counter[str]:
        return Counter(entry.vote for entry in self.entries() if entry.vote)

    def shares(self) -> dict[int, int]:
        """The most spins for each seat. The shares add up, so that the quickest leave some for the rest."""
        seats = self.attending()
        each, spare = divmod(self.plan.spins, len(seats) or 1)
        return {seat.id: max(each + (place < spare), 1) for place, seat in enumerate(seats)}

    def spin(self, seat_id: int, until: int) -> None:
        """Brings a student's spins up to `until`, so that asking twice counts once."""
        self._spin(seat_id, until, self.shares())

    def _spin(self, seat_id: int, until: int, shares: Mapping[int, int]) -> None:
        with self._move(PLAY):
            _, entry = self._player(seat_id)
            share, left = shares[seat_id], self.plan.spins - self.spun()
            if not left:
                raise refused("The class has made all {spins:,} spins.", spins=self.plan.spins)
            if entry.spins >= share:
                raise refused("You have made your share of the spins.")
            count = min(max(min(until, share) - entry.spins, 0), left)
            self._add_spins(seat_id, count)
            self.store.save_entry(self.id, entry._replace(spins=entry.spins + count))

    def spin_the_rest(self) -> None:
        with self._move(PLAY):
            self._add_spins(None, self.plan.spins - self.spun())

    def vote(self, seat_id: int, vote: str) -> None:
        """Takes a student's vote, which may change until the verdict."""
        if vote not in VOTES:
            raise refused("Vote fair or biased, not {given}.", given=quoted(vote))
        with self._move(PLAY):
            self.store.save_entry(self.id, self._player(seat_id)[1]._replace(vote=vote))

    def result_cells(self, entry: ActivityEntry) -> Mapping[str, object]:
        secret = self.secret() if self.phase == REVEAL else None
        return {"vote": VOTES.get(entry.vote or ""), "p-value": self.findings.p_value, "secret": secret}

    def demo_guess(self, team: int, luck: float) -> int:
        return round(self.question(team).least * (1 + luck / 2))

    def demo_moves(self, students: Iterable[tuple[Seat, ActivityEntry]]) -> None:
        """Makes the demo students' moves.

        They vote by the projector's counts, some more warily than others, and never by the secret.
        """
        shares, counts = self.shares(), self.counts()
        mean, highest = counts.total() / len(self.rules.pockets), max(counts.values(), default=0)
        for seat, entry in students:
            share = shares[seat.id]
            if entry.spins < share and self.spun() < self.plan.spins:
                self._spin(seat.id, entry.spins + max(share // 5, 1), shares)
            elif not entry.vote:
                patience = 1.5 + 2 * stream(self.record.seed, "demo", seat.number, "vote").random()
                self.vote(seat.id, BIASED if highest > mean + patience * mean**0.5 else FAIR)

    def _entering(self, phase: str) -> None:
        """Prepares a phase. There is no p-value before the last spin, so nobody can peek at one."""
        if phase != VERDICT:
            return
        from roulette.wheel_tests.fairness import fairness
        from roulette.wheel_tests.report import p_text

        if left := self.plan.spins - self.spun():
            raise refused("The verdict waits for the last spin, with {left:,} to go.", left=left)
        p_value = fairness(self.counts(), self.rules).p_value
        findings = msgspec.structs.replace(self.findings, p_value=p_value, p_text=str(p_text(p_value)))
        self._save(findings=to_json(findings))

    def _add_spins(self, seat_id: int | None, count: int) -> None:
        first, clock = self.spun() + 1, time.time()
        spins = (
            ClassSpin(number, seat_id, self._draw(self._wheel, "wheel", number), clock, clock)
            for number in range(first, first + count)
        )
        self.store.add_spins(self.id, spins)

    @cached_property
    def _wheel(self) -> Rules:
        pocket = self.plan.pocket
        return Rules.load(self.rules, weights={pocket: self.plan.weight}) if pocket else self.rules
