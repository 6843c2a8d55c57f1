"""Beat the wheel: each student invents a system, and the house keeps its edge of whatever is staked."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from typing import NamedTuple, TypeVar

import msgspec

from roulette.classroom.activities.beat_the_wheel.outcome import SystemOutcome, work_out
from roulette.classroom.activity import PLAY, REVEAL, VERDICT, Activity, ActivityPlan, from_json, to_json
from roulette.errors import refused, whole_number
from roulette.play.best import ceiling
from roulette.play.recipe import Reaction, Recipe
from roulette.play.spread import chips_of
from roulette.play.streams import stream
from roulette.play.work import finish
from roulette.probability.bets import bet_kinds
from roulette.rules.describe import edges
from roulette.rules.table import Rules
from roulette.store.class_activities import ActivityEntry
from roulette.store.classes import Seat
from roulette.text.messages import Message, message, message_in, plural

MAX_SPINS = 500
DEMO_SYSTEMS = 120  # a crowd of demo students shares them

Option = TypeVar("Option")


class Challenge(msgspec.Struct, frozen=True):
    goal: int
    spins: int


class Ceiling(msgspec.Struct, frozen=True):
    chance: float  # of the goal, for `systems.Best`


class Invention(msgspec.Struct, frozen=True):
    recipe: Recipe | None = None
    guess: float = 0  # the chance of the goal, in per cent
    outcome: SystemOutcome | None = None
    failed: bool = False  # the last recipe could not be worked out, and so was handed back


class Solved(NamedTuple):
    recipe: Recipe
    guess: float
    outcome: SystemOutcome


class BeatTheWheel(Activity):
    kind = "beat-the-wheel"
    title = message("Beat the wheel")
    summary = message("Each student invents a betting system, and the projector shows what each one loses.")
    phases = (PLAY, VERDICT, REVEAL)

    @classmethod
    def planned(cls, rules: Rules, goal: object, spins: object, seed: int | None = None) -> ActivityPlan:
        if not has_a_line(rules):
            raise refused("This table’s edge depends on the stake. Choose another.")
        challenge = Challenge(
            whole_number(goal, message("The goal"), rules.bankroll + 1, 10 * rules.bankroll),
            whole_number(spins, message("The number of spins"), 1, MAX_SPINS),
        )
        return ActivityPlan(
            cls, rules, challenge, Ceiling(finish(ceiling(rules, rules.bankroll, challenge.goal))), seed
        )

    @property
    def plan(self) -> Challenge:
        return from_json(self.record.plan, Challenge)

    @property
    def ceiling(self) -> float:
        return from_json(self.record.findings, Ceiling).chance

    def brief(self, team: int) -> Message:
        money, plan = self.rules.money, self.plan
        return plural(
            "Turn {start} into {goal}, in {count} spin.",
            "Turn {start} into {goal}, in {count:,} spins or fewer.",
            plan.spins,
            start=money(self.rules.bankroll),
            goal=money(plan.goal),
        )

    @cached_property
    def edge(self) -> Fraction:
        """The house edge of most of the table's bets."""
        return next(iter(_edges(self.rules).values()))

    def other_edges(self, recipe: Recipe) -> dict[str, Fraction]:
        """A system's spots that have an edge of their own."""
        of_spot = _edges(self.rules)
        return {s: of_spot[s] for s in chips_of(self.rules, recipe.bets) if of_spot[s] != self.edge}

    def attending(self) -> list[Seat]:
        """The students who count in the totals.

        With no prediction first, it is sending a system that is taking part.
        """
        senders = {entry.seat_id for entry in self.entries() if invention_of(entry).recipe}
        return self.room.attending(senders.__contains__)

    def inventions(self) -> list[Invention]:
        return [invention for entry in self.entries() if (invention := invention_of(entry)).recipe]

    def solved(self) -> list[Solved]:
        inventions = self.inventions()
        return [Solved(it.recipe, it.guess, it.outcome) for it in inventions if it.recipe and it.outcome]

    def submit(self, seat_id: int, recipe: Recipe, guess: float) -> None:
        """Takes a student's system. It is final, so that nobody can keep the room's worker busy."""
        recipe = msgspec.structs.replace(recipe, goal=None)
        check_playable(recipe, self.rules)
        if not 0 <= guess <= 100:
            raise refused("Your answer must be from {least:,} to {most:,}.", least=0, most=100)
        with self._move(PLAY):
            _, entry = self._player(seat_id)
            if not (earlier := invention_of(entry)).recipe:
                self._note(entry, Invention(recipe, guess))
            elif (earlier.recipe, earlier.guess) != (recipe, guess):
                raise refused("Your system is already in.")

    def slow_work(self) -> Mapping[Hashable, Callable[[], object]]:
        job, (goal, spins) = partial(work_out, self.record.rules), msgspec.structs.astuple(self.plan)
        return {key: partial(job, key, goal, spins, self._seed(key)) for key, _, _ in self._owed()}

    def slow_work_done(self, key: Hashable, result: object) -> None:
        with self._move(*self.phases):
            for _, entry, invention in (owed for owed in self._owed() if owed[0] == key):
                if isinstance(result, SystemOutcome):
                    self._note(entry, msgspec.structs.replace(invention, outcome=result))
                else:
                    self._note(entry, Invention(failed=True))

    def demo_moves(self, students: Iterable[tuple[Seat, ActivityEntry]]) -> None:
        for seat, entry in students:
            if entry.notes == "{}":
                guess = round(20 + 70 * stream(self.record.seed, "guess", seat.number).random())
                self.submit(seat.id, _demo_recipe(self.rules, seat.number % DEMO_SYSTEMS), guess)

    def result_cells(self, entry: ActivityEntry) -> Mapping[str, object]:
        invention = invention_of(entry)
        state = message("finished") if invention.outcome else message("unfinished")
        cells: dict[str, object] = {"spins": None, "state": state}
        if not invention.recipe:
            return cells
        cells |= {"answer": invention.guess, "spins": self.plan.spins}
        cells[message_in("column", "system")] = invention.recipe.sentence(self.rules)
        if outcome := invention.outcome:
            cells["truth"] = round(100 * outcome.p_goal, 2)
            cells[message_in("column", "mean staked")] = round(outcome.mean_staked, 2)
            cells[message_in("column", "mean loss")] = round(outcome.mean_loss, 2) + 0  # never -0.0
            cells[message_in("column", "method")] = message("Simulated") if outcome.runs else message("Exact")
        return cells

    def _owed(self) -> list[tuple[str, ActivityEntry, Invention]]:
        """The systems still to be worked out.

        Each is JSON, so that students who send the same one share the work.
        """
        waiting = ((entry, invention_of(entry)) for entry in self.entries() if not entry.finished)
        return [(it.recipe.to_json(), entry, it) for entry, it in waiting if it.recipe]

    def _note(self, entry: ActivityEntry, invention: Invention) -> None:
        self.store.save_entry(
            self.id, entry._replace(notes=to_json(invention), finished=bool(invention.outcome))
        )

    def _seed(self, recipe: str) -> int:
        """A seed for each system, or simulated ones would all miss the line on the same side."""
        return int(2**32 * stream(self.record.seed, "simulation", recipe).random())


