import math
from fractions import Fraction

from roulette.lessons.paper import remarks
from roulette.lessons.paper.facts import wheel_facts
from roulette.lessons.paper.printing import Part
from roulette.lessons.paper.questions import figure, number_question
from roulette.lessons.paper.unit_test import ExamQuestion
from roulette.lessons.paper.version import Version
from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.lessons.questions.written import WrittenQuestion
from roulette.lessons.units.sampling.red_count import Z_95, draw_count
from roulette.text.messages import joined, message
from roulette.text.numbers import percent


def worksheet(version: Version) -> Worksheet:
    count, record = draw_count(version), version.spins(30)
    target = version.pick((0.015, 0.025, 0.03, 0.04, 0.05))
    needed = (Fraction(str(Z_95)) / 2 / Fraction(str(target))) ** 2
    rows = [version.hits("red", record[start : start + 10]) for start in (0, 10, 20)]
    return Worksheet(
        facts=joined(
            [
                wheel_facts(version.rules),
                message("Use 1.96 for 95% confidence, and no continuity correction."),
            ]
        ),
        predict=WrittenQuestion(
            text=message(
                "A sample of {spins} spins gives a margin of error of about {margin}. How many spins would "
                "halve it?",
                spins=count.spins,
                margin=percent(count.margin, 0),
            ),
            working=message(
                "About {spins:,}: four times as many, because of the square root.", spins=4 * count.spins
            ),
            lines=2,
        ),
        record_text=message("Here are three samples from the wheel, with a row of 10 spins for each."),
        record=record,
        on_record=1,
        questions=[
            number_question(
                message("Find each sample's proportion of red. What is the largest, less the smallest?"),
                Fraction(max(rows) - min(rows), 10),
                message("The chance is the same for every row. The sample proportion need not be."),
                f"{max(rows)}/10 − {min(rows)}/10.",
            ),
            number_question(
                message(
                    "For samples of {spins} spins, what is the standard deviation of the sampling "
                    "distribution of the proportion of red?",
                    spins=count.spins,
                ),
                count.sd,
                message("It is the square root of p(1 − p)/n."),
                message(
                    "Take the square root of {red} × {rest} ÷ {spins}.",
                    red=count.ratio,
                    rest=version.ratio(1 - count.null),
                    spins=count.spins,
                ),
                slips=[(count.sd**2, remarks.VARIANCE)],
            ),
            number_question(
                message(
                    "A second wheel gives {reds} reds in {spins} spins. What is the margin of error of the "
                    "95% confidence interval for its chance of red?",
                    reds=count.reds,
                    spins=count.spins,
                ),
                count.margin,
                message("Work out the standard error from the sample's own proportion."),
                count.margin_working(),
                slips=count.margin_slips,
            ),
            number_question(
                message(
                    "The null hypothesis is that the second wheel has the same chance of red as the first. "
                    "What is z?"
                ),
                count.z,
                message("A test takes its standard deviation from the null hypothesis."),
                count.z_working(),
                slips=count.z_slips,
            ),
            number_question(
                message("Round z to two decimals. What is the two-sided p-value, by the normal curve?"),
                count.p_value,
                message("Find the area beyond z, and double it."),
                message(
                    "2 × {tail}. That is the area beyond {z:.2f}, on both sides.",
                    tail=figure(count.p_value / 2),
                    z=abs(count.z),
                ),
                quantity="chance",
                also=count.p_by_table,
                slips=[(count.p_value / 2, message("That is one side only."))],
            ),
            ChoiceQuestion(
                text=message("At the 5% level, what do you decide about the null hypothesis?"),
                options=(message("Reject it"), message("Do not reject it")),
                answer=0 if count.rejected else 1,
                hint=message("A small p-value counts against the null hypothesis."),
                working=count.conclusion(),
            ),
            number_question(
                message(
                    "Taking p as 0.5, what is the least number of spins for a 95% margin of error of at most "
                    "{target}?",
                    target=target,
                ),
                math.ceil(needed),
                message("Solve 1.96 × 0.5 ÷ √n = the margin, and round up."),
                message(
                    "(1.96 × 0.5 ÷ {target})² is {needed}, and a sample size is rounded up.",
                    target=target,
                    needed=figure(needed),
                ),
                quantity="count",
            ),
        ],
        explain=WrittenQuestion(
            text=message(
                "A friend reads your p-value, and says: “So that is the chance that the two wheels are "
                "alike.” Say what the p-value really is."
            ),
            working=message(
                "It is worked out by supposing that the null hypothesis is true, so it cannot also be the "
                "chance of that. It is the chance that a wheel like the first would give a proportion at "
                "least as far from {ratio} as this one, in {spins} spins.",
                ratio=count.ratio,
                spins=count.spins,
            ),
            lines=5,
        ),
    )


def exam_question(version: Version) -> ExamQuestion:
    count = draw_count(version)
    deviation = message(
        "Under the null hypothesis, the standard deviation is √({red} × {rest} ÷ {spins}).",
        red=count.ratio,
        rest=version.ratio(1 - count.null),
        spins=count.spins,
    )
    return ExamQuestion(
        message("A third wheel gives {reds} reds in {spins} spins.", reds=count.reds, spins=count.spins),
        [
            Part(
                number_question(
                    message(
                        "What is the margin of error of the 95% confidence interval for its chance of red?"
                    ),
                    count.margin,
                    working=count.margin_working(),
                    slips=count.margin_slips,
                ),
                marks=2,
            ),
            Part(
                WrittenQuestion(
                    text=message("Say what “95% confidence” means."),
                    working=message("About 95% of samples give an interval that contains the true chance."),
                    lines=2,
                ),
                marks=1,
            ),
            Part(
                number_question(
                    message("The null hypothesis is that its chance of red is the first wheel's. What is z?"),
                    count.z,
                    working=joined([count.z_working(), deviation]),
                    slips=count.z_slips,
                ),
                marks=2,
            ),
            Part(
                WrittenQuestion(
                    text=message("Find the two-sided p-value, and give your conclusion at the 5% level."),
                    working=joined(
                        [
                            count.conclusion(),
                            message("A table gives {p:.4f}.", p=count.p_by_table[0]),
                            message("One mark for the p-value, and one for the conclusion."),
                        ]
                    ),
                    lines=3,
                ),
                marks=2,
            ),
        ],
    )
