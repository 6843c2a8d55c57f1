from collections import Counter
from fractions import Fraction

from roulette.lessons.paper.facts import by_colour, wheel_facts
from roulette.lessons.paper.printing import Part
from roulette.lessons.paper.questions import figure, number_question
from roulette.lessons.paper.unit_test import ExamQuestion
from roulette.lessons.paper.version import Version
from roulette.lessons.paper.worksheet import Worksheet
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.lessons.questions.written import WrittenQuestion
from roulette.lessons.units.fair_wheel.inspection import critical_value
from roulette.probability.counts import chance_of
from roulette.rules.names import shown
from roulette.text.messages import joined, message
from roulette.text.numbers import percent
from roulette.wheel_tests.fairness import fairness, power
from roulette.wheel_tests.statistics import any_at_least


def worksheet(version: Version) -> Worksheet:
    rules, size = version.rules, len(version.rules.pockets)
    each, wheels = version.pick((8, 10, 12, 15, 20)), version.pick(range(120, 400, 40))
    record = version.spins(each * size)
    test = fairness(Counter(map(rules.colours.__getitem__, record)), rules)
    hottest = fairness(record, rules).hottest
    assert hottest is not None
    colour = max(test.expected, key=test.expected.__getitem__)
    terms = [f"({test.counts[c]} − {mean:.0f})²/{mean:.0f}" for c, mean in test.expected.items()]
    critical = round(critical_value(test.df + 1), 2)
    naive, noticed = float(f"{hottest.p_naive:.3g}"), round(power(rules, test.n, 2), 2)
    rejected = test.chi2 > critical
    above = message(
        "The statistic, {statistic}, is above {critical}.", statistic=figure(test.chi2), critical=critical
    )
    below = message(
        "The statistic, {statistic}, is not above {critical}. That does not prove the claim true.",
        statistic=figure(test.chi2),
        critical=critical,
    )
    definition = message(
        "The chi-square statistic is the sum of (observed − expected)²/expected over all the categories."
    )
    return Worksheet(
        facts=joined([wheel_facts(rules, claimed_fair=True), definition]),
        predict=WrittenQuestion(
            text=message(
                "A fair wheel is spun {spins} times, so each number is expected {each} times. Guess the "
                "chance that some number comes up {many} times or more.",
                spins=test.n,
                each=each,
                many=each * 3 // 2,
            ),
            working=message(
                "It is {chance}: any of {size} might.",
                chance=percent(any_at_least(each * 3 // 2, test.n, size)),
                size=size,
            ),
            lines=2,
        ),
        record_text=message(
            "The wheel was spun {spins} times, and gave {colours}. The most frequent number was "
            "{pocket}, which came up {times} times.",
            spins=test.n,
            colours=by_colour(test.counts),
            pocket=hottest.pocket,
            times=hottest.count,
        ),
        on_record=3,
        questions=[
            number_question(
                message(
                    "If the claim is true, what is the expected count of {colour}?", colour=shown(colour)
                ),
                round(test.expected[colour]),
                message("Multiply the number of spins by the chance."),
                f"{test.n} × {len(rules.spec.colours[colour])}/{size}.",
                quantity="count",
            ),
            number_question(
                message("What is the chi-square statistic for the colours?"),
                test.chi2,
                message("There is one term for each colour."),
                f"{' + '.join(terms)}.",
            ),
            ChoiceQuestion(
                text=message(
                    "A fair wheel gives a statistic above {critical} only 5% of the time. What do you "
                    "decide about the claim?",
                    critical=critical,
                ),
                options=(message("Reject it"), message("Do not reject it")),
                answer=0 if rejected else 1,
                hint=message("Only a statistic above the critical value counts against the claim."),
                working=above if rejected else below,
            ),
            number_question(
                message(
                    "An inspector tests {wheels} fair wheels at the 5% level. How many do you expect to "
                    "fail?",
                    wheels=wheels,
                ),
                wheels // 20,
                message("What does the level of a test mean?"),
                f"{wheels} × 0.05.",
                quantity="count",
            ),
            number_question(
                message(
                    "On a fair wheel, a number named in advance comes up {times} times or more in {spins} "
                    "spins with chance {naive:g}. How many of the {size} numbers do you expect to do so?",
                    times=hottest.count,
                    spins=test.n,
                    naive=naive,
                    size=size,
                ),
                size * naive,
                message("Every number has that chance, and expected values add."),
                message(
                    "{size} × {naive:g}. The chance that at least one does is {chance}.",
                    size=size,
                    naive=naive,
                    chance=percent(hottest.p_corrected),
                ),
            ),
            number_question(
                message(
                    "If one number is twice as likely as each of the others, a test of all {size} counts in "
                    "{spins} spins has power {noticed:g}. Of {wheels} such wheels, how many do you expect "
                    "to pass?",
                    size=size,
                    spins=test.n,
                    noticed=noticed,
                    wheels=wheels,
                ),
                wheels * (1 - Fraction(str(noticed))),
                message("Power is the chance that a biased wheel fails the test."),
                f"{wheels} × (1 − {noticed:g}).",
            ),
        ],
        explain=WrittenQuestion(
            text=message(
                "A friend says: “The chance that {pocket} comes up so often is only {naive:g}, so the "
                "wheel must favour it.” What is wrong with the argument, and what would be a sound "
                "test?",
                pocket=hottest.pocket,
                naive=naive,
            ),
            working=message(
                "The number was chosen after looking, and any of the {size} could have led. The chance "
                "that matters is that some number does so well: {chance}. For a sound test, name "
                "{pocket} now, and count it in a fresh set of spins.",
                size=size,
                chance=percent(hottest.p_corrected),
                pocket=hottest.pocket,
            ),
            lines=5,
        ),
    )


def exam_question(version: Version) -> ExamQuestion:
    rules = version.rules
    spins = version.pick((10, 20, 30)) * len(rules.pockets)
    chances = {colour: chance_of(rules, colour) for colour in dict.fromkeys(rules.colours.values())}
    expected = {colour: spins * chance for colour, chance in chances.items() if chance}
    counts = Counter(rules.colours[pocket] for pocket in version.spins(spins))
    # Some versions are tampered with, so that the decision is not always the same.
    moved = min(counts["red"], version.pick((0, round(1.2 * spins**0.5))))
    counts.update(
        {"red": -moved, max(expected.keys() - {"red"}, key=lambda colour: (expected[colour], colour)): moved}
    )
    statistic = sum((counts[colour] - mean) ** 2 / mean for colour, mean in expected.items())
    terms = (f"({counts[colour]} − {figure(mean)})²/{figure(mean)}" for colour, mean in expected.items())
    critical = round(critical_value(len(expected)), 2)
    above = message(
        "The statistic is above {critical}, so there is evidence that the chances differ.", critical=critical
    )
    below = message(
        "The statistic is not above {critical}, so there is no convincing evidence that the chances differ. "
        "Give no mark for saying that they are proved to be the same.",
        critical=critical,
    )
    return ExamQuestion(
        message(
            "A second wheel is claimed to have the same chances as the first. "
            "In {spins:,} spins it gives {colours}.",
            spins=spins,
            colours=by_colour({colour: counts[colour] for colour in expected}),
        ),
        [
            Part(
                number_question(
                    message("What is the chi-square statistic for the colours?"),
                    statistic,
                    working=f"{' + '.join(terms)}.",
                ),
                marks=2,
            ),
            Part(
                WrittenQuestion(
                    text=message(
                        "The 5% critical value is {critical}. What do you conclude?", critical=critical
                    ),
                    working=above if statistic > critical else below,
                    lines=2,
                ),
                marks=1,
            ),
        ],
    )
