"""A chain as a textbook sets it out: the matrix, the first-step equations and their solution."""

from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from roulette.text.markup import Markup, for_notebook, paragraph, tag
from roulette.text.messages import joined, message, plural
from roulette.text.numbers import chance_text, number_text
from roulette.text.words import Words

if TYPE_CHECKING:
    from roulette.experiments.markov.chain import MarkovChain

_LONGEST_FRACTION = 10**6  # the largest denominator worth reading
_WIDEST_TEXT = 110  # characters; a wider matrix would wrap, and the equations hold the same chances
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_MATRIX = message("The transition matrix: the chance of going from a row’s state to a column’s in one spin.")


class _Equations(NamedTuple):
    meaning: str  # of the unknowns
    lines: list[tuple[str, str]]  # each state's equation, and its solution
    conclusion: str


def outline(chain: "MarkovChain") -> str:
    return plural(
        "A Markov chain with {count} state ({absorbing} absorbing). Play starts at {start}.",
        "A Markov chain with {count} states ({absorbing} absorbing). Play starts at {start}.",
        len(chain.states),
        absorbing=sum(state.absorbing for state in chain.states),
        start=chain.experiment.rules.money(chain.experiment.bankroll),
    )


def as_text(chain: "MarkovChain") -> str:
    equations, names = _equations(chain), _row_names(chain)
    header = ["", *map(str, range(len(names)))]
    matrix = _aligned(
        [header, *([name, *map(str, row)] for name, row in zip(names, chain.matrix, strict=True))]
    )
    lines = [str(chain.experiment), outline(chain), ""]
    if len(matrix[0]) <= _WIDEST_TEXT:
        lines += [_MATRIX, *matrix, ""]
    solved = [[name, *line] for name, line in zip(names, equations.lines, strict=True)]
    return "\n".join([*lines, equations.meaning, *_aligned(solved, left=3), "", equations.conclusion])


def as_html(chain: "MarkovChain") -> Markup:
    words, equations = Words.in_force(), _equations(chain)
    names = [words.of(name) for name in _row_names(chain)]
    matrix = [[str(chance) if chance else "·" for chance in row] for row in chain.matrix]
    solved = [[equation, words.of(value)] for equation, value in equations.lines]
    return for_notebook(
        paragraph(outline(chain), lead=joined([str(chain.experiment), "."], "")),
        paragraph(joined([_MATRIX, message("A dot is 0.")])),
        _table([words("State"), *map(str, range(len(names)))], names, matrix, "center", _MATRIX),
        paragraph(equations.meaning),
        _table(
            [words("State"), words("Equation"), words("Solution")], names, solved, "left", equations.meaning
        ),
        paragraph(lead=equations.conclusion),
    )


def _equations(chain: "MarkovChain") -> _Equations:
    """About the goal if play can reach it, or else ruin. With neither, about how long play lasts."""
    ending = "goal" if chain.ending_in("goal") else "ruin" if chain.ending_in("ruin") else None
    start, values = chain.experiment.rules.money(chain.experiment.bankroll), list[Fraction | float]()
    if ending:
        letter, values = "h", [*chain.chances(ending)]
        what = message("reaching the goal") if ending == "goal" else message("being ruined")
        meaning = message(
            "The first-step equations, where hᵢ is the chance of {what} from state i.", what=what
        )
        solutions = [_exactly(value, chance_text(value)) for value in values]
        conclusion = message(
            "From {start}, the chance of {what} is {chance}.",
            start=start,
            what=what,
            chance=solutions[chain.start],
        )
    else:
        letter, values = "t", chain.mean_spins()
        meaning = message(
            "The first-step equations, where tᵢ is the mean number of spins to come from state i."
        )
        solutions = [_exactly(one, number_text(one)) if isinstance(one, Fraction) else "∞" for one in values]
        conclusion = message(
            "Play reaches neither a goal nor ruin. The mean number of spins is {mean}.",
            mean=solutions[chain.start],
        )
    if chain.may_never_stop:
        conclusion = joined([conclusion, message("Play may go on for ever.")])

    def unknown(place: int) -> str:
        return letter + str(place).translate(_LOWERED)

    lines = []
    for place, (state, row) in enumerate(zip(chain.states, chain.rows, strict=True)):
        terms = [unknown(to) if chance == 1 else f"{chance} {unknown(to)}" for to, chance in row.items()]
        right = str(values[place]) if state.absorbing else " + ".join(terms if ending else ["1", *terms])
        lines.append((f"{unknown(place)} = {right}", solutions[place]))
    return _Equations(meaning, lines, conclusion)


def _exactly(value: Fraction | float, rounded: str) -> str:
    short = isinstance(value, Fraction) and 1 < value.denominator <= _LONGEST_FRACTION
    return joined([str(value) if short else "", rounded], " = ")


def _row_names(chain: "MarkovChain") -> list[str]:
    names: list[str] = []
    for place, state in enumerate(chain.states):
        notes = [message("(start)")] * (place == chain.start) + [message("(absorbing)")] * state.absorbing
        names.append(message("{label}: {text}", label=place, text=joined([state.label, *notes])))
    return names


def _aligned(rows: list[list[str]], left: int = 1) -> list[str]:
    """Columns of text. The first `left` are flush left."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.ljust(widths[at]) if at < left else cell.rjust(widths[at]) for at, cell in enumerate(row)
        ).rstrip()
        for row in rows
    ]


def _table(header: list[str], names: list[str], rows: list[list[str]], align: str, title: str) -> Markup:
    """A notebook may have none of our stylesheets, so the styles are inline."""
    first, rest = "text-align:left;min-width:6em", f"text-align:{align};white-space:nowrap"
    head = tag(
        "tr", (tag("th", cell, scope="col", style=rest if at else first) for at, cell in enumerate(header))
    )
    body = (
        tag("tr", tag("th", name, scope="row", style=first), (tag("td", cell, style=rest) for cell in row))
        for name, row in zip(names, rows, strict=True)
    )
    table = tag("table", tag("thead", head), tag("tbody", body), style="table-layout:auto;margin-left:0")
    return tag(
        "div", table, style="overflow-x:auto", tabindex=0, role="group", aria_label=Words.in_force().of(title)
    )
