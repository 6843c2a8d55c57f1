"""A test of fairness in plain words, for the command line, a notebook and the dashboard alike."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from roulette.rules.layout import label_order
from roulette.rules.names import shown
from roulette.text.messages import joined, message, numeric, plural
from roulette.text.numbers import number_text, percent
from roulette.wheel_tests.evidence import Evidence
from roulette.wheel_tests.power import LEVEL, USUAL_POWER
from roulette.wheel_tests.statistics import MONTE_CARLO_RUNS

STRONG = 0.001
# The hottest pocket is a second look at the same counts. At 0.05 it would add many false alarms.
HOTTEST_LEVEL = 0.01
EXAMPLE_WEIGHTS = (1.1, 1.25, 1.5, 2, 3)
FIRST_SHOWN = 8

BIAS_NOTE = message(
    "The comparison is with each of the other pockets. A bias shows when chi-square gives p below {level}.",
    level=LEVEL,
)


class Finding(NamedTuple):
    headline: str
    text: str


def p_text(p: float) -> str:
    """
    >>> p_text(0.8412), p_text(0.0403), p_text(1e-9)
    ('p = 0.841', 'p = 0.0403', 'p < 0.0001')
    """
    return numeric("p < 0.0001" if p < 0.0001 else f"p = {p:#.3g}")


def how_often(p: float) -> str:
    """
    >>> how_often(0.84), how_often(0.04), how_often(1e-9)
    ('about 84% of the time', 'about 1 time in 25', 'less than 1 time in 10,000')
    """
    if p < 0.0001:
        return message("less than 1 time in 10,000")
    if p < 0.1:
        return message("about 1 time in {times:,.0f}", times=_rounded(1 / p))
    return message("about {share:.0%} of the time", share=p) if p < 0.995 else message("almost every time")


def what_was_read(test: Evidence) -> str:
    """What was tested and against what, where it came from, how it starts, and what was skipped."""
    spins, pockets = test.spins, test.rules.pocket_summary
    if test.colours_only:
        heading = plural(
            "{count} spin, by colour only, against a fair wheel with pockets {pockets}.",
            "{count:,} spins, by colour only, against a fair wheel with pockets {pockets}.",
            test.n,
            pockets=pockets,
        )
    else:
        heading = plural(
            "{count} spin, against a fair wheel with pockets {pockets}.",
            "{count:,} spins, against a fair wheel with pockets {pockets}.",
            test.n,
            pockets=pockets,
        )
    first: list[str]
    if spins.order is None:
        first = [joined([shown(label), number_text(count)], " × ") for label, count in spins.counts.items()]
    else:
        first = [shown(label) for label in spins.order[:FIRST_SHOWN]]
    start = message("First values: {values}.", values=joined(first[:FIRST_SHOWN], ", "))
    return joined([heading, spins.source, start, spins.remarks])


def verdict(test: Evidence) -> Finding:
    p = _deciding_p(test)
    hot_p = test.hottest.p_corrected if test.hottest else 1
    said: list[str]
    if test.colours_only:
        said = [message("A fair wheel gives colours at least this uneven {often}.", often=how_often(p))]
    else:
        said = [message("A fair wheel gives counts at least this uneven {often}.", often=how_often(p))]
    if test.hottest and hot_p < HOTTEST_LEVEL:
        said.append(
            message(
                "Pocket {pocket} stands out, even allowing for its being picked afterwards.",
                pocket=test.hottest.pocket,
            )
        )
    elif test.hottest and hot_p < LEVEL:
        said.append(
            message(
                "Pocket {pocket} is rather high, even allowing for its being picked afterwards.",
                pocket=test.hottest.pocket,
            )
        )
    if test.spins.warnings:
        headline = message("Check the record first")
        said.append(message("That says nothing about the wheel until the warning has been dealt with."))
    elif min(p, hot_p) < STRONG:
        headline = message("Strong evidence of bias")
        said.append(
            message("Mistakes in the record would look the same, so check it, then test fresh spins.")
        )
    elif p < LEVEL or hot_p < HOTTEST_LEVEL:
        headline = message("Some evidence of bias")
        said.append(message("That is a reason to record fresh spins and test again. It is not proof."))
    else:
        headline = (
            message("No clear evidence of bias") if min(p, hot_p) < 0.1 else message("No evidence of bias")
        )
        if test.weight_noticed is None or test.weight_noticed > 5:
            headline = message("Too few spins to tell")
        said += [message("That does not prove the wheel fair."), _sensitivity(test)]
        if test.p_value > 1 - STRONG and test.hottest and test.n >= len(test.counts):
            said.append(
                message("The counts are more even than chance usually leaves them: are they real spins?")
            )
    if (runs := test.runs) and runs.p_value < LEVEL:
        said.append(
            message("The order is unusual: the colour changes too often ({p}).", p=p_text(runs.p_value))
            if runs.z > 0
            else message("The order is unusual: the colour changes too seldom ({p}).", p=p_text(runs.p_value))
        )
    return Finding(headline, joined(said))


def findings(test: Evidence) -> list[Finding]:
    return list(filter(None, [_chi_square(test), _hottest(test), _runs(test), _band(test)]))


def bias_rows(test: Evidence, weights: Sequence[float] = EXAMPLE_WEIGHTS) -> list[list[str]]:
    """A header, then for each bias the chance that this record shows it, and the spins that would."""
    rows: list[list[str]] = [
        [
            message("If {favoured} were", favoured=_favoured(test)),
            plural("Chance to show in {count} spin", "Chance to show in {count:,} spins", test.n),
            message("Spins for an {power:.0%} chance", power=USUAL_POWER),
        ]
    ]
    for weight in weights:
        chance = test.power(weight)
        said = percent(chance, 0) if chance < 0.995 else message("over {share}", share=percent(0.99, 0))
        likelier = message("{times} times as likely", times=_times(weight))
        rows.append([likelier, said, number_text(round(_rounded(test.spins_needed(weight), 3)))])
    return rows


def count_rows(test: Evidence) -> list[list[str]]:
    first = message("Colour") if test.colours_only else message("Pocket")
    rows: list[list[str]] = [
        [first, message("Count"), message("Expected"), message("95% band"), message("Outside")]
    ]
    for label in test.counts if test.colours_only else sorted(test.counts, key=label_order):
        count, (low, high) = test.counts[label], test.bands[label]
        side = message("above") if count > high else message("below") if count < low else ""
        band = message("{low:,} to {high:,}", low=low, high=high)
        rows.append([shown(label), number_text(count), numeric(f"{test.expected[label]:,.1f}"), band, side])
    return rows


def wheel_rows(tests: Mapping[str, Evidence]) -> list[list[str]]:
    header: list[str] = [message("Wheel"), message("Spins"), message("Chi-square"), message("Verdict")]
    return [
        header,
        *(
            [name[:60], number_text(t.n), p_text(_deciding_p(t)), verdict(t).headline]
            for name, t in tests.items()
        ),
    ]


def wheels_note(count: int) -> str:
    return plural(
        "There is only one wheel.",
        "Each of the {count} wheels is tested on its own. If all were fair, at least one would still "
        "give p below {level} {often}.",
        count,
        level=LEVEL,
        often=how_often(1 - (1 - LEVEL) ** count),
    )


def _deciding_p(test: Evidence) -> float:
    return test.p_monte_carlo if test.small_counts else test.p_value


def _chi_square(test: Evidence) -> Finding:
    text = plural(
        "The statistic is {statistic:,.2f} on {count} degree of freedom. A fair wheel averages {count}.",
        "The statistic is {statistic:,.2f} on {count} degrees of freedom. A fair wheel averages {count}.",
        test.df,
        statistic=test.chi2,
    )
    if not test.small_counts:
        return Finding(message("Chi-square: {p}", p=p_text(test.p_value)), text)
    why = message(
        "An expected count is below 5, so the verdict uses {runs:,} simulated records.", runs=MONTE_CARLO_RUNS
    )
    return Finding(
        message(
            "Chi-square: {p}, Monte Carlo {simulated}",
            p=p_text(test.p_value),
            simulated=p_text(test.p_monte_carlo),
        ),
        joined([text, why]),
    )


def _hottest(test: Evidence) -> Finding | None:
    if not (hot := test.hottest):
        return None
    seen = plural(
        "It came up once, against {expected:,.1f} expected.",
        "It came up {count:,} times, against {expected:,.1f} expected.",
        hot.count,
        expected=test.expected[hot.pocket],
    )
    ties = list(test.counts.values()).count(hot.count) - 1
    tied = plural("It is tied with {count} other.", "It is tied with {count} others.", ties) if ties else ""
    meaning = message(
        "The naive {p} holds only for a pocket named in advance. "
        "On a fair wheel, some pocket does this well {often}.",
        p=p_text(hot.p_naive),
        often=how_often(hot.p_corrected),
    )
    return Finding(
        message("Hottest pocket: {pocket}, corrected {p}", pocket=hot.pocket, p=p_text(hot.p_corrected)),
        joined([seen, tied, meaning]),
    )


def _runs(test: Evidence) -> Finding:
    if not (runs := test.runs):
        tally = test.spins.order is None
        reason = (
            message("A tally does not give the order.") if tally else message("Two colours must come up.")
        )
        return Finding(message("Runs of colour: not tested"), reason)
    first, second = map(shown, test.main_colours)
    return Finding(
        message("Runs of colour: {p}", p=p_text(runs.p_value)),
        message(
            "The {first} and {second} spins form {runs:,} runs. "
            "In a random order they would form {expected:,.1f}, give or take {sd:,.1f}.",
            first=first,
            second=second,
            runs=runs.runs,
            expected=runs.expected,
            sd=runs.sd,
        ),
    )


def _band(test: Evidence) -> Finding:
    return Finding(
        message("Outside the 95% band: {count} of {all}", count=len(test.outside), all=len(test.counts)),
        message(
            "By chance alone, a fair wheel leaves {mean:.1f} outside on average.", mean=test.expected_outside
        ),
    )


def _sensitivity(test: Evidence) -> str:
    if test.weight_noticed is None:
        return message("So few spins could hide any bias.")
    return plural(
        "To show reliably in {count} spin, {favoured} would have to be about {times} "
        "times as likely as the others.",
        "To show reliably in {count:,} spins, {favoured} would have to be about {times} "
        "times as likely as the others.",
        test.n,
        favoured=_favoured(test),
        times=_times(test.weight_noticed),
    )


def _favoured(test: Evidence) -> str:
    if test.favoured_colour:
        return message("each {colour} pocket", colour=shown(test.favoured_colour))
    return message("one pocket")


def _times(weight: float) -> str:
    return numeric(f"{1 + _rounded(weight - 1) if weight < 10 else round(weight):.6g}")


def _rounded(value: float, digits: int = 2) -> float:
    return round(value, digits - 1 - math.floor(math.log10(abs(value)))) if value else 0
