from itertools import groupby

from roulette.lessons.paper import remarks
from roulette.lessons.paper.facts import wheel_facts
from roulette.lessons.paper.printing import Part
from roulette.lessons.paper.questions import figure, number_question
from roulette.lessons.paper.unit_test import ExamQuestion
from roulette.lessons.paper.version import Version
from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.questions.written import WrittenQuestion
from roulette.probability.streaks import streak_chance
from roulette.rules.names import shown
from roulette.text.messages import joined, message
from roulette.text.numbers import percent


def worksheet(version: Version) -> Worksheet:
    rules, record = version.rules, version.spins(40)
    red, ratio = version.chance("red"), version.ratio(version.chance("red"))
    length, students, spins = (
        version.pick((4, 5, 6)),
        version.pick(range(20, 36)),
        version.pick((80, 100, 150)),
    )
    runs = [(colour, len(list(run))) for colour, run in groupby(map(rules.colours.__getitem__, record))]
    colour, longest = max(runs, key=lambda run: run[1])
    chances = [rules.chance(*pockets) for pockets in rules.spec.colours.values() if pockets]
    change = 1 - sum(chance**2 for chance in chances)
    in_a_row = red**length
    definition = message("A run is an unbroken stretch of one colour, even of a single spin.")
    return Worksheet(
        facts=joined([wheel_facts(rules), definition]),
        predict=WrittenQuestion(
            text=message(
                "Guess the chance that {spins} spins contain, somewhere, {length} reds in a row.",
                spins=spins,
                length=length,
            ),
            working=message(
                "It is {chance}. A run has many places to start.",
                chance=percent(streak_chance(red, length, spins)),
            ),
            lines=2,
        ),
        record_text=message(
            "Here are 40 spins, to be read row by row. A run may carry on from one row to the next."
        ),
        record=record,
        on_record=2,
        questions=[
            number_question(
                message("How many runs are there?"),
                len(runs),
                message("Draw a line at every change of colour."),
                message("Their lengths are {lengths}.", lengths=", ".join((str(size) for _, size in runs))),
                quantity="count",
            ),
            number_question(
                message("How long is the longest run?"),
                longest,
                message("It may be of any colour."),
                message("It is a run of {colour}.", colour=shown(colour)),
                quantity="count",
            ),
            number_question(
                message("What is the chance that the next {length} spins are all red?", length=length),
                in_a_row,
                message("The spins are independent, so their chances multiply."),
                f"({ratio})^{length}.",
                quantity="chance",
            ),
            number_question(
                message(
                    "The last {blacks} spins were all black. What is the chance that the next is red?",
                    blacks=length + 2,
                ),
                red,
                message("What has changed on the wheel?"),
                message("The wheel has no memory: {ratio}, as on any spin.", ratio=ratio),
                quantity="chance",
            ),
            number_question(
                message(
                    "Each of {students} students spins {length} times. What is the chance that at least one "
                    "of them gets only reds?",
                    students=students,
                    length=length,
                ),
                float(1 - (1 - in_a_row) ** students),
                message("First find the chance that none of them does."),
                f"1 − (1 − {figure(in_a_row)})^{students}.",
                quantity="chance",
                slips=[(students * in_a_row, remarks.EXPECTED_COUNT)],
            ),
            number_question(
                message("What is the chance that two spins in a row differ in colour?"),
                change,
                message("First find the chance that they match, colour by colour."),
                f"1 − {' − '.join(f'({version.ratio(chance)})²' for chance in chances)}.",
                quantity="chance",
            ),
            number_question(
                message("How many runs do you expect in {spins} spins?", spins=spins),
                1 + (spins - 1) * change,
                message("The first spin starts a run, and so does every change of colour."),
                f"1 + {spins - 1} × {figure(change)}.",
                slips=[
                    (
                        (spins - 1) * change,
                        message("That counts the changes of colour. What about the first run?"),
                    )
                ],
            ),
        ],
        explain=WrittenQuestion(
            text=message(
                "“A run of {longer} blacks is rare. So after {length} blacks, red is a good bet.” The "
                "first sentence is true. Why does the second not follow?",
                longer=length + 1,
                length=length,
            ),
            working=message(
                "The run is rare as seen from its start, and nearly all of that rarity lies in the "
                "{length} blacks that have already happened. Only one spin is left, and it is like any "
                "other.",
                length=length,
            ),
            lines=5,
        ),
    )


def exam_question(version: Version) -> ExamQuestion:
    spins, red = version.pick((3, 4, 5, 6)), version.chance("red")
    return ExamQuestion(
        message("The wheel is about to be spun {spins} times.", spins=spins),
        [
            Part(
                number_question(
                    message("What is the chance that at least one of the spins is red?"),
                    1 - (1 - red) ** spins,
                    working=f"1 − ({version.ratio(1 - red)})^{spins}.",
                    quantity="chance",
                ),
                marks=2,
            ),
            Part(
                WrittenQuestion(
                    text=message(
                        "None of them is red. A friend says that red is now due. Is your friend right? Say "
                        "why."
                    ),
                    working=message(
                        "One mark: no, the chance of red is still {ratio}. One mark: the spins are "
                        "independent.",
                        ratio=version.ratio(red),
                    ),
                    lines=3,
                ),
                marks=2,
            ),
        ],
    )
