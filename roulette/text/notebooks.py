"""Where the notebooks are, and the texts that a lesson's notebook shows."""

import ast
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parents[1]

# Inside an installed package, or beside it in a checkout.
NOTEBOOKS = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"
FIXED_EXERCISES = _PACKAGE / "lessons" / "fixed_exercises.json"  # see the module beside it
PARAGRAPH_BREAK = "\n\n"

_ASKING = ("predict", "exercise", "choose", "write")


def lesson_texts(content: bytes) -> Iterator[str]:
    """Each paragraph of the prose and of the questions, with their options, hints and workings."""
    for cell in json.loads(content)["cells"]:
        source = "".join(cell["source"])
        texts = [source] if cell["cell_type"] == "markdown" else _asked(source)
        for text in texts:
            yield from (part for part in text.split(PARAGRAPH_BREAK) if any(map(str.isalpha, part)))


def fixed_exercise_texts(exercises: list[dict[str, Any]]) -> Iterator[str]:
    """The same for one lesson's `FIXED_EXERCISES`, which teachers' copies of its first notebook still ask."""
    for fields in exercises:
        texts = [fields.get(name, "") for name in ("text", "hint", "working")]
        texts += [*fields.get("options", ()), *(remark for _, remark in fields.get("slips", ()))]
        yield from (text for text in texts if any(map(str.isalpha, text)))


def _asked(code: str) -> Iterator[str]:
    for call in ast.walk(ast.parse(code)):
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute):
            if call.func.attr in _ASKING:
                said = (keyword.value for keyword in call.keywords if keyword.arg not in ("quantity", "id"))
                yield from _literals([*call.args, *said])
            elif call.func.attr == "pool":
                yield from _literals(call.args[:1])


def _literals(nodes: list[ast.expr]) -> Iterator[str]:
    """The strings among `nodes`. Not those inside a call, such as "american" in `odds("american", ...)`."""
    for node in nodes:
        match node:
            case ast.Constant(value=str(text)):
                yield text
            case ast.List(elts=parts) | ast.Dict(values=parts):
                yield from _literals(parts)
