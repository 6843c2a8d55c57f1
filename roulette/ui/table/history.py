"""`History`: what a table shows of a game's past, in a size that does not grow with the game."""

from typing import NamedTuple, Self

from roulette.play.game import Game
from roulette.probability.chip_odds import luck_variance
from roulette.text.markup import Markup, figures
from roulette.text.messages import joined, message, plural
from roulette.text.numbers import number_text
from roulette.text.words import Words
from roulette.ui.charts.balances import MOST_POINTS, Line, balances_figure
from roulette.ui.charts.theme import Figure

RECENT = 12


class History(NamedTuple):
    balances: tuple[Line, ...]  # the player's, then each computer player's
    expected: Line
    recent: tuple[str, ...] = ()  # pockets, newest first
    held: tuple[tuple[str, int], ...] = ()  # what the last spin left the player in prison
    variance: float = 0.0  # of the player's net

    @classmethod
    def of(cls, game: Game) -> Self:
        opening = Line().extended([game.rules.bankroll])
        return cls((opening,) * len(game.names), opening).updated(game)

    def updated(self, game: Game) -> Self:
        """With the spins that `game` has had since. It need not remember any earlier ones."""
        count = game.state.spins - self.expected.positions[-1]
        if not count:
            return self
        spins = game.spins[-count:]
        return type(self)(
            tuple(
                line.extended([spin.plays[seat].cash for spin in spins], MOST_POINTS // (2 if seat else 1))
                for seat, line in enumerate(self.balances)
            ),
            self.expected.extended(game.expected_balances[-count:], MOST_POINTS // 2),
            (*(spin.pocket for spin in reversed(spins)), *self.recent)[:RECENT],
            tuple(spins[-1].plays[0].held.items()),
            self.variance + luck_variance(game.rules, spins, dict(self.held)),
        )

    def chart(self, game: Game, words: Words) -> Figure:
        lines = dict(zip(game.names, self.balances, strict=True))
        return balances_figure(lines, self.expected, game.rules.spec.currency, words)

    def finding(self, game: Game, words: Words) -> str:
        """What the chart shows, for a screen reader."""
        money, own = game.rules.money, self.balances[0].values
        now = plural(
            "Balance after {count} spin: {cash}, against {expected} expected.",
            "Balance after {count:,} spins: {cash}, against {expected} expected.",
            game.state.spins,
            cash=money(game.balance),
            expected=money(self.expected.values[-1]),
        )
        if not game.state.spins:
            return words.of(now)
        span = message(
            "Its lowest was {low}, and its highest {high}.", low=money(min(own)), high=money(max(own))
        )
        others = (
            message("{name} has {cash}.", name=npc.name, cash=money(seat.cash))
            for npc, seat in zip(game.npcs, game.state.seats[1:], strict=True)
        )
        return words.of(joined([now, span, *others]))


def totals(game: Game, words: Words) -> Markup:
    money, state = game.rules.money, game.state
    named = {
        words("Spins"): number_text(state.spins),
        words("Staked"): money(state.staked),
        words("Your net"): money(state.net, signed=True),
        words("Expected net"): money(state.expected_net, signed=True),
    }
    return figures({name: words.of(value) for name, value in named.items()})
