import math
from fractions import Fraction

from roulette.lessons.paper.facts import wheel_facts
from roulette.lessons.paper.printing import Part
from roulette.lessons.paper.questions import figure, number_question
from roulette.lessons.paper.unit_test import ExamQuestion
from roulette.lessons.paper.version import Version
from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.questions.written import WrittenQuestion
from roulette.text.messages import message


def worksheet(version: Version) -> Worksheet:
    red, record = version.chance("red"), version.spins(50)
    ratio = version.ratio(red)
    few = version.pick(range(200, 1000, 100))
    many = 100 * few
    luck = version.pick((0.8, 1.0, 1.2, 1.4)) * math.sqrt(red * (1 - red))
    reds = {spins: min(spins, math.ceil(spins * red + luck * math.sqrt(spins))) for spins in (few, many)}
    excess = {spins: count - spins * red for spins, count in reds.items()}

    def frequency(spins: int, text: str) -> NumberQuestion:
        count = version.hits("red", record[:spins])
        return number_question(
            text,
            Fraction(count, spins),
            message("Count the reds, and divide by the number of spins."),
            message("Red came up in {reds} of the {spins}.", reds=count, spins=spins),
            quantity="chance",
        )

    def difference(spins: int) -> NumberQuestion:
        return number_question(
            message(
                "Suppose that {spins:,} spins give {reds:,} reds. How many more than expected is that?",
                spins=spins,
                reds=reds[spins],
            ),
            excess[spins],
            message("The expected count is the number of spins times the chance."),
            message(
                "{reds:,} − {spins:,} × {ratio}. The expected count is {expected}.",
                reds=reds[spins],
                spins=spins,
                ratio=ratio,
                expected=figure(spins * red),
            ),
        )

    def gap(spins: int) -> NumberQuestion:
        return number_question(
            message(
                "By how much does the proportion of red in those {spins:,} spins exceed the chance of red?",
                spins=spins,
            ),
            excess[spins] / spins,
            message("Divide the excess by the number of spins."),
            message(
                "{excess} ÷ {spins:,}. That is the same as {reds:,}/{spins:,} − {ratio}.",
                excess=figure(excess[spins]),
                spins=spins,
                reds=reds[spins],
                ratio=ratio,
            ),
            quantity="chance",
        )

    return Worksheet(
        facts=wheel_facts(version.rules),
        predict=WrittenQuestion(
            text=message(
                "One class spins {few} times, and another {many:,} times. Whose count of reds is likely "
                "to be nearer to the count that they expected? Whose proportion of reds is likely to "
                "be nearer?",
                few=few,
                many=many,
            ),
            working=message(
                "The count is likely to be nearer for the short experiment, and the proportion for the long."
            ),
            lines=2,
        ),
        record_text=message("Here are 50 spins of the wheel, to be read row by row."),
        record=record,
        on_record=2,
        questions=[
            frequency(10, message("What is the relative frequency of red in the first 10 spins?")),
            frequency(50, message("What is the relative frequency of red in all 50 spins?")),
            number_question(
                message("What is the chance of red on one spin?"),
                red,
                message("Every pocket counts, whatever its colour."),
                message("Red has {ratio} of the wheel.", ratio=ratio),
                quantity="chance",
            ),
            difference(few),
            gap(few),
            difference(many),
            gap(many),
        ],
        explain=WrittenQuestion(
            text=message(
                "A friend says: “There have been too many reds, so the other colours must now catch up. "
                "That is the law of large numbers.” Use your answers to put your friend right."
            ),
            working=message(
                "Nothing catches up. The excess of reds is larger in the longer experiment, but it is "
                "divided by a hundred times as many spins, so the proportion is nearer to the chance. "
                "The law is about the proportion: an early excess is diluted, not cancelled."
            ),
            lines=5,
        ),
    )


def exam_question(version: Version) -> ExamQuestion:
    spins, more, red = version.pick((40, 50, 80)), version.pick(range(300, 900, 100)), version.chance("red")
    reds = min(spins, round(spins * red) + version.pick((4, 5, 6, 7)))
    return ExamQuestion(
        message("The wheel is spun {spins} times, and gives {reds} reds.", spins=spins, reds=reds),
        [
            Part(
                number_question(
                    message("What is the relative frequency of red?"),
                    Fraction(reds, spins),
                    working=f"{reds} ÷ {spins}.",
                    quantity="chance",
                ),
                marks=1,
            ),
            Part(
                number_question(
                    message("How many reds do you expect in the next {spins} spins?", spins=more),
                    more * red,
                    working=f"{more} × {version.ratio(red)}.",
                ),
                marks=1,
            ),
        ],
    )
