"""A table in words. Every figure is computed from the rules."""

from collections.abc import Iterable
from fractions import Fraction

from roulette.rules.layout import Spot
from roulette.rules.names import shown
from roulette.rules.settlement import house_edge
from roulette.rules.table import PRESETS, Rules
from roulette.text.markup import Markup, tag
from roulette.text.messages import catalogued, joined, message
from roulette.text.numbers import percent
from roulette.text.words import Words

POCKET_PAINT = {  # fill, ink
    "red": ("#b81f2d", "#ffffff"),
    "black": ("#17191c", "#ffffff"),
    "green": ("#0b7a45", "#ffffff"),
    "white": ("#f4eedd", "#17191c"),
    "blue": ("#1f5fb8", "#ffffff"),
    "gold": ("#e2b955", "#17191c"),
}


def describe(rules: Rules) -> str:
    """The table's rules and its true edge."""
    return joined([description(rules), edge_sentence(rules)])


def description(rules: Rules) -> str:
    """A preset's is a message, and a teacher's own is their text."""
    text = rules.spec.description
    ours = rules.name in PRESETS and text == Rules.load(rules.name).spec.description
    return catalogued(text) if ours else text.strip()


def edges(rules: Rules) -> dict[Fraction, list[Spot]]:
    """The spots that have each house edge for one chip, commonest edge first."""
    found: dict[Fraction, list[Spot]] = {}
    for spot in rules.spots.values():
        found.setdefault(house_edge(rules, {spot.name: rules.chip}), []).append(spot)
    return dict(sorted(found.items(), key=lambda item: -len(item[1])))


def edge_sentence(rules: Rules) -> str:
    found = edges(rules)
    usual, *others = found
    aside = message("A negative edge favours the player.") if min(found) < 0 else ""
    if rules.biased or len(others) > 1:
        ends = {"low": percent(min(found), 2), "high": percent(max(found), 2)}
        if rules.biased:
            span = message(
                "The wheel is biased, and the house edge runs from {low} to {high}, by the bet.", **ends
            )
        else:
            span = message("The house edge runs from {low} to {high}, by the bet.", **ends)
        return joined([span, aside])
    if rules.spec.same_colour_percent is not None:
        a, b, c = (
            message(
                "{edge} at {stake}", edge=percent(house_edge(rules, {"1": stake})), stake=rules.money(stake)
            )
            for stake in (rules.chip, 2 * rules.chip, 3 * rules.chip)
        )
        return joined(
            [message("The house edge depends on the stake: {a}, {b} and {c}.", a=a, b=b, c=c), aside]
        )
    edge = percent(usual, 2)
    if others:
        spots = found[others[0]]
        values = {"edge": edge, "other": percent(others[0], 2), "spot": shown(spots[0].name)}
        if {spot.pays for spot in spots} == {1}:
            but = message("The house edge is {edge}, but on bets that pay 1 to 1 it is {other}.", **values)
        elif len(spots) > 1:
            but = message("The house edge is {edge}, but on bets such as {spot} it is {other}.", **values)
        else:
            but = message("The house edge is {edge}, but on {spot} it is {other}.", **values)
        return joined([but, aside])
    if usual == 0:
        return message("The game is fair: the house edge is exactly 0.")
    if usual < 0:
        return message("The odds favour the player: the house edge is {edge}.", edge=edge)
    return message("The house edge is {edge}.", edge=edge)


def kinds_table(rules: Rules) -> list[list[str]]:
    """A header, then one example of each kind of bet."""
    examples: dict[str, Spot] = {}
    for spot in rules.spots.values():
        if spot.kind not in examples or examples[spot.kind].pockets & set(rules.zeros):
            examples[spot.kind] = spot
    last = message("House edge at {stake}", stake=rules.money(rules.chip))
    rows: list[list[str]] = [[message("Bet"), message("Example"), message("Chance"), message("Pays"), last]]
    for spot in sorted(examples.values(), key=lambda spot: len(spot.pockets)):
        chance, edge = rules.chance(*spot.pockets), house_edge(rules, {spot.name: rules.chip})
        pays = message("{pays} to 1", pays=spot.pays)
        rows.append([shown(spot.kind), shown(spot.name), percent(chance), pays, percent(edge, 2)])
    return rows


def pocket_strip(rules: Rules, pockets: Iterable[str]) -> Markup:
    """Coloured pockets for a notebook, where there is no stylesheet of ours."""
    style = "display:inline-block;min-width:2em;margin:1px;border:1px solid #888;border-radius:1em"
    cells = []
    for pocket in pockets:
        fill, ink = POCKET_PAINT[rules.colours[pocket]]
        paint = f"text-align:center;background:{fill};color:{ink}"
        colour = Words.in_force().of(shown(rules.colours[pocket]))
        cells.append(tag("span", pocket, title=colour, style=f"{style};{paint}"))
    return tag("p", cells)
