"""The text that the table's and the accounts' widgets put on a page."""

import re
from html import unescape

import ipywidgets as widgets

from roulette.ui.accounts.listing import RowsView
from roulette.ui.kit.plot import Plot

_TEXT_TRAITS = ("description", "placeholder", "tooltip", "text", "summary", "name", "opener")
_TEXT_KEYS = {"name", "idle", "title", "text", "label", "style", "cash", "doing", "mood", "caption"}


def shown_texts(all_widgets):
    return [text for widget in all_widgets for text in _texts(widget) if isinstance(text, str)]


def untold_charts(all_widgets):
    """The summaries that hold no figure, or that only repeat a heading."""
    markup = "".join(widget.value for widget in all_widgets if isinstance(widget, widgets.HTML))
    headings = [unescape(heading) for heading in re.findall(r"<h\d>(.*?)</h", markup)]
    summaries = [widget.summary for widget in all_widgets if isinstance(widget, Plot) and widget.figure]
    return [said for said in summaries if not re.search(r"\d", said) or said.rstrip(".") in headings]


def _texts(widget):
    yield from (getattr(widget, trait, "") for trait in _TEXT_TRAITS)
    yield from getattr(widget, "_options_labels", ())
    if isinstance(widget, widgets.HTML):
        yield unescape(re.sub("<[^>]*>", " ", widget.value))
        yield from re.findall('aria-label="([^"]*)"', widget.value)
    yield from getattr(widget, "hints", {})
    yield from getattr(widget, "texts", {}).values()
    yield from (chip[5] for chip in getattr(widget, "chips", ()))
    for row in widget.rows if isinstance(widget, RowsView) else ():
        yield from (cell[0] if isinstance(cell, tuple) else cell for cell in row)
    board, figure = getattr(widget, "board", {}), getattr(widget, "figure", {})
    boxes = [box._asdict() for box in board.get("outside", ())]
    spots = [spot | {"name": ""} for spot in (*boxes, *board.get("calls", ()))]
    board = board | {"label": board.get("label", "").replace("{spot}", "")}
    for part in (
        board,
        getattr(widget, "result", {}),
        *spots,
        *getattr(widget, "seats", ()),
    ):
        yield from (part[key] for key in _TEXT_KEYS & part.keys())
    yield from chart_texts(figure)


def chart_texts(part, shown=False):
    """Of a figure: names, titles, notes, hovers and ticks. Also whatever Plotly would write in English."""
    if isinstance(part, dict):
        keys = ("name", "text", "ticktext", "customdata", "hovertext")
        texts = [text for key, value in part.items() for text in chart_texts(value, key in keys)]
        if "xaxis" in part and "font" in part and "separators" not in part:
            texts.append("separators")
        if part.get("tickformat", "").endswith("%") and "labelalias" not in part:
            texts.append("50%")
        return texts
    if isinstance(part, list):
        return [text for value in part for text in chart_texts(value, shown)]
    return [unescape(re.sub("<[^>]*>", " ", part))] if shown and isinstance(part, str) else []
