"""`ClueBoard`: the layout, with the numbers that a clue rules out faded away."""

from fractions import Fraction
from html import escape

from roulette.lessons.explorers.trials import AMERICAN
from roulette.lessons.widgets.cards import remark_line
from roulette.rules.layout import label_order
from roulette.rules.names import shown
from roulette.text.markup import figures
from roulette.text.messages import joined, message
from roulette.text.numbers import percent
from roulette.ui import kit
from roulette.ui.context import Context

EVENTS = (
    *("red", "black", "odd", "even", "low", "high"),
    *(f"{part} {place}" for part in ("dozen", "column") for place in (1, 2, 3)),
    "17",
)

Pockets = frozenset[str]


class ClueBoard(kit.Box):
    def __init__(self, context: Context) -> None:
        self._words = words = context.words
        names = [(words.of(shown(event)), event) for event in EVENTS]
        self.event = kit.menu(words("The chance of"), names, "red", self._draw)
        self.clue = kit.menu(words("Given"), [(words("no clue yet"), ""), *names], "", self._draw)
        self.no_zeros = kit.switch(words("Remove the zeros"), react=self._draw)
        swap = kit.button(words("Swap them"), self._swap, "r-repeats")
        self.alert, self._board, self._figures, self._counts = kit.Alert(), kit.html(), kit.html(), kit.html()
        self.verdict = remark_line()
        super().__init__(
            kit.heading(words("A clue on the layout"), 3),
            kit.row(self.event, self.clue, swap, self.no_zeros, classes="r-lesson-controls"),
            self.alert,
            self._figures,
            self._board,
            kit.Box(self.verdict, self._counts, classes="r-lesson-pair"),
        )
        self._draw()

    def _swap(self) -> None:
        if not self.clue.value:
            self.alert.text = self._words("Choose a clue first, under “Given”.")
        else:
            self.event.value, self.clue.value = self.clue.value, self.event.value

    def _draw(self) -> None:
        words, clue = self._words, self.clue.value
        every = frozenset(AMERICAN.pockets) - frozenset(AMERICAN.zeros if self.no_zeros.value else ())
        wanted = frozenset(AMERICAN.spots[self.event.value].pockets)
        left = frozenset(AMERICAN.spots[clue].pockets) if clue else every
        names = {"event": shown(self.event.value), "clue": shown(clue)}
        chances = {words("P({event})", event=names["event"]): _share(wanted, every)}
        self.alert.text, self._board.value = "", self._layout(every, wanted, left)
        if not clue:
            self.verdict.text, self._counts.value = "", ""
        else:
            chances[words("P({event} and {clue})", **names)] = _share(wanted & left, every)
            chances[words("P({event} | {clue})", **names)] = _share(wanted & left, left)
            self.verdict.text = words.of(_verdict(every, wanted, left, names))
            self._counts.value = self._two_way_table(every, wanted, left, names)
        self._figures.value = figures(chances)

    def _layout(self, every: Pockets, wanted: Pockets, left: Pockets) -> str:
        cells = []
        for pocket in sorted(every, key=label_order):
            state = "r-ruled-out" if pocket not in left else "r-wanted" if pocket in wanted else ""
            if pocket in AMERICAN.zeros:
                along, across, span = 0, 3 * AMERICAN.zeros.index(pocket), 3
            else:
                along, across, span = (int(pocket) + 2) // 3, (int(pocket) - 1) % 3 * 2, 2
            place = f"--along:{along};--across:{across};--span:{span}"
            cells.append(
                f'<span class="r-{AMERICAN.colours[pocket]} {state}" style="{place}">{pocket}</span>'
            )
        said = self._words(
            "Still possible: {left}. Ticked: {wanted}.",
            left=", ".join(sorted(left, key=label_order)),
            wanted=", ".join(sorted(wanted & left, key=label_order)) or message("none"),
        )
        return f'<div class="r-clue-board" role="img" aria-label="{escape(said)}">{"".join(cells)}</div>'

    def _two_way_table(self, every: Pockets, wanted: Pockets, left: Pockets, names: dict[str, str]) -> str:
        words = self._words

        def parts(name: str, pockets: Pockets) -> list[tuple[str, Pockets]]:
            others = words("not {event}", event=name)
            return [(words.of(name), pockets), (others, every - pockets), (words("Total"), every)]

        columns = parts(names["event"], wanted)
        rows = [
            [name, *(len(row & column) for _, column in columns)] for name, row in parts(names["clue"], left)
        ]
        return kit.table([[words("Pockets"), *(name for name, _ in columns)], *rows], words("Two-way table"))


def _share(part: Pockets, whole: Pockets) -> str:
    share = Fraction(len(part), len(whole))
    return f"{len(part)}/{len(whole)} {'≈' if 1000 % share.denominator else '='} {percent(share)}"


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
