from itertools import groupby

from roulette.lessons.exam.questions import ExamPart, ExamQuestion
from roulette.lessons.worksheets import remarks
from roulette.lessons.worksheets.sheet import Problem, Setter, Worksheet, figure
from roulette.probability.streaks import streak_chance
from roulette.rules.names import shown
from roulette.text.messages import joined, message
from roulette.text.numbers import percent


def worksheet(setter: Setter) -> Worksheet:
    rules, record = setter.rules, setter.spins(40)
    red, ratio = setter.chance("red"), setter.ratio(setter.chance("red"))
    length, students, spins = setter.pick((4, 5, 6)), setter.pick(range(20, 36)), setter.pick((80, 100, 150))
    runs = [(colour, len(list(run))) for colour, run in groupby(map(rules.colours.__getitem__, record))]
    colour, longest = max(runs, key=lambda run: run[1])
    chances = [rules.chance(*pockets) for pockets in rules.spec.colours.values() if pockets]
    change = 1 - sum(chance**2 for chance in chances)
    in_a_row = red**length
    definition = message("A run is an unbroken stretch of one colour, even of a single spin.")
    return Worksheet(
        facts=joined([setter.wheel_facts(), definition]),
        predict=message(
            "Guess the chance that {spins} spins contain, somewhere, {length} reds in a row.",
            spins=spins,
            length=length,
        ),
        outcome=message(
            "It is {chance}. A run has many places to start.",
            chance=percent(streak_chance(red, length, spins)),
        ),
        record_text=message(
            "Here are 40 spins, to be read row by row. A run may carry on from one row to the next."
        ),
        record=record,
        on_record=2,
        questions=[
            Problem(
                message("How many runs are there?"),
                len(runs),
                message("Draw a line at every change of colour."),
                message("Their lengths are {lengths}.", lengths=", ".join((str(size) for _, size in runs))),
                quantity="count",
            ),
            Problem(
                message("How long is the longest run?"),
                longest,
                message("It may be of any colour."),
                message("It is a run of {colour}.", colour=shown(colour)),
                quantity="count",
            ),
            Problem(
                message("What is the chance that the next {length} spins are all red?", length=length),
                in_a_row,
                message("The spins are independent, so their chances multiply."),
                f"({ratio})^{length}.",
                quantity="chance",
            ),
            Problem(
                message(
                    "The last {blacks} spins were all black. What is the chance that the next is red?",
                    blacks=length + 2,
                ),
                red,
                message("What has changed on the wheel?"),
                message("The wheel has no memory: {ratio}, as on any spin.", ratio=ratio),
                quantity="chance",
            ),
            Problem(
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
            Problem(
                message("What is the chance that two spins in a row differ in colour?"),
                change,
                message("First find the chance that they match, colour by colour."),
                f"1 − {' − '.join(f'({setter.ratio(chance)})²' for chance in chances)}.",
                quantity="chance",
            ),
            Problem(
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
        explain=message(
            "“A run of {longer} blacks is rare. So after {length} blacks, red is a good bet.” The "
            "first sentence is true. Why does the second not follow?",
            longer=length + 1,
            length=length,
        ),
        explanation=message(
            "The run is rare as seen from its start, and nearly all of that rarity lies in the "
            "{length} blacks that have already happened. Only one spin is left, and it is like any "
            "other.",
            length=length,
        ),
    )


def exam_question(setter: Setter) -> ExamQuestion:
    spins, red = setter.pick((3, 4, 5, 6)), setter.chance("red")
    return ExamQuestion(
        message("The wheel is about to be spun {spins} times.", spins=spins),
        [
            ExamPart(
                message("What is the chance that at least one of the spins is red?"),
                2,
                f"1 − ({setter.ratio(1 - red)})^{spins}.",
                1 - (1 - red) ** spins,
                quantity="chance",
            ),
            ExamPart(
                message(
                    "None of them is red. A friend says that red is now due. Is your friend right? Say why."
                ),
                2,
                message(
                    "One mark: no, the chance of red is still {ratio}. One mark: the spins are independent.",
                    ratio=setter.ratio(red),
                ),
            ),
        ],
    )
