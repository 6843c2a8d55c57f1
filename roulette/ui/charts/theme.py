"""The colours and type that pages and charts share, and the frame of every figure.

A figure is a plain dict, because importing Plotly's classes costs each visitor's kernel seconds.
"""

from html import escape
from typing import Any, TypeAlias

Figure: TypeAlias = dict[str, Any]
Trace: TypeAlias = dict[str, Any]

FONT = '"Not equal", system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", sans-serif'

# The stylesheets know each of these as `--r-NAME`.
PALETTE = {
    "night": "#08211a",  # behind everything
    "panel": "#0d2f25",  # cards and charts
    "raised": "#174536",  # buttons and fields
    "felt": "#0f5c3c",
    "line": "#2c5b4b",  # rules and grid lines
    "ink": "#f6f1e1",
    "muted": "#b9cfc2",
    "brass": "#e8c468",
    "wood": "#5a3218",
    "win": "#8fe3a8",
    "loss": "#ffab9e",
}
# The player's colour, then one for each other seat or series.
SERIES = (PALETTE["brass"], "#7cc7ff", "#ff9ec4", "#9be8b4", "#c9b0ff", "#ffb070")

AXIS = {
    "gridcolor": PALETTE["line"],
    "linecolor": PALETTE["line"],
    "zerolinecolor": PALETTE["muted"],
    "tickfont": {"color": PALETTE["muted"]},
    "automargin": True,
    "ticklabeloverflow": "allow",  # the margin then grows for the last label, which Plotly would hide
    "fixedrange": True,  # on a phone, a drag should scroll the page
}


def figure(data: list[Trace], **layout: Any) -> Figure:
    """Traces in the house style. `layout` is merged, key by key, over the defaults."""
    defaults: dict[str, Any] = {
        "template": {},
        "paper_bgcolor": PALETTE["panel"],
        "plot_bgcolor": PALETTE["panel"],
        "font": {"family": FONT, "color": PALETTE["ink"], "size": 14},
        "colorway": list(SERIES),
        "margin": {"l": 12, "r": 12, "t": 12, "b": 12},
        "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "bgcolor": "rgba(0,0,0,0)"},
        "hoverlabel": {"bgcolor": PALETTE["night"], "font": {"family": FONT, "color": PALETTE["ink"]}},
        "dragmode": False,
    }
    if not any("polar" in trace.get("type", "") for trace in data):
        defaults |= {"xaxis": AXIS, "yaxis": AXIS}
    return {"data": data, "layout": _merged(defaults, layout)}


def label(text: object) -> str:
    """Users' text for a chart. Plotly would otherwise read tags in it.

    A label is not HTML: Plotly knows only a few tags and entities, and would show a quotation mark's.

    >>> label('<b>"R&D"')
    '&lt;b&gt;"R&amp;D"'
    """
    return escape(str(text), quote=False)


def bold(text: object) -> str:
    """A `label` in bold."""
    return f"<b>{label(text)}</b>"


def with_summary(chart: Figure, summary: str) -> Figure:
    """A figure that carries what it shows in words, for a screen reader, to wherever it is displayed.

    Plotly's own display has no text alternative, so the words are also in it as an invisible note.
    """
    text = label(summary).replace("$", "&#36;")  # or Plotly would take two amounts for a formula
    note = {"text": text, "opacity": 0, "showarrow": False, "xref": "paper", "yref": "paper"}
    notes = [*chart["layout"].get("annotations", ()), note]
    return chart | {"layout": chart["layout"] | {"meta": {"summary": str(summary)}, "annotations": notes}}


def summary_of(chart: Figure) -> str:
    """What `with_summary` put in a figure, or "" for any other."""
    meta = chart.get("layout", {}).get("meta")
    return str(meta.get("summary", "")) if isinstance(meta, dict) else ""


def translucent(colour: str, opacity: float) -> str:
    """A colour with an opacity.

    >>> translucent("#ff8000", 0.5)
    'rgba(255,128,0,0.5)'
    """
    return f"rgba({','.join(map(str, bytes.fromhex(colour[1:])))},{opacity})"


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        both = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = _merged(base[key], value) if both else value
    return merged
