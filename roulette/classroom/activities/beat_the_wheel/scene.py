"""Beat the wheel, on the stage. No chart names or ranks a student."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets

from roulette.classroom import charts
from roulette.classroom.activities.beat_the_wheel import remarks
from roulette.classroom.activities.beat_the_wheel.model import BeatTheWheel, Solved
from roulette.classroom.activity import PLAY, REVEAL
from roulette.classroom.charts import BLUE, BRASS, CROWD, INK
from roulette.classroom.pages.scene import Panel, Scene
from roulette.text.markup import fragment, tag
from roulette.text.messages import Message, joined, message, plural
from roulette.text.numbers import chance_text, percent
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.charts.axes import cash_axis
from roulette.ui.charts.theme import PALETTE, SERIES, Figure, Trace, label

Place = Callable[[Solved], tuple[float, float, float]]  # x, y, and y's margin of error


class BeatTheWheelScene(Scene[BeatTheWheel]):
    def build(self, activity: BeatTheWheel) -> tuple[list[widgets.Widget], list[widgets.Widget]]:
        self._losses, self._panels = Panel(), kit.row(classes="r-grow r-abreast")
        self._chances: Panel | None = None
        self._panels.show(self._losses)
        return [], [self._panels]

    def update(self, activity: BeatTheWheel) -> None:
        words, sent, solved = self.words, len(activity.inventions()), activity.solved()
        if activity.phase == PLAY:
            status = message("Systems in: {sent:,} of {all:,}", sent=sent, all=len(activity.attending()))
            said = [activity.brief(0)]
        else:
            status = message("The line’s slope is the house edge: {edge}", edge=percent(activity.edge, 2))
            said = remarks.about_the_line(activity, solved)
        title = words.of(status) if activity.phase == REVEAL else words("Each system’s mean loss")
        self._losses.draw(
            title, loss_chart(activity, solved, words), words.of(loss_summary(activity, solved))
        )
        if activity.phase == REVEAL:
            status, ceiling = (
                remarks.under_the_ceiling(activity, solved),
                remarks.about_the_ceiling(activity, solved),
            )
            said = [remarks.off_the_line(activity, solved), ceiling]
            if not self._chances:
                self._chances = Panel()
                self._panels.children = (self._losses, self._chances)
            title = words("Its chance of reaching the goal")
            self._chances.draw(
                title, goal_chart(activity, solved, words), words.of(goal_summary(activity, solved))
            )
        if waiting := sent - len(solved):
            status = message("{status} ({waiting:,} still being worked out)", status=status, waiting=waiting)
        self.status.text = words.of(status)
        self.lesson.value = fragment(tag("p", words.of(remark)) for remark in said if remark)


def loss_chart(activity: BeatTheWheel, solved: Sequence[Solved], words: Words) -> Figure:
    """Each system's mean loss against its mean total staked.

    Until the line is drawn, nothing tells a bet with another edge from the rest.
    """
    edge, rules, drawn = float(activity.edge), activity.rules, activity.phase != PLAY
    most = max([2 * rules.bankroll, *(each.outcome.mean_staked for each in solved)])
    xaxis = cash_axis(0, most, rules.spec.currency, words, most_labels=5)
    end = xaxis["range"][1]

    def place(each: Solved) -> tuple[float, float, float]:
        return each.outcome.mean_staked, each.outcome.mean_loss, each.outcome.loss_margin

    data = _dots(solved, place, words, lambda each: drawn and bool(activity.other_edges(each.recipe)))
    if drawn:
        data.insert(0, _rule("", [0, end], [0, edge * end]) | {"showlegend": False})
    losses = [0, edge * end, *(y + side * margin for _, y, margin in map(place, solved) for side in (-1, 1))]
    yaxis = cash_axis(min(losses), max(losses), rules.spec.currency, words)
    return charts.large(
        words,
        data,
        xaxis=xaxis | _titled(words("Mean total staked")),
        yaxis=yaxis | _titled(words("Mean loss")),
        showlegend=True,
    )


def loss_summary(activity: BeatTheWheel, solved: Sequence[Solved]) -> Message:
    """What `loss_chart` shows, for a screen reader. Like the chart, it keeps the line back during play."""
    dots = message("0 systems are on the chart.")
    if solved:
        staked = [round(each.outcome.mean_staked, 2) for each in solved]
        lost, money = [round(each.outcome.mean_loss, 2) for each in solved], activity.rules.money
        dots = plural(
            "{count} system: on average it stakes {most_staked} in all, and loses {most_lost}.",
            "{count:,} systems: on average they stake from {least_staked} to {most_staked} in all, "
            "and lose from {least_lost} to {most_lost}.",
            len(solved),
            least_staked=money(min(staked)),
            most_staked=money(max(staked)),
            least_lost=money(min(lost)),
            most_lost=money(max(lost)),
        )
    if activity.phase == PLAY:
        return dots
    slope = message("The line’s slope is the house edge: {edge}", edge=percent(activity.edge, 2))
    return joined([dots, joined([slope, "."], ""), remarks.off_the_line(activity, solved)])


def goal_summary(activity: BeatTheWheel, solved: Sequence[Solved]) -> Message:
    """What `goal_chart` shows, for a screen reader."""
    ceiling = message("The ceiling is {best}.", best=chance_text(activity.ceiling, 1))
    if not solved:
        return ceiling
    chances = [each.outcome.p_goal for each in solved]
    dots = message(
        "The chances of reaching the goal run from {least} to {most}. "
        "Answers that were too hopeful: {hopeful:,} of {all:,}.",
        least=chance_text(min(chances), 1),
        most=chance_text(max(chances), 1),
        hopeful=sum(each.guess / 100 > each.outcome.p_goal for each in solved),
        all=len(solved),
    )
    return joined([ceiling, dots])


def goal_chart(activity: BeatTheWheel, solved: Sequence[Solved], words: Words) -> Figure:
    """Each system's chance of the goal against its inventor's answer.

    A dot to the right of the dotted line is a system whose inventor expected too much of it.
    """
    best = activity.ceiling
    top = 1.1 * max([best, 0.01, *(each.outcome.p_goal + each.outcome.goal_margin for each in solved)])
    dots = _dots(
        solved, lambda each: (each.guess / 100, each.outcome.p_goal, each.outcome.goal_margin), words
    )
    data = [
        _rule(words("The ceiling, {best}", best=chance_text(best, 1)), [0, 1], [best, best], width=4),
        _rule(words("Spot on"), [0, 1], [0, 1], dash="dot", color=PALETTE["muted"]),
        *(trace | {"showlegend": False} for trace in dots),
    ]
    shares = {"tickformat": ".0%", "nticks": 7}
    return charts.large(
        words,
        data,
        xaxis=shares | {"range": [0, 1.02], "tickvals": [0, 0.25, 0.5, 0.75, 1]} | _titled(words("You said")),
        yaxis=shares | {"range": [0, min(top, 1.02)]} | _titled(words("The truth")),
        showlegend=True,
    )


def _titled(text: str) -> dict[str, Any]:
    return {"title": {"text": label(text), "standoff": 8}, "layer": "below traces"}


def _rule(name: str, x: list[float], y: list[float], **style: object) -> Trace:
    return {"name": name, "x": x, "y": y, "mode": "lines", "line": {"color": INK, **style}}


def _dots(
    solved: Sequence[Solved], place: Place, words: Words, apart: Callable[[Solved], bool] = lambda _: False
) -> list[Trace]:
    """A dot for each system. A simulated system is always marked so, whatever else it is."""
    crowd = len(solved) > CROWD
    rim = {"color": PALETTE["night"], "width": 0 if crowd else 1.5}
    kinds: dict[str, Trace] = {
        (exact := words("Exact")): {"color": BRASS, "line": rim},
        (other := words("Another edge")): {"color": SERIES[2], "symbol": "square", "line": rim},
        (simulated := words("Simulated")): {"color": BLUE, "symbol": "diamond-open", "line": {"width": 3}},
    }
    points: dict[str, set[tuple[Any, ...]]] = {name: set() for name in kinds}
    for each in solved:
        points[simulated if each.outcome.runs else other if apart(each) else exact].add(place(each))
    shared = {"size": 9, "opacity": 0.75} if crowd else {"size": 14}
    traces = []
    for name, marker in kinds.items():
        if (found := sorted(points[name])) or name == exact:
            bars = {"array": [margin for *_, margin in found], "color": BLUE, "width": 0}
            where = {axis: [point[i] for point in found] or [None] for i, axis in enumerate("xy")}
            trace = {"name": name, **where, "mode": "markers", "marker": marker | shared}
            traces.append(trace | {"cliponaxis": False} | ({"error_y": bars} if name == simulated else {}))
    return traces
