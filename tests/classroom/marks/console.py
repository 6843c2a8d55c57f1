"""The Marks tab of a console, with no browser."""

import html
import re

from roulette.classroom.marks.file_drop import FileDrop
from roulette.classroom.marks.tab import Clickable
from roulette.lessons.hand_in import MAX_BYTES
from tests.classroom.screens import open_page, tree, wording


def marks_tab(folder, **options):
    console = open_page(folder, "teacher", **options)
    console.turn_to(console.words("Marks"))
    return console


def markup(console):
    console.look()
    return "".join(widget.value for widget in tree(console) if isinstance(widget, Clickable))


def said(console):
    return " ".join(html.unescape(wording(console) + re.sub("<.*?>", " ", markup(console))).split())


def click(console, opened):
    assert f'data-open="{opened}"' in markup(console)
    next(widget for widget in tree(console) if isinstance(widget, Clickable))._handle_custom_msg(opened, [])


def send(console, *files, first=True, last=True):
    """As file_drop.js does."""
    sent = [content for _, content in files if len(content) <= MAX_BYTES]
    sizes = [(name, len(content) if len(content) <= MAX_BYTES else None) for name, content in files]
    receiver = next(widget for widget in tree(console) if isinstance(widget, FileDrop))
    receiver._handle_custom_msg({"files": sizes, "first": first, "last": last}, [memoryview(b"".join(sent))])
