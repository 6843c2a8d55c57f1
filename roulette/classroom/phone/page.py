"""The files of a student's page. They are the same for everybody, and so are packed once."""

import gzip
import inspect
from functools import cache
from pathlib import Path

from jinja2 import Template

from roulette.classroom.activities import kinds
from roulette.classroom.phone.seating import own_seat_panel
from roulette.text.words import Words
from roulette.ui.kit.assets import script, stylesheet

MAX_MESSAGE_BYTES = 8192


@cache
def packed_page(words: Words) -> bytes:
    template = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"), autoescape=True)
    contents = {"styles": stylesheet(), "script": script(__file__, "phone"), "most_bytes": MAX_MESSAGE_BYTES}
    return gzip.compress(template.render(words=words, own_seat=own_seat_panel(words), **contents).encode())


@cache
def packed_scripts() -> dict[str, bytes]:
    """Each activity's phone.js, if there is one beside its view."""
    views = {name: Path(inspect.getfile(kind.phone)) for name, kind in kinds().items()}
    return {
        name: gzip.compress(script(view, "phone").encode())
        for name, view in views.items()
        if view.with_name("phone.js").exists()
    }
