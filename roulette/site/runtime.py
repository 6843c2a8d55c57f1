"""A copy of Pyodide for a site that needs no other host: only the packages that its pages use."""

import hashlib
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import msgspec
from jupyterlite_pyodide_kernel.constants import PYODIDE_LOCK, PYODIDE_PYTHON_VERSION, PYODIDE_VERSION
from packaging.utils import canonicalize_name

from roulette.errors import RouletteError, refused
from roulette.site.packages import OPTIONAL

INTERPRETER = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")


class Lock(msgspec.Struct):
    info: dict[str, Any]
    packages: dict[str, dict[str, Any]]

    def closure(self, names: Iterable[str]) -> set[str]:
        """The packages, and all that they depend on."""
        found: set[str] = set(map(canonicalize_name, names))
        for name in list(found):
            found |= self.closure(self.packages.get(name, {}).get("depends", ()))
        return found


def read_lock(folder: Path) -> Lock:
    try:
        lock = msgspec.json.decode((folder / PYODIDE_LOCK).read_bytes(), type=Lock)
    except (OSError, msgspec.DecodeError):
        raise _not_pyodide(folder, PYODIDE_LOCK) from None
    if not str(lock.info.get("python")).startswith(f"{PYODIDE_PYTHON_VERSION}."):
        raise refused(
            "{folder} holds a Pyodide for Python {python}. This JupyterLite needs Pyodide {version}.",
            folder=folder,
            python=lock.info.get("python"),
            version=PYODIDE_VERSION,
        )
    return lock


def copy_runtime(source: Path, target: Path, wanted: Iterable[str]) -> list[str]:
    """Returns the optional packages that `source` lacks. A wheel there may be of any version."""
    lock = read_lock(source)
    for name in INTERPRETER:
        if not (source / name).is_file():
            raise _not_pyodide(source, name)
    wheels: dict[str, Path] = {
        canonicalize_name(path.name.split("-")[0]): path for path in sorted(source.glob("*.whl"))
    }
    lacking = {name: lock.closure([name]) - (wheels.keys() & lock.packages.keys()) for name in wanted}
    left_out = [name for name in OPTIONAL if lacking.pop(name, None)]
    if missing := sorted(set().union(*lacking.values())):
        raise refused("{folder} has no wheel for: {names}.", folder=source, names=", ".join(missing))
    kept = sorted(lock.closure(set(wanted) - set(left_out)))
    target.mkdir(parents=True)
    for path in (*(source / name for name in INTERPRETER), *(wheels[name] for name in kept)):
        shutil.copyfile(path, target / path.name)
    entries = {name: _entry(lock.packages[name], wheels[name]) for name in kept}
    (target / PYODIDE_LOCK).write_bytes(msgspec.json.encode(Lock(lock.info, entries)))
    return left_out


def _entry(listed: Mapping[str, Any], wheel: Path) -> dict[str, Any]:
    digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
    return {**listed, "file_name": wheel.name, "version": wheel.name.split("-")[1], "sha256": digest}


def _not_pyodide(folder: Path, name: str) -> RouletteError:
    return refused(
        "{folder} is not a copy of Pyodide {version}: its {name} is missing or damaged.",
        folder=folder,
        version=PYODIDE_VERSION,
        name=name,
    )
