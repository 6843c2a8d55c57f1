"""The scripts and stylesheets in static/, as the single strings that anywidget wants."""

import re
from functools import cache
from pathlib import Path

from roulette.charts.theme import FONT, PALETTE, SERIES
from roulette.rules.describe import POCKET_PAINT

STATIC = Path(__file__).with_name("static")
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\w+)\.js";$', re.MULTILINE)


@cache
def script(name: str) -> str:
    """static/NAME.js with the files that it imports written in, since a widget's module has no address."""
    source = (STATIC / f"{name}.js").read_text(encoding="utf-8")
    return _IMPORT.sub(lambda found: script(found[1]), source)


@cache
def stylesheet() -> str:
    """The palette as CSS variables, then theme.css and controls.css, then every other sheet."""
    variables = {"font": FONT, **PALETTE, **{f"seat-{seat}": colour for seat, colour in enumerate(SERIES)}}
    rules = [f":root{{{''.join(f'--r-{name}:{value};' for name, value in variables.items())}}}"]
    rules += [f".r-{name}{{--fill:{fill};--on-fill:{ink}}}" for name, (fill, ink) in POCKET_PAINT.items()]
    sheets = sorted(STATIC.glob("*.css"), key=lambda s: (s.stem != "theme", s.stem != "controls", s.stem))
    return "\n".join([*rules, *(sheet.read_text(encoding="utf-8") for sheet in sheets)])
