"""The form behind Your own: its fields, and what was typed in them as a `Recipe`. It needs no widgets."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from roulette.errors import RouletteError, quoted, refused, whole_number
from roulette.play.recipe import ACTIONS, MAX_MONEY, Reaction, Recipe
from roulette.probability.bets import bet_names
from roulette.rules.names import names_shown, shown
from roulette.rules.table import Rules
from roulette.text.messages import joined, message, message_in
from roulette.text.words import Words
from roulette.ui.typed import typed_number

MAX_TYPED = 400  # characters in a field
_WITH_AMOUNT = ("add", "subtract", "multiply")
_ON = message_in("typed between an amount and its bet, as in “2 on red”", "on")
_ON_IN_FRENCH_OR_SPANISH = r"sur|aux?|al|en|[aà](?! \d)"  # "1 a 18" is a bet
_SEPARATOR = re.compile(
    r"[;+\n]|,(?!\d{3}\b)|\band\b(?! (?:the |its )?neighbou?rs)"
    # Between two bare numbers, "et" and "y" name the spot that they share.
    rf"|(?:(?<!\d )\b(?:et|y)\b|\b(?:et|y)\b(?! \d+\b(?![\d .,]*[$£€]? (?:on|{_ON_IN_FRENCH_OR_SPANISH}) )))"
    r"(?! (?:les |ses |los |sus )?(?:voisins|vecinos)(?! d))",
    re.IGNORECASE,
)
_UNITS = r"\S+(?: \d{3})*(?: [$£€])?"
_AMOUNT_FIRST = re.compile(rf"(?P<units>{_UNITS}) on (?P<bet>.+)", re.IGNORECASE)
_AMOUNT_LAST = re.compile(rf"(?P<bet>.+?) ?[:=] ?(?P<units>{_UNITS})")


class FormField(NamedTuple):
    """One field of the form: a menu if it has `choices`, which are (label, value) pairs, or else a line of
    text.
    """

    label: str
    default: str = ""
    choices: tuple[tuple[str, str], ...] = ()
    placeholder: str = ""
    numeric: bool = True


def own_fields(rules: Rules) -> dict[str, FormField]:
    """The form's fields, by key and in order. All texts are messages."""
    actions, none = tuple((label, action) for action, label in ACTIONS.items()), message("none")
    outside = [name for name in bet_names(rules) if name in rules.spots and rules.spots[name].at is None]
    runs = ((message("misses"), ""), *((shown(name), name) for name in outside))
    return {
        "bets": FormField(
            message("Your bets"), shown(usual_bet(rules)), placeholder=spread_example(rules), numeric=False
        ),
        "first_stake": FormField(message("First stake"), str(rules.chip)),
        "after_win": FormField(message("After a win"), "reset", actions),
        "after_win_by": FormField(message("By how much (win)"), str(rules.chip)),
        "after_loss": FormField(message("After a loss"), "multiply", actions),
        "after_loss_by": FormField(message("By how much (loss)"), "2"),
        "wait": FormField(message("Wait for a run of"), placeholder=none),
        "wait_for": FormField(message("A run of what"), "", runs),
        "goal": FormField(message("Goal"), placeholder=none),
        "stop_loss": FormField(message("Stop-loss"), placeholder=none),
    }


def in_use(key: str, typed: Mapping[str, str]) -> bool:
    """Whether a field counts, given the others. A page may hide one that does not."""
    if key.endswith("_by"):
        return typed.get(key.removesuffix("_by")) in _WITH_AMOUNT
    return key != "wait_for" or typed.get("wait", "").strip() not in ("", "0")


