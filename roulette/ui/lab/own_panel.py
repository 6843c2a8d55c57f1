"""Your own, as widgets: the form, the system read back, and its Python."""

from collections.abc import Callable

import ipywidgets as widgets

from roulette.play.recipe import Recipe
from roulette.rules.table import Rules
from roulette.text.markup import tag
from roulette.text.words import Words
from roulette.ui import kit, plain
from roulette.ui.lab.own_form import in_use, own_fields, read_recipe
from roulette.ui.lab.unsent import TextOf, sent_text
from roulette.ui.lab.view import Suggestions

_SHARED = ("goal", "stop_loss")  # the Lab asks these once, for all the systems compared


class OwnPanel(kit.Box):
    """The form for a system of one's own.

    `code` is a card to place where there is room for lines of Python.
    """

    def __init__(
        self, words: Words, rules: Rules, changed: Callable[[], object], submit: Callable[[], object]
    ) -> None:
        self._words, self._suggestions = words, Suggestions()
        self._controls: dict[str, widgets.Text | widgets.Dropdown] = {}
        for key, field in own_fields(rules).items():
            if key in _SHARED:
                continue
            label, classes = words.of(field.label), f"r-own-{key}"
            if field.choices:
                choices = [(words.of(text), value) for text, value in field.choices]
                control = kit.styled(kit.menu(label, choices, field.default), classes)
            else:
                classes += " r-numeric" * field.numeric
                control = kit.field(label, on_submit=submit, classes=classes)
            self._controls[key] = control
        self.fit(rules)
        for control in self._controls.values():
            kit.on_change(control, changed)
        self._sentence = kit.styled(kit.Announcer(role="log"), "r-lab-sentence")
        self._python = kit.html()
        self.code = kit.card(self._python, classes="r-lab-code")
        hint = words("For several bets, write “{example}”.", example=self._controls["bets"].placeholder)
        self._hint = kit.paragraph(hint, "r-muted r-own-hint")
        first, second, *rest = self._controls.values()
        fields = kit.Box(first, second, self._hint, *rest, classes="r-lab-fields")
        super().__init__(fields, self._sentence, classes="r-column r-lab-own")

    def fit(self, rules: Rules) -> None:
        for key, field in own_fields(rules).items():
            if (control := self._controls.get(key)) is None:
                continue
            if field.choices:
                choices = [(self._words.of(text), value) for text, value in field.choices]
                self._suggestions.offer(control, choices, field.default)
            else:
                self._suggestions.fill({control: self._words.of(field.default)})
                control.placeholder = self._words.of(field.placeholder)

    @property
    def controls(self) -> list[widgets.Text | widgets.Dropdown]:
        return list(self._controls.values())

    def read(self, rules: Rules, goal: str, stop_loss: str, text_of: TextOf = sent_text) -> Recipe:
        return read_recipe(self._typed(text_of) | {"goal": goal, "stop_loss": stop_loss}, rules, self._words)

    def show_fields_in_use(self, text_of: TextOf = sent_text) -> None:
        typed = self._typed(text_of)
        for key, control in self._controls.items():
            kit.set_visible(control, in_use(key, typed))

    def _typed(self, text_of: TextOf) -> dict[str, str]:
        return {key: text_of(control) for key, control in self._controls.items()}

    def read_back(self, sentence: str, python: str) -> None:
        """Shows the system in words and in Python.

        Without `python`, the sentence says why there is no system yet.
        """
        self._sentence.text = sentence
        kit.set_class(self._sentence, "r-drop", not python)
        name = self._words("Your own, in Python")
        folded = self._words.neutral  # the names in the code are the casino's
        code = plain.scrolling(python, name, "pre")
        self._python.value = tag("details", tag("summary", name), code, open=not folded)
        kit.set_visible(self.code, bool(python))
