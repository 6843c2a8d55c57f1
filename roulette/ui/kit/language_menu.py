"""The Language menu of a student's page. language_menu.js works it."""

from collections.abc import Mapping

from roulette.text.markup import Markup, tag
from roulette.text.words import Words

_GLOBE = Markup(
    '<svg viewBox="0 0 20 20" aria-hidden="true"><circle cx="10" cy="10" r="9"/>'
    '<ellipse cx="10" cy="10" rx="4" ry="9"/><path d="M1 10h18"/></svg>'
)


def language_menu(words: Words, languages: Mapping[str, str], unsaved: str = "") -> Markup:
    """`unsaved` selects, in CSS, the parts whose work a reload loses. Once one is used, it asks first."""
    warning = words("Changing the language reloads this page. A game or result that is not stored is lost.")
    options = (
        tag("option", name, value=code, lang=code, selected=code == words.code)
        for code, name in languages.items()
    )
    return tag(
        "label",
        _GLOBE,
        tag("span", languages[words.code], aria_hidden="true"),
        tag(
            "select",
            *options,
            aria_label=words("Language"),
            autocomplete="off",
            data_unsaved=unsaved or None,
            data_warning=warning if unsaved else None,
        ),
        classes="r-language-choice",
    )
