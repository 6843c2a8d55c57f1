"""JSON and JSON lines, as the rows that a CSV file of the same record would have."""

import json
import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any, TypeAlias

from roulette.errors import RouletteError, quoted, refused
from roulette.text.messages import message
from roulette.wheel_tests.reading.grid import MOST_COLUMNS
from roulette.wheel_tests.reading.headers import names_pockets, names_spins, names_wheel
from roulette.wheel_tests.reading.record import is_value, most

MAX_VALUES = 5_000_000
MAX_DEPTH = 20

Listing: TypeAlias = tuple[list[str] | None, Iterator[list[str]]]  # the header, if it is known, and the rows

_SPACE = re.compile(r"(?:[\s\ufeff]++|```\w*|(?:# |//).*)*+")  # with code fences and comments
_START = re.compile(_SPACE.pattern + r"[\[{]")
_OBJECT = re.compile(_SPACE.pattern + r"[\s\[]*+\{")


def json_lists(text: str) -> dict[str, Listing] | None:
    """Each list in the text, by the keys that lead to it. None if it is not JSON, as `[5, 00]` is not."""
    if not _START.match(text) or not (documents := _documents(text)):
        return None
    top = documents[0] if len(documents) == 1 else documents
    if isinstance(top, list):
        return {"": _listing(top)}
    if _is_keyed(top):
        # Keys that count up may be pockets or the numbers of the spins, which is settled as for any text.
        counting = list(top) in ([str(n + first) for n in range(len(top))] for first in (0, 1))
        return {"": ([] if counting else ["pocket", "count"], ([k, _cell(v)] for k, v in top.items()))}
    parts: dict[str, Any] = {
        name: part for name, part in _fields(top) if isinstance(part, list | dict) and part
    }
    _check_width(len(parts))
    is_one_spin = any(names_pockets(name) and is_value(_cell(part)) for name, part in top.items())
    if not parts or (is_one_spin and not any(map(names_spins, parts))):
        return {"": _listing([top])}
    if all(isinstance(part, dict) for part in parts.values()):
        keys = dict.fromkeys(key for part in parts.values() for key in part)
        return {
            "": (["key", *parts], ([key, *(_cell(p.get(key, "")) for p in parts.values())] for key in keys))
        }
    if all(isinstance(part, list) and not isinstance(part[0], list | dict) for part in parts.values()):
        return {
            "": (list(parts), (list(map(_cell, row)) for row in zip_longest(*parts.values(), fillvalue="")))
        }
    return {
        name: _listing(part if isinstance(part, list) else list(map(list, part.items())))
        for name, part in parts.items()
    }


def _documents(text: str) -> list[Any]:
    """Numbers stay as they were written."""
    # An object or a list costs several times the memory of a plain value.
    if text.count(",") + 2 * (text.count("{") + text.count("[")) > MAX_VALUES:
        raise refused(
            "That is too much JSON: the limit is about {most:,} values. Save the spins as CSV.",
            most=MAX_VALUES,
        )
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_object)
    documents, end = [], 0
    try:
        while (space := _SPACE.match(text, end)) and space.end() < len(text):
            document, end = decoder.raw_decode(text, space.end())
            documents.append(document)
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        if not _OBJECT.match(text):
            return []
        problem = message(
            "Line {line:,}: the JSON is broken or cut short, at character {at:,}.",
            line=error.lineno,
            at=error.colno,
        )
        raise RouletteError(problem) from None
    return documents


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise refused("The key {key} is there twice in one JSON object.", key=quoted(key))
        found[key] = value
    return found


def _is_keyed(value: dict[str, Any]) -> bool:
    """Whether its keys are pockets, colours or row numbers, and not headings."""
    plain = not any(isinstance(part, list | dict) for part in value.values())
    return plain and most([is_value(key) for key in list(value)[:MOST_COLUMNS]])


def _fields(value: dict[str, Any], path: tuple[str, ...] = ()) -> Iterator[tuple[str, Any]]:
    if len(path) >= MAX_DEPTH:
        raise _too_deep()
    for key, part in value.items():
        if isinstance(part, dict) and not _is_keyed(part):
            yield from _fields(part, (*path, key[:100]))
        else:
            yield ".".join((*path, key)) if path else key, part


def _listing(items: list[Any]) -> Listing:
    if not any(isinstance(item, dict) for item in items):
        header: list[str] | None = None if items and isinstance(items[0], list) else []
        return header, (list(map(_cell, item)) if isinstance(item, list) else [_cell(item)] for item in items)
    names: dict[str, Any] = {}
    for record in _records(items):
        names |= record
        _check_width(len(names))
    if len(names) * len(items) > 4 * MAX_VALUES:
        raise refused("The items of this JSON have too many different keys. Save the spins as CSV.")
    return list(names), ([_cell(record.get(name, "")) for name in names] for record in _records(items))


def _records(items: list[Any]) -> Iterator[dict[str, Any]]:
    """An item is one spin, unless it is a wheel or a session with a list of them."""
    for number, item in enumerate(items, start=1):
        if not isinstance(item, dict):
            raise refused("Item {number:,} is not an object, as the others are.", number=number)
        record = dict(_fields(item))
        lists = [name for name, part in record.items() if isinstance(part, list) and names_spins(name)]
        if len(lists) != 1 or sum(map(names_spins, record)) > 1:
            yield record
            continue
        wheel = {name: part for name, part in record.items() if names_wheel(name) or name == "name"}
        for spin in record[lists[0]]:
            yield wheel | (dict(_fields(spin)) if isinstance(spin, dict) else {lists[0]: spin})


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value if value.isascii() else value.encode(errors="replace").decode()
    return "[…]" if isinstance(value, list) else "{…}" if isinstance(value, dict) else json.dumps(value)


def _check_width(count: int) -> None:
    if count > MOST_COLUMNS:
        raise refused("This JSON has more than {most} different keys.", most=MOST_COLUMNS)


def _too_deep() -> RouletteError:
    return refused("This JSON is nested more than {most} levels deep.", most=MAX_DEPTH)
