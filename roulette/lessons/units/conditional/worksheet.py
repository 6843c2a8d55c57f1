from fractions import Fraction

from roulette.lessons.paper import remarks
from roulette.lessons.paper.facts import layout_facts, wheel_facts
from roulette.lessons.paper.printing import Part
from roulette.lessons.paper.questions import figure, number_question
from roulette.lessons.paper.unit_test import ExamQuestion
from roulette.lessons.paper.version import Version
from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.lessons.questions.written import WrittenQuestion
from roulette.probability.counts import chance_of
from roulette.rules.names import shown
from roulette.text.messages import joined, message
from roulette.text.numbers import percent


def worksheet(version: Version) -> Worksheet:
    rules, record = version.rules, version.spins(30)
    if not version.hits("odd", record):
        record[-1] = "1"  # the first question needs an odd spin, however biased the wheel is
    odd_spins = [pocket for pocket in record if pocket in rules.spots["odd"].pockets]
    clue = version.pick(("odd", "column 3"))
    red, known = version.chance("red"), version.chance(clue)
    both = known * chance_of(rules, "red", given=clue)
    ratio, name = version.ratio, shown(clue)
    many = version.pick((5, 10, 20, 25))
    crooked = version.pick((0.65, 0.7, 0.75, 0.8))
    run = version.pick((4, 5, 6))
    prior = Fraction(1, many)

    def paths(reds: int) -> tuple[Fraction, Fraction]:
        """The chance of a crooked wheel and so many reds, and that of an ordinary one and so many."""
        return prior * Fraction(str(crooked)) ** reds, (1 - prior) * red**reds

    return Worksheet(
        facts=joined([wheel_facts(rules), layout_facts(rules)]),
        predict=WrittenQuestion(
            text=message(
                "In a storeroom, 1 wheel in {many} is crooked, and gives red with chance {crooked}. The "
                "rest are like this one. You pick one at random, and it gives {run} reds in a row. Guess "
                "the chance that it is crooked.",
                many=many,
                crooked=crooked,
                run=run,
            ),
            working=message(
                "It is {chance}. Bayes' theorem gives {crooked} ÷ ({crooked} + {ordinary}).",
                chance=percent(paths(run)[0] / sum(paths(run))),
                crooked=f"{prior} × {crooked}^{run}",
                ordinary=f"{1 - prior} × ({ratio(red)})^{run}",
            ),
            lines=2,
        ),
        record_text=message("Here are 30 spins of the wheel."),
        record=record,
        on_record=1,
        questions=[
            number_question(
                message("Among the spins that gave an odd number, what is the relative frequency of red?"),
                Fraction(version.hits("red", odd_spins), len(odd_spins)),
                message("Cross out every spin that is not odd. Then count what is left."),
                message(
                    "{reds}/{spins}. Only the odd spins count.",
                    reds=version.hits("red", odd_spins),
                    spins=len(odd_spins),
                ),
                quantity="chance",
            ),
            number_question(
                message("For one spin, what is P(red and {clue})?", clue=name),
                both,
                message("List the numbers that are both."),
                message("{ratio}. Count the numbers that are both.", ratio=ratio(both)),
                quantity="chance",
            ),
            number_question(
                message("What is P(red | {clue})?", clue=name),
                both / known,
                message("Divide the chance of both by the chance of what is given."),
                f"({ratio(both)}) ÷ ({ratio(known)}).",
                quantity="chance",
                slips=[(both, remarks.CHANCE_OF_BOTH)],
            ),
            ChoiceQuestion(
                text=message("Are red and {clue} independent?", clue=name),
                options=(message("Yes"), message("No")),
                answer=0 if both == red * known else 1,
                hint=message("Does the clue change the chance of red?"),
                working=message(
                    "Compare P(red | {clue}) = {after} with P(red) = {before}.",
                    clue=name,
                    after=figure(both / known),
                    before=figure(red),
                ),
            ),
            number_question(
                message("What is P(red or {clue})?", clue=name),
                red + known - both,
                message("Do not count any number twice."),
                f"{ratio(red)} + {ratio(known)} − {ratio(both)}.",
                quantity="chance",
                slips=[(red + known, message("That counts some numbers twice."))],
            ),
            number_question(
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
            number_question(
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
        explain=WrittenQuestion(
            text=message(
                "“A crooked wheel gives red with chance {crooked}. This wheel gave red. So the chance that "
                "it is crooked is {crooked}.” Which two probabilities have been confused, and what has been "
                "left out?",
                crooked=crooked,
            ),
            working=message(
                "P(red | crooked) has been taken for P(crooked | red). The second also depends on how rare "
                "crooked wheels are, and on how often the others give red. With both counted, it is "
                "{chance}.",
                chance=percent(paths(1)[0] / sum(paths(1))),
            ),
            lines=5,
        ),
    )


def exam_question(version: Version) -> ExamQuestion:
    clue, red = version.pick(("odd", "column 3")), version.chance("red")
    reversed_chance = chance_of(version.rules, clue, given="red")
    faulty, caught, alarms = (
        version.pick((1, 2, 3, 4)),
        version.pick((85, 90, 95)),
        version.pick((5, 6, 8, 10)),
    )
    true, false = (f"{a / 100} × {b / 100}" for a, b in ((faulty, caught), (100 - faulty, alarms)))
    return ExamQuestion(
        "",
        [
            Part(
                number_question(
                    message("For one spin of the first wheel, what is P({clue} | red)?", clue=shown(clue)),
                    reversed_chance,
                    working=f"({version.ratio(reversed_chance * red)}) ÷ ({version.ratio(red)}).",
                    quantity="chance",
                    slips=[(reversed_chance * red, remarks.CHANCE_OF_BOTH)],
                ),
                marks=2,
            ),
            Part(
                number_question(
                    message(
                        "In a factory, {faulty}% of the parts are faulty. A scanner flags {caught}% of the "
                        "faulty parts, and {alarms}% of the good ones. A part is flagged. "
                        "What is the chance that it is faulty?",
                        faulty=faulty,
                        caught=caught,
                        alarms=alarms,
                    ),
                    Fraction(faulty * caught, faulty * caught + (100 - faulty) * alarms),
                    working=f"{true} ÷ ({true} + {false}).",
                    quantity="chance",
                    slips=[(Fraction(caught, 100), remarks.REVERSED_CONDITION)],
                ),
                marks=3,
            ),
        ],
    )
