"""Everyone's hundred spins: each student's final cash falls onto their group's exact distribution."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

import msgspec

from roulette.classroom.activity import (
    PLAY,
    REVEAL,
    Activity,
    ActivityPlan,
    PredictionPrompt,
    SpinRow,
    Truth,
    from_json,
    to_json,
)
from roulette.errors import refused, whole_number
from roulette.experiments.experiment import Experiment
from roulette.experiments.run import Playthrough
from roulette.play.step import Strategy
from roulette.play.streams import stream
from roulette.play.systems import CLASSIC
from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.store.class_activities import ActivityEntry, ClassSpin
from roulette.store.classes import Seat
from roulette.text.messages import Message, joined, message, plural

DEMO_BATCH = 25
MAX_SPINS = 500
MAX_BANKROLL_STAKES = 1000  # keeps the exact distribution quick to find and small to store
SIMULATED, MAX_SIMULATED = 10_000, 1_000_000


class Team(msgspec.Struct, frozen=True):
    name: str
    system: str
    bet: str


class SpinsPlan(msgspec.Struct, frozen=True):
    spins: int
    stake: int
    teams: tuple[Team, ...]


class FinalCash(msgspec.Struct, frozen=True):
    """One team's final cash. It is worked out once, and kept with the activity."""

    exact: dict[int, float]
    simulated: dict[int, int] = {}

    @property
    def mean(self) -> float:
        return sum(cash * chance for cash, chance in self.exact.items())


class LastBatch(msgspec.Struct, frozen=True):
    """An entry's notes: how many spins the student's last tap played."""

    spins: int = 1


RED, EVEN, SEVENTEEN = message("Red"), message("Even"), message("Number 17")
FLAT, MARTINGALE = message("Flat"), message("Martingale")
_TEAM_NAMES = {str(name): name for name in (RED, EVEN, SEVENTEEN, FLAT, MARTINGALE)}  # as stored


def _team(name: Message, system: str, bet: str) -> Team:
    return Team(str(name), system, bet)


CONTESTS: dict[str, tuple[Team, ...]] = {
    message("Red against 17"): (_team(RED, "Flat", "red"), _team(SEVENTEEN, "Flat", "17")),
    message("Even against 17"): (_team(EVEN, "Flat", "even"), _team(SEVENTEEN, "Flat", "17")),
    message("Flat against Martingale"): (_team(FLAT, "Flat", "red"), _team(MARTINGALE, "Martingale", "red")),
}


def _experiment(rules: Rules, plan: SpinsPlan, team: Team) -> Experiment:
    system = CLASSIC[team.system](team.bet, plan.stake)
    return Experiment(rules, system, bankroll=rules.bankroll, goal=None, spins=plan.spins)


