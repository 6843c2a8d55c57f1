"""One wheel, on a phone. Each tap is stored at once, so there is nothing to confirm or to lose."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache

from roulette.classroom import markup
from roulette.classroom.activities.one_wheel.model import OneWheel, Round
from roulette.classroom.phone import parts
from roulette.classroom.phone.view import PhoneMove, PhoneScreen, PhoneView, SeatedStudent
from roulette.classroom.pooling import PeerStanding, standings
from roulette.errors import RouletteError
from roulette.play.narration import refund_story, spin_story
from roulette.rules.settlement import NOTHING, settle
from roulette.rules.table import Rules, Stakes
from roulette.store.class_activities import Slip
from roulette.text.markup import Markup, fragment, tag
from roulette.text.messages import message, message_in
from roulette.text.numbers import number_text
from roulette.text.words import Words
from roulette.ui import plain
from roulette.ui.table.board import board, chip_marks, chip_values, hints, typed_stake

_board, _hints = lru_cache(maxsize=12)(board), lru_cache(maxsize=600)(hints)


class OneWheelPhone(PhoneView[OneWheel]):
    """One wheel on every phone.

    While the wheel turns the database is already past the spin, so none of that is shown.
    """

    def on_bet(self, seat_id: int, move: PhoneMove) -> None:
        self.activity.add(
            seat_id, _round_of(move), {move["spot"]: typed_stake(self.rules, move["amount"], self.words)}
        )

    def on_undo(self, seat_id: int, move: PhoneMove) -> None:
        self.activity.undo(seat_id, _round_of(move))

    def on_clear(self, seat_id: int, move: PhoneMove) -> None:
        self.activity.place(seat_id, _round_of(move), NOTHING)

    def on_rebet(self, seat_id: int, move: PhoneMove) -> None:
        self.activity.rebet(seat_id, _round_of(move))

    @property
    def seconds_valid(self) -> float | None:
        return self._now.seconds_left

    def playing(self, student: SeatedStudent) -> PhoneScreen:
        rules, words, seat_id = self.rules, self.words, student.seat.id
        last, turning = self._now.last, self._now.turning
        stakes, cash = _stakes(self._slips, seat_id), self._cash[seat_id]
        held = self._held_before.get(seat_id, NOTHING) if turning else student.entry.held
        amount = rules.chip
        with suppress(RouletteError):  # half-typed; a tap on the felt will say what is wrong
            amount = (
                typed_stake(rules, student.typed["amount"], self.words)
                if "amount" in student.typed
                else amount
            )
        pocket = last.pocket if last and not turning else None
        placed = self._shared(self._placed, len(stakes), sum(stakes.values()), cash < rules.chip)
        standing = self._shared(self._standing, cash)
        return PhoneScreen(
            tag("div", _fittings(rules, words), placed, standing, classes="r-betting"),
            "betting",
            self._status(seat_id),
            markup.TURNING_WHEEL if turning else self._shared(self._disc, pocket),
            self._shared(self.purse, cash),
            str(self._shown_round),
            {
                "board": _board(rules, words),
                "hints": _hints(rules, amount, words),
                "chips": chip_marks(rules, words, {message("You"): stakes}, [held]),
                "winner": pocket,
            },
        )

    def result(self, student: SeatedStudent) -> list[Markup]:
        card, last, seat_id = self.final_cash(student.entry), self._now.last, student.seat.id
        stakes, before = _stakes(self._last_slips, seat_id), self._held_before.get(seat_id, NOTHING)
        if last and (held := settle(self.rules, stakes, last.pocket, before).held):
            card += tag("p", self.words.of(refund_story(self.rules, held)))
        return [card]

    def _status(self, seat_id: int) -> str:
        if self._now.turning:
            return self.words("Bets are closed. The wheel is turning…")
        if not (last := self._now.last):
            return self.words("Tap a spot to place a bet.")
        stakes, held = _stakes(self._last_slips, seat_id), self._held_before.get(seat_id, NOTHING)
        return self.words.of(spin_story(self.rules, last.pocket, stakes, held))

    def _shared(self, draw: Callable[..., Markup], *figures: Hashable) -> Markup:
        """A part of the screen, drawn once for all the phones that show the same `figures`."""
        if (key := (draw.__name__, figures)) not in self._drawn:
            self._drawn[key] = draw(*figures)
        return self._drawn[key]

    @cached_property
    def _drawn(self) -> dict[Hashable, Markup]:
        return {}

    def _disc(self, pocket: str | None) -> Markup:
        return markup.pocket_disc(self.rules, pocket)

    def _standing(self, cash: int) -> Markup:
        title, place = self.words("You and your classmates"), self._standings.get(cash)
        return parts.stack(place and markup.standing_bar(title, place, self.words), classes="r-among")

    def _placed(self, spots: int, total: int, out_of_cash: bool) -> Markup:
        words = self.words
        if spots:
            said = words.plural(
                "Your bets are in: {total} on {count} spot.",
                "Your bets are in: {total} on {count} spots.",
                spots,
                total=self.rules.money(total),
            )
        elif out_of_cash:
            said = words("You are out of cash. Watch how the class gets on.")
        else:
            said = words("You have no bet.")
        heading = tag("b", words("Round {round}.", round=self._shown_round))
        return tag("p", heading, " ", said, classes="r-placed", aria_live="polite")

    @cached_property
    def _now(self) -> Round:
        return self.activity.round()

    @property
    def _shown_round(self) -> int:
        return self._now.number - self._now.turning

    @cached_property
    def _slips(self) -> Mapping[int, Slip]:
        return {slip.seat_id: slip for slip in self.activity.slips(self._shown_round)}

    @cached_property
    def _last_slips(self) -> Mapping[int, Slip]:
        return {slip.seat_id: slip for slip in self.activity.slips(self._now.number - 1)}

    @cached_property
    def _held_before(self) -> Mapping[int, Stakes]:
        return self.activity.held_before(self._now.number - 1)

    @cached_property
    def _cash(self) -> Mapping[int, int]:
        """The cash that each seat is shown.

        The open round's slips have no net yet, and a turning one's net is taken off again.
        """
        nets = {seat_id: slip.net or 0 for seat_id, slip in self._slips.items()}
        players = filter(self.activity.takes_part, self.entries.values())
        return {entry.seat_id: entry.cash - nets.get(entry.seat_id, 0) for entry in players}

    @cached_property
    def _standings(self) -> Mapping[int, PeerStanding]:
        return standings(Counter(self._cash.values()))


@lru_cache(maxsize=12)
def _fittings(rules: Rules, words: Words) -> Markup:
    """The room for the felt, and the rail beside it. phone.js works the felt, the chips and Zoom."""
    chips = [plain.button(words.of(number_text(value)), data_chip=value) for value in chip_values(rules)]
    fixed = "r-hidden" if rules.max_bet == rules.chip else ""
    moves = (
        (words.of(message_in("take back a move", "Undo")), "undo"),
        (words("Clear"), "clear"),
        (words("Rebet"), "rebet"),
    )
    rail = (
        tag("div", chips, classes="r-chip-values"),
        plain.field(words("Amount"), "amount", str(rules.chip), fixed, inputmode="numeric"),
        [parts.button(*move) for move in moves],
        plain.button(words("Zoom"), "r-quiet r-zoom", on=False),
    )
    return fragment(
        tag("div", tag("div", classes="r-felt r-fitted"), classes="r-felt-room", data_keep=True),
        tag("div", rail, classes="r-rail", data_keep=True),
    )


def _stakes(slips: Mapping[int, Slip], seat_id: int) -> Stakes:
    return slips[seat_id].stakes if seat_id in slips else NOTHING


def _round_of(move: PhoneMove) -> int:
    return int(move.turn) if move.turn.isdecimal() else 0
