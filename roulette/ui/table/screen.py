"""`GameScreen`: set-up, table and end screen, game after game."""

from collections.abc import Callable, Sequence

from roulette.play.game import Game
from roulette.play.npcs import NpcChoice, seat_npcs
from roulette.rules.table import Rules
from roulette.ui import kit
from roulette.ui.context import Context
from roulette.ui.kit.shell import Frame
from roulette.ui.table.setup import SetupScreen
from roulette.ui.table.table import Action, Table

StartGame = Callable[[Rules, NpcChoice], Game]


class GameScreen(kit.Box):
    """Opens on `game`, or else on the set-up. The first set-up starts at `rules` if they are given.

    `start` makes each new game, by default one that is not stored. `more_steps` are further buttons for
    the end screen. A game that is open when another starts is left first.
    """

    def __init__(
        self,
        context: Context,
        start: StartGame | None = None,
        game: Game | None = None,
        more_steps: Sequence[Action] = (),
        rules: Rules | None = None,
    ) -> None:
        super().__init__()
        self._context, self._more_steps, self._wished = context, more_steps, rules
        self._start = start or (lambda rules, npcs: Game(rules, npcs, context.new_seed()))
        self.table: Table | None = None
        if game:
            self._sit_down(game)
        else:
            self.show(SetupScreen(context, rules or context.rules(), self._begin))

    @property
    def spinning(self) -> bool:
        """Whether the game holds a result that the page must not show yet."""
        return self.table is not None and self.table.wheel.spinning

    @property
    def game(self) -> Game | None:
        return self.table.game if self.table else None

    def choose(self) -> None:
        """Shows the set-up. The game in hand stays open behind it."""
        if self.table:
            kit.set_visible(self.table, False)
            game = self.table.game
            setup = SetupScreen(
                self._context, self._wished or game.rules, self._begin, self._back, not game.over
            )
            self.show(self.table, setup)

    def _back(self) -> None:
        kit.set_visible(self.table, True)
        self.show(self.table)

    def _begin(self, rules: Rules, npcs: NpcChoice) -> None:
        seat_npcs(rules, npcs)  # a refused set-up must not cost the open game
        if self.game and not self.game.over:
            self.game.leave()
        self._sit_down(self._start(rules, npcs))
        self._wished = None

    def _sit_down(self, game: Game) -> None:
        sound, quick = (self.table.sound.value, self.table.quick.value) if self.table else (True, False)
        words = self._context.words
        self.table = Table(game, words, [(words("New game"), self.choose), *self._more_steps], sound, quick)
        self.show(self.table)


def quiet_table(context: Context, game: Game) -> Frame:
    """`game` in a frame of its own, with the sound off and quick spins, as a lesson has it."""
    screen = GameScreen(context, game=game)
    assert screen.table is not None
    screen.table.sound.value, screen.table.quick.value = False, True
    return kit.in_language(Frame(screen), context.words)
