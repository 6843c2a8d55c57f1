"""A class's three kinds of page, with no browser."""

import json
import re

import ipywidgets

from roulette.classroom.pages.console import Console
from roulette.classroom.pages.projector import Projector
from roulette.classroom.ticket import Ticket
from roulette.settings import Settings
from roulette.text.messages import catalogued
from roulette.ui.context import Context
from tests.classroom.pupils import Handset

PAGES = {"student": Handset, "projector": Projector, "teacher": Console}


def open_page(folder, role, neutral=False, language="", **ticket):
    if role == "student":
        return Handset(folder, neutral=neutral, language=language)
    context = Context(Settings(data=str(folder), neutral=neutral, language=language))
    page = PAGES[role](context, Ticket(role=role, **{"join_url": "http://host/"} | ticket))
    page.look()
    return page


def tree(widget):
    return [widget, *(part for child in getattr(widget, "children", ()) for part in tree(child))]


def control(page, name):
    return next(widget for widget in tree(page) if getattr(widget, "description", "") == name)


def press(console, *names):
    for name in names:
        console.look()
        control(console, console.words.of(catalogued(name))).click()


def contents(page):
    """All that the browser is sent, but scripts, styles and the ids of widgets."""
    page.look()
    if isinstance(page, Handset):
        return json.dumps(page.shown, ensure_ascii=False)
    assert not page.alert.text
    states = [{k: v for k, v in w.get_state().items() if k not in ("_esm", "_css")} for w in tree(page)]
    return re.sub(r"IPY_MODEL_\w+", "", json.dumps(states, ensure_ascii=False))


def wording(page):
    """What can be read or heard, without tags, class names or the keys of traits."""
    if isinstance(page, Handset):
        return page.wording
    contents(page)
    parts = []
    for widget in tree(page):
        parts += [getattr(widget, trait, "") for trait in ("description", "text", "summary")]
        parts += getattr(widget, "_options_labels", ())
        figure = str(getattr(widget, "figure", "")).replace(r"\xa0", "\xa0").replace(r"\u202f", "\u202f")
        parts += re.findall(r"'(?:text|name|ticktext)': \[?'(.*?)'[],}]", figure)
        markup = widget.value if isinstance(widget, ipywidgets.HTML) else getattr(widget, "html", "")
        parts += [markup, *re.findall('aria-label="(.*?)"', markup)]
        parts += re.findall("&quot;(?:text|name)&quot;:&quot;(.*?)&quot;", markup)
    return re.sub(r"<.*?>", " ", " ".join(map(str, parts)))
