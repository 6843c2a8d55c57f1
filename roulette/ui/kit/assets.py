"""The scripts and stylesheets that lie beside their widgets, as the single strings that anywidget wants."""

import re
from functools import cache
from pathlib import Path

from roulette.rules.describe import POCKET_PAINT
from roulette.ui.charts.theme import FONT, PALETTE, SERIES

_PACKAGE = Path(__file__).parents[2]
_WIDGET_FOLDERS = ("ui", "lessons", "classroom")
_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[\w./]+)\.js";$', re.MULTILINE)
# No browser is sent our comments. In a script, only those on a line of their own are sure not to be text.
_SCRIPT_COMMENT = re.compile(r"^ *//.*\n", re.MULTILINE)
_SHEET_COMMENT = re.compile(r"/\*.*?\*/\n?", re.DOTALL)


@cache
def script(beside: str | Path, name: str, *more: Path) -> str:
    """NAME.js and any `more`, with each import written in once, since a widget's module has no address."""
    seen: set[Path] = set()

    def inlined(path: Path) -> str:
        if path in seen:
            return ""
        seen.add(path)
        source = _SCRIPT_COMMENT.sub("", path.read_text(encoding="utf-8"))
        return _IMPORT.sub(lambda found: inlined((path.parent / f"{found[1]}.js").resolve()), source)

    return "\n".join(inlined(path.resolve()) for path in (*more, Path(beside).parent / f"{name}.js"))


def palette() -> str:
    """The charts' colours as CSS variables, which every sheet relies on."""
    variables = {"font": FONT, **PALETTE, **{f"seat-{seat}": colour for seat, colour in enumerate(SERIES)}}
    rules = [f":root{{{''.join(f'--r-{name}:{value};' for name, value in variables.items())}}}"]
    rules += [f".r-{name}{{--fill:{fill};--on-fill:{ink}}}" for name, (fill, ink) in POCKET_PAINT.items()]
    return "\n".join(rules)


@cache
def stylesheet() -> str:
    """The palette, then theme.css and controls.css, then every other sheet."""
    sheets = [sheet for folder in _WIDGET_FOLDERS for sheet in (_PACKAGE / folder).rglob("*.css")]
    sheets.sort(key=lambda sheet: (sheet.stem != "theme", sheet.stem != "controls", sheet.stem))
    rules = (_SHEET_COMMENT.sub("", sheet.read_text(encoding="utf-8")) for sheet in sheets)
    return "\n".join([palette(), *rules])
