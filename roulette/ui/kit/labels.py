"""Controls whose labels stay text. ipywidgets hands a label to MathJax, which typesets a name like $x$."""

import ipywidgets as widgets
import traitlets

from roulette.text.markup import NOT_MATHEMATICS, Markup, as_html, tag

_STARTS_OF_FORMULAS = {ord("$"): "&#36;", ord("\\"): "&#92;"}  # as entities, they pass ipywidgets' filter


def label_markup(text: str) -> Markup:
    """A control's label, which neither the browser nor MathJax reads as anything but text.

    >>> print(label_markup("A < B"), label_markup("$x$"))
    A &lt; B <span class="mathjax_ignore tex2jax_ignore">&#36;x&#36;</span>
    """
    markup = as_html(text)
    protected = Markup(markup.translate(_STARTS_OF_FORMULAS))
    return protected if protected == markup else tag("span", protected, classes=NOT_MATHEMATICS)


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
