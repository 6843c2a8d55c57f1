"""What a JupyterLite page's notebook calls, once it is running in the browser."""

import json
import os
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython
from IPython.display import HTML, display

from roulette.errors import RouletteError
from roulette.play.game import Game
from roulette.settings import Settings
from roulette.text.markup import tag
from roulette.text.messages import message
from roulette.text.words import NEUTRAL_VARIABLE
from roulette.ui.context import Context
from roulette.ui.kit.plot import Plot
from roulette.ui.kit.shell import Frame
from roulette.ui.pages import study_pages
from roulette.ui.table.screen import GameScreen


def prepare(environment: Mapping[str, str]) -> None:
    """Does for this kernel what a command does for one that it starts."""
    os.environ.update(environment)
    if _context().settings.neutral:
        os.environ[NEUTRAL_VARIABLE] = "yes"
    shell: Any = get_ipython()
    shell.set_custom_exc((Exception,), _say_plainly)
    # Plotly's own way needs an extension with a second copy of plotly.js.
    formatter = shell.display_formatter.ipython_display_formatter
    formatter.for_type_by_name("plotly.graph_objs._figure", "Figure", _draw)


def screen(name: str) -> widgets.Widget:
    context = _context()
    if name == "table":
        return Frame(
            GameScreen(context, game=Game(context.rules(), seed=context.new_seed())), classes="r-page"
        )
    lab, fairness = study_pages(context).values()
    return Frame(lab() if name == "lab" else fairness(), classes="r-page")


def house_style() -> widgets.Widget:
    """Brings the stylesheet to a page whose cells may show no widget of ours."""
    return Frame(classes="r-site-style")


async def own_widgets(notebook: str, cells: Sequence[int]) -> widgets.Widget:
    """A teacher's own widgets in some cells of a notebook, which is given as JSON."""
    from roulette.lessons.notebooks.own_widgets import widgets_page

    for cell in json.loads(notebook)["cells"]:
        if cell["cell_type"] == "code":
            await import_module("pyodide_js").loadPackagesFromImports(cell["source"])
    path = Path("lesson.ipynb")
    path.write_text(notebook, encoding="utf-8")
    return widgets_page(path, cells, skip_failures=True)


def _context() -> Context:
    return Context(Settings.from_environment() or Settings())


def _say_plainly(_shell: object, kind: type, error: Exception, *_: object, **__: object) -> None:
    failure = message("This part cannot run in a browser. {cause}", cause=f"{kind.__name__}: {error}")
    text = _context().words.of(error if isinstance(error, RouletteError) else failure)
    display(HTML(str(tag("p", text, classes="r-site-refusal", role="alert"))))


def _draw(figure: Any) -> None:
    height = f"{figure.layout.height}px" if figure.layout.height else "24em"
    display(Frame(Plot(json.loads(figure.to_json()), height=height), classes="r-site-figure"))
