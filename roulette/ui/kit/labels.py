"""Controls whose labels stay text. ipywidgets hands a label to MathJax, which typesets a name like $x$."""

from html import escape

import ipywidgets as widgets
import traitlets

_STARTS_OF_FORMULAS = {ord("$"): "&#36;", ord("\\"): "&#92;"}  # as entities, they pass ipywidgets' filter


def label_markup(text: str) -> str:
    """
    >>> label_markup("A < B"), label_markup("$x$")
    ('A &lt; B', '<span class="mathjax_ignore tex2jax_ignore">&#36;x&#36;</span>')
    """
    markup = escape(text, quote=False)
    protected = markup.translate(_STARTS_OF_FORMULAS)
    return (
        markup if protected == markup else f'<span class="mathjax_ignore tex2jax_ignore">{protected}</span>'
    )


class PlainLabel(traitlets.HasTraits):
    """A base class to list before the control's own. In Python, `description` is still the plain text."""

    description = traitlets.Unicode().tag(sync=True, to_json=lambda text, _: label_markup(text))
    description_allow_html = traitlets.Bool(True).tag(sync=True)


class Field(PlainLabel, widgets.Text):
    pass


class Switch(PlainLabel, widgets.Checkbox):
    pass


class Slider(PlainLabel, widgets.IntSlider):
    pass
