"""Every message of the product, found by Babel.

`python -m roulette.text.extraction FILE` writes the template from which a language is made.
"""

import ast
import json
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po

from roulette.text.catalogues import NEUTRAL, neutral_context, read_catalogue
from roulette.text.notebooks import NOTEBOOKS, lesson_texts

PACKAGE = Path(__file__).parents[1]
KEYWORDS: dict[str, Any] = {
    "words": (1,),
    "_words": (1,),
    "message": (1,),
    "refused": (1,),
    "message_in": ((1, "c"), 2),
    "plural": (1, 2),
    "catalogued": (1,),
}
Found = Iterator[tuple[int, str, str | tuple[str, ...], list[str]]]  # line, keyword, texts, comments


def _python(file: IO[bytes], *_: object, **__: object) -> Found:
    """The messages in a Python file.

    Babel's own method misses a call that holds another, and one inside an f-string.
    """
    calls = (node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        keyword = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        needed = len(KEYWORDS.get(keyword, ()))
        texts = [getattr(argument, "value", None) for argument in call.args[:needed]]
        if needed and len(texts) == needed and all(isinstance(text, str) for text in texts):
            yield call.lineno, keyword, tuple(map(str, texts)), []


def _preset(file: IO[bytes], *_: object, **__: object) -> Found:
    yield 1, "catalogued", Path(file.name).stem, []
    yield 1, "catalogued", tomllib.load(file)["description"], []


def _earlier_texts(file: IO[bytes], *_: object, **__: object) -> Found:
    for texts in json.load(file).values():
        yield from ((1, "catalogued", text, []) for text in texts)


_EARLIER_TEXTS = "lessons/earlier_texts.json"
_SOURCES: dict[str, Any] = {
    "**/*.py": _python,
    "**/*.html": "jinja2.ext:babel_extract",
    "**/*.j2": "jinja2.ext:babel_extract",
    "rules/presets/*.toml": _preset,
    _EARLIER_TEXTS: _earlier_texts,
}


def template() -> Catalog:
    found = Catalog(project="Roulette", charset="utf-8")
    for pattern, method in _SOURCES.items():
        for path in sorted(PACKAGE.glob(pattern)):
            place = path.relative_to(PACKAGE).as_posix()
            with path.open("rb") as file:
                for line, text, _, context in extract(method, file, KEYWORDS, options={"silent": "false"}):
                    found.add(text, locations=[(place, line)], context=context)
    for path in [NOTEBOOKS / "demo.ipynb", *sorted(NOTEBOOKS.glob("lessons/*.ipynb"))]:
        for text in lesson_texts(path.read_bytes()):
            found.add(text, locations=[(path.relative_to(NOTEBOOKS.parent).as_posix(), 1)])
    return found


def language_template() -> Catalog:
    """What a language translates: each message, and after it any neutral wording that it has.

    Paragraphs that only an earlier release's notebooks have are left out.
    """
    neutral, wanted = read_catalogue(NEUTRAL).entries, Catalog(project="Roulette", charset="utf-8")
    for entry in template():
        if places := [place for place in entry.locations if place[0] != _EARLIER_TEXTS]:
            wanted.add(entry.id, locations=places, context=entry.context)
            singular = entry.id if isinstance(entry.id, str) else entry.id[0]
            if forms := neutral.get((entry.context, singular)):
                text = forms if entry.pluralizable else forms[0]
                wanted.add(text, locations=places, context=neutral_context(entry.context))
    return wanted


if __name__ == "__main__":
    with Path(sys.argv[1]).open("wb") if sys.argv[1:] else sys.stdout.buffer as output:
        write_po(output, language_template())
