"""`OwnSpins`: a student chooses numbers and stakes for a few spins, and then sees their own record."""

from collections.abc import Sequence
from typing import NamedTuple

from roulette.errors import refused
from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, unknown_action
from roulette.lessons.explorers.explorer import Explorer
from roulette.lessons.units.ruin.record_view import record_view
from roulette.lessons.units.ruin.spin_record import (
    NET_PER_DOLLAR,
    NUMBERS,
    SPINS,
    WHEEL,
    Spin,
    pockets_around,
)
from roulette.rules.layout import label_order
from roulette.text.markup import Markup, figures, fragment, tag
from roulette.text.messages import joined, listed, message
from roulette.text.words import Words
from roulette.ui import plain

LABELS = sorted(WHEEL.pockets, key=label_order)
STAKES = (1, 2, 5, 10)
POCKETS_ON_EACH_SIDE = 3  # of the result, in the stretch of the wheel that is shown


class Session(NamedTuple):
    chosen: tuple[str, ...] = ()
    spins: tuple[Spin, ...] = ()

    @property
    def is_over(self) -> bool:
        return len(self.spins) == SPINS


class OwnSpins(Explorer[Session]):
    """The record stays hidden until the last spin, so that it cannot sway the stakes that it reports.

    A win gets no more show than a loss, and the spins end by themselves.
    """

    title = message("Your own spins")

    def start(self, seed: str) -> Session:
        return Session()

    def update(self, state: Session, action: Action) -> Session:
        match action.name:
            case "number" | "spin" if state.is_over:
                return state
            case "number":
                return _toggled(state, LABELS[action.place("value", len(LABELS))])
            case "spin":
                stake = STAKES[action.place("value", len(STAKES))]
                if len(state.chosen) < NUMBERS:
                    raise refused(
                        "Choose {needed} numbers first. You have {count}.",
                        needed=NUMBERS,
                        count=len(state.chosen),
                    )
                return state._replace(spins=(*state.spins, Spin.drawn(state.chosen, stake, action.seed)))
            case "again":
                return Session()
        raise unknown_action()

    def view(self, state: Session, words: Words) -> Markup:
        remark = controls.remark(words.of(_remark(state)))
        if state.is_over:
            again = plain.row(controls.button(words("Clear my record"), "again", "r-quiet"))
            return fragment(
                remark, _totals(state.spins, words), controls.alert(), record_view(state.spins, words), again
            )
        spin_buttons = (
            controls.button(
                words("Spin for {stake}", stake=WHEEL.money(stake)),
                "spin",
                "r-repeats",
                value=place,
                off=len(state.chosen) < NUMBERS,
            )
            for place, stake in enumerate(STAKES)
        )
        choosing = plain.column(
            _number_buttons(state.chosen, words), tag("div", spin_buttons, classes="r-own-stakes")
        )
        last_spin = _stretch_of_wheel(state.spins[-1], words) if state.spins else ""
        news = plain.column(controls.alert(), last_spin, remark, _totals(state.spins, words))
        return tag("div", choosing, news, classes="r-lesson-pair", data_key="playing")


def _toggled(state: Session, number: str) -> Session:
    if number in state.chosen:
        return state._replace(chosen=tuple(each for each in state.chosen if each != number))
    if len(state.chosen) == NUMBERS:
        raise refused("You have {count} numbers already. Press one of them to take it off.", count=NUMBERS)
    return state._replace(chosen=(*state.chosen, number))


def _number_buttons(chosen: Sequence[str], words: Words) -> Markup:
    buttons = (
        controls.button(label, "number", value=place, on=label in chosen)
        for place, label in enumerate(LABELS)
    )
    return tag("div", buttons, classes="r-own-numbers", role="group", aria_label=words("Your numbers"))


def _stretch_of_wheel(spin: Spin, words: Words) -> Markup:
    """The remark says the same to a screen reader."""
    pockets = (
        tag(
            "div",
            tag("span", "▼" * (pocket == spin.pocket)),
            tag("b", pocket, classes=f"r-{WHEEL.colours[pocket]}"),
            tag("small", words("yours") if pocket in spin.chosen else ""),
        )
        for pocket in pockets_around(spin.pocket, POCKETS_ON_EACH_SIDE)
    )
    return tag("div", pockets, classes="r-own-stretch", aria_hidden="true", data_key="stretch")


def _remark(state: Session) -> str:
    if len(state.chosen) < NUMBERS:
        return message(
            "Choose {needed} numbers. You have {count} so far.", needed=NUMBERS, count=len(state.chosen)
        )
    if not state.spins:
        return message("Now choose a stake, and spin.")
    spin = state.spins[-1]
    values = {"pocket": spin.pocket, "amount": WHEEL.money(abs(spin.net))}
    if spin.won:
        result = message("It is {pocket}, one of yours. You gain {amount}.", **values)
    elif spin.just_missed:
        result = message("It is {pocket}, next to one of yours on the wheel. You lose {amount}.", **values)
    else:
        result = message("It is {pocket}. You lose {amount}.", **values)
    if state.is_over:
        return joined([result, message("That was the last spin. Here is your record.")])
    given = listed(sorted(spin.given, key=label_order))
    return joined([result, message("The computer chose {numbers}.", numbers=given)])


def _totals(spins: Sequence[Spin], words: Words) -> Markup:
    expected = sum(spin.stake for spin in spins) * NET_PER_DOLLAR
    return figures(
        {
            words("Spins"): words("{part} of {whole}", part=len(spins), whole=SPINS),
            words("Your net"): words.of(WHEEL.money(sum(spin.net for spin in spins), signed=True)),
            words("Expected net"): words.of(WHEEL.money(expected, signed=True)),
        }
    )
