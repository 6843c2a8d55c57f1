"""Mystery wheel, on the stage. Until the reveal it reads nothing of the plan but the number of spins."""

from collections import Counter
from collections.abc import Mapping

import ipywidgets as widgets

from roulette.classroom import markup
from roulette.classroom.activities.mystery_wheel.model import BIASED, FAIR, MysteryWheel
from roulette.classroom.activity import PLAY, REVEAL
from roulette.classroom.charts import BLUE, BRASS, INK, large, line
from roulette.classroom.pages.scene import Panel, Scene
from roulette.rules.describe import POCKET_PAINT
from roulette.rules.layout import label_order
from roulette.rules.table import Rules
from roulette.text.markup import tag
from roulette.text.messages import joined
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.charts.theme import PALETTE, Figure, Trace, bold


class MysteryWheelScene(Scene[MysteryWheel]):
    layout_classes = "r-one-chart r-counts-scene"

    def build(self, activity: MysteryWheel) -> tuple[list[widgets.Widget], list[widgets.Widget]]:
        self._counts = Panel()
        self._progress, self._votes = kit.html(classes="r-stack"), kit.html(classes="r-stack")
        return [self._progress, self._votes], [self._counts]

    def update(self, activity: MysteryWheel) -> None:
        words, findings, counts, votes = self.words, activity.findings, activity.counts(), activity.votes()
        spun, total, revealed = counts.total(), activity.plan.spins, activity.phase == REVEAL
        band = None if activity.phase == PLAY else findings.band
        self._counts.draw(
            words.plural(
                "How often each pocket has come up, in {count} spin",
                "How often each pocket has come up, in {count:,} spins",
                spun,
            ),
            counts_chart(counts, activity.rules, band, activity.plan.pocket if revealed else None, words),
            counts_summary(counts, activity.rules, band, words),
        )
        if revealed:
            self.status.text = words.of(activity.secret())
            voting = words(
                "You voted {fair:,} fair, {biased:,} biased. "
                "Testing after every spin convicts about {share:.0%} of fair wheels (simulated).",
                fair=votes[FAIR],
                biased=votes[BIASED],
                share=findings.peeking,
            )
            self.reveal(activity, joined([activity.verdict(), activity.moral()]), voting)
            return
        waiting = words("Is this wheel fair? The test waits for the last spin.")
        self.status.text = words.of(activity.verdict()) if band else waiting
        if band:
            self.lesson.value = tag("p", words.of(activity.caution()))
        self._progress.value = markup.meter(
            spun, total, words("{spun:,} of {total:,} spins", spun=spun, total=total)
        )
        undecided = len(activity.entries()) - votes.total()
        captions = (
            words.plural("Fair: {count} vote", "Fair: {count:,} votes", votes[FAIR]),
            words.plural("Biased: {count} vote", "Biased: {count:,} votes", votes[BIASED]),
        )
        self._votes.value = markup.shares(
            {"below": votes[FAIR], "level": undecided, "above": votes[BIASED]}, captions
        )


def counts_summary(counts: Counter[str], rules: Rules, band: tuple[int, int] | None, words: Words) -> str:
    """What `counts_chart` shows, for a screen reader. `band` comes with the verdict."""
    leaders = ", ".join(
        words.plural("{pocket} ({count} time)", "{pocket} ({count:,} times)", count, pocket=pocket)
        for pocket, count in counts.most_common(3)
    )
    said = [
        words("The count of each pocket. Most frequent: {leaders}.", leaders=leaders or "–"),
        words("The average count is {mean:,.1f}.", mean=counts.total() / len(rules.pockets)),
    ]
    if band:
        low, high = band
        outside = sum(not low <= counts[pocket] <= high for pocket in rules.pockets)
        said.append(
            words(
                "Counts outside the band of {low:,} to {high:,}: {outside}.",
                low=low,
                high=high,
                outside=outside,
            )
        )
    return " ".join(said)


def counts_chart(
    counts: Mapping[str, int], rules: Rules, band: tuple[int, int] | None, marked: str | None, words: Words
) -> Figure:
    """A bar for each pocket's count.

    `band` comes with the verdict, and the `marked` pocket with the reveal.
    """
    pockets = sorted(rules.pockets, key=label_order)
    heights, mean = [counts.get(pocket, 0) for pocket in pockets], sum(counts.values()) / len(pockets)
    fills = [BRASS if pocket == marked else POCKET_PAINT[rules.colours[pocket]][0] for pocket in pockets]
    across = [-0.5, len(pockets) - 0.5]
    marker = {"color": fills, "line": {"color": PALETTE["muted"], "width": 1.5}}
    data: list[Trace] = [
        {"type": "bar", "y": heights, "marker": marker, "showlegend": False},
        line(words("A fair wheel’s average"), [mean, mean], color=INK, width=3, dash="dash") | {"x": across},
    ]
    if band:
        low, high = band
        edges = {"x": [*across, None, *across], "y": [low, low, None, high, high]}
        data.append(line(words("Even if fair, about 1 in 20 falls outside"), [], color=BLUE, width=3) | edges)
    notes = []
    if marked:
        spot = {"x": pockets.index(marked), "y": counts.get(marked, 0), "ay": -30, "ax": 0}
        notes.append({"text": bold(marked), "arrowcolor": INK, **spot})
    every = -(-len(pockets) // 40)
    # Two rows of labels leave each twice the room.
    names = [f"{' <br>' * (place % 2)}{pocket}" for place, pocket in enumerate(pockets[::every])]
    ticks = {"tickvals": list(range(len(pockets)))[::every], "ticktext": names, "tickangle": 0}
    return large(
        words,
        data,
        showlegend=True,
        annotations=notes,
        xaxis={
            **ticks,
            "range": across,
            "showgrid": False,
            "zeroline": False,
            "tickfont": {"size": 19, "color": INK},
        },
        yaxis={"range": [0, max(*heights, band[1] if band else 5) * 1.15], "nticks": 6},
    )
