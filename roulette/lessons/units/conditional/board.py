"""`ClueBoard`: the layout, with the numbers that a clue rules out faded away."""

from fractions import Fraction
from typing import NamedTuple

from roulette.errors import refused
from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, unknown_action
from roulette.lessons.explorers.explorer import Explorer
from roulette.lessons.explorers.trials import AMERICAN
from roulette.rules.layout import label_order
from roulette.rules.names import shown
from roulette.text.markup import Markup, figures, fragment, tag, typeset
from roulette.text.messages import joined, message, numeric
from roulette.text.numbers import percent
from roulette.text.words import Words
from roulette.ui import plain

EVENTS = (
    *("red", "black", "odd", "even", "low", "high"),
    *(f"{part} {place}" for part in ("dozen", "column") for place in (1, 2, 3)),
    "17",
)

Pockets = frozenset[str]


class EventAndClue(NamedTuple):
    event: str = "red"
    clue: str = ""
    no_zeros: bool = False


class ClueBoard(Explorer[EventAndClue]):
    title = message("A clue on the layout")

    def start(self, seed: str) -> EventAndClue:
        return EventAndClue()

    def update(self, state: EventAndClue, action: Action) -> EventAndClue:
        chosen = action.field(action.name)
        match action.name:
            case "event" if chosen in EVENTS:
                return state._replace(event=chosen)
            case "clue" if chosen in ("", *EVENTS):
                return state._replace(clue=chosen)
            case "zeros":
                return state._replace(no_zeros=bool(chosen))
            case "swap" if state.clue:
                return state._replace(event=state.clue, clue=state.event)
            case "swap":
                raise refused("Choose a clue first, under “Given”.")
        raise unknown_action()

    def view(self, state: EventAndClue, words: Words) -> Markup:
        every = frozenset(AMERICAN.pockets) - frozenset(AMERICAN.zeros if state.no_zeros else ())
        wanted = frozenset(AMERICAN.spots[state.event].pockets)
        left = frozenset(AMERICAN.spots[state.clue].pockets) if state.clue else every
        names = {"event": shown(state.event), "clue": shown(state.clue)}
        chances = {words("P({event})", event=names["event"]): _share(wanted, every)}
        verdict, counts = "", None
        if state.clue:
            chances[words("P({event} and {clue})", **names)] = _share(wanted & left, every)
            chances[words("P({event} | {clue})", **names)] = _share(wanted & left, left)
            verdict = words.of(_verdict(every, wanted, left, names))
            counts = _two_way_table(every, wanted, left, names, words)
        return fragment(
            _controls(state, words),
            controls.alert(),
            figures({typeset(name): words.of(share) for name, share in chances.items()}),
            _layout(every, wanted, left, words),
            tag("div", controls.remark(verdict), counts, classes="r-lesson-pair"),
        )


def _controls(state: EventAndClue, words: Words) -> Markup:
    events = [(words.of(shown(event)), event) for event in EVENTS]
    clues = [(words("no clue yet"), ""), *events]
    return plain.row(
        plain.menu(words("The chance of"), "event", events, state.event, data_on_change="event"),
        plain.menu(words("Given"), "clue", clues, state.clue, data_on_change="clue"),
        controls.button(words("Swap them"), "swap", "r-repeats"),
        plain.switch(words("Remove the zeros"), "zeros", state.no_zeros, data_on_input="zeros"),
        classes="r-lesson-controls",
    )


def _layout(every: Pockets, wanted: Pockets, left: Pockets, words: Words) -> Markup:
    cells = []
    for pocket in sorted(every, key=label_order):
        look = "r-ruled-out" if pocket not in left else "r-wanted" if pocket in wanted else ""
        if pocket in AMERICAN.zeros:
            along, across, span = 0, 3 * AMERICAN.zeros.index(pocket), 3
        else:
            along, across, span = (int(pocket) + 2) // 3, (int(pocket) - 1) % 3 * 2, 2
        place = f"--along:{along};--across:{across};--span:{span}"
        cells.append(tag("span", pocket, classes=f"r-{AMERICAN.colours[pocket]} {look}", style=place))
    finding = words(
        "Still possible: {left}. Ticked: {wanted}.",
        left=", ".join(sorted(left, key=label_order)),
        wanted=", ".join(sorted(wanted & left, key=label_order)) or message("none"),
    )
    return tag("div", cells, classes="r-clue-board", role="img", aria_label=finding)


def _two_way_table(
    every: Pockets, wanted: Pockets, left: Pockets, names: dict[str, str], words: Words
) -> Markup:
    def parts(name: str, pockets: Pockets) -> list[tuple[str, Pockets]]:
        others = words("not {event}", event=name)
        return [(words.of(name), pockets), (others, every - pockets), (words("Total"), every)]

    columns = parts(names["event"], wanted)
    rows = [[name, *(len(row & column) for _, column in columns)] for name, row in parts(names["clue"], left)]
    return plain.table([[words("Pockets"), *(name for name, _ in columns)], *rows], words("Two-way table"))


def _share(part: Pockets, whole: Pockets) -> str:
    share = Fraction(len(part), len(whole))
    return numeric(f"{len(part)}/{len(whole)} {'≈' if 1000 % share.denominator else '='} {percent(share)}")


def _verdict(every: Pockets, wanted: Pockets, left: Pockets, names: dict[str, str]) -> str:
    before, after = Fraction(len(wanted), len(every)), Fraction(len(wanted & left), len(left))
    counted = message(
        "The clue leaves {left} of the {every} numbers, with {both} ticked.",
        left=len(left),
        every=len(every),
        both=len(wanted & left),
    )
    if after == before:
        effect = message("The chance has not changed: {event} and {clue} are independent.", **names)
    elif not after:
        effect = message("They cannot both happen: {event} and {clue} are mutually exclusive.", **names)
    elif after > before:
        effect = message("The chance has risen, so {event} and {clue} are not independent.", **names)
    else:
        effect = message("The chance has fallen, so {event} and {clue} are not independent.", **names)
    return joined([counted, effect])
