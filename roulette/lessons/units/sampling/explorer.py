"""`SamplingExplorer`: one sample, then ten, then a thousand, from any bet or box of tickets."""

from fractions import Fraction
from functools import partial
from html import escape
from typing import NamedTuple

from roulette.errors import whole_number
from roulette.lessons.units.sampling.dot_plot import CutOffPlot, picture
from roulette.lessons.units.sampling.sampler import LARGEST_SAMPLE, Sampler, Tails
from roulette.lessons.units.sampling.tickets import HOW_TO_TYPE, bet_tickets, typed_tickets
from roulette.lessons.widgets.cards import remark_line
from roulette.lessons.worksheets.sheet import listed
from roulette.text.markup import figures
from roulette.text.messages import joined, message
from roulette.text.numbers import chance_text
from roulette.ui import kit
from roulette.ui.context import Context

MOST_SHOWN = 100  # of the latest sample's tickets


class Statistic(NamedTuple):
    name: str
    axis: str
    of_bet: bool = False
    wins: bool = False
    summed: bool = False


STATISTICS = (
    Statistic(
        message("A bet's proportion of wins"), message("Proportion of wins in a sample"), True, wins=True
    ),
    Statistic(message("A bet's mean net"), message("Mean net in a sample"), True),
    Statistic(message("Mean of tickets from a box"), message("Mean of a sample")),
    Statistic(message("Sum of tickets from a box"), message("Sum of a sample"), summed=True),
)


