"""`Recipe`: a system described by a form. It is data, and nothing in it is ever evaluated."""

from collections.abc import Mapping
from typing import Any

import msgspec

from roulette.errors import quoted, refused, whole_number
from roulette.play.own_program import Simulation, program
from roulette.play.own_system import OwnSystem, Reaction
from roulette.play.spread import Bet, Spread, chips_of
from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.text.messages import Message, joined, message, message_in, plural

__all__ = ["ACTIONS", "MAX_BETS", "MAX_FACTOR", "MAX_MONEY", "MAX_WAIT", "Reaction", "Recipe"]

ACTIONS = {
    "keep": message_in("action", "Keep"),
    "reset": message_in("action", "Reset"),
    "add": message_in("action", "Add"),
    "subtract": message_in("action", "Subtract"),
    "multiply": message_in("action", "Multiply"),
}
MAX_BETS, MAX_WAIT, MAX_FACTOR, MAX_MONEY = 12, 20, 10, 1_000_000
_MAX_NAME, _MAX_JSON = 40, 4000
_USUAL = Simulation(100_000)


class Recipe(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`bets` has the units on each bet, and `first_stake` is the money of a unit.

    With `wait`, it bets only while each of the last that many spins has hit `wait_for`; or, if that is None,
    has missed all of its own bets.

    >>> Recipe({"red": 1}, 5, Reaction("reset"), Reaction("multiply", 2)).sentence(Rules.load("european"))
    'Bet $5 on red. After a win, go back to $5. After a loss, multiply the stake by 2.'
    """

    bets: dict[str, int]
    first_stake: int = 1
    after_win: Reaction = Reaction()
    after_loss: Reaction = Reaction()
    wait: int = 0
    wait_for: str | None = None
    goal: int | None = None
    stop_loss: int | None = None

    @classmethod
    def read(cls, sent: str | bytes | Mapping[str, Any]) -> "Recipe":
        """From JSON, or what JSON decodes to. `system` checks the values against a table."""
        try:
            if not isinstance(sent, str | bytes):
                return msgspec.convert(sent, cls)
            if len(sent) <= _MAX_JSON:
                return msgspec.json.decode(sent, type=cls)
        except (msgspec.MsgspecError, UnicodeError):
            pass
        raise refused("That system could not be read. Fill in the form again.")

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    def system(self, rules: Rules) -> OwnSystem:
        """The goal and the stop-loss belong to the experiment, so pass them on to it."""
        self._check(rules)
        return OwnSystem(
            self.bet, self.first_stake, self.after_win, self.after_loss, self.wait, self.wait_for
        )

    @property
    def bet(self) -> Bet:
        """A lone bet by its name."""
        return next(iter(self.bets)) if list(self.bets.values()) == [1] else Spread(self.bets)

    def sentence(self, rules: Rules) -> Message:
        self._check(rules)
        win, loss = (self._reaction(rules, reaction) for reaction in (self.after_win, self.after_loss))
        reactions = [message("After a win, {do}.", do=win), message("After a loss, {do}.", do=loss)]
        return joined([self._opening(rules), *reactions, self._waiting(), self._stopping(rules)])

    def _check(self, rules: Rules) -> None:
        if len(self.bets) > MAX_BETS:
            raise refused("A system can have up to {most} bets.", most=MAX_BETS)
        for name in (*self.bets, *([] if self.wait_for is None else [self.wait_for])):
            rules.chips(name if len(name) <= _MAX_NAME else name[:_MAX_NAME] + "…")
        first = _money(rules, self.first_stake, message("The first stake"))
        rules.check({spot: units * first for spot, units in chips_of(rules, self.bets).items()})
        for reaction in (self.after_win, self.after_loss):
            if reaction.action not in ACTIONS:
                raise refused(
                    "After a spin, choose one of {actions}, not {value}.",
                    actions=", ".join(ACTIONS),
                    value=quoted(reaction.action),
                )
            if reaction.action == "multiply":
                whole_number(reaction.by, message("The number to multiply by"), 1, MAX_FACTOR)
            elif reaction.action in ("add", "subtract"):
                _money(rules, reaction.by, message("The amount to add or subtract"))
        whole_number(self.wait, message("The run to wait for"), 0, MAX_WAIT)
        for amount, what in ((self.goal, message("The goal")), (self.stop_loss, message("The stop-loss"))):
            if amount is not None:
                whole_number(amount, what, most=MAX_MONEY)

    def _opening(self, rules: Rules) -> Message:
        first = rules.money(self.first_stake)
        parts = [self._placing(rules, name, units) for name, units in self.bets.items()]
        if isinstance(self.bet, str) and sum(rules.chips(self.bet).values()) == 1:
            return message("Bet {amount} on {bet}.", amount=first, bet=shown(self.bet))
        return message(
            "Bet {bets}. That is a stake of {amount} a unit, and all the bets rise and fall with it.",
            bets=joined(parts, ", "),
            amount=first,
        )

    def _placing(self, rules: Rules, name: str, units: int) -> Message:
        amount = rules.money(units * self.first_stake * sum(rules.chips(name).values()))
        return message("{amount} on {bet}", amount=amount, bet=shown(name))

    def _reaction(self, rules: Rules, reaction: Reaction) -> Message:
        match reaction.action:
            case "reset":
                return message("go back to {amount}", amount=rules.money(self.first_stake))
            case "add":
                return message("add {amount} to the stake", amount=rules.money(reaction.by))
            case "subtract":
                amount, least = rules.money(reaction.by), rules.money(rules.chip)
                return message("take {amount} off the stake, down to {least}", amount=amount, least=least)
            case "multiply":
                return message("multiply the stake by {factor}", factor=reaction.by)
        return message("keep the same stake")

    def _waiting(self) -> str:
        if not self.wait:
            return ""
        if self.wait_for is None:
            return plural(
                "Bet only when the last spin missed your numbers.",
                "Bet only when the last {count} spins all missed your numbers.",
                self.wait,
            )
        return plural(
            "Bet only when the last spin was {run}.",
            "Bet only when the last {count} spins were all {run}.",
            self.wait,
            run=shown(self.wait_for),
        )

    def _stopping(self, rules: Rules) -> str:
        goal, loss = rules.money(self.goal or 0), rules.money(self.stop_loss or 0)
        if self.goal and self.stop_loss:
            return message("Stop on reaching {goal}, or once {loss} down.", goal=goal, loss=loss)
        if self.goal:
            return message("Stop on reaching {goal}.", goal=goal)
        return message("Stop once {loss} down.", loss=loss) if self.stop_loss else ""

    def python(
        self,
        rules: Rules,
        bankroll: int,
        spins: int | None = None,
        simulation: Simulation = _USUAL,
        **settings: str,
    ) -> str:
        """The same experiment as a student could write it. `settings` are further arguments of it."""
        from_form = {"bankroll": bankroll, "goal": self.goal, "spins": spins, "stop_loss": self.stop_loss}
        return program(rules, self.system(rules), from_form | settings, simulation)


def _money(rules: Rules, amount: object, what: str) -> int:
    return rules.whole_chips(whole_number(amount, what, most=MAX_MONEY), what)
