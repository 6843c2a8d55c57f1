"""`Game`: the player's moves, checked, then recorded, then applied."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from roulette.errors import RouletteError, one_of, quoted, refused, whole_number
from roulette.play.events import Ending, Event, Leave, Spin, TopUp
from roulette.play.narration import too_little
from roulette.play.npcs import Npc, NpcChoice, seat_npcs
from roulette.play.placing import with_chips, with_rebet
from roulette.play.state import Setup, State
from roulette.play.streams import fresh_seed
from roulette.rules.describe import pocket_strip
from roulette.rules.names import shown
from roulette.rules.settlement import NOTHING, expected_net
from roulette.rules.table import Rules, Stakes, TableLike
from roulette.text.markup import Markup, for_notebook, html_table, paragraph
from roulette.text.messages import joined, message, plural

PLAYER, HOUSE = "You", "House"
MAX_REPEATS = 100_000

# Gets new events and the state that they lead to. If it raises, the game stays as it was.
Recorder = Callable[[Sequence[Event], State], None]


def check_seed(seed: object) -> None:
    """A stream is seeded with text, and Python will not write out a number of thousands of digits."""
    try:
        str(seed)
    except ValueError:
        raise refused("That seed is too long.") from None


def seat_title(name: str) -> str:
    """One of a game's names, for a screen."""
    return {PLAYER: message("You"), HOUSE: message("House")}.get(name, name)


