"""`Plot`: a Plotly figure in a small widget. FigureWidget would send 5 MB of script for each one."""

import gzip
from typing import Any

import traitlets
from anywidget import AnyWidget

from roulette.settings import Settings
from roulette.text.words import Words
from roulette.ui.charts.library import packed_plotly
from roulette.ui.charts.theme import Figure, summary_of
from roulette.ui.kit.assets import script


class PlotlyWidget(AnyWidget):
    """A widget that gets plotly.js to the page once: from the launcher, or else through the kernel."""

    figure = traitlets.Dict().tag(sync=True)
    plotly_url = traitlets.Unicode(allow_none=True).tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        super().__init__(plotly_url=(Settings.from_environment() or Settings()).plotly_url, **traits)
        self.on_msg(self._send_library)

    def _send_library(self, _: object, content: object, __: object) -> None:
        if isinstance(content, dict) and content.get("wants") == "plotly" and not self.plotly_url:
            unpacked = content.get("packed") is False  # Safari before 16.4 cannot unpack it
            self.send({"has": "plotly"}, [gzip.decompress(packed_plotly()) if unpacked else packed_plotly()])


class Plot(PlotlyWidget):
    """A chart. Set `figure` to redraw it. `summary` gives a screen reader its finding, in figures."""

    _esm = script(__file__, "plot")
    summary = traitlets.Unicode().tag(sync=True)
    file_name = traitlets.Unicode().tag(sync=True)  # if given, a button saves the chart as a PNG
    texts = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        figure: Figure | None = None,
        summary: str = "",
        *,
        height: str = "20em",
        file_name: str = "",
        words: Words | None = None,
    ) -> None:
        words = words or Words.in_force()
        super().__init__(
            texts={"chart": words("Chart"), "save": words("Save chart")},
            figure=figure or {},
            summary=summary or summary_of(figure or {}),
            file_name=file_name,
            layout={"height": height},
            _dom_classes=("r-plot",),
        )
