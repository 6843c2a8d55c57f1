"""What the screens say of the line and the ceiling. Each claim is checked against the results."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from roulette.classroom.activities.beat_the_wheel.model import BeatTheWheel, Solved
from roulette.play.spread import chips_of
from roulette.rules.names import shown
from roulette.text.messages import Message, joined, message, plural
from roulette.text.numbers import chance_text, percent

MOST_NAMED = 3  # bets with another edge
_ROUNDING = 1e-9


def about_the_line(activity: BeatTheWheel, solved: Sequence[Solved]) -> list[Message]:
    moral = message("A system chooses how much is staked, and when. It cannot change what a stake is worth.")
    return [moral, off_the_line(activity, solved)]


def off_the_line(activity: BeatTheWheel, solved: Sequence[Solved]) -> Message:
    said = []
    if others := [found for each in solved if (found := activity.other_edges(each.recipe))]:
        edges = {spot: edge for found in others for spot, edge in found.items()}
        said.append(
            plural(
                "{count} system falls off the line, because it makes a bet with another edge: {spots}.",
                "{count:,} systems fall off the line, because they make bets with another edge: {spots}.",
                len(others),
                spots=edges_text(edges),
            )
        )
        said.append(why_another_edge(activity, edges))
    if any(each.outcome.runs for each in solved):
        said.append(
            message("A simulated figure strays by chance, but about 95 bars in 100 reach the exact one.")
        )
    return joined(said)


def edges_text(edges: Mapping[str, Fraction]) -> Message:
    named = [message("{spot} ({edge})", spot=shown(spot), edge=percent(edges[spot], 2)) for spot in edges]
    return joined([*named[:MOST_NAMED], "…" * (len(named) > MOST_NAMED)], ", ")


def why_another_edge(activity: BeatTheWheel, edges: Mapping[str, Fraction]) -> Message:
    reasons = (_reason(activity, spot, edges[spot]) for spot in list(edges)[:MOST_NAMED])
    return joined(list({str(reason): reason for reason in reasons}.values()))


def _reason(activity: BeatTheWheel, name: str, edge: Fraction) -> Message:
    """Why a bet has another edge.

    Where its payout does not account for a bet's edge, the table's rule for zero does.
    """
    rules, spot = activity.rules, activity.rules.spots[name]
    chance = rules.chance(*spot.pockets)
    if edge == 1 - chance * (spot.pays + 1):
        return message(
            "The bet on {spot} pays {pays} to 1, where {matching:.4g} to 1 would match the others.",
            spot=shown(name),
            pays=spot.pays,
            matching=float((1 - activity.edge) / chance - 1),
        )
    if rules.spec.on_zero == "partage":
        return message("On zero, half of an even-money stake comes back.")
    return message("On zero, an even-money stake is held, and comes back if it wins the next spin.")


def under_the_ceiling(activity: BeatTheWheel, solved: Sequence[Solved]) -> Message:
    if not solved:
        return message("No system to show")
    if above := _above(activity, solved):
        return message("Above the ceiling: {above:,} of {all:,}", above=len(above), all=len(solved))
    return message("None of your systems gets above the ceiling")


def about_the_ceiling(activity: BeatTheWheel, solved: Sequence[Solved]) -> Message:
    ceiling = message(
        "The ceiling is the best chance with one bet a spin and no limit on spins. "
        "Even a fair game allows only {fair}.",
        fair=chance_text(activity.rules.bankroll / activity.plan.goal, 1),
    )
    return joined([ceiling, *dict.fromkeys(why_above(activity, each) for each in _above(activity, solved))])


def why_above(activity: BeatTheWheel, solved: Solved) -> str:
    if not _above(activity, [solved]):
        return ""
    if not solved.outcome.runs:
        return message("A system that covers several spots at once can pass it.")
    if len(chips_of(activity.rules, solved.recipe.bets)) > 1:
        return message("Several spots at once can pass it, and so can a simulation’s luck.")
    return message("A simulated chance can land above it by luck.")


def _above(activity: BeatTheWheel, solved: Sequence[Solved]) -> list[Solved]:
    return [each for each in solved if each.outcome.p_goal > activity.ceiling + _ROUNDING]
