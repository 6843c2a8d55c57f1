"""One run of a system, played spin by spin."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, NamedTuple

from roulette.frames import data_frame
from roulette.play.step import Stop, Strategy, Wager
from roulette.rules.table import Stakes
from roulette.text.markup import Markup, for_notebook, html_table, paragraph
from roulette.text.messages import message, message_in, plural

_SHOWN = 30


class Step(NamedTuple):
    pocket: str
    stake: int  # all the money placed on this spin
    net: int
    cash: int


@dataclass(frozen=True, repr=False)
class Run:
    """`ending` is "goal", "ruin" or "quit", or None if the spins ran out first."""

    bankroll: int
    steps: tuple[Step, ...]
    final: int  # with half of any stake still in prison
    ending: Stop | None
    currency: str = ""

    @property
    def stakes(self) -> list[int]:
        return [step.stake for step in self.steps]

    @property
    def balances(self) -> list[int]:
        """The cash at the start and after every spin."""
        return [self.bankroll, *(step.cash for step in self.steps)]

    def plot(self) -> Any:
        """A Plotly chart of the cash, spin by spin."""
        from roulette.ui.charts.answers import run_chart
        from roulette.ui.charts.distributions import plotly_figure
        from roulette.ui.charts.summaries import run_summary

        return plotly_figure(
            run_chart(self.balances, self.currency), run_summary(self.balances, self.currency)
        )

    def to_frame(self) -> Any:
        return data_frame(["spin", *Step._fields], self._rows()).set_index("spin")

    def _rows(self) -> list[tuple[object, ...]]:
        return [(number, *step) for number, step in enumerate(self.steps, 1)]

    def __repr__(self) -> str:
        return f"<Run: {self._summary()}>"

    def _summary(self) -> str:
        endings = {
            "goal": message_in("ending", "goal"),
            "ruin": message_in("ending", "ruin"),
            "quit": message_in("ending", "quit"),
            None: message_in("ending", "still playing"),
        }
        return plural(
            "{start:,} to {final:,} in {count} spin ({ending})",
            "{start:,} to {final:,} in {count:,} spins ({ending})",
            len(self.steps),
            start=self.bankroll,
            final=self.final,
            ending=endings[self.ending],
        )

    def _repr_html_(self) -> Markup:
        rows = self._rows()
        if len(rows) > _SHOWN:
            rows[_SHOWN // 2 : -_SHOWN // 2] = [("…",) * 5]
        header = (
            message_in("column", "Spin"),
            message("Pocket"),
            message("Stake"),
            message("Net"),
            message("Cash"),
        )
        return for_notebook(paragraph(self._summary()), html_table([header, *rows]))


class Playthrough:
    """A run under way. `wager` is the next one, or None once play has stopped or the `spins` are used up."""

    def __init__(self, strategy: Strategy, bankroll: int, spins: int | None = None) -> None:
        self._strategy, self._bankroll, self._spins = strategy, bankroll, spins
        self.steps: list[Step] = []
        self.placed: list[Stakes] = []  # at each step
        self.position = strategy.start(bankroll)
        self._next = strategy.decide(self.position)

    @property
    def wager(self) -> Wager | None:
        return self._next if isinstance(self._next, Wager) and len(self.steps) != self._spins else None

    def spin(self, pocket: str) -> None:
        wager, before = self.wager, self.position.cash
        assert wager
        self.position = after = self._strategy.resolve(self.position, wager, pocket)
        self.steps.append(Step(pocket, sum(wager.stakes.values()), after.cash - before, after.cash))
        self.placed.append(wager.stakes)
        self._next = self._strategy.decide(after)

    def through(self, pockets: Iterable[str]) -> Run:
        for pocket in takewhile(lambda _: self.wager, pockets):
            self.spin(pocket)
        ending = None if isinstance(self._next, Wager) else self._next
        return Run(
            self._bankroll, tuple(self.steps), self.position.worth, ending, self._strategy.rules.spec.currency
        )
