"""One wheel, on the stage."""

from collections.abc import Sequence

import ipywidgets as widgets

from roulette.classroom import markup
from roulette.classroom.activities.one_wheel.model import ClassLedger, OneWheel
from roulette.classroom.activity import PLAY, REVEAL
from roulette.classroom.charts import BLUE, BRASS, CROWD, INK, large, line
from roulette.classroom.pages.scene import Panel, Scene
from roulette.play.narration import pocket_called
from roulette.rules.table import Rules
from roulette.text.messages import joined, message
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.charts.axes import cash_axis, spins_axis
from roulette.ui.charts.balances import thinned
from roulette.ui.charts.summaries import run_summary
from roulette.ui.charts.theme import Figure, Trace, translucent
from roulette.ui.table.pockets import recent_numbers
from roulette.ui.table.wheel import Wheel

HEAD_START_SECONDS = 0.3  # the wheel stops this long before the phones show its pocket
RECENT = 8


class OneWheelScene(Scene[OneWheel]):
    layout_classes = "r-wheel-scene"

    def build(self, activity: OneWheel) -> tuple[list[widgets.Widget], list[widgets.Widget]]:
        self._wheel = Wheel(activity.rules, self.words)
        self._wheel.muted = True
        sound = kit.switch(self.words("Sound"), False, lambda: setattr(self._wheel, "muted", not sound.value))
        self._recent, self._bets = kit.html(), kit.html(classes="r-stack")
        self._balances, self._take = Panel(), Panel()
        self._seen = activity.round().number  # a page opened in mid-spin waits by the clock instead
        self._charted: object = None
        wheel = kit.Box(self._wheel, classes="r-wheel-room")
        return [wheel, self._recent, kit.row(self._bets, sound, classes="r-bets")], [
            self._balances,
            self._take,
        ]

    def update(self, activity: OneWheel) -> None:
        now, words, rules = activity.round(), self.words, activity.rules
        last, fresh, self._seen = now.last, now.number != self._seen, now.number
        # With reduced motion the wheel stops at once, and the stylesheet hides its pocket until the time.
        kit.set_class(self, "r-mid-spin", now.turning)
        if last and now.turning:
            self.page.redraw_in(now.seconds_left)
            if fresh:
                seconds = max(now.seconds_left - HEAD_START_SECONDS, HEAD_START_SECONDS)
                self._wheel.spin(last.pocket, self.page.redraw, seconds=seconds)
        if self._wheel.spinning or now.turning:
            self.status.text = words("Bets are closed. The wheel is turning…")
            return
        players = len(activity.entries())
        if stale := self._charted != (charted := (now.number, activity.phase, players)):
            self._charted = charted
            self._chart(activity)
        if activity.phase == REVEAL:
            self.status.text = words.plural(
                "{activity}: the result after {count} spin",
                "{activity}: the result after {count:,} spins",
                now.number - 1,
                activity=activity.title,
            )
            if stale:
                self.reveal(activity)
            return
        invitation = message("Place a bet for round {round}.", round=now.number)
        self.status.text = words.of(joined([pocket_called(rules, last.pocket) if last else "", invitation]))
        if last:
            self._wheel.show(last.pocket)
        slips = activity.slips(now.number)
        staked = rules.money(sum(sum(slip.stakes.values()) for slip in slips))
        total = len(activity.attending())
        said = words("{done:,} of {all:,} are in, with {staked}", done=len(slips), all=total, staked=staked)
        self._bets.value = markup.meter(len(slips), total, said)

    def _chart(self, activity: OneWheel) -> None:
        ledger, rules, words = activity.ledger(), activity.rules, self.words
        cash = [balances[-1] for balances in ledger.balances.values()] or [rules.bankroll]
        ahead, low, high = sum(amount > rules.bankroll for amount in cash), min(cash), max(cash)
        self._balances.draw(
            words("Everyone’s balance: {ahead:,} of {all:,} ahead", ahead=ahead, all=len(ledger.balances)),
            balances_chart(ledger, rules, words),
            words(
                "From a start of {start}, the balances now run from {low} to {high}, and average {mean}.",
                start=rules.money(rules.bankroll),
                low=rules.money(low),
                high=rules.money(high),
                mean=rules.money(round(sum(cash) / len(cash), 2)),
            ),
        )
        take, expected = rules.money(ledger.take[-1]), rules.money(round(ledger.expected_take[-1], 2))
        title = words("The house’s take: {take}, against {expected} expected", take=take, expected=expected)
        course = words.of(joined([title, run_summary(ledger.take, rules.spec.currency)], ". "))
        self._take.draw(title, take_chart(ledger, rules, words), course)
        if activity.phase == PLAY:
            self._recent.value = recent_numbers(rules, activity.pockets()[::-1][:RECENT], words)


def balances_chart(ledger: ClassLedger, rules: Rules, words: Words) -> Figure:
    everyone = list(ledger.balances.values())
    by_spin = [sorted(cash) for cash in zip(*everyone, strict=True)] or [[rules.bankroll]]
    if len(everyone) > CROWD:
        data = [
            _band(words("9 in 10 students"), by_spin, 0.05, 0.25),
            _band(words("The middle half"), by_spin, 0.25, 0.5),
        ]
    else:
        data = [_every_line(everyone, words)]
    data.append(line(words("Average"), [sum(cash) / len(cash) for cash in by_spin], color=BRASS, width=5))
    drawn = [y for trace in data for y in trace["y"] if y is not None]
    low, high = (0, 2 * rules.bankroll) if len(by_spin) == 1 else (min(drawn), max(drawn))
    yaxis = cash_axis(low, high, rules.spec.currency, words)
    return large(words, data, xaxis=spins_axis(len(ledger.take) - 1, words, least=5), yaxis=yaxis)


def _every_line(everyone: Sequence[Sequence[int]], words: Words) -> Trace:
    trace = line(words("Each student"), [], color=translucent(BLUE, 0.6), width=2)
    for balances in everyone:
        x, y = thinned(balances, 60)
        trace["x"] += [*x, None]
        trace["y"] += [*y, None]
    return trace


def _band(name: str, by_spin: Sequence[Sequence[int]], tail: float, opacity: float) -> Trace:
    """The balances that are left at each spin when `tail` of the students is cut from each end."""
    cut, spins = int(tail * len(by_spin[0])), list(range(len(by_spin)))
    outline = [*(cash[cut] for cash in by_spin), *(cash[-1 - cut] for cash in reversed(by_spin))]
    fill = {"fill": "toself", "fillcolor": translucent(BLUE, opacity)}
    return line(name, [], width=0) | {"x": spins + spins[::-1], "y": outline, **fill}


def take_chart(ledger: ClassLedger, rules: Rules, words: Words) -> Figure:
    drawn = [*ledger.take, *ledger.expected_take] if ledger.staked else [-rules.bankroll, rules.bankroll]
    return large(
        words,
        [
            line(words("Actual"), ledger.take, color=BRASS, width=5),
            line(words("Expected"), ledger.expected_take, color=INK, width=3, dash="dash"),
        ],
        xaxis=spins_axis(len(ledger.take) - 1, words, least=5),
        yaxis=cash_axis(min(drawn), max(drawn), rules.spec.currency, words, floor=None),
    )