def has_a_line(rules: Rules) -> bool:
    """Whether a table's losses lie on a line. Where payouts are rounded, a bet has no one edge."""
    return rules.spec.same_colour_percent is None


def check_playable(recipe: Recipe, rules: Rules) -> None:
    recipe.system(rules)
    if (needed := recipe.first_stake * sum(chips_of(rules, recipe.bets).values())) > rules.bankroll:
        raise refused(
            "No bet fits: the first takes {needed}, and you have {cash}.",
            needed=rules.money(needed),
            cash=rules.money(rules.bankroll),
        )


def invention_of(entry: ActivityEntry) -> Invention:
    return _decoder.decode(entry.notes)


_decoder = msgspec.json.Decoder(Invention)


@lru_cache(maxsize=4)
def _edges(rules: Rules) -> dict[str, Fraction]:
    """Each spot's house edge, those with the commonest edge first."""
    return {spot.name: edge for edge, spots in edges(rules).items() for spot in spots}


@lru_cache(maxsize=DEMO_SYSTEMS)
def _demo_recipe(rules: Rules, number: int) -> Recipe:
    luck, chip = stream("demo system", number), rules.chip

    def pick(options: Sequence[Option]) -> Option:
        return options[int(luck.random() * len(options))]

    keep, reset, double = Reaction("keep"), Reaction("reset"), Reaction("multiply", 2)
    more, less = Reaction("add", chip), Reaction("subtract", chip)
    win, loss = pick([(keep, keep), (reset, double), (double, reset), (less, more), (reset, more)])
    stake = min(chip * pick([1, 2, 5, 10]), rules.max_bet or rules.bankroll, rules.bankroll) // chip * chip
    spots = _one_of_each(rules)
    return Recipe({pick([*spots, *spots[:1] * 4]): 1}, stake, win, loss, wait=pick([0, 0, 0, 2]))


@lru_cache(maxsize=4)
def _one_of_each(rules: Rules) -> list[str]:
    return [kind.names[0] for kind in bet_kinds(rules, rules.chip) if kind.pays]
