"""`Answer`: what an experiment comes to, exactly or by simulation."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from roulette.errors import RouletteError, quoted, refused
from roulette.experiments.duration import Duration, LongDuration
from roulette.experiments.scenario import Scenario
from roulette.frames import data_frame
from roulette.probability.distribution import Distribution
from roulette.probability.margins import MARGIN_NOTE, margin_of_a_share, margin_of_error, places_to_show
from roulette.probability.net import mean_against_stakes
from roulette.probability.tails import Tails
from roulette.text.markup import Markup, for_notebook, html_table, paragraph
from roulette.text.messages import Message, joined, message, numeric, plural
from roulette.text.numbers import chance_text, money, percent
from roulette.text.sentence import Sentence, as_sentence

if TYPE_CHECKING:
    from roulette.experiments.arrays import Ints  # a screen imports FIGURES before it needs NumPy

LEVELS = (0.05, 0.25, 0.5, 0.75, 0.95)

FIGURES = {
    "p_goal": message("Reaches the goal"),
    "p_ruin": message("Is ruined"),
    "p_quit": message("Quits"),
    "p_playing": message("Is still playing"),
    "p_ahead": message("Ends ahead"),
    "mean_final": message("Mean final cash"),
    "mean_loss": message("Mean loss"),
    "mean_staked": message("Mean total staked"),
    "mean_spins": message("Mean spins"),
}

_SENTENCES: dict[str, Callable[[str], Message]] = {
    "p_goal": lambda value: message("The chance of reaching the goal is {value}.", value=value),
    "p_ruin": lambda value: message("The chance of being ruined is {value}.", value=value),
    "p_quit": lambda value: message("The chance of quitting is {value}.", value=value),
    "p_playing": lambda value: message("The chance of still playing at the end is {value}.", value=value),
    "p_ahead": lambda value: message("The chance of ending ahead is {value}.", value=value),
    "mean_final": lambda value: message("On average you end with {value}.", value=value),
    "mean_loss": lambda value: message("The mean loss is {value}.", value=value),
    "mean_staked": lambda value: message("On average you stake {value} in all.", value=value),
    "mean_spins": lambda value: message("On average play lasts {value} spins.", value=value),
}


class _FanLines(NamedTuple):
    spins: list[int]
    quantiles: dict[float, list[int]]  # by level
    mean: list[float]


class Fan(_FanLines):
    """The cash after each of `spins`. A run that has stopped keeps its final cash."""

    runs: int | None = None  # how many it comes from, unless it is exact. Not a field: a fan unpacks as three


class Course(NamedTuple):
    """How play goes over time."""

    fan: Fan | None
    # The weight of stopping after 0, 1, 2... spins, or as much as is known of that, or why it is not.
    stops: Sequence[float] | LongDuration | RouletteError
    tails: Tails | None = None  # what those weights leave out


@dataclass(frozen=True, repr=False, eq=False, kw_only=True)
class Answer:
    """`p_goal`, `p_ruin`, `p_quit` and `p_playing` (when the spins run out) add up to 1."""

    experiment: Scenario
    final: Distribution
    p_goal: float
    p_ruin: float
    p_quit: float
    p_playing: float
    mean_spins: float
    mean_staked: float
    tolerance: float = 0.0  # with no goal and no last spin, the most chance that is left out
    _course: Course | Callable[[], Course]

    # Only from a simulation:
    runs: int | None = None
    seed: int | None = None
    unfinished: int = 0  # runs cut short by the budget of spins
    paths: "Ints | None" = None  # a row for each of the first runs, a column for each of `fan.spins`
    _falls: "Ints | None" = None
    _variances: Mapping[str, float] = field(default_factory=dict)

    @property
    def fan(self) -> Fan | None:
        """With no last spin, an exact one ends when 99% have stopped, or is None if that takes too long."""
        return self._known_course.fan

    @cached_property
    def duration(self) -> Distribution:
        """The number of spins played."""
        _, stops, tails = self._known_course
        if isinstance(stops, RouletteError):
            raise stops
        if isinstance(stops, LongDuration):
            return stops
        return Duration(stops, tails and tails.missing_also(self.tolerance))

    @cached_property
    def drawdown(self) -> Distribution | None:
        """The largest falls from a peak, of the runs in `paths`."""
        if self._falls is None:
            return None
        return Distribution({fall: float(runs) for fall, runs in Counter(self._falls.tolist()).items()})

    @cached_property
    def _known_course(self) -> Course:
        return self._course() if callable(self._course) else self._course

    @cached_property
    def p_ahead(self) -> float:
        bankroll = self.experiment.bankroll
        return float(self.final.probability(lambda cash: cash > bankroll))

    @property
    def mean_final(self) -> float:
        return float(self.final.mean)

    @property
    def mean_loss(self) -> float:
        return self.experiment.bankroll - self.mean_final

    def standard_error(self, figure: str) -> float:
        """Of a figure such as "p_goal". It is 0 for an exact answer."""
        if not isinstance(figure, str) or figure not in FIGURES:
            raise refused(
                "There is no figure {value}. Choose {names}.", value=quoted(figure), names=", ".join(FIGURES)
            )
        if self.runs is None:
            return 0.0
        if figure.startswith("p_"):
            variance = getattr(self, figure) * (1 - getattr(self, figure))
        else:
            variance = self._variances.get(figure, float(self.final.variance))
        return float((variance / (self.runs - 1)) ** 0.5) if self.runs > 1 else float("nan")

    def margin_of_error(self, figure: str) -> float:
        """At 95%. It is 0 for an exact answer, but never for a simulated chance."""
        error = self.standard_error(figure)
        if self.runs is not None and figure.startswith("p_"):
            return margin_of_a_share(getattr(self, figure), self.runs)
        return margin_of_error(error)

    def text(self, figure: str, *, currency: bool = True) -> str:
        """A figure as people read it, with its margin of error if it was simulated."""
        margin, value = self.margin_of_error(figure), getattr(self, figure)
        if figure.startswith("p_"):
            places = places_to_show(100 * margin, 2)
            shown = percent(value, places) if margin > 0 else chance_text(value)
            reach = percent(margin, places)
        else:
            # Never less than the last place shown, which would read as no doubt at all.
            shown = numeric(f"{value:z,.2f}".replace("-", "−"))
            reach = numeric(f"{max(margin, 0.01):,.2f}")
            if currency and figure != "mean_spins":
                shown = money(round(value, 2), self.experiment.rules.spec.currency, cents=True)
        return joined([shown, reach], " ± ") if margin > 0 else shown

    def sentence(self, figure: str) -> Sentence:
        """A figure such as "p_goal" in words, and whether it is exact. A notebook shows it as prose."""
        value = self.text(figure)
        said = _SENTENCES[figure](value)
        if figure == "mean_loss" and self.runs is None:
            said = mean_against_stakes(-self.mean_loss, self.mean_staked, self.experiment.rules.spec.currency)
        return as_sentence(joined([self.method, said], ". "))

    @property
    def idle(self) -> str | None:
        """Why nothing is ever staked, if so."""
        if self.mean_staked:
            return None
        name = self.experiment.system.title
        never = message("No bet is placed: {system} sits out every spin.", system=name)
        unseen = message("In this simulation, {system} sat out every spin.", system=name)
        return self.experiment._why_idle() or (never if self.runs is None else unseen)

    @property
    def conclusion(self) -> str:
        """One plain sentence."""
        if idle := self.idle:
            return idle
        loss, cash = self.mean_loss, self.experiment.rules.money
        amount = (
            cash(round(abs(loss), 2)) if abs(loss) >= 0.005 else message("under {amount}", amount=cash(0.01))
        )
        share = percent(abs(loss) / self.mean_staked, 2)
        if abs(loss) <= 1e-9 * self.mean_staked:
            mean = message("break even on average")
        elif loss > 0:
            mean = message(
                "lose {amount} on average: {share} of all that you staked", amount=amount, share=share
            )
        else:
            mean = message(
                "gain {amount} on average: {share} of all that you staked", amount=amount, share=share
            )
        if 1e-9 < self.p_ahead < 0.01:
            often = message("1 time in {times:,}", times=round(1 / self.p_ahead))
        elif 0 < self.p_ahead < 0.01:
            often = message("less than once in a billion times")
        else:
            often = message("{share} of the time", share=chance_text(self.p_ahead, 0))
        exact = message("You end ahead {often}, and {mean}.", often=often, mean=mean)
        simulated = message("In this simulation, you end ahead {often}, and {mean}.", often=often, mean=mean)
        return exact if self.runs is None else simulated

    @property
    def method(self) -> str:
        if self.tolerance:
            return message("Exact, but for a chance under {tolerance:.0e}", tolerance=self.tolerance)
        if self.runs is None:
            return message("Exact")
        if self.unfinished:
            return plural(
                "Simulated ({count} run, cut short unfinished)",
                "Simulated ({count:,} runs; {cut:,} were cut short unfinished)",
                self.runs,
                cut=self.unfinished,
            )
        return plural("Simulated ({count} run)", "Simulated ({count:,} runs)", self.runs)

    def plot(self, chart: str = "final", *, exact: "Answer | None" = None) -> Any:
        """A Plotly chart: "final" for the final cash, or "fan" for the cash spin by spin.

        A simulation's chart also shows the `exact` answer, if it is given.
        """
        from roulette.ui.charts.answers import answer_chart
        from roulette.ui.charts.distributions import plotly_figure

        return plotly_figure(*answer_chart(self, chart, exact))

    def to_frame(self) -> Any:
        """A pandas DataFrame of the figures, with the columns `value` and `standard_error`."""
        rows = [(figure, getattr(self, figure), self.standard_error(figure)) for figure in FIGURES]
        return data_frame(["figure", "value", "standard_error"], rows).set_index("figure")

    def __repr__(self) -> str:
        lines = [f"  {figure:<12} {self.text(figure)}" for figure in FIGURES]
        note = [] if self.runs is None else [MARGIN_NOTE]
        return "\n".join([f"{self.method}: {self.experiment}", *filter(None, [self.idle]), *lines, *note])

    def _repr_html_(self) -> Markup:
        rows = [
            [message("Figure"), self.method],
            *([label, self.text(name)] for name, label in FIGURES.items()),
        ]
        note = [] if self.runs is None else [paragraph(MARGIN_NOTE)]
        return for_notebook(
            paragraph(lead=str(self.experiment)), html_table(rows), *note, paragraph(self.conclusion)
        )
