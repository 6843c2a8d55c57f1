"""The Python that a lesson's worker is sent as text. It is far less than a JupyterLite page installs."""

import ast
from collections.abc import Iterator, Mapping
from fnmatch import fnmatch
from pathlib import Path

from roulette.site.packages import files_of, metadata_of

# Each of these is loaded only when a block first imports it.
COMPILED = ("numpy", "scipy")  # from Pyodide
_PURE = ("mistune", "latex2mathml")  # for a model answer

# The worker, and the modules that it finds by their folders, with no import that names them.
_STARTING_POINTS = (
    "roulette/site/worker.py",
    "roulette/lessons/blocks/*.py",
    "roulette/lessons/diagrams/shapes/*.py",
    "roulette/lessons/questions/*.py",
    "roulette/lessons/units/*/explorers.py",
    "roulette/lessons/units/*/bank/*.py",
)
_DATA = ".toml"


def by_package() -> dict[str, dict[str, str]]:
    """Each package's files, by path. Ours comes with MarkupSafe, since nothing can be drawn without it."""
    ours = files_of("roulette")
    needed = _imported_modules(ours) | {name for name in ours if name.endswith(_DATA)}
    marking = _texts({name: ours[name] for name in needed}) | _whole("markupsafe")
    return {"roulette": marking, **{name: _whole(name) for name in _PURE}}


def _whole(package: str) -> dict[str, str]:
    return _texts(files_of(package)) | metadata_of(package)


def _texts(files: Mapping[str, Path]) -> dict[str, str]:
    return {name: files[name].read_text(encoding="utf-8") for name in sorted(files)}


def _imported_modules(files: Mapping[str, Path]) -> set[str]:
    waiting = [name for name in files if any(fnmatch(name, pattern) for pattern in _STARTING_POINTS)]
    found: set[str] = set()
    while waiting:
        name = waiting.pop()
        if name in files and name not in found:
            found.add(name)
            waiting += (f"{folder.as_posix()}/__init__.py" for folder in Path(name).parents)
            for module in _imports_in(ast.parse(files[name].read_bytes())):
                waiting += (module.replace(".", "/") + end for end in (".py", "/__init__.py"))
    return found


def _imports_in(node: ast.AST) -> Iterator[str]:
    """The names that may be modules, even inside a function."""
    match node:
        case ast.Import(names=names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module=str(module), names=names):
            yield from (module, *(f"{module}.{alias.name}" for alias in names))
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _imports_in(child)
