"""The form behind Your own: its fields, and what was typed in them as a `Recipe`. It needs no widgets."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from roulette.errors import quoted, refused, whole_number
from roulette.play.recipe import ACTIONS, MAX_MONEY, Reaction, Recipe
from roulette.probability.bets import bet_names
from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.text.messages import message
from roulette.ui.typed import typed_number

MAX_TYPED = 400  # characters in a field
_WITH_AMOUNT = ("add", "subtract", "multiply")
_SEPARATOR = re.compile(r"[;+\n]|,(?!\d{3}\b)|\band\b(?! (?:the |its )?neighbou?rs)", re.IGNORECASE)
_AMOUNT_FIRST = re.compile(r"(?P<units>\S+) on (?P<bet>.+)", re.IGNORECASE)
_AMOUNT_LAST = re.compile(r"(?P<bet>.+?) ?[:=] ?(?P<units>\S+)")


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
            message("Your bets"), usual_bet(rules), placeholder=spread_example(rules), numeric=False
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


def read_recipe(typed: Mapping[str, str], rules: Rules) -> Recipe:
    """The system that the form describes.

    `typed` has the text or choice of each field. Nothing in it is evaluated, and none of it is trusted.
    """
    fields = own_fields(rules)

    def choice(key: str) -> str:
        if typed.get(key) not in [value for _, value in fields[key].choices]:
            raise refused("Choose something under “{menu}”.", menu=fields[key].label)
        return typed[key]

    def number(key: str, least: int = 1) -> int:
        return read_number(typed.get(key, ""), message("“{field}”", field=fields[key].label), least)

    def optional(key: str, least: int = 1) -> int | None:
        return number(key, least) if typed.get(key, "").strip() else None

    def reaction(key: str) -> Reaction:
        action = choice(key)
        return Reaction(action, number(f"{key}_by")) if action in _WITH_AMOUNT else Reaction(action)

    recipe = Recipe(
        bets=read_bets(typed.get("bets", ""), rules),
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


def read_bets(text: str, rules: Rules) -> dict[str, int]:
    """The units on each bet.

    >>> read_bets("14 on high, 13-18: 5 and zero", Rules.load("european"))
    {'high': 14, '13-18': 5, 'zero': 1}
    """
    if len(text) > MAX_TYPED:
        raise refused("Write the bets in at most {most} characters.", most=MAX_TYPED)
    bets: dict[str, int] = {}
    for part in filter(None, (" ".join(part.split()) for part in _SEPARATOR.split(text))):
        found = _AMOUNT_FIRST.fullmatch(part) or _AMOUNT_LAST.fullmatch(part)
        bet = found["bet"] if found else part
        rules.chips(bet)
        if bet in bets:
            raise refused("{bet} is there twice. Name each bet once.", bet=quoted(bet))
        what = message("The amount on {bet}", bet=shown(bet))
        bets[bet] = read_number(found["units"], what) if found else 1
    if not bets:
        raise refused("Name a bet, or several, as in “{example}”.", example=spread_example(rules))
    return bets


def read_number(text: str, what: str, least: int = 1, most: int = MAX_MONEY) -> int:
    return whole_number(typed_number(text, what), what, least, most)


def usual_bet(rules: Rules) -> str:
    """The widest outside bet, or else a number."""
    names = bet_names(rules)
    return "17" if names[0] in rules.pockets and "17" in names else names[0]


def spread_example(rules: Rules) -> str:
    """An example of several bets. It is something to type, so it is not translated."""
    return f"2 on {usual_bet(rules)}, 1 on {rules.pockets[0]}"