def read_recipe(typed: Mapping[str, str], rules: Rules, words: Words | None = None) -> Recipe:
    """The system that the form describes.

    `typed` has the text or choice of each field. Nothing in it is evaluated, and none of it is trusted.
    `words` is of the page on which it was typed, if that may differ from this process's.
    """
    fields = own_fields(rules)

    def choice(key: str) -> str:
        if typed.get(key) not in [value for _, value in fields[key].choices]:
            raise refused("Choose something under “{menu}”.", menu=fields[key].label)
        return typed[key]

    def number(key: str, least: int = 1) -> int:
        return read_number(
            typed.get(key, ""), message("“{field}”", field=fields[key].label), least, words=words
        )

    def optional(key: str, least: int = 1) -> int | None:
        return number(key, least) if typed.get(key, "").strip() else None

    def reaction(key: str) -> Reaction:
        action = choice(key)
        return Reaction(action, number(f"{key}_by")) if action in _WITH_AMOUNT else Reaction(action)

    recipe = Recipe(
        bets=read_bets(typed.get("bets", ""), rules, words),
        first_stake=number("first_stake"),
        after_win=reaction("after_win"),
        after_loss=reaction("after_loss"),
        wait=optional("wait", least=0) or 0,
        wait_for=(choice("wait_for") or None) if in_use("wait_for", typed) else None,
        goal=optional("goal"),
        stop_loss=optional("stop_loss"),
    )
    recipe.system(rules)
    return recipe


def read_bets(text: str, rules: Rules, words: Words | None = None) -> dict[str, int]:
    """The units on each bet.

    >>> read_bets("14 on high, 13-18: 5 and zero", Rules.load("european"))
    {'high': 14, '13-18': 5, 'zero': 1}
    """
    if len(text) > MAX_TYPED:
        raise refused("Write the bets in at most {most} characters.", most=MAX_TYPED)
    words = words or Words()
    on = f"{_ON_IN_FRENCH_OR_SPANISH}|{re.escape(words.of(_ON))}"
    if words.number_format.decimal == ",":
        _refuse_decimals(text, on, words)
    names, bets = names_shown(words), dict[str, int]()
    for part in filter(None, (" ".join(part.split()) for part in _SEPARATOR.split(text))):
        found = _AMOUNT_FIRST.fullmatch(part) or _AMOUNT_LAST.fullmatch(part)
        if not (found or _is_a_bet(part, rules)):  # as "17 en plein" is
            found = re.fullmatch(
                rf"(?=[$£€]?\d)(?P<units>{_UNITS}) (?:{on}) (?P<bet>.+)", part, re.IGNORECASE
            )
        bet = found["bet"] if found else part
        bet = (
            bet if bet in rules.calls else names.get(bet, bet)
        )  # so that each reader is shown their own name
        rules.chips(bet)
        if bet in bets:
            raise refused("{bet} is there twice. Name each bet once.", bet=quoted(bet))
        what = message("The amount on {bet}", bet=shown(bet))
        bets[bet] = read_number(found["units"], what, words=words) if found else 1
    if not bets:
        raise refused("Name a bet, or several, as in “{example}”.", example=spread_example(rules))
    return bets


def _refuse_decimals(text: str, on: str, words: Words) -> None:
    """Or the comma in "2,5 sur rouge" would make two bets of it."""
    amounts = rf"(\d+,\d+)(?=\s*[$£€]?\s+(?:on|{on})\s)|[:=]\s*[$£€]?(\d+,\d+)"
    if found := re.search(amounts, text, re.IGNORECASE):
        read_number(found[1] or found[2], message("The amount"), words=words)


def _is_a_bet(text: str, rules: Rules) -> bool:
    with suppress(RouletteError):
        return bool(rules.chips(text))
    return False


def read_number(
    text: str, what: str, least: int = 1, most: int = MAX_MONEY, words: Words | None = None
) -> int:
    return whole_number(typed_number(text, what, words), what, least, most)


def usual_bet(rules: Rules) -> str:
    """The widest outside bet, or else a number."""
    names = bet_names(rules)
    return "17" if names[0] in rules.pockets and "17" in names else names[0]


def spread_example(rules: Rules) -> str:
    """An example of several bets, from parts that `read_bets` knows in any language."""
    return joined([joined([2, _ON, shown(usual_bet(rules))]), joined([1, _ON, rules.pockets[0]])], ", ")
