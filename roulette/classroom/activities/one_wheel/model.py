"""One wheel: everybody bets, the teacher spins, and the house's take is set against its expected take."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from itertools import accumulate
from typing import NamedTuple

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
    table_brief,
    to_json,
)
from roulette.errors import refused
from roulette.play.placing import with_chips, with_rebet
from roulette.play.streams import stream
from roulette.rules.settlement import NOTHING, expected_net, held_value, settle
from roulette.rules.table import Rules, Stakes
from roulette.store.class_activities import ActivityEntry, ClassSpin, Slip
from roulette.store.classes import Seat
from roulette.text.messages import joined, message

MOST_UNDOS = 50
DOUBLE_CLICK_SECONDS = 0.6


class Round(NamedTuple):
    number: int  # the round that takes bets, once the wheel is still
    last: ClassSpin | None
    seconds_left: float  # until then

    @property
    def turning(self) -> bool:
        return self.seconds_left > 0


class ClassLedger(NamedTuple):
    """The class's balances and the house's take. Each list has the start, and then one figure a spin."""

    balances: dict[int, list[int]]  # by seat
    take: list[int]
    expected_take: list[float]
    staked: int


class UndoTrail(msgspec.Struct, frozen=True):
    """An entry's notes: the bets as they stood before each of this round's moves."""

    earlier: list[dict[str, int]] = []


class OneWheel(Activity):
    kind = "one-wheel"
    title = message("One wheel")
    asked = message("How much does the house keep?")
    summary = message("Everybody bets on the same spins. Does the house take what it expects?")

    @classmethod
    def planned(cls, rules: Rules, seed: int | None = None) -> ActivityPlan:
        return ActivityPlan(cls, rules, {}, {}, seed)

    def brief(self, team: int) -> str:
        return table_brief(self.rules)

    def question(self, team: int) -> PredictionPrompt:
        hundred = self.rules.money(100)
        text = message(
            "Of every {hundred} staked, how much does the house keep in the long run?", hundred=hundred
        )
        return PredictionPrompt(text, 0, 100)

    def truth(self, team: int) -> Truth:
        ledger, money = self.ledger(), self.rules.money
        if not ledger.staked:
            return Truth(None, message("Nothing was staked, so there is nothing to compare."))
        exact, take = round(100 * ledger.expected_take[-1] / ledger.staked, 6), ledger.take[-1]
        rate = {"rate": money(abs(exact)), "hundred": money(100)}
        long_run = (
            message(
                "In the long run the house keeps {rate} of every {hundred} staked on bets like yours.", **rate
            )
            if exact >= 0
            else message(
                "In the long run the house loses {rate} of every {hundred} staked on bets like yours.", **rate
            )
        )
        day = rate | {
            "rate": money(100 * abs(take) / ledger.staked),
            "take": money(abs(take)),
            "staked": money(ledger.staked),
        }
        today = (
            message("Today the house kept {take} on {staked} staked, or {rate} in every {hundred}.", **day)
            if take >= 0
            else message(
                "Today the house lost {take} on {staked} staked, or {rate} in every {hundred}.", **day
            )
        )
        return Truth(exact, joined([long_run, today]))

    def round(self) -> Round:
        last = self.store.last_spin(self.id)
        return Round(last.number + 1, last, last.seconds_left(time.time())) if last else Round(1, None, 0)

    def slip(self, seat_id: int, spin: int) -> Slip | None:
        return next(iter(self.store.slips(self.id, spin, seat_id)), None)

    def slips(self, spin: int) -> list[Slip]:
        return self.store.slips(self.id, spin)

    def last_bets(self, seat_id: int) -> Stakes:
        settled = [slip for slip in self.store.slips(self.id, seat_id=seat_id) if slip.net is not None]
        return next((slip.stakes for slip in reversed(settled) if slip.stakes), NOTHING)

    def pockets(self) -> list[str]:
        return [spin.pocket for spin in self.store.spins(self.id)]

    def held_before(self, spin: int) -> Mapping[int, Stakes]:
        """Each seat's stakes in prison as `spin` began, which come from the zeros just before it."""
        pockets, first, held = self.pockets(), spin, dict[int, Stakes]()
        while first > 1 and pockets[first - 2] in self.rules.zeros:
            first -= 1
        for number in range(first, spin):
            for _, seat_id, stakes, *_ in self.slips(number):
                held[seat_id] = settle(
                    self.rules, stakes, pockets[number - 1], held.get(seat_id, NOTHING)
                ).held
        return held

    def place(self, seat_id: int, spin: int, bets: Stakes) -> None:
        """Sets all of a seat's bets on round `spin`."""
        self._change(
            seat_id, spin, lambda _, cash: with_chips(self.rules, NOTHING, self.rules.stakes(bets), cash)
        )

    def add(self, seat_id: int, spin: int, bets: Stakes) -> None:
        self._change(
            seat_id, spin, lambda now, cash: with_chips(self.rules, now, self.rules.stakes(bets), cash)
        )

    def rebet(self, seat_id: int, spin: int) -> None:
        self._change(
            seat_id, spin, lambda now, cash: with_rebet(self.rules, now, self.last_bets(seat_id), cash)
        )

    def undo(self, seat_id: int, spin: int) -> None:
        with self._move(PLAY):
            entry, placed = self._open_bets(seat_id, spin)
            earlier = from_json(entry.notes, UndoTrail).earlier
            if not earlier and not placed:
                raise refused("You have no chips on the table.")
            # Beyond the trail's end, the spots go one at a time.
            stakes = earlier[-1] if earlier else dict(list(placed.items())[:-1])
            self._save_bets(entry, spin, stakes, earlier[:-1])

    def _change(self, seat_id: int, spin: int, changed: Callable[[Stakes, int], Stakes]) -> None:
        with self._move(PLAY):
            entry, placed = self._open_bets(seat_id, spin)
            if (stakes := changed(placed, entry.cash)) != placed:
                earlier = [*from_json(entry.notes, UndoTrail).earlier, dict(placed)]
                self._save_bets(entry, spin, stakes, earlier[-MOST_UNDOS:])

    def _open_bets(self, seat_id: int, spin: int) -> tuple[ActivityEntry, Stakes]:
        (_, entry), now = self._player(seat_id), self.round()
        if spin != now.number or now.turning:
            raise refused("Too late: that round had closed, so your bet was not taken.")
        slip = self.slip(seat_id, spin)
        return entry, slip.stakes if slip else NOTHING

    def _save_bets(
        self, entry: ActivityEntry, spin: int, stakes: Stakes, earlier: list[dict[str, int]]
    ) -> None:
        self.store.save_entry(self.id, entry._replace(notes=to_json(UndoTrail(earlier))))
        if stakes:
            self.store.save_slips(self.id, [Slip(spin, entry.seat_id, stakes)])
        else:
            self.store.drop_open_slips(self.id, entry.seat_id)

    def spin(self, number: int, seconds: float = 0) -> ClassSpin:
        """Closes round `number` and settles it, all at once. The wheel then turns for `seconds`."""
        rules = self.rules
        with self._move(PLAY):
            now, clock = self.round(), time.time()
            just_spun = now.last and 0 <= clock - now.last.spun < DOUBLE_CLICK_SECONDS
            if number != now.number or now.turning or just_spun:
                raise refused("The wheel has just been spun.")
            spin = ClassSpin(number, None, self._draw(rules, "wheel", number), clock, clock + seconds)
            placed = {slip.seat_id: slip.stakes for slip in self.slips(number)}
            # A crowd makes few different bets, and each takes a pass over the whole wheel.
            expected = cache(lambda stakes, held: float(expected_net(rules, dict(stakes), dict(held))))
            slips = []
            for entry in self.entries():
                stakes, before = placed.get(entry.seat_id, NOTHING), entry
                entry = entry._replace(notes="{}")
                if stakes or entry.held:
                    net, held = settle(rules, stakes, spin.pocket, entry.held)
                    mean = expected(tuple(stakes.items()), tuple(entry.held.items()))
                    cash, staked = entry.cash + net, entry.staked + sum(stakes.values())
                    slips.append(Slip(number, entry.seat_id, stakes, net, cash, mean))
                    entry = entry._replace(cash=cash, held=held, spins=entry.spins + 1, staked=staked)
                if entry != before:
                    self.store.save_entry(self.id, entry)
            self.store.save_slips(self.id, slips)
            self.store.add_spins(self.id, [spin])
            return spin

    def ledger(self) -> ClassLedger:
        """The balances and the take so far. The house's figures count removed students' settled bets too."""
        with self.room.database.reading():
            spins, slips, entries = self.round().number - 1, self.store.slips(self.id), self.entries()
        nets = {entry.seat_id: [0] * spins for entry in entries}
        take, expected, staked = [0] * spins, [0.0] * spins, 0
        for slip in slips:
            if slip.net is not None and slip.expected is not None:
                take[slip.spin - 1] -= slip.net
                expected[slip.spin - 1] -= slip.expected
                staked += sum(slip.stakes.values())
                if slip.seat_id in nets:
                    nets[slip.seat_id][slip.spin - 1] = slip.net
        balances = {seat: list(accumulate(row, initial=self.rules.bankroll)) for seat, row in nets.items()}
        return ClassLedger(
            balances, list(accumulate(take, initial=0)), list(accumulate(expected, initial=0.0)), staked
        )

    def spin_rows(self) -> Iterator[SpinRow]:
        for number, _, pocket, *_ in self.store.spins(self.id):
            rows = [SpinRow(number, pocket, s.seat_id, s.stakes, s.net, s.cash) for s in self.slips(number)]
            yield from rows or [SpinRow(number, pocket, None)]

    def demo_moves(self, students: Iterable[tuple[Seat, ActivityEntry]]) -> None:
        rules, now = self.rules, self.round()
        done = {slip.seat_id for slip in self.slips(now.number)}
        outside = [spot.name for spot in rules.spots.values() if spot.at is None]
        for seat, entry in students:
            if now.turning or entry.cash < rules.chip or seat.id in done:
                continue
            random = stream(self.record.seed, "demo", seat.number, now.number)
            spots = outside if outside and seat.number % 4 else rules.pockets
            most = min(entry.cash, rules.max_bet or entry.cash, max(rules.bankroll // 15, rules.chip))
            stake = rules.chip * (1 + int(random.random() * (most // rules.chip)))
            self.place(seat.id, now.number, {spots[int(random.random() * len(spots))]: stake})

    def wind_up(self) -> None:
        """Ends play. Open bets are handed back, and so is half of any stake in prison."""
        last_spin = self.round().number - 1
        self.store.drop_open_slips(self.id)
        for entry in self.entries():
            back = held_value(entry.held)
            cash = entry.cash + back
            if back and (slip := self.slip(entry.seat_id, last_spin)):
                self.store.save_slips(self.id, [slip._replace(net=(slip.net or 0) + back, cash=cash)])
            self.store.save_entry(self.id, entry._replace(cash=cash, held=NOTHING, finished=True))

    def _entering(self, phase: str) -> None:
        if phase == REVEAL and self.round().turning:
            raise refused("Wait for the wheel to stop.")