class SamplingExplorer(kit.Box):
    """Samples never outlive the settings that they were drawn with."""

    def __init__(self, context: Context, title: str, size: int, cut_level: float) -> None:
        self._context, self._cut_level, words = context, cut_level, context.words
        self.sampler: Sampler | None = None
        self._span, self._showing = (0, 0), False
        statistics = [(words.of(each.name), each) for each in STATISTICS]
        self.statistic = kit.menu(words("Statistic"), statistics, STATISTICS[0], self._clear)
        self.statistic.add_class("r-statistic")
        self.bet = kit.field(words("Bet to sample"), "red", classes="r-source")
        self.tickets = kit.field(words("Tickets in the box"), "1 2 3 4 5 6", classes="r-source")
        self.size = kit.field(words("Sample size"), str(size), classes="r-numeric r-brief")
        for field in (self.bet, self.tickets):
            kit.on_change(field, self._clear)
        kit.on_change(self.size, self._resize)
        sides = [(words("Left tail"), "left"), (words("Both tails"), "both"), (words("Right tail"), "right")]
        self.side = kit.Choice(sides, "right", self._show)
        self.cut_off = kit.on_change(kit.field(words("Cut-off"), classes="r-brief"), self._read_cut)
        self.plot = CutOffPlot(name=words("Cut-off on the picture"))
        self.plot.observe(lambda _: self._show(), "cut")
        self.alert, self._cut_alert = kit.Alert(), kit.Alert()
        self._box, self._figures, self._latest = kit.html(), kit.html(), kit.html()
        self.tally = remark_line()
        self._results = kit.column(
            self._figures,
            self.plot,
            self.tally,
            kit.row(self.side, self.cut_off, classes="r-lesson-controls"),
            self._cut_alert,
            self._latest,
            classes="r-samples",
        )
        draws = [
            kit.button(
                words("Draw {samples:,}", samples=samples), partial(self._draw, samples), f"r-repeats {look}"
            )
            for samples, look in ((1, "r-primary"), (10, ""), (1000, ""))
        ]
        moves = kit.row(*draws, kit.button(words("Clear"), self._clear, "r-quiet"), classes="r-draws")
        super().__init__(
            kit.heading(title, 3),
            kit.row(self.statistic, self.bet, self.tickets, self.size, moves, classes="r-lesson-controls"),
            self.alert,
            self._box,
            self._results,
        )
        self._clear()

    def _clear(self) -> None:
        words, statistic = self._context.words, self.statistic.value
        kit.set_visible(self.bet, statistic.of_bet)
        kit.set_visible(self.tickets, not statistic.of_bet)
        self.sampler, self._box.value = None, ""
        with self.alert.catching(words):
            if statistic.of_bet:
                tickets = bet_tickets(self.bet.value, wins=statistic.wins)
            else:
                tickets = typed_tickets(self.tickets.value)
            what = message("The sample size")
            size = whole_number(kit.typed_number(self.size.value, what), what, 1, LARGEST_SAMPLE)
            sampler = Sampler(tickets, size, self._context.new_seed(), summed=statistic.summed)
            self._span, self.plot.cut = sampler.span(), sampler.quantile(self._cut_level)
            self.sampler = sampler
            contents = joined([_contents(sampler), "" if statistic.of_bet else HOW_TO_TYPE])
            self._box.value = f'<p class="r-muted">{escape(words.of(contents))}</p>'
            self._show_samples(sampler)
        kit.set_visible(self._results, self.sampler is not None)

    def _resize(self) -> None:
        """The axis of a mean does not close in, so that a narrower distribution looks narrower."""
        ends = [self.sampler.value(end) for end in self._span] if self.sampler else []
        self._clear()
        if self.sampler and not self.statistic.value.summed:
            self._widen(*(round(self.sampler.place(end)) for end in ends))
            self._show()

    def _draw(self, samples: int) -> None:
        if self.sampler:  # otherwise the alert still says what is wrong
            with self.alert.catching(self._context.words):
                self.sampler.draw(samples)
                self._widen(*self.sampler.span())
                self._show_samples(self.sampler)

    def _widen(self, *places: int) -> None:
        self._span = min(*self._span, *places), max(*self._span, *places)

    def _read_cut(self) -> None:
        if self.sampler and not self._showing:
            with self._cut_alert.catching(self._context.words):
                cut = self.sampler.typed_cut(self.cut_off.value, self.side.value)
                self._widen(cut)
                self.plot.cut = cut
                self._show()

    def _show_samples(self, sampler: Sampler) -> None:
        words, drawn = self._context.words, sampler.counts.total()
        seen = map(sampler.text, sampler.observed()) if drawn > 1 else "––"
        exact = sampler.text(sampler.value(sampler.centre)), sampler.text(sampler.sd)
        mean, spread = (
            words("{seen} (in theory {exact})", seen=a, exact=b) for a, b in zip(seen, exact, strict=True)
        )
        self._figures.value = figures(
            {
                words("Samples"): f"{drawn:,}",
                words("Their mean"): mean,
                words("Their standard deviation"): spread,
            }
        )
        self._latest.value = self._latest_sample(sampler)
        self._show()

    def _latest_sample(self, sampler: Sampler) -> str:
        if sampler.latest_place is None:
            return ""
        highest = max(sampler.tickets)
        tickets = "".join(
            f'<span class="{"r-highest" if ticket == highest else ""}">{sampler.text(ticket)}</span>'
            for ticket in sampler.latest[:MOST_SHOWN]
        )
        result = message(
            "▲ The latest sample gave {value}.", value=sampler.text(sampler.value(sampler.latest_place))
        )
        some = (
            message("Here are its first {count} draws.", count=MOST_SHOWN)
            if sampler.size > MOST_SHOWN
            else ""
        )
        said = escape(self._context.words.of(joined([result, some])))
        return f'<p>{said}</p><p class="r-tickets">{tickets}</p>'

    def _show(self) -> None:
        if not (sampler := self.sampler):
            return
        words, (low, high) = self._context.words, self._span
        cut = min(max(self.plot.cut, low), high)  # a browser can send any number
        tails, drawn = sampler.tails(cut, self.side.value), sampler.counts.total()
        count = sampler.count(tails)
        seen = message(
            "{count:,} of {drawn:,} so far, which is {share}.",
            count=count,
            drawn=drawn,
            share=chance_text(Fraction(count, drawn or 1), 1),
        )
        exact = message("The exact chance is {chance}.", chance=chance_text(sampler.chance(tails)))
        tally = (
            joined([_region(sampler, tails), seen, exact]) if drawn else message("Draw a sample to begin.")
        )
        self.tally.text, self._cut_alert.text = words.of(tally), ""
        with self.plot.hold_sync():
            self.plot.picture = picture(sampler, low, high, cut, tails)
            self.plot.text = words.of(self.statistic.value.axis)
            self.plot.summary = words.plural(
                "A dot plot of {count} sample", "A dot plot of {count:,} samples", drawn
            )
        self._showing = True
        self.cut_off.value = sampler.text(sampler.value(cut))
        self._showing = False


def _contents(sampler: Sampler) -> str:
    kinds, total = [sampler.text(ticket) for ticket in sampler.tickets], sum(sampler.tickets.values())
    if total > len(kinds):
        kinds = [
            message("{copies:,} marked {value}", copies=copies, value=value)
            for value, copies in zip(kinds, sampler.tickets.values(), strict=True)
        ]
    return message(
        "The box holds {total:,} tickets: {kinds}. Each draw is put back.", total=total, kinds=listed(kinds)
    )


def _region(sampler: Sampler, tails: Tails) -> str:
    """A tail that no sample could reach is left unsaid."""
    left, right = (
        sampler.text(sampler.value(int(end))) if 0 <= end <= sampler.last_place else "" for end in tails
    )
    if left and right:
        return message("At most {left} or at least {right}:", left=left, right=right)
    return message("At most {left}:", left=left) if left else message("At least {right}:", right=right)
