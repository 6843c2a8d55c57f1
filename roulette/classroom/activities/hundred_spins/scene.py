"""Everyone's hundred spins, on the stage."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from roulette.classroom import charts
from roulette.classroom.activities.hundred_spins.model import HundredSpins
from roulette.classroom.activity import REVEAL
from roulette.classroom.charts import BLUE, BRASS, CROWD, INK
from roulette.classroom.pages.scene import Scene
from roulette.store.class_activities import ActivityEntry
from roulette.text.numbers import chance_text
from roulette.text.words import Words
from roulette.ui.charts.axes import cash_axis
from roulette.ui.charts.bins import Bin, Bins
from roulette.ui.charts.theme import AXIS, Figure, Trace, bold, label, translucent

FEWEST_IN_A_STACK = 8  # with fewer students, one dot's share would dwarf the distribution
BINS_ACROSS = 45


class HundredSpinsScene(Scene[HundredSpins]):
    def update(self, activity: HundredSpins) -> None:
        words, entries = self.words, activity.entries()
        first, second = activity.teams
        self.status.text = words(
            "{first} against {second}: {done:,} of {all:,} have finished",
            first=first,
            second=second,
            done=sum(entry.finished for entry in entries),
            all=len(activity.attending()),
        )
        self.panel.draw(
            words.plural(
                "Final cash after {count} spin", "Final cash after {count:,} spins", activity.plan.spins
            ),
            finals_chart(activity, entries, words),
            finals_summary(activity, entries, words),
        )
        if activity.phase == REVEAL:
            self.reveal(activity)


def finals_summary(activity: HundredSpins, entries: Sequence[ActivityEntry], words: Words) -> str:
    """What `finals_chart` shows, for a screen reader."""
    money = activity.rules.money
    said = [words("Each student’s final cash on their group’s exact distribution.")]
    for team, name in enumerate(activity.teams):
        mean, ruin = _outlook(activity, team, words)
        title = words("{group}: expected {mean}, chance of ruin {ruin}", group=name, mean=mean, ruin=ruin)
        said.append(f"{title}.")
        if cash := _finals(entries, team):
            spread = {"count": len(cash), "low": money(min(cash)), "high": money(max(cash))}
            said.append(words("Finished: {count:,}, with {low} to {high}.", **spread))
    return " ".join(said)


def _outlook(activity: HundredSpins, team: int, words: Words) -> tuple[str, str]:
    """A group's expected final cash and chance of ruin, which stand above its panel."""
    rules, found = activity.rules, activity.findings[team]
    ruin = sum(chance for cash, chance in found.exact.items() if cash < rules.chip)
    return words.of(rules.money(round(found.mean, 2))), words.of(chance_text(ruin, 1))


def finals_chart(activity: HundredSpins, entries: Sequence[ActivityEntry], words: Words) -> Figure:
    """A panel for each group. A dot is as tall as one student's share, so the stacks are a histogram too."""
    rules, panels = activity.rules, charts.stacked_panels(len(activity.teams), 0.1)
    likely = [Bins(team.exact) for team in activity.findings]
    ends = [rules.bankroll, *(end for bins in likely for end in (bins.low, bins.high))]
    span = max(max(ends) - min(ends), rules.chip)
    ends += [entry.cash for entry in entries if entry.finished]
    data: list[Trace] = []
    layout: dict[str, Any] = {"annotations": [], "shapes": []}
    for row, (team, own, (axis, domain)) in enumerate(zip(activity.findings, likely, panels, strict=True)):
        # The groups share an axis, so a narrow distribution gets fewer bins.
        bins = Bins(team.exact, most=max(BINS_ACROSS * (own.high - own.low) // span, 6), edge=rules.bankroll)
        width = 0.9 * min(bins.width, span / 22)
        size = max(sum(entry.team == row for entry in entries), FEWEST_IN_A_STACK)
        traces = [charts.bars(words("Exact chance"), bins.shares(team.exact), width, translucent(BLUE, 0.55))]
        stacks = Counter(map(bins.of, _finals(entries, row)))
        if len(entries) > CROWD:
            shares = {cell: count / size for cell, count in stacks.items()}
            traces.append(charts.bars(words("Students"), shares, width / 2, BRASS))
        else:
            places = [
                (cell.middle, (level + 0.5) / size)
                for cell, count in stacks.items()
                for level in range(count)
            ]
            traces.append(charts.dots([x for x, _ in places], [y for _, y in places], words))
        if team.simulated:
            traces.append(_simulated_marks(bins.shares(team.simulated), activity.simulated, words))
        data += [trace | {"yaxis": axis, "showlegend": not row} for trace in traces]
        top = max(y for trace in traces for y in trace["y"] if y is not None) * 1.12
        layout[f"yaxis{axis[1:]}"] = AXIS | {
            "domain": domain,
            "range": [0, top],
            "tickformat": ".0%",
            "nticks": 4,
        }
        group, (mean, ruin) = bold(words.of(activity.teams[row])), map(label, _outlook(activity, row, words))
        title = words("{group}: expected {mean}, chance of ruin {ruin}", group=group, mean=mean, ruin=ruin)
        layout["annotations"].append(charts.panel_title(title, domain[1]))
        layout["shapes"].append(charts.upright(rules.bankroll, axis, color=INK, width=2, dash="dot"))
    title = words("Final cash (the dotted line is the start, {start})", start=rules.money(rules.bankroll))
    xaxis = cash_axis(min(ends), max(ends), rules.spec.currency, words, most_labels=9) | {
        "range": [min(ends) - span / 25, max(ends) + span / 25],
        "anchor": panels[-1][0],
        "title": {"text": label(title)},
        "showgrid": False,
    }
    return charts.large(words, data, xaxis=xaxis, barmode="overlay", **layout)


def _finals(entries: Sequence[ActivityEntry], team: int) -> list[int]:
    return [entry.cash for entry in entries if entry.team == team and entry.finished]


def _simulated_marks(shares: Mapping[Bin, float], total: int, words: Words) -> Trace:
    return {
        "name": words("{total:,} simulated", total=total),
        "x": [cell.middle for cell in shares],
        "y": list(shares.values()),
        "mode": "markers",
        "marker": {"symbol": "line-ew", "size": 22, "line": {"color": INK, "width": 4}},
    }
