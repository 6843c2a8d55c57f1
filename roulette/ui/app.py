"""The two ways in: the table for a notebook's cell, and the dashboard for Voilà."""

import ipywidgets as widgets

from roulette.play.game import Game
from roulette.play.npcs import NpcChoice
from roulette.rules.table import TableLike
from roulette.settings import Settings
from roulette.ui import kit
from roulette.ui.context import Context
from roulette.ui.kit.shell import Frame, Shell
from roulette.ui.pages import study_pages
from roulette.ui.table.screen import GameScreen


def app(
    table: TableLike = "outlast",
    *,
    npcs: NpcChoice = 2,
    seed: int | None = None,
    neutral: bool = False,
    language: str | None = None,
) -> widgets.Widget:
    """The table as a widget, with no login and nothing stored."""
    context = Context.for_notebook(table, seed=seed, neutral=neutral, language=language)
    screen = GameScreen(context, game=Game(context.rules(), npcs, context.new_seed()))
    return kit.in_language(Frame(screen), context.words)


def dashboard() -> widgets.Widget:
    """The whole page, as the `roulette` command set it up. Under plain Voilà it has no login."""
    context = Context(Settings.from_environment() or Settings())
    if context.settings.login:
        from roulette.ui.accounts import Lobby

        return Lobby(context)
    shell = Shell(context, whole_page=True)
    shell.offer_languages(context.words, unsaved=".r-body")
    game = Game(context.rules(), seed=context.new_seed())
    shell.show_pages({context.words("Table"): lambda: GameScreen(context, game=game), **study_pages(context)})
    return shell
