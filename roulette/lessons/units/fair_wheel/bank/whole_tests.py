"""A chi-square test as an exam sets it out: hypotheses, table, statistic, critical value and conclusion."""

from fractions import Fraction

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, fill_in_question, number_question, shuffled_choice
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.units.fair_wheel.bank import surveys
from roulette.lessons.units.fair_wheel.bank.decisions import COUNTED_CATEGORIES, compared
from roulette.lessons.units.fair_wheel.bank.samples import DIVIDED_BY_OBSERVED
from roulette.lessons.units.fair_wheel.bank.surveys import CRITICAL_VALUES, Story, Survey
from roulette.text.messages import joined, listed, message

MOST_TERMS_TO_FIND = 4  # a longer table comes with its first terms filled in


@generator(message("A whole chi-square test of claimed percentages"))
def claimed_percentages(version: Version) -> Problem:
    return _whole_test(version, surveys.claimed_percentages(version))


@generator(message("A whole chi-square test of a die"))
def fair_die(version: Version) -> Problem:
    return _whole_test(version, surveys.rolls_of_a_die(version))


@generator(message("A whole chi-square test of days of the week"))
def days_of_the_week(version: Version) -> Problem:
    return _whole_test(version, surveys.counts_by_day(version))


def _whole_test(version: Version, story: Story) -> Problem:
    survey = surveys.draw_survey(version, story)
    statistic = sum(survey.terms)
    conclusion = survey.hypotheses.conclusion_part(
        version,
        statistic > survey.critical,
        message("Reject H₀ only if χ² is more than the critical value."),
        compared(statistic, survey.critical),
        would_reject=lambda _hypotheses, _table, summary: summary[0] > summary[2],
    )
    parts = [_hypotheses_part(version, story), _table_part(survey), _summary_part(version, survey)]
    return Problem([*parts, conclusion], setting=survey.setting)


def _hypotheses_part(version: Version, story: Story) -> Part:
    def stated(null: str, alternative: str) -> str:
        return message("H₀: {null}. H₁: {alternative}", null=null, alternative=alternative)

    about_the_sample = stated(
        message("the observed counts equal the expected counts"), message("some of them differ")
    )
    question = shuffled_choice(
        version,
        message("Which are the right hypotheses?"),
        stated(story.null, story.alternative),
        [stated(story.alternative, story.null), about_the_sample],
        message("H₀ must give you the chances from which to work out the expected counts."),
        message(
            "H₀ is the claim that gives the expected counts. Hypotheses are about the true chances, and "
            "never about the sample."
        ),
    )
    return Part(question)


def _table_part(survey: Survey) -> Part:
    story, size = survey.story, sum(survey.observed)
    are_equal = len(set(story.expected)) == 1
    rows: list[list[str | int | NumberQuestion]] = [[story.heading, "O", "E", "(O − E)² ÷ E"]]
    columns = zip(story.categories, survey.observed, story.expected, survey.terms, strict=True)
    for place, (category, count, mean, term) in enumerate(columns):
        expected_box = number_question(
            message("{category}, expected count", category=category), mean, quantity="count"
        )
        # A slip that is nearer to the answer would make the box ask for more than three decimal places.
        is_far = abs(count - mean) > 0.15 * mean
        term_box = number_question(
            message("{category}, last column", category=category),
            float(term),
            slips=[(Fraction((count - mean) ** 2, count), DIVIDED_BY_OBSERVED)] if is_far else [],
        )
        expected = message("the same") if are_equal and place else expected_box
        is_given = place < len(survey.terms) - MOST_TERMS_TO_FIND
        rows.append([category, count, expected, figure(term) if is_given else term_box])
    chance = Fraction(story.expected[-1], size)
    question = fill_in_question(
        message(
            "Complete the table. O is the observed count, and E is the expected count. Keep 3 decimal "
            "places in the last column."
        ),
        "table",
        rows,
        message("Each E is the size of the sample times the chance that H₀ gives to that row."),
        message(
            "In the last row, E = {size} × {chance} = {mean}, and ({count} − {mean})² ÷ {mean} = {term}. The "
            "other rows work in the same way.",
            size=size,
            chance=str(chance) if are_equal else figure(chance),
            mean=story.expected[-1],
            count=survey.observed[-1],
            term=figure(survey.terms[-1]),
        ),
    )
    return Part(question)


def _summary_part(version: Version, survey: Survey) -> Part:
    critical_values, freedom = CRITICAL_VALUES[survey.level], survey.freedom
    first = version.between(max(1, freedom - 2), freedom)
    offered = range(first, first + 4)
    boxes = (
        number_question("χ²", float(sum(survey.terms))),
        number_question(
            message("Degrees of freedom"),
            freedom,
            quantity="count",
            slips=[(freedom + 1, COUNTED_CATEGORIES)],
        ),
        number_question(
            message("Critical value"),
            survey.critical,
            slips=[(critical_values[freedom + 1], COUNTED_CATEGORIES)],
        ),
    )
    question = fill_in_question(
        message(
            "Find the statistic χ², its degrees of freedom and its critical value. At this level, the "
            "critical values for {degrees} degrees of freedom are {values}.",
            degrees=listed([str(each) for each in offered]),
            values=listed([f"{critical_values[each]:.2f}" for each in offered]),
        ),
        "table",
        [(message("Step"), message("Result")), *((box.text, box) for box in boxes)],
        message("Add up (O − E)² ÷ E for every category. Then count the categories, and take away 1."),
        message(
            "χ² = {terms}. There are {categories} categories, so there are {freedom} degrees of freedom.",
            terms=joined(map(figure, survey.terms), " + "),
            categories=freedom + 1,
            freedom=freedom,
        ),
    )
    return Part(question)
