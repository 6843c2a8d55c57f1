"""Where the notebooks are, and the texts that a lesson's notebook shows."""

import ast
import json
from collections.abc import Iterator
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]

# Inside an installed package, or beside it in a checkout.
NOTEBOOKS = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"
# By lesson: the paragraphs of its released notebook, which teachers' copies and old answers still show.
EARLIER_TEXTS = _PACKAGE / "lessons" / "earlier_texts.json"
PARAGRAPH_BREAK = "\n\n"

_ASKING = ("predict", "exercise", "choose", "write")


def lesson_texts(content: bytes) -> Iterator[str]:
    """The paragraphs that need translating. One with no letters has only its numbers rewritten."""
    return filter(_has_words, shown_paragraphs(content))


def shown_paragraphs(content: bytes) -> Iterator[str]:
    """Each paragraph of the prose and the questions, with their formulas, options, hints and workings."""
    for cell in json.loads(content)["cells"]:
        source = "".join(cell["source"])
        texts = [source] if cell["cell_type"] == "markdown" else _asked(source)
        for text in texts:
            yield from text.split(PARAGRAPH_BREAK)


def _has_words(paragraph: str) -> bool:
    return any(map(str.isalpha, paragraph))


def _asked(code: str) -> Iterator[str]:
    for call in ast.walk(ast.parse(code)):
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute):
            if call.func.attr in _ASKING:
                said = (keyword.value for keyword in call.keywords if keyword.arg not in ("quantity", "id"))
                yield from _literals([*call.args, *said])
            elif call.func.attr == "pool":
                yield from _literals(call.args[:1])
            elif call.func.attr == "diagram":
                yield from _literals(call.args[1:])


def _literals(nodes: list[ast.expr]) -> Iterator[str]:
    """The strings among `nodes`. Not those inside a call, such as "american" in `odds("american", ...)`."""
    for node in nodes:
        match node:
            case ast.Constant(value=str(text)):
                yield text
            case ast.List(elts=parts) | ast.Dict(values=parts):
                yield from _literals(parts)
