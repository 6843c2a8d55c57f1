"""The neutral catalogue is current, and Babel can find every message."""

import ast
import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from roulette.text.catalogues import NEUTRAL, NUMBER_EXAMPLES
from roulette.text.extraction import KEYWORDS, PACKAGE, template
from tests.wording_check import casino_words

# Calls whose template was a literal where it was first written.
PASSED_ON = {"errors.py": "message(template, **values)", "sources.py": "message(self.template, **values)"}


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


def key(entry):
    return entry.context, *forms(entry.id)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def prose(text):
    return re.sub(r"(?s)\$\$.*\$\$|\{[^{}]*\}|<[^<>]+>", " ", text)


@pytest.fixture(scope="module")
def messages():
    return {key(entry): entry for entry in template() if entry.id}


@pytest.fixture(scope="module")
def neutral():
    with NEUTRAL.open("rb") as file:
        return {key(entry): forms(entry.string) for entry in read_po(file) if entry.id}


def test_every_neutral_entry_is_a_message_of_the_product(messages, neutral):
    assert [entry for entry in neutral if entry not in messages] == []


def test_no_message_keeps_a_casino_word_in_neutral(messages, neutral):
    left = [
        f"{entry.locations[0][0]}: {said}"
        for name, entry in messages.items()
        for said in neutral.get(name, forms(entry.id))
        if casino_words(prose(said)) and said != NUMBER_EXAMPLES
    ]
    assert not left, "\n".join(left)


def test_neutral_entries_are_whole_and_use_only_their_placeholders(neutral):
    for (_, *english), said in neutral.items():
        assert len(said) == len(english) and all(said), english
        offered = set().union(*map(placeholders, english), {"count"} if len(english) > 1 else ())
        assert set().union(*map(placeholders, said)) <= offered, english


def test_babel_finds_every_template(messages):
    """It misses a call inside an f-string, and a computed template, which could also be a user's text."""
    found = {text for name in messages for text in name}
    missed = []
    for path in sorted(set(PACKAGE.rglob("*.py")) - {PACKAGE / "text" / "words.py"}):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            called = isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", ""))
            passed_on = called == "message" and PASSED_ON.get(path.name) == ast.unparse(node)
            if called in KEYWORDS and called != "catalogued" and not passed_on:
                templates = node.args[: len(KEYWORDS[called])]
                if not all(getattr(template, "value", "") in found for template in templates):
                    missed.append(f"{path.relative_to(PACKAGE)}:{node.lineno}")
    assert not missed, "\n".join(missed)
