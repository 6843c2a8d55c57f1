"""`Seats`: the widget that shows the player and the computer players."""

import traitlets
from anywidget import AnyWidget

from roulette.ui.kit.assets import script


class Seats(AnyWidget):
    _esm = script(__file__, "seats")
    name = traitlets.Unicode().tag(sync=True)
    seats = traitlets.List(traitlets.Dict()).tag(sync=True)  # as `players.seat_cards` gives them
