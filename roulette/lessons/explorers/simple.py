"""`SimpleExplorer`: some controls, and a function from their values to figures and charts."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, unknown_action
from roulette.lessons.explorers.explorer import Explorer, Results
from roulette.text.markup import Markup, fragment
from roulette.text.messages import numeric
from roulette.text.words import Words
from roulette.ui import plain

FINE_SLIDER = 20  # from this many positions, a finger needs buttons to move by one
AGAIN = "again"  # the action. Each other action is the place of a control, which is also its field's name


class Slider(NamedTuple):
    name: str
    values: Sequence[float]
    start: float

    @property
    def first_place(self) -> int:
        return self.values.index(self.start)

    def place_after(self, place: int, action: Action) -> int:
        """The browser sends only a position, so it cannot ask for more work than is on offer."""
        if step := {"less": -1, "more": 1}.get(action.field("value")):
            return max(0, min(place + step, len(self.values) - 1))
        return action.place(action.name, len(self.values))

    def view(self, action: str, place: int, words: Words) -> Markup:
        readings = [words.of(numeric(f"{value:,}")) for value in self.values]
        steppers = plain.row(
            controls.button(words("One less"), action, "r-repeats", value="less"),
            controls.button(words("One more"), action, "r-repeats", value="more"),
        )
        slider = plain.slider(words.of(self.name), action, readings, place, data_on_input=action)
        return fragment(slider, len(readings) >= FINE_SLIDER and steppers)


class Buttons(NamedTuple):
    options: Mapping[str, Any]  # by label

    @property
    def values(self) -> Sequence[Any]:
        return list(self.options.values())

    @property
    def first_place(self) -> int:
        return 0

    def place_after(self, place: int, action: Action) -> int:
        return action.place("value", len(self.options))

    def view(self, action: str, place: int, words: Words) -> Markup:
        return controls.choices([words.of(label) for label in self.options], action, place)


class Switch(NamedTuple):
    name: str

    @property
    def values(self) -> Sequence[bool]:
        return False, True

    @property
    def first_place(self) -> int:
        return 0

    def place_after(self, place: int, action: Action) -> int:
        return int(bool(action.field(action.name)))

    def view(self, action: str, place: int, words: Words) -> Markup:
        return plain.switch(words.of(self.name), action, bool(place), data_on_input=action)


Control = Slider | Buttons | Switch


class ControlPlaces(NamedTuple):
    """The state of a `SimpleExplorer`: where each control stands among its values."""

    places: tuple[int, ...]
    seed: str = ""
    tried: tuple[int, ...] = ()  # every place that the first control has had, in rising order


class SimpleExplorer(Explorer[ControlPlaces]):
    """Some controls, and a function that gives the `Results` for their values.

    `results` is called with the `Words`, a seed if the explorer is `random`, and each control's value.
    If the explorer `remembers`, a last argument lists every value that the first control has had.
    """

    can_be_shared = True

    def __init__(
        self,
        title: str,
        results: Callable[..., Results],
        *its_controls: Control,
        random: bool = False,
        remembers: bool = False,
    ) -> None:
        self.title, self.results, self._controls = title, results, its_controls
        self._random, self._remembers = random, remembers

    def start(self, seed: str) -> ControlPlaces:
        places = tuple(control.first_place for control in self._controls)
        return ControlPlaces(places, seed if self._random else "", places[:1] if self._remembers else ())

    def update(self, state: ControlPlaces, action: Action) -> ControlPlaces:
        if action.name == AGAIN and self._random:
            return state._replace(seed=action.seed)
        if action.name not in map(str, range(len(self._controls))):
            raise unknown_action()
        moved, places = int(action.name), list(state.places)
        places[moved] = self._controls[moved].place_after(places[moved], action)
        tried = sorted({*state.tried, places[0]}) if self._remembers else ()
        return state._replace(places=tuple(places), tried=tuple(tried))

    def view(self, state: ControlPlaces, words: Words) -> Markup:
        placed = list(zip(self._controls, state.places, strict=True))
        arguments: list[object] = [state.seed] if self._random else []
        arguments += (control.values[place] for control, place in placed)
        if self._remembers:
            arguments.append([self._controls[0].values[place] for place in state.tried])
        return fragment(
            plain.row(
                (control.view(str(action), place, words) for action, (control, place) in enumerate(placed)),
                self._random and controls.button(words("Simulate again"), AGAIN, "r-repeats"),
                classes="r-lesson-controls",
            ),
            controls.alert(),
            self.results(words, *arguments).html(words),
        )


def explorer(
    title: str, *its_controls: Control, random: bool = False, remembers: bool = False
) -> Callable[[Callable[..., Results]], SimpleExplorer]:
    """Makes an explorer of a function. The title and the labels are messages."""
    return lambda results: SimpleExplorer(title, results, *its_controls, random=random, remembers=remembers)
