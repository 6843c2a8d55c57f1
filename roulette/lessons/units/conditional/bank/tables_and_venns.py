"""Students fill in the two-way table or the Venn diagram of a survey, and read chances from it."""

from fractions import Fraction

from roulette.lessons.bank import remarks
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import fill_in_question, number_question
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.units.conditional.bank.rules import COUNTED_TWICE
from roulette.lessons.units.conditional.bank.surveys import Trait, draw_survey
from roulette.text.messages import joined, message

ONE_CHOSEN = message("One of them is chosen at random.")
TOTAL = message("Total")
INCLUDES_BOTH = message("That number includes those who do both. Take them away.")


def _box(name: str, count: int, *slips: tuple[int, str]) -> NumberQuestion:
    return number_question(name, count, quantity="count", slips=slips)


def _chance_given(event: str, clue: str) -> str:
    return joined(
        [ONE_CHOSEN, message("Given that {clue}, what is the chance that {event}?", clue=clue, event=event)]
    )


@generator(message("Fill in a two-way table, and read it"))
def two_way_table(version: Version) -> Problem:
    survey = draw_survey(version)
    first, second, counts, pair = survey.first, survey.second, survey.counts, survey.pair(with_second=False)

    def box(row: str, column: str, count: str, *slips: tuple[int, str]) -> NumberQuestion:
        return _box(joined([row, column], ", "), counts[count], *slips)

    table = fill_in_question(
        message("Complete the two-way table."),
        "table",
        [
            ["", second.name, second.opposite_name, TOTAL],
            [
                first.name,
                survey.both,
                box(first.name, second.opposite_name, "first_only", (counts["first"], INCLUDES_BOTH)),
                counts["first"],
            ],
            [
                first.opposite_name,
                box(first.opposite_name, second.name, "second_only", (counts["second"], INCLUDES_BOTH)),
                box(first.opposite_name, second.opposite_name, "neither"),
                box(first.opposite_name, TOTAL, "not_first"),
            ],
            [TOTAL, counts["second"], box(TOTAL, second.opposite_name, "not_second"), counts["total"]],
        ],
        message("Find a row or a column with only one empty box. Its first two numbers add up to its total."),
        message(
            "The first row needs {first} − {both} = {first_only}, and the first column needs {second} − "
            "{both} = {second_only}. The missing totals are {total} − {first} = {not_first} and {total} − "
            "{second} = {not_second}. The middle box is {not_first} − {second_only} = {neither}.",
            **counts,
        ),
    )
    asked = message("What is the chance that they {do} and {do_not}?", do=first.does, do_not=second.does_not)
    one_cell = number_question(
        joined([ONE_CHOSEN, asked]),
        pair.chance(pair.both),
        message("Find the box where that row and that column meet. There is no clue, so everybody counts."),
        message("{first_only}/{total}. Divide the number in that box by the size of the group.", **counts),
        quantity="chance",
        slips=[
            (pair.chance(pair.a), INCLUDES_BOTH),
            *(
                (Fraction(pair.both, some), message("There is no clue, so divide by the size of the group."))
                for some in (pair.a, pair.b)
            ),
        ],
    )
    given = number_question(
        _chance_given(pair.event.statement, pair.clue.statement),
        Fraction(pair.both, pair.b),
        message("Use only the column “{name}”. Divide by that column’s total.", name=second.opposite_name),
        message(
            "{first_only}/{not_second}. The clue leaves {not_second} {members}, of whom {first_only} {do}.",
            members=survey.members,
            do=first.verb,
            **counts,
        ),
        quantity="chance",
        slips=[
            (pair.chance(pair.both), message("Divide by the total of the column, not of the whole table.")),
            (Fraction(pair.both, pair.a), remarks.REVERSED_CONDITION),
        ],
    )
    parts = [
        Part(table, marks=2),
        Part(
            one_cell,
            follows=lambda boxes: boxes[0] / pair.total,
            simulation=pair.simulation(lambda a, b: a & b),
        ),
        Part(given, follows=lambda boxes, _: boxes[0] / boxes[-1], simulation=pair.simulation_given_clue),
    ]
    return Problem(parts, setting=survey.setting)


@generator(message("Fill in a Venn diagram, and read it"))
def venn_diagram(version: Version) -> Problem:
    survey = draw_survey(version)
    first, second, counts, pair = survey.first, survey.second, survey.counts, survey.pair()
    both, neither = message("Both"), message("Neither")

    def only(trait: Trait, count: int) -> list[str | NumberQuestion]:
        name = message("Only {event}", event=trait.name)
        return [trait.name, _box(name, count, (count + survey.both, INCLUDES_BOTH))]

    venn = fill_in_question(
        message(
            "Complete the Venn diagram, with the number of {members} in each part.", members=survey.members
        ),
        "venn",
        [
            only(first, survey.first_only),
            only(second, survey.second_only),
            [both, _box(both, survey.both)],
            [neither, _box(neither, survey.neither, (survey.neither - survey.both, COUNTED_TWICE))],
        ],
        message("Start with the overlap. Then fill the rest of each circle, and the outside last."),
        message(
            "The overlap holds {both}. The rest of the circles hold {first} − {both} = {first_only} and "
            "{second} − {both} = {second_only}. That leaves {total} − {first_only} − {both} − {second_only} "
            "= {neither} outside.",
            **counts,
        ),
    )
    asked = message(
        "What is P({first} ∪ {second}), the chance that they do at least one of these things?",
        first=first.name,
        second=second.name,
    )
    union = number_question(
        joined([ONE_CHOSEN, asked]),
        pair.chance(pair.total - survey.neither),
        message("Add the three numbers inside the circles, or use the addition rule."),
        message(
            "({first_only} + {both} + {second_only})/{total}. The addition rule gives the same answer: "
            "{first}/{total} + {second}/{total} − {both}/{total}.",
            **counts,
        ),
        quantity="chance",
        slips=[
            (pair.chance(pair.a + pair.b), COUNTED_TWICE),
            (pair.chance(pair.a + pair.b - 2 * pair.both), message("Include those who do both, once.")),
            (
                pair.chance(pair.both),
                message("That is the overlap, ∩. The sign ∪ means all of both circles."),
            ),
        ],
    )
    given = number_question(
        _chance_given(pair.event.statement, pair.clue.statement),
        Fraction(pair.both, pair.b),
        message(
            "Look only inside the circle “{name}”. What share of it is in the overlap?", name=second.name
        ),
        message(
            "{both}/{second}. The clue leaves one circle, which holds {both} + {second_only} = {second}. "
            "Of those, {both} are in the overlap.",
            **counts,
        ),
        quantity="chance",
        slips=[
            (pair.chance(pair.both), remarks.CHANCE_OF_BOTH),
            (Fraction(pair.both, pair.a), remarks.REVERSED_CONDITION),
            (Fraction(pair.both, survey.second_only), message("The circle includes the overlap too.")),
        ],
    )
    parts = [
        Part(venn, marks=2),
        Part(
            union,
            follows=lambda boxes: sum(boxes[:3]) / pair.total,
            simulation=pair.simulation(lambda a, b: a | b),
        ),
        Part(
            given,
            follows=lambda boxes, _: boxes[2] / (boxes[1] + boxes[2]),
            simulation=pair.simulation_given_clue,
        ),
    ]
    return Problem(parts, setting=survey.setting)
