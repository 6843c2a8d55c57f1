"""A tree diagram. Each row is a path: an outcome and its chance for each stage, and then any result.

A path that starts as the one above does leaves those cells empty, or repeats them.
"""

from collections.abc import Iterator
from itertools import pairwise

from roulette.errors import refused
from roulette.lessons.diagrams.cells import Cell, Rows, check_lengths
from roulette.text.markup import Markup, tag
from roulette.text.messages import message
from roulette.text.words import Words

TITLE = message("A tree diagram")
EXAMPLE = message(
    "Red | 3/5 | Red | 2/4 | 6/20\n | | *Blue | 2/4 | *6/20\n"
    "Blue | 2/5 | Red | 3/4 | 6/20\n | | Blue | 1/4 | 2/20"
)
MOST_STAGES = 3
_COLUMNS_IN_A_STAGE = 3  # the fork, the chance and the outcome


def draw(rows: Rows, words: Words) -> Markup:
    check_lengths(rows, len(rows[0]))
    stages, has_results = divmod(len(rows[0]), 2)
    if not 1 <= stages <= MOST_STAGES or not all(outcome.text for outcome in rows[0][: 2 * stages : 2]):
        raise refused(
            "A tree has up to {most} stages. Give an outcome and a chance for each.", most=MOST_STAGES
        )
    columns = f"repeat({stages}, var(--fork) max-content auto){' max-content' * has_results}"
    branches = _branches(rows, range(len(rows)), 0, words)
    return tag("div", branches, classes="r-tree", style=f"grid-template-columns:{columns}")


def _branches(rows: Rows, paths: range, stage: int, words: Words) -> Iterator[Markup]:
    """All that grows from one node, in the order in which a screen reader and the Tab key should meet it."""
    column, cells = 1 + _COLUMNS_IN_A_STAGE * stage, rows[paths.start][2 * stage :]
    if len(cells) < 2:
        yield from (_placed(cell.html, paths, column, f"r-result {cell.classes}") for cell in cells)
        return
    branches = _grouped(rows, paths, stage)
    ends = ((branch.start + len(branch) / 2 - paths.start) / len(paths) for branch in branches)
    lines = tag("path", d="".join(f"M0 .5L1 {end:.4f}" for end in ends))
    fork = tag("svg", lines, viewBox="0 0 1 1", preserveAspectRatio="none", aria_hidden="true")
    yield _placed(fork, paths, column, "r-fork")
    for branch in branches:
        outcome, chance = rows[branch.start][2 * stage : 2 * stage + 2]
        said = tag("span", words("Stage {number}:", number=stage + 1), " ", classes="r-unseen")
        yield _placed(said + tag("span", outcome.html, classes=outcome.classes), branch, column + 2, "r-node")
        yield _placed(tag("span", chance.html, classes=chance.classes), branch, column + 1, "r-branch")
        yield from _branches(rows, branch, stage + 1, words)


def _grouped(rows: Rows, paths: range, stage: int) -> list[range]:
    """The paths that share each branch of this stage. At the last, every path has its own."""
    is_last = len(rows[0]) < 2 * stage + 4
    starts = [paths.start]
    for path in paths[1:]:
        above, own = (rows[each][2 * stage : 2 * stage + 2] for each in (starts[-1], path))
        if is_last or own[0].text not in ("", above[0].text):
            starts.append(path)
        elif _contradicts(own[1], above[1]):
            raise refused(
                "Row {number} gives a second chance for one branch. Leave it empty.", number=path + 1
            )
    return [range(start, end) for start, end in pairwise([*starts, paths.stop])]


def _contradicts(chance: Cell, above: Cell) -> bool:
    return bool(chance.text) and chance.html != above.html


def _placed(content: Markup, paths: range, column: int, classes: str) -> Markup:
    area = f"grid-area:{paths.start + 1}/{column}/{paths.stop + 1}"
    return tag("div", content, classes=classes.strip(), style=area)
