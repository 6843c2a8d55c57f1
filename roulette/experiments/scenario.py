"""The terms of an experiment, checked. The engines and their answers need no more of it than this."""

from roulette.errors import whole_number
from roulette.play.step import Strategy, Wager
from roulette.play.system import System
from roulette.probability.odds import MAX_SPINS
from roulette.rules.table import Rules, TableLike
from roulette.text.messages import joined, message, plural


def stop_loss_floor(bankroll: int, stop_loss: int | None) -> int:
    """Play quits at or below this cash."""
    return max(bankroll - stop_loss, 0) if stop_loss else 0


class Scenario:
    def __init__(
        self,
        table: TableLike,
        system: System,
        bankroll: int | None = None,
        goal: int | None = None,
        spins: int | None = None,
        when_short: str = "all-in",
        when_over_limit: str = "cap",
        stop_loss: int | None = None,
    ) -> None:
        self._rules, self._system = Rules.load(table), system
        cash = self.rules.bankroll if bankroll is None else bankroll
        self._bankroll = self.rules.whole_chips(cash, message("The starting cash"))
        self._spins = (
            None if spins is None else whole_number(spins, message("The number of spins"), 0, MAX_SPINS)
        )
        self._goal = None if goal is None else whole_number(goal, message("The goal"))
        self._stop_loss = None if stop_loss is None else whole_number(stop_loss, message("The stop-loss"))
        self._too_big = when_short, when_over_limit
        strategy = self._strategy()
        first = strategy.decide(strategy.start(self.bankroll))  # a system that cannot start says so now
        self._over_at_once = None if isinstance(first, Wager) else first

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def system(self) -> System:
        return self._system

    @property
    def bankroll(self) -> int:
        return self._bankroll

    @property
    def goal(self) -> int | None:
        return self._goal

    @property
    def spins(self) -> int | None:
        return self._spins

    @property
    def stop_loss(self) -> int | None:
        return self._stop_loss

    def _strategy(self) -> Strategy:
        """A new one each time, with its own copy of the system."""
        floor = stop_loss_floor(self.bankroll, self.stop_loss)
        return Strategy(self.rules, self.system, self.goal, *self._too_big, floor)

    def _why_idle(self) -> str | None:
        """Why not even the first spin is played, if so."""
        money = self.rules.money
        if self._over_at_once == "goal":
            return message("No bet is placed: the starting cash has already reached the goal.")
        if not self._over_at_once:
            return None if self.spins != 0 else message("No bet is placed: there are no spins.")
        strategy = self._strategy()
        wish = strategy.wish(strategy.system.start, self.bankroll, set())
        if wish is None:
            return message(
                "No bet is placed: {system} quits before the first spin.", system=self.system.title
            )
        shape, amount, _ = wish
        if not shape.limit or (amount > shape.limit and strategy.when_over_limit != "cap"):
            return message("No bet fits: the first stake is over the table's limit.")
        least = self.rules.chip if strategy.when_short == "all-in" else min(amount, shape.limit)
        return message(
            "No bet fits: the first takes {needed}, and you have {cash}.",
            needed=money(least * shape.total),
            cash=money(self.bankroll),
        )

    def __str__(self) -> str:
        money = self.rules.money
        values = {"system": str(self.system), "table": self.rules.title, "start": money(self.bankroll)}
        if self.goal is None:
            parts = [message("{system} at the {table} table, from {start}", **values)]
        else:
            parts = [
                message(
                    "{system} at the {table} table, from {start} to {goal}", goal=money(self.goal), **values
                )
            ]
        if self.stop_loss is not None:
            parts.append(message("quitting once {loss} down", loss=money(self.stop_loss)))
        if self.spins is not None:
            parts.append(plural("at most {count} spin", "at most {count:,} spins", self.spins))
        return joined(parts, ", ")
