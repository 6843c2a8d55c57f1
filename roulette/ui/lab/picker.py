"""The buttons that choose which systems to compare."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from roulette.errors import refused
from roulette.text.words import Words
from roulette.ui import kit

MAX_SYSTEMS = 4


class SystemPicker(kit.Box):
    """A button for each system that can be compared.

    `offered` has each system's title and habit, by a key. `picked` has keys, in the order picked.
    """

    def __init__(
        self,
        words: Words,
        offered: Mapping[str, tuple[str, str]],
        picked: Sequence[str],
        alert: kit.Alert,
        changed: Callable[[], object],
    ) -> None:
        self.picked = list(picked[:MAX_SYSTEMS])
        self._words, self._alert, self._changed = words, alert, changed
        self._toggles = {}
        for key, (title, habit) in offered.items():
            self._toggles[key] = toggle = kit.button(words.of(title), partial(self._toggle, key), "r-toggle")
            toggle.tooltip = words("{system}: {habit}", system=title, habit=habit)
            kit.set_class(toggle, "r-on", key in self.picked)
        super().__init__(
            kit.heading(words("Compare up to {most} systems", most=MAX_SYSTEMS), 3),
            kit.row(*self._toggles.values(), classes="r-segments r-lab-systems"),
        )

    def _toggle(self, key: str) -> None:
        with self._alert.catching(self._words):
            if key in self.picked:
                self.picked.remove(key)
            elif len(self.picked) < MAX_SYSTEMS:
                self.picked.append(key)
            else:
                raise refused(
                    "The Lab compares up to {most} systems. Switch one off first.", most=MAX_SYSTEMS
                )
        kit.set_class(self._toggles[key], "r-on", key in self.picked)
        self._changed()
