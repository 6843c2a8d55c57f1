"""`GameBlock`: the data of a lesson's game, and what each action does to it."""

from contextlib import suppress
from functools import cached_property
from typing import Any, Self

import msgspec

from roulette.errors import RouletteError, refused
from roulette.lessons.blocks.block import Action, Block, BlockContext, Change, unknown_action
from roulette.lessons.blocks.game.state import Preferences, ResumedGame, SavedGame, Standing, TableState
from roulette.lessons.blocks.game.view import TableView
from roulette.lessons.blocks.wheel import STOPPED
from roulette.play.game import Game
from roulette.play.npcs import style_fields, style_from
from roulette.play.system import System
from roulette.rules.table import Rules, stored_rules
from roulette.text.markup import Markup
from roulette.text.messages import message
from roulette.text.words import Words
from roulette.ui.table import commentary
from roulette.ui.table.board import typed_stake
from roulette.ui.typed import typed_number

MAX_SPOT_NAME = 60  # characters


class GameBlock(Block, frozen=True, kw_only=True, tag="game"):
    """`Game` checks and makes every move, as it does at the table. Only an action's seed moves the wheel."""

    table: str  # `Rules.to_json()`
    npcs: str = "[]"  # JSON, with the `style_fields` of each computer player

    slow = True

    @classmethod
    def like(cls, game: Game) -> Self | None:
        """With the table and the players of `game`. None if one follows a system that is not just data."""
        styles = [npc.style for npc in game.npcs]
        with suppress(RouletteError):
            npcs = msgspec.json.encode(list(map(style_fields, styles)), enc_hook=str).decode()
            block = cls(table=game.rules.to_json(), npcs=npcs)
            if block.styles == styles:
                return block
        return None

    @property
    def rules(self) -> Rules:
        return stored_rules(self.table)

    @cached_property
    def styles(self) -> list[str | System]:
        seats: list[dict[str, Any]] = msgspec.json.decode(self.npcs)
        return list(map(style_from, seats))

    def start(self, seed: str) -> TableState:
        return TableState(self._new_game(seed), Preferences(self.rules.chip))

    def update(self, state: TableState, action: Action, context: BlockContext) -> Change:
        state = state._replace(preferences=self._preferences_after(state.preferences, action))
        if action.name == STOPPED:
            if state.coming and action.field("turn") == str(state.coming.game.spins):
                state = state._replace(shown=state.coming, coming=None)
        elif action.name in ("amount", "ledger"):
            pass  # these change only a preference
        elif not state.coming:
            state = self._after_move(state, action, context.words)
        elif action.name == "bet":
            raise refused("Bets are closed. The wheel is turning…")
        return Change(state)

    def view(self, state: TableState, context: BlockContext) -> Markup:
        return TableView(ResumedGame(self.rules, self.styles, state.shown.game), state, context.words).html()

    def _new_game(self, seed: str) -> Standing:
        return Standing(SavedGame.opening(self.rules, self.styles, seed))

    def _preferences_after(self, before: Preferences, action: Action) -> Preferences:
        """Every action brings the Amount and the switches as they then stood in the browser."""
        amount = before.amount
        with suppress(RouletteError):  # half-typed; a tap on the layout will say what is wrong
            amount = typed_stake(self.rules, action.field("amount"), action.words)
        maths = bool(action.place("value", 2)) if action.name == "ledger" else before.maths
        return Preferences(amount, bool(action.field("sound")), bool(action.field("quick")), maths)

    def _after_move(self, state: TableState, action: Action, words: Words) -> TableState:
        game = ResumedGame(self.rules, self.styles, state.shown.game, wheel_seed=action.seed)
        was_held, asked, state = game.held, state.asking, state._replace(asking="")

        def after(outcome: commentary.Outcome) -> Standing:
            return Standing(game.saved(), words.of(outcome.news), outcome.net, outcome.undecided)

        shown = state.shown
        match action.name:
            case "spin":
                return state._replace(coming=after(commentary.spin_outcome(game, game.spin(), was_held)))
            case "repeat":
                times = commentary.REPEATS[action.place("value", len(commentary.REPEATS))]
                spins = game.repeat(times)
                return state._replace(shown=after(commentary.repeat_outcome(game, spins, was_held, times)))
            case "new game" if game.over or not game.state.spins:
                return state._replace(shown=self._new_game(action.seed))
            case "new game":
                return state._replace(asking="new game")
            case "leave" if not game.over:
                return state._replace(asking="leave")
            case "yes" if asked == "new game":
                return state._replace(shown=self._new_game(action.seed))
            case "yes" if asked == "leave":
                game.leave()
                shown = shown._replace(news="")
            case "yes" | "cancel" | "leave":
                pass  # the question is already closed, or the game already over
            case "top up":
                game.top_up(typed_number(action.field("top-up"), message("A top-up"), action.words))
                shown = shown._replace(news=words("You have {cash}.", cash=self.rules.money(game.balance)))
            case "bet":
                game.bet(
                    action.field("spot")[:MAX_SPOT_NAME],
                    typed_stake(self.rules, action.field("amount"), action.words),
                )
            case "undo":
                game.undo()
            case "clear":
                game.clear()
            case "rebet":
                game.rebet()
            case _:
                raise unknown_action()
        return state._replace(shown=shown._replace(game=game.saved()))
