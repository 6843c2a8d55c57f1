"""The other ways to read a file, as rows of buttons."""

from collections.abc import Callable

import ipywidgets as widgets

from roulette.text.messages import message
from roulette.text.words import Words
from roulette.ui import kit
from roulette.wheel_tests.reading.columns import Column
from roulette.wheel_tests.reading.layout import ALL, Choices, choices
from roulette.wheel_tests.reading.reader import MAX_WHEELS, SpinReader

Choose = Callable[[str, str | int | None], None]  # a keyword of `read_spins`, and its value
_MOST_BUTTONS = 12  # a menu holds more


def offers(reader: SpinReader, choose: Choose, words: Words) -> list[widgets.Widget]:
    """Every column to read instead, and those that could say which wheel each row is from."""
    columns, layout = reader.columns, reader.layout
    if len(columns) < 2 or reader.sideways or not (reader.grid.header or len(reader.grid.body) > 1):
        return []
    read = [layout.counts] if layout.counts else layout.spins
    current = read[0].index + 1 if len(read) == 1 else ALL if read or reader.done else None
    title = words("Read the counts from") if layout.counts else words("Read the spins from")
    rows = [_offer(title, choices(columns, together=not layout.counts), current, "column", choose, words)]
    groups = [
        c for c in columns if c not in (*layout.spins, layout.counts) and (c is reader.by or _sorts_rows(c))
    ]
    if groups and (read or reader.by):
        options = [
            (message("Together"), 0),
            *((message("By {name}", name=n), to) for n, to in choices(groups)),
        ]
        rows.append(
            _offer(
                words("Test the rows"),
                list(options),
                reader.by.index + 1 if reader.by else 0,
                "by",
                choose,
                words,
            )
        )
    return rows


def _sorts_rows(column: Column) -> bool:
    """Whether a column sorts the rows into a few groups, as the name of a wheel, a dealer or a day does."""
    if not column.name or column.names_wheels:
        return column.names_wheels
    repeats = 1 < len(set(column.values)) <= min(MAX_WHEELS, len(column.values) // 2)
    return repeats and (column.narrow or not column.on_wheel)


def _offer(
    title: str, options: Choices, current: str | int | None, keyword: str, choose: Choose, words: Words
) -> widgets.Widget:
    def react() -> None:
        choose(keyword, control.value or None)

    worded = [(words.of(text), value) for text, value in options]
    if len(options) > _MOST_BUTTONS:
        control = kit.menu(title, worded, current, react)
        return control
    control = kit.Choice(worded, current, react, "r-segments r-offer")
    return kit.row(kit.paragraph(title, "r-muted"), control, classes="r-offer")
