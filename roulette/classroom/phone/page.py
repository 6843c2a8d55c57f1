"""The files of a student's page. They are the same for everybody in a language, and so are packed once."""

import gzip
import inspect
from functools import cache
from pathlib import Path

from roulette.classroom.activities import kinds
from roulette.classroom.phone.seating import own_seat_panel
from roulette.languages import offered_languages
from roulette.lessons.carriers.scripts import with_blocks
from roulette.text.markup import Markup
from roulette.text.templates import page
from roulette.text.words import Words
from roulette.ui.kit.assets import script, stylesheet
from roulette.ui.kit.language_menu import language_menu

MAX_MESSAGE_BYTES = 16384  # a written answer of 2,000 characters can take 12,000


@cache
def packed_page(words: Words, teachers: Words, plotly_url: str) -> bytes:
    html = page(
        "classroom/phone/page.html",
        words,
        language="" if words == teachers else words.language,
        language_menu=language_menu(words, offered_languages(teachers)),
        own_seat=own_seat_panel(words),
        styles=Markup(stylesheet()),
        script=Markup(script(__file__, "phone")),
        most_bytes=MAX_MESSAGE_BYTES,
        plotly_url=plotly_url,
    )
    return gzip.compress(html.encode())


@cache
def packed_scripts() -> dict[str, bytes]:
    """The scripts that are fetched on use: a lesson's, and any phone.js beside an activity's view."""
    views = {name: Path(inspect.getfile(kind.phone)) for name, kind in kinds().items()}
    scripts = {
        name: script(view, "phone") for name, view in views.items() if view.with_name("phone.js").exists()
    }
    scripts["lesson"] = with_blocks(__file__, "lesson")
    return {name: gzip.compress(source.encode()) for name, source in scripts.items()}