class Game:
    """One player's game against the house, beside some computer players.

    `npcs` is how many there are, or a list with "cautious", "bold" or a betting system for each.

    >>> game = Game("outlast", seed=1)
    >>> game.bet("17", 5)
    >>> game.spin("17").net, game.balance
    (175, 195)
    """

    def __init__(
        self, rules: TableLike = "outlast", npcs: NpcChoice = 2, seed: int | str | None = None
    ) -> None:
        self.rules = Rules.load(rules)
        check_seed(seed)
        self.setup = Setup(self.rules, seat_npcs(self.rules, npcs), fresh_seed() if seed is None else seed)
        self.state = State.opening(self.setup)
        self.recorder: Recorder | None = None
        self._log: list[Event] = []
        self._spins: list[Spin] = []
        self._expected = [float(self.rules.bankroll)]
        self._last_bets = NOTHING
        self._placed: list[Stakes] = []  # the player's stakes after each move, for undo

    @classmethod
    def restore(cls, rules: Rules, npcs: NpcChoice, seed: int | str, log: Iterable[Event]) -> "Game":
        """The game that `log` describes. Its wheel carries on where it stopped."""
        game = cls(rules, npcs, seed)
        try:
            events = iter(log)
        except TypeError:
            raise refused("{log} is not a game's log.", log=quoted(log)) from None
        for event in events:
            if game.over or not game.state.accepts(event):
                raise refused("{event} does not belong in this game's log.", event=quoted(event))
            game._apply(event, game.state.after(event))
        return game

    @property
    def npcs(self) -> tuple[Npc, ...]:
        return self.setup.npcs

    @property
    def names(self) -> list[str]:
        return [PLAYER, *(npc.name for npc in self.npcs)]

    @property
    def balance(self) -> int:
        """The player's cash. Chips on the felt leave it only at the spin."""
        return self.state.balance

    @property
    def bets(self) -> dict[str, int]:
        """The player's money on each spot, for the coming spin."""
        return dict(self._placed[-1]) if self._placed else {}

    @property
    def last_bets(self) -> dict[str, int]:
        return dict(self._last_bets)

    @property
    def held(self) -> dict[str, int]:
        """The player's stakes in prison."""
        return dict(self.state.seats[0].held)

    @property
    def over(self) -> bool:
        return self.state.ending is not None

    @property
    def ending(self) -> Ending | None:
        return self.state.ending

    @property
    def needs_top_up(self) -> bool:
        return not self.over and not self.state.can_bet(0)

    @property
    def log(self) -> Sequence[Event]:
        return tuple(self._log)

    @property
    def spins(self) -> Sequence[Spin]:
        return tuple(self._spins)

    @property
    def nets(self) -> dict[str, int]:
        """What the house and each seat have won. They sum to zero; top-ups do not count."""
        seats = [self.state.net, *(seat.cash - self.rules.bankroll for seat in self.state.seats[1:])]
        return {HOUSE: -sum(seats), **dict(zip(self.names, seats, strict=True))}

    @property
    def scores(self) -> dict[str, int]:
        """The house's net take, and each seat's cash."""
        cash = (seat.cash for seat in self.state.seats)
        return {HOUSE: self.nets[HOUSE], **dict(zip(self.names, cash, strict=True))}

    @property
    def balances(self) -> dict[str, list[int]]:
        """Each seat's cash at the start and after every spin."""
        return {
            name: [self.rules.bankroll, *(spin.plays[seat].cash for spin in self._spins)]
            for seat, name in enumerate(self.names)
        }

    @property
    def expected_balances(self) -> list[float]:
        """The player's balance if every bet had returned exactly its expected net."""
        return list(self._expected)

    def bet(self, bet: str | int, amount: int | None = None) -> None:
        """Adds `amount` (one chip by default) to a bet."""
        self.rules.chips(bet)  # refuses what is no bet
        more = self.rules.stakes({str(bet): self.rules.chip if amount is None else amount})
        self._require_open()
        self._placed.append(with_chips(self.rules, self.bets, more, self.balance))

    def undo(self) -> None:
        self._require_chips()
        self._placed.pop()

    def clear(self) -> None:
        self._placed.clear()

    def rebet(self) -> None:
        """Adds the bets of the last spin that had any."""
        self._placed.append(self._with_last_bets())

    def spin(self, pocket: str | int | None = None) -> Spin:
        """Settles the chips on a drawn pocket, or on the given result of a real wheel."""
        self._require_spin()
        spin = self.state.spin(self.bets, None if pocket is None else self.rules.pocket(pocket))
        self._commit([(spin, self.state.after(spin))])
        return spin

    def repeat(self, times: int) -> list[Spin]:
        """Spins the chips on the felt, or else the last bets, until `times` or until they do not fit."""
        times = whole_number(times, message("The number of spins"), most=MAX_REPEATS)
        stakes = self._repeatable()
        expected = expected_net(self.rules, stakes)
        steps: list[tuple[Spin, State]] = []
        state = self.state
        while len(steps) < times and not state.ending and sum(stakes.values()) <= state.balance:
            spin = state.spin(stakes, expected=expected)
            state = state.after(spin)
            steps.append((spin, state))
        self._commit(steps)
        return [spin for spin, _ in steps]

    def top_up(self, amount: int) -> None:
        self._require_open()
        if not self.rules.spec.top_up:
            raise refused("The {name} table has no top-ups.", name=self.rules.title)
        event = TopUp(self.rules.whole_chips(amount, message("A top-up")))
        self._commit([(event, self.state.after(event))])

    def leave(self) -> None:
        self._require_open()
        self._commit([(Leave(), self.state.after(Leave()))])

    def refusal(self, move: str) -> str | None:
        """Why "spin", "undo", "rebet", "repeat" or "leave" would be refused now, by its own checks."""
        checks: Mapping[str, Callable[[], Any]] = {
            "spin": self._require_spin,
            "undo": self._require_chips,
            "rebet": self._with_last_bets,
            "repeat": self._repeatable,
            "leave": self._require_open,
        }
        one_of(move, "move", list(checks))
        try:
            checks[move]()
        except RouletteError as error:
            return str(error)
        return None

    def _with_last_bets(self) -> Stakes:
        self._require_open()
        return with_rebet(self.rules, self.bets, self._last_bets, self.balance)

    def _repeatable(self) -> Stakes:
        self._require_open()
        stakes = self.bets or self._last_bets
        if not stakes:
            raise refused("Place a bet first: there is nothing to repeat.")
        self.rules.check(stakes, self.balance)
        return stakes

    def _require_open(self) -> None:
        if self.over:
            raise refused("The game is over.")

    def _require_chips(self) -> None:
        if not self._placed:
            raise refused("You have no chips on the table.")

    def _require_spin(self) -> None:
        self._require_open()
        if self.needs_top_up:
            short = (
                too_little(self.rules, self.balance) if self.balance else message("You have no cash left.")
            )
            raise RouletteError(joined([short, message("Top up, or leave the table.")]))
        if self.rules.spec.must_bet and not self._placed and not self.held:
            chip = self.rules.money(self.rules.chip)
            raise refused("Place a bet of at least {chip} before you spin.", chip=chip)

    def _commit(self, steps: Sequence[tuple[Event, State]]) -> None:
        if self.recorder:
            self.recorder([event for event, _ in steps], steps[-1][1])
        for event, state in steps:
            self._apply(event, state)

    def _apply(self, event: Event, state: State) -> None:
        self.state = state
        self._log.append(event)
        if not isinstance(event, TopUp):
            self._placed.clear()
        if isinstance(event, Spin):
            self._spins.append(event)
            self._expected.append(self.rules.bankroll + state.topped_up + float(state.expected_net))
            self._last_bets = event.bets or self._last_bets

    def __repr__(self) -> str:
        status = f", ended: {self.ending}" if self.over else ""
        cash = self.rules.money(self.balance)
        return f"<Game at {self.rules.name}: {cash} after {self.state.spins} spins{status}>"

    def _repr_html_(self) -> Markup:
        money, nets = self.rules.money, self.nets
        rows = [
            [seat_title(name), money(score), money(nets[name], signed=True)]
            for name, score in self.scores.items()
        ]
        standing = plural(
            "Game at the {table} table: {cash} after {count} spin.",
            "Game at the {table} table: {cash} after {count:,} spins.",
            self.state.spins,
            table=self.rules.title,
            cash=money(self.balance),
        )
        chips = [
            message("{amount} on {bet}", amount=money(amount), bet=shown(spot))
            for spot, amount in self.bets.items()
        ]
        felt = message("On the felt: {bets}", bets=joined(chips, ", ")) if chips else ""
        return for_notebook(
            paragraph(message("The game is over.") if self.over else felt, lead=standing),
            pocket_strip(self.rules, (spin.pocket for spin in self._spins[-20:])),
            html_table([[message("Seat"), message("Score"), message("Net")], *rows]),
        )
