"""`Context`: what every screen of one page needs to know."""

import os
from functools import cached_property
from itertools import count
from pathlib import Path

from roulette.languages import checked_language
from roulette.play.game import check_seed
from roulette.play.streams import fresh_seed
from roulette.rules.table import PRESETS, Rules, TableLike
from roulette.settings import VISIT_VARIABLE, Settings
from roulette.text.markup import Markup, tag


class Context:
    """A page's settings, wording and tables.

    `tables` holds all that a page may choose from; `table` is the one that was asked for, if any.
    """

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.table = Rules.from_json(settings.table) if settings.table else None
        self.words = settings.words
        self._games = count()

    @classmethod
    def for_notebook(
        cls,
        table: TableLike | None = None,
        *,
        seed: int | None = None,
        neutral: bool = False,
        language: str | None = None,
    ) -> "Context":
        """The context of a widget in a cell. In a served notebook the command's flags hold as well."""
        check_seed(seed)
        if not (served := Settings.from_environment()):
            served = Settings()
            _prepare_jupyter()
        return cls(
            Settings(
                table=served.table if table is None else Rules.load(table).to_json(),
                seed=served.seed if seed is None else seed,
                neutral=neutral or served.neutral,
                # A served page is in its reader's language, whichever the notebook was written in.
                language=served.language or checked_language(language),
            )
        )

    @cached_property
    def tables(self) -> dict[str, Rules]:
        presets = {name: Rules.load(name) for name in PRESETS}
        return presets | {self.table.name: self.table} if self.table else presets

    def rules(self, default: str = "outlast") -> Rules:
        return self.table or Rules.load(default)

    def new_seed(self) -> str:
        """A seed for one game. Under a seed, the first visitor's first game is `Game(seed=seed)`."""
        seed, visit, game = self.settings.seed, os.environ.get(VISIT_VARIABLE, "0"), next(self._games)
        if seed is None:
            return fresh_seed()
        return str(seed) if (visit, game) == ("0", 0) else f"{seed}/{visit}/{game}"


def _prepare_jupyter() -> None:
    """Runs the script that a served page has in its head. As an output, it arrives ahead of any widget."""
    from IPython.core.getipython import get_ipython
    from IPython.display import publish_display_data

    if hasattr(get_ipython(), "kernel"):
        source = (Path(__file__).with_name("kit") / "abort_signal.js").read_text(encoding="utf-8")
        publish_display_data({"text/html": tag("script", Markup(source)), "text/plain": ""})