class HundredSpins(Activity):
    kind = "hundred-spins"
    title = message("Everyone’s hundred spins")
    asked = message("How many in 100 finish ahead?")
    summary = message("Two groups play two ways. Their results fall onto the exact distributions.")

    @classmethod
    def planned(
        cls,
        rules: Rules,
        teams: tuple[Team, ...],
        spins: object = 100,
        stake: object = None,
        seed: int | None = None,
    ) -> ActivityPlan:
        unit = rules.whole_chips(rules.chip if stake is None else stake, message("The stake"))
        plan = SpinsPlan(whole_number(spins, message("The number of spins"), most=MAX_SPINS), unit, teams)
        for team in teams:
            rules.check(rules.stakes({team.bet: unit}))
        if not unit <= rules.bankroll <= unit * MAX_BANKROLL_STAKES:
            raise refused(
                "The starting cash of {cash} must be from 1 to {most:,} times the stake.",
                cash=rules.money(rules.bankroll),
                most=MAX_BANKROLL_STAKES,
            )
        finals = (_experiment(rules, plan, team).exact(progress=False).final for team in teams)
        findings = [FinalCash({cash: float(chance) for cash, chance in final.items()}) for final in finals]
        return ActivityPlan(cls, rules, plan, findings, seed)

    @property
    def plan(self) -> SpinsPlan:
        return from_json(self.record.plan, SpinsPlan)

    @property
    def findings(self) -> list[FinalCash]:
        return from_json(self.record.findings, list[FinalCash])

    @property
    def teams(self) -> list[str]:
        return [_TEAM_NAMES.get(team.name, team.name) for team in self.plan.teams]

    def brief(self, team: int) -> str:
        chosen = self.plan.teams[team]
        bet = {"stake": self.rules.money(self.plan.stake), "spot": shown(chosen.bet)}
        if chosen.system == "Martingale":
            return message(
                "{stake} on {spot}, doubled after each loss, and back to {stake} after a win.", **bet
            )
        return message("{stake} on {spot} at every spin.", **bet)

    def question(self, team: int) -> PredictionPrompt:
        text = plural(
            "100 people start with {cash} and play this way for {count} spin. How many of them finish ahead?",
            "100 people start with {cash} and play this way for {count:,} spins. "
            "How many of them finish ahead?",
            self.plan.spins,
            cash=self.rules.money(self.rules.bankroll),
        )
        return PredictionPrompt(text, 0, 100)

    def truth(self, team: int) -> Truth:
        """The answer, with the expected result, since the share who finish ahead flatters a Martingale."""
        start, finals, findings = self.rules.bankroll, self.finals(team), self.findings[team]
        exact = 100 * sum(chance for cash, chance in findings.exact.items() if cash > start)
        here = {"ahead": sum(cash > start for cash in finals), "all": len(finals)}
        ahead = (
            message(
                "On average {exact:.1f} in 100 finish ahead (in this group, {ahead:,} of {all:,}).",
                exact=exact,
                **here,
            )
            if finals
            else message("On average {exact:.1f} in 100 finish ahead.", exact=exact)
        )
        net = round(findings.mean - start, 2)
        amount = self.rules.money(abs(net))
        gain = message("The expected gain is {amount} each.", amount=amount)
        loss = message("The expected loss is {amount} each.", amount=amount)
        return Truth(exact, joined([ahead, gain if net > 0 else loss]))

    def finals(self, team: int) -> list[int]:
        return [entry.cash for entry in self.entries() if entry.team == team and entry.finished]

    def run(self, seat_id: int, team: int) -> Playthrough:
        """One student's spins so far."""
        run = Playthrough(self._strategies[team], self.rules.bankroll, self.plan.spins)
        run.through(spin.pocket for spin in self.store.spins(self.id, seat_id))
        return run

    def play(self, seat_id: int, until: int) -> None:
        """Plays on to spin number `until`, so that asking twice counts once."""
        with self._move(PLAY):
            self._play(seat_id, until)

    def simulate(self) -> None:
        """Adds 10,000 simulated students, shared between the groups."""
        before, teams = self.simulated, self.plan.teams
        if before >= MAX_SIMULATED:
            raise refused("There are {most:,} simulated students already, which is the most.", most=before)
        runs, added = SIMULATED // len(teams), []
        for index, team in enumerate(teams):
            seed = int(stream(self.record.seed, "simulated", index, before).random() * 2**53)
            final = (
                _experiment(self.rules, self.plan, team).simulate(runs=runs, seed=seed, progress=False).final
            )
            added.append(Counter({cash: round(share * runs) for cash, share in final.items()}))
        with self._move(PLAY, REVEAL):
            if self.simulated == before:
                findings = [
                    FinalCash(old.exact, Counter(old.simulated) + new)
                    for old, new in zip(self.findings, added, strict=True)
                ]
                self._save(findings=to_json(findings))

    @property
    def simulated(self) -> int:
        return sum(sum(team.simulated.values()) for team in self.findings)

    def spin_rows(self) -> Iterator[SpinRow]:
        for entry in self.entries(removed=True):
            run = self.run(entry.seat_id, entry.team)
            for number, (step, stakes) in enumerate(zip(run.steps, run.placed, strict=True), 1):
                yield SpinRow(number, step.pocket, entry.seat_id, stakes, step.net, step.cash)

    def demo_moves(self, students: Iterable[tuple[Seat, ActivityEntry]]) -> None:
        for seat, entry in students:
            if not entry.finished:
                self.play(seat.id, entry.spins + max(DEMO_BATCH, self.plan.spins // 4))

    def wind_up(self) -> None:
        """Plays the spins that are left. Omitting them would bias the results, as ruin ends a run early."""
        for entry in self.entries() if self.phase == PLAY else ():
            self._play(entry.seat_id, self.plan.spins)

    def _play(self, seat_id: int, until: int) -> None:
        seat, entry = self._player(seat_id)
        if entry.finished or until <= entry.spins:
            return
        run, clock, last = self.run(seat_id, entry.team), time.time(), self.store.last_spin(self.id)
        numbers = range(entry.spins + 1, until + 1)
        run.through(self._draw(self.rules, "seat", seat.number, number) for number in numbers)
        fresh = list(enumerate(run.steps[entry.spins :], last.number + 1 if last else 1))
        self.store.add_spins(self.id, (ClassSpin(n, seat_id, step.pocket, clock, clock) for n, step in fresh))
        entry = entry._replace(
            cash=run.position.cash if run.wager else run.position.worth,
            held=dict(run.position.held) if run.wager else {},
            spins=len(run.steps),
            staked=sum(step.stake for step in run.steps),
            finished=not run.wager,
            notes=to_json(LastBatch(len(fresh))),
        )
        self.store.save_entry(self.id, entry)

    @cached_property
    def _strategies(self) -> list[Strategy]:
        return [Strategy(self.rules, CLASSIC[t.system](t.bet, self.plan.stake)) for t in self.plan.teams]
