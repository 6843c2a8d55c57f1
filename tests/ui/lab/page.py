"""The Lab's widgets, used as a visitor would. With no event loop, a question is answered at once."""

import csv
import html
import io
import json
import re

import ipywidgets as widgets

from roulette import lab
from roulette.ui import kit
from roulette.ui.kit.download import Download
from tests.text.pseudo import in_greek
from tests.ui.shown import chart_texts


class Page:
    def __init__(self, *arguments, **settings):
        self.root = lab(*arguments, **settings)

    def shown(self, kind=widgets.Widget, within=None):
        widget = within or self.root
        if "r-hidden" in widget._dom_classes:
            return []
        inner = [found for child in getattr(widget, "children", ()) for found in self.shown(kind, child)]
        return [widget, *inner] if isinstance(widget, kind) else inner

    def control(self, name):
        return next(widget for widget in self.shown() if getattr(widget, "description", "") == name)

    def click(self, *names):
        for name in names:
            self.control(name).click()

    def press(self, *names):
        """Clicks, under the pseudo-locale."""
        self.click(*map(in_greek, names))

    def ask(self, *toggles, **fields):
        self.click(*toggles)
        self.fill(**fields)
        self.click("Run")

    def fill(self, **fields):
        for name, value in fields.items():
            self.control(name.replace("_", " ")).value = value

    def exact(self, figure, system="Martingale"):
        rows = self.download()
        return next(float(row["exact"]) for row in rows if (row["system"], row["figure"]) == (system, figure))

    def download(self):
        _, content = self.shown(Download)[0]._make()
        return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))

    @property
    def alert(self):
        return self.shown(kit.Alert)[0].text

    @property
    def text(self):
        parts = [re.sub("<[^>]*>", " ", each.value) for each in self.shown(widgets.HTML)]
        for widget in self.shown():
            names = ("description", "tooltip", "placeholder", "summary", "text", "_options_labels", "figure")
            parts += [json.dumps(getattr(widget, name, ""), ensure_ascii=False) for name in names]
        return " ".join(parts)

    @property
    def python(self):
        markup = " ".join(each.value for each in self.shown(widgets.HTML))
        return html.unescape(re.search("<pre[^>]*>(.*)</pre>", markup, re.DOTALL)[1])

    @property
    def figures(self):
        """The cells of each row of the table of figures."""
        markup = next(each.value for each in self.shown(widgets.HTML) if "r-lab-figures" in each.value)
        rows = re.findall("<tr>(.*?)</tr>", markup.partition("<tbody>")[2])
        cells = (re.findall("<td>(.*?)</td>", row) for row in rows)
        return [[html.unescape(re.sub("<[^>]*>", "", cell)) for cell in row] for row in cells]

    @property
    def prose(self):
        """What is there to read, without the Python and without the keys of the charts."""
        markup = " ".join(each.value for each in self.shown(widgets.HTML))
        parts = [html.unescape(re.sub("(?s)<pre.*</pre>|<[^>]*>", " ", markup))]
        parts += re.findall('aria-label="([^"]*)"', markup)
        for widget in self.shown():
            parts += [
                getattr(widget, name, "") or ""
                for name in ("description", "tooltip", "placeholder", "summary", "text")
            ]
            parts += [*getattr(widget, "_options_labels", ()), *getattr(widget, "texts", {}).values()]
            parts += chart_texts(getattr(widget, "figure", {}))
        return " ".join(parts)
