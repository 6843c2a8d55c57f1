"""`Message`: a whole sentence that reads as English, and remembers enough to be said another way.

Code that does not know its reader's wording returns messages, and a screen shows them with `Words.of`.
A plain `str` is a user's text, and no catalogue ever sees it.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from numbers import Number

from roulette.text.number_format import CURRENCY_END, CURRENCY_START, kept_as_typed

Forms = tuple[str, ...]  # a template, or one for each plural form


class Currency(str):
    """A currency's sign or short name. As a message's value, it moves with the number after it."""


class Message(str):
    """A sentence of the product's, with the template and values that it was made from.

    Concatenating or slicing one gives a plain `str`, which stays English. Use placeholders or `joined`.
    """

    template: str
    values: Mapping[str, object]
    context: str | None = None
    plural_form: tuple[str, int] | None = None  # the template for many, and how many
    is_numeric = False  # whether even the plain texts inside it are ours

    def translated(
        self, template_of: Callable[["Message"], str], to_be_rewritten: bool = False, is_numeric: bool = False
    ) -> str:
        """With English numbers. If a `NumberFormat` is to rewrite those, users' texts are hidden from it."""
        values, is_numeric = dict(self.values), is_numeric or self.is_numeric
        for name, value in self.values.items():
            if isinstance(value, Message):
                values[name] = value.translated(template_of, to_be_rewritten, is_numeric)
            elif to_be_rewritten and isinstance(value, Currency):
                values[name] = CURRENCY_START + kept_as_typed(value) + CURRENCY_END
            elif to_be_rewritten and not (is_numeric or isinstance(value, Number)):
                values[name] = kept_as_typed(str(value))
        return _filled(template_of(self), values)


def message(template: str, /, **values: object) -> Message:
    """A sentence with its placeholders filled in.

    The template must be a literal, so that Babel finds it. A value may be another message.

    >>> message("{name} bets on {spot}.", name="Ada", spot=17)
    'Ada bets on 17.'
    """
    return _made(template, values)


def message_in(context: str, template: str, /, **values: object) -> Message:
    """A `message` with a context, for a short text with two meanings: "Bet" the verb and "Bet" the noun."""
    made = _made(template, values)
    made.context = context
    return made


def plural(one: str, many: str, count: int, /, **values: object) -> Message:
    """A `message` whose template depends on `count`. `{count}` is filled in too.

    >>> plural("{count} spin", "{count:,} spins", 1200)
    '1,200 spins'
    """
    made = _made(one if count == 1 else many, {"count": count, **values})
    made.template, made.plural_form = one, (many, count)
    return made


def catalogued(text: str) -> Message:
    """Our own text from a data file that `extraction` reads, such as a preset's description."""
    return _made(text, {})


def numeric(text: str) -> Message:
    """Our own figures or working, written the English way, such as "13 ÷ 20 = 0.65".

    `Words.of` writes its numbers as the reader does. If it is a message, so are those in all its values.
    """
    made = Message(text)
    made.template, made.values, made.is_numeric = "{figures}", {"figures": text}, True
    return made


def joined(parts: Iterable[object], separator: str = " ") -> Message:
    """Whole sentences one after another, or the items of a list. Empty parts are left out."""
    values = {f"part{place}": part for place, part in enumerate(parts) if part != ""}
    return _made(separator.join(f"{{{name}}}" for name in values), values)


def listed(parts: Sequence[str]) -> str:
    """Items as a sentence lists them.

    >>> listed(["red", "black", "green"])
    'red, black and green'
    """
    *others, last = parts
    return message("{others} and {last}", others=joined(others, ", "), last=last) if others else last


def _made(template: str, values: Mapping[str, object]) -> Message:
    made = Message(_filled(template, values))
    made.template, made.values = template, values
    return made


def _filled(template: str, values: Mapping[str, object]) -> str:
    # Without values, braces are text: prose may hold LaTeX.
    return template.format(**values) if values else template
