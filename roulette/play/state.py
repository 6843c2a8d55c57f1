"""A game at one moment, and the pure functions that move it on."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from roulette.play.events import Ending, Event, Leave, SeatResult, Spin, TopUp
from roulette.play.npcs import Npc, whim
from roulette.play.step import Position, Strategy, Wager
from roulette.play.streams import stream
from roulette.play.system import System
from roulette.rules.settlement import NOTHING, expected_net, settle
from roulette.rules.table import Rules, Stakes


@dataclass(frozen=True)
class Setup:
    """What stays the same through a game."""

    rules: Rules
    npcs: tuple[Npc, ...]
    seed: int | str
    wheel_seed: str | None = None  # if the pockets are not to follow `seed`

    @cached_property
    def strategies(self) -> tuple[Strategy | None, ...]:
        """One for each seat that follows a system. A system that needs a goal aims to double its cash."""
        goal = 2 * self.rules.bankroll
        return None, *(
            Strategy(self.rules, npc.style, goal=goal if npc.style.name in ("Bold", "Best") else None)
            if isinstance(npc.style, System)
            else None
            for npc in self.npcs
        )


@dataclass(frozen=True)
class State:
    setup: Setup
    seats: tuple[Position, ...]  # the player's, then each computer player's
    spins: int = 0
    staked: int = 0
    topped_up: int = 0
    expected_net: Fraction = Fraction(0)
    ending: Ending | None = None

    @classmethod
    def opening(cls, setup: Setup) -> "State":
        cash = setup.rules.bankroll
        return cls(
            setup, tuple(plan.start(cash) if plan else Position(cash, None) for plan in setup.strategies)
        )

    @property
    def balance(self) -> int:
        return self.seats[0].cash

    @property
    def net(self) -> int:
        """The player's winnings: top-ups do not count."""
        return self.balance - self.setup.rules.bankroll - self.topped_up

    def can_bet(self, seat: int) -> bool:
        position, strategy = self.seats[seat], self.setup.strategies[seat]
        if strategy:
            return isinstance(strategy.decide(position), Wager)
        return position.cash >= self.setup.rules.chip or bool(position.held)

    def npc_stakes(self, seat: int) -> Stakes:
        """What a computer player puts down for the coming spin."""
        setup, position = self.setup, self.seats[seat]
        if strategy := setup.strategies[seat]:
            wager = strategy.decide(position)
            return wager.stakes if isinstance(wager, Wager) else NOTHING
        random = stream(setup.seed, "npc", seat, self.spins + 1)
        return whim(setup.rules, str(setup.npcs[seat - 1].style), position.cash, random)

    def spin(self, stakes: Stakes, pocket: str | None = None, expected: Fraction | None = None) -> Spin:
        """The next spin, with the player's `stakes`. The pocket is drawn unless it is given."""
        rules, number = self.setup.rules, self.spins + 1
        seed = self.setup.wheel_seed or self.setup.seed
        pocket = pocket or rules.pocket_at(stream(seed, "wheel", number).random())
        plays = []
        for seat, position in enumerate(self.seats):
            placed = dict(self.npc_stakes(seat) if seat else stakes)
            net, held = settle(rules, placed, pocket, dict(position.held))
            plays.append(SeatResult(placed, net, position.cash + net, held))
        if expected is None or self.seats[0].held:
            expected = expected_net(rules, stakes, dict(self.seats[0].held))
        return Spin(number, pocket, rules.colours[pocket], tuple(plays), expected)

    def accepts(self, event: object) -> bool:
        """Whether `event` could come next in this game's log."""
        if isinstance(event, Spin):
            seated = len(event.plays) == len(self.seats)
            return seated and event.number == self.spins + 1 and event.pocket in self.setup.rules.colours
        return isinstance(event, TopUp | Leave)

    def after(self, event: Event) -> "State":
        if isinstance(event, Spin):
            return self._after_spin(event)
        if isinstance(event, TopUp):
            player = self.seats[0]._replace(cash=self.balance + event.amount)
            return replace(self, seats=(player, *self.seats[1:]), topped_up=self.topped_up + event.amount)
        return self._ended("left")

    def _after_spin(self, spin: Spin) -> "State":
        seats = []
        for position, play, strategy in zip(self.seats, spin.plays, self.setup.strategies, strict=True):
            memory = position.state
            if strategy and isinstance(wager := strategy.decide(position), Wager):
                memory = strategy.resolve(position, wager, spin.pocket).state
            seats.append(Position(play.cash, memory, tuple(play.held.items())))
        state = replace(
            self,
            seats=tuple(seats),
            spins=spin.number,
            staked=self.staked + sum(spin.bets.values()),
            expected_net=self.expected_net + spin.expected,
        )
        spec = self.setup.rules.spec
        if not state.can_bet(0) and not spec.top_up:
            return state._ended("ruin")
        if spec.outlast and not any(state.can_bet(seat) for seat in range(1, len(seats))):
            return state._ended("outlasted")
        return state

    def _ended(self, ending: Ending) -> "State":
        freed = tuple(Position(seat.worth, seat.state) for seat in self.seats)
        return replace(self, seats=freed, ending=ending)
