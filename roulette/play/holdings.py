"""The data that a user's system can reach: on itself, on its classes, and in variables outside it."""

import dis
import pickle
import random
import sys
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from inspect import signature
from itertools import chain, islice
from types import CodeType, FunctionType, ModuleType, SimpleNamespace
from typing import Any

from roulette.rules.table import Rules

_PLAIN = (int, float, str, bytes, type(None), Rules, ModuleType, type)
_CONTAINERS = (list, tuple, set, frozenset, deque, dict)
_SEEN_AT_EACH_END = 50  # of a long container outside the system, which may be a table of a million spins
_LOADS = ("LOAD_GLOBAL", "LOAD_DEREF")


def attributes(value: object) -> dict[str, Any]:
    """Without cached properties, which may appear at any time and change no answer."""
    kind = type(value)
    bases = [base for base in kind.__mro__ if base is kind or _is_users(base.__module__)]
    names = [name for base in bases for name in vars(base).get("__slots__", ()) if not name.startswith("__")]
    found = {name: getattr(value, name, None) for name in names} | getattr(value, "__dict__", {})
    return {
        name: part
        for name, part in found.items()
        if not isinstance(getattr(kind, name, None), cached_property)
    }


def image(value: Any, depth: int = 6) -> Hashable:
    """A copy that is equal for as long as nothing inside `value` changes, whatever its own `==` does."""
    if isinstance(value, _PLAIN):
        return value
    if not depth:
        return None
    parts: Iterable[Any]
    if isinstance(value, list | tuple | set | frozenset | deque):
        parts = value
    elif isinstance(value, Mapping):
        parts = value.items()
    elif isinstance(value, random.Random):
        return value.getstate()
    elif not (parts := list(attributes(value).items())):
        try:
            return pickle.dumps(value)
        except Exception:  # such as a lambda or a generator, whose workings the rehearsal sees
            return None
    return tuple([image(part, depth - 1) for part in parts])


def on_itself(system: object) -> dict[str, Hashable]:
    """Images of the data on a system and on its own classes."""
    held: dict[str, Any] = {}
    for kind in reversed(type(system).__mro__):
        if not kind.__module__.startswith(("roulette.", "builtins")):
            held |= _class_data(kind)
    return {name: image(value) for name, value in (held | attributes(system)).items()}


class Outside:
    """The variables that a system's code reads: globals, closures and default arguments, in its methods and
    in whatever else of the user's they call. One that is only added to is a log, and not a memory.
    """

    def __init__(self, system: object) -> None:
        self._variables: list[tuple[str, Callable[[], object]]] = []
        self._followed: dict[int, object] = {}
        self._follow(system)
        self._images = [_outline(read()) for _, read in self._variables]

    def changed(self) -> tuple[str, object] | None:
        """The name and the value of one that is not as it was."""
        for (name, read), before in zip(self._variables, self._images, strict=True):
            if _outline(value := read()) != before:
                return name, value
        return None

    def _follow(self, value: Any) -> None:
        if id(value) in self._followed or isinstance(value, int | float | str):
            return
        self._followed[id(value)] = value
        parts: Iterable[object] = ()
        if isinstance(value, FunctionType) and _is_users(value.__globals__.get("__name__")):
            variables = list(_variables(value))
            self._variables += variables
            parts = [read() for _, read in variables]
        elif isinstance(value, type):
            parts = [
                part for kind in value.__mro__ if _is_users(kind.__module__) for part in vars(kind).values()
            ]
        elif isinstance(value, _CONTAINERS):
            parts = islice(value.values() if isinstance(value, dict) else value, _SEEN_AT_EACH_END)
        elif _is_users(type(value).__module__):
            parts = [type(value), *attributes(value).values()]
        elif callable(value) or hasattr(type(value), "__get__"):  # a method, a property or a wrapper
            parts = [getattr(value, name, None) for name in ("__wrapped__", "__func__", "fget", "func")]
        for part in parts:
            self._follow(part)


def _variables(function: FunctionType) -> Iterator[tuple[str, Callable[[], object]]]:
    code = function.__code__
    cells = dict(zip(code.co_freevars, function.__closure__ or (), strict=True))
    for name in dict.fromkeys(_names_read(code)):
        if name in cells:
            with suppress(ValueError):  # it has no value yet
                _ = cells[name].cell_contents
                yield name, partial(getattr, cells[name], "cell_contents")
            continue
        yield name, partial(function.__globals__.get, name)
        if isinstance(module := function.__globals__.get(name), ModuleType) and _is_users(module.__name__):
            yield from ((f"{name}.{part}", partial(vars(module).get, part)) for part in code.co_names)
    parameters = signature(function, follow_wrapped=False).parameters
    defaults = {name: parameter.default for name, parameter in parameters.items()}
    yield from ((name, partial(defaults.get, name)) for name in defaults)


def _names_read(code: CodeType) -> Iterator[str]:
    """All but those of `log.append(...)` and `calls += 1`."""
    steps = list(dis.get_instructions(code))
    for place, step in enumerate(steps):
        if step.opname in _LOADS:
            following = steps[place + 1 : place + 4]
            appends = following[0].opname in ("LOAD_METHOD", "LOAD_ATTR") and following[0].argval == "append"
            counts = [each.argrepr for each in following[1:]] == ["+=", step.argval]
            if not appends and not counts:
                yield step.argval
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_read(inner)


def _outline(value: Any, depth: int = 4) -> Hashable:
    """As `image`, but quick on a long container, and blind to a library's objects, such as a logger."""
    if isinstance(value, int | float | str | bytes):
        return (value,)  # in a tuple, even NaN equals itself
    if not depth:
        return None
    if isinstance(value, _CONTAINERS):
        items: Any = value.items() if isinstance(value, dict) else value
        last = () if isinstance(value, set | frozenset) else islice(reversed(items), _SEEN_AT_EACH_END)
        ends = chain(islice(items, _SEEN_AT_EACH_END), last if len(value) > _SEEN_AT_EACH_END else ())
        return len(value), *(_outline(part, depth - 1) for part in ends)
    if isinstance(value, type):
        return _outline(_class_data(value), depth) if _is_users(value.__module__) else None
    if isinstance(value, SimpleNamespace | FunctionType) or _is_users(type(value).__module__):
        return _outline(attributes(value), depth)
    if type(value).__name__ == "ndarray":
        return value.shape, value.flat[:_SEEN_AT_EACH_END].tobytes()
    return None


def _class_data(kind: type) -> dict[str, Any]:
    return {
        name: value
        for name, value in vars(kind).items()
        if not name.startswith("__") and not hasattr(value, "__get__")
    }


@lru_cache(256)
def _is_users(module: str | None) -> bool:
    """Code in a notebook or a script, and not in Python itself, in this package or in an installed one."""
    package = (module or "__main__").partition(".")[0]
    file = getattr(sys.modules.get(package), "__file__", None) or ""
    installed = "-packages" in file and package != "__main__"
    return package not in sys.stdlib_module_names and package != "roulette" and not installed
