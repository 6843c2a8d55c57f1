from fractions import Fraction

from roulette.lessons.exam.questions import ExamPart, ExamQuestion
from roulette.lessons.worksheets import remarks
from roulette.lessons.worksheets.sheet import Problem, Setter, Worksheet, figure
from roulette.probability.counts import chance_of
from roulette.rules.layout import label_order
from roulette.rules.names import shown
from roulette.text.messages import joined, message
from roulette.text.numbers import percent


def worksheet(setter: Setter) -> Worksheet:
    rules, record = setter.rules, setter.spins(30)
    if not setter.hits("odd", record):
        record[-1] = "1"  # the first question needs an odd spin, however biased the wheel is
    odd_spins = [pocket for pocket in record if pocket in rules.spots["odd"].pockets]
    clue = setter.pick(("odd", "column 3"))
    red, known = setter.chance("red"), setter.chance(clue)
    both = known * chance_of(rules, "red", given=clue)
    ratio, name = setter.ratio, shown(clue)
    many = setter.pick((5, 10, 20, 25))
    crooked = setter.pick((0.65, 0.7, 0.75, 0.8))
    run = setter.pick((4, 5, 6))
    prior = Fraction(1, many)

    def paths(reds: int) -> tuple[Fraction, Fraction]:
        """The chance of a crooked wheel and so many reds, and that of an ordinary one and so many."""
        return prior * Fraction(str(crooked)) ** reds, (1 - prior) * red**reds

    return Worksheet(
        facts=joined([setter.wheel_facts(), layout_facts(setter)]),
        predict=message(
            "In a storeroom, 1 wheel in {many} is crooked, and gives red with chance {crooked}. The rest are "
            "like this one. You pick one at random, and it gives {run} reds in a row. Guess the chance that "
            "it is crooked.",
            many=many,
            crooked=crooked,
            run=run,
        ),
        outcome=message(
            "It is {chance}. Bayes' theorem gives {crooked} ÷ ({crooked} + {ordinary}).",
            chance=percent(paths(run)[0] / sum(paths(run))),
            crooked=f"{prior} × {crooked}^{run}",
            ordinary=f"{1 - prior} × ({ratio(red)})^{run}",
        ),
        record_text=message("Here are 30 spins of the wheel."),
        record=record,
        on_record=1,
        questions=[
            Problem(
                message("Among the spins that gave an odd number, what is the relative frequency of red?"),
                Fraction(setter.hits("red", odd_spins), len(odd_spins)),
                message("Cross out every spin that is not odd. Then count what is left."),
                message(
                    "{reds}/{spins}. Only the odd spins count.",
                    reds=setter.hits("red", odd_spins),
                    spins=len(odd_spins),
                ),
                quantity="chance",
            ),
            Problem(
                message("For one spin, what is P(red and {clue})?", clue=name),
                both,
                message("List the numbers that are both."),
                message("{ratio}. Count the numbers that are both.", ratio=ratio(both)),
                quantity="chance",
            ),
            Problem(
                message("What is P(red | {clue})?", clue=name),
                both / known,
                message("Divide the chance of both by the chance of what is given."),
                f"({ratio(both)}) ÷ ({ratio(known)}).",
                quantity="chance",
                slips=[(both, remarks.CHANCE_OF_BOTH)],
            ),
            Problem(
                message("Are red and {clue} independent?", clue=name),
                0 if both == red * known else 1,
                message("Does the clue change the chance of red?"),
                message(
                    "Compare P(red | {clue}) = {after} with P(red) = {before}.",
                    clue=name,
                    after=figure(both / known),
                    before=figure(red),
                ),
                options=(message("Yes"), message("No")),
            ),
            Problem(
                message("What is P(red or {clue})?", clue=name),
                red + known - both,
                message("Do not count any number twice."),
                f"{ratio(red)} + {ratio(known)} − {ratio(both)}.",
                quantity="chance",
                slips=[(red + known, message("That counts some numbers twice."))],
            ),
            Problem(
                message(
                    "In a storeroom, 1 wheel in {many} is crooked, and gives red with chance {crooked}. "
                    "The rest are like this one. You spin one at random. What is the chance of red?",
                    many=many,
                    crooked=crooked,
                ),
                sum(paths(1)),
                message("Draw a tree: first the kind of wheel, and then the colour."),
                f"{prior} × {crooked} + {1 - prior} × {ratio(red)}.",
                quantity="chance",
            ),
            Problem(
                message("That spin gives red. What is the chance that you picked a crooked wheel?"),
                paths(1)[0] / sum(paths(1)),
                message("What share of the chance of red comes from the crooked wheels?"),
                f"({prior} × {crooked}) ÷ {figure(sum(paths(1)))}.",
                quantity="chance",
                slips=[
                    (crooked, remarks.REVERSED_CONDITION),
                    (
                        paths(1)[0],
                        remarks.CHANCE_OF_BOTH,
                    ),
                ],
            ),
        ],
        explain=message(
            "“A crooked wheel gives red with chance {crooked}. This wheel gave red. So the chance that it is "
            "crooked is {crooked}.” Which two probabilities have been confused, and what has been left out?",
            crooked=crooked,
        ),
        explanation=message(
            "P(red | crooked) has been taken for P(crooked | red). The second also depends on how rare "
            "crooked wheels are, and on how often the others give red. With both counted, it is {chance}.",
            chance=percent(paths(1)[0] / sum(paths(1))),
        ),
    )


def layout_facts(setter: Setter) -> str:
    """All that a student needs to count red, odd and column 3 with no layout to look at."""
    rules = setter.rules
    return message(
        "The red numbers are {reds}. Column 3 holds the multiples of 3, from 3 to {last}. A zero is neither "
        "odd nor even, and is in no column.",
        reds=", ".join(sorted(rules.spots["red"].pockets, key=label_order)),
        last=rules.numbers,
    )


def exam_question(setter: Setter) -> ExamQuestion:
    clue, red = setter.pick(("odd", "column 3")), setter.chance("red")
    reversed_chance = chance_of(setter.rules, clue, given="red")
    faulty, caught, alarms = setter.pick((1, 2, 3, 4)), setter.pick((85, 90, 95)), setter.pick((5, 6, 8, 10))
    true, false = (f"{a / 100} × {b / 100}" for a, b in ((faulty, caught), (100 - faulty, alarms)))
    return ExamQuestion(
        "",
        [
            ExamPart(
                message("For one spin of the first wheel, what is P({clue} | red)?", clue=shown(clue)),
                2,
                f"({setter.ratio(reversed_chance * red)}) ÷ ({setter.ratio(red)}).",
                reversed_chance,
                quantity="chance",
                slips=[(reversed_chance * red, remarks.CHANCE_OF_BOTH)],
            ),
            ExamPart(
                message(
                    "In a factory, {faulty}% of the parts are faulty. A scanner flags {caught}% of the "
                    "faulty parts, and {alarms}% of the good ones. A part is flagged. "
                    "What is the chance that it is faulty?",
                    faulty=faulty,
                    caught=caught,
                    alarms=alarms,
                ),
                3,
                f"{true} ÷ ({true} + {false}).",
                Fraction(faulty * caught, faulty * caught + (100 - faulty) * alarms),
                quantity="chance",
                slips=[(Fraction(caught, 100), remarks.REVERSED_CONDITION)],
            ),
        ],
    )
