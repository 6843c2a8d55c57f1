"""The sentences around the check's table: whom it counts, and what it cannot show."""

from roulette.classroom.misconceptions.comparison import Comparison
from roulette.classroom.misconceptions.plan import FIRST_DAY, LAST_DAY
from roulette.text.messages import joined, listed, message, plural

FEW_STUDENTS = 20  # with fewer, one student moves a share by more than five points

ABOUT_THE_FORMS = message(
    "These counts are of everybody who finished. One form’s two days are different students, "
    "so read the change from the overview."
)


def who_is_counted(comparison: Comparison) -> str:
    counted = _both_days(comparison) if comparison.pairs else _one_day(comparison)
    return joined([counted, _left_out(comparison)])


def warnings(comparison: Comparison) -> str:
    few = plural(
        "With only {count} student, this says very little.",
        "With only {count} students, a few answers can make a large change.",
        len(comparison.pairs),
    )
    demo = message("Demo students’ answers are made up.") if comparison.has_demo_students else ""
    return joined([few if 0 < len(comparison.pairs) < FEW_STUDENTS else "", demo])


def how_to_read(comparison: Comparison) -> str:
    one_question = message("Each row rests on one question, which has not been validated.")
    if not comparison.pairs:
        private = message("Keep this page from the class until they have sat the last-day check.")
        return joined([message("Choose a misconception to read its questions."), one_question, private])
    limits = message(
        "A row counts only the students who answered its question both times. Changes are in percentage "
        "points. An interval that includes 0 leaves the direction in doubt. You are looking at {count} "
        "intervals, so one may well exclude 0 by chance alone. There is no control group, so a change "
        "need not be the lessons’ doing.",
        count=len(comparison.misconceptions),
    )
    return joined([limits, one_question])


def _both_days(comparison: Comparison) -> str:
    with_a_first = sum(before.form == 0 for before, _ in comparison.pairs)
    return plural(
        "{count} student finished both checks ({a:,} with form A first, {b:,} with B).",
        "{count:,} students finished both checks ({a:,} with form A first, {b:,} with B).",
        len(comparison.pairs),
        a=with_a_first,
        b=len(comparison.pairs) - with_a_first,
    )


def _one_day(comparison: Comparison) -> str:
    count = len(comparison.papers[comparison.single_day])
    if comparison.single_day == LAST_DAY:
        return plural(
            "{count} student finished the last-day check. There is no first day to compare with.",
            "{count:,} students finished the last-day check. There is no first day to compare with.",
            count,
        )
    if not count:
        return message("A student’s answers show here once they hand in, or you close the check.")
    return plural(
        "{count} student finished the first-day check. The longest bars show what to stress.",
        "{count:,} students finished the first-day check. The longest bars show what to stress.",
        count,
    )


def _left_out(comparison: Comparison) -> str:
    if not (comparison.papers[FIRST_DAY] and comparison.papers[LAST_DAY]):
        return ""
    first, last, same = comparison.first_day_only, comparison.last_day_only, comparison.same_form_twice
    groups = (
        (first, message("{count:,} who finished only the first", count=first)),
        (last, message("{count:,} who finished only the last", count=last)),
        (same, message("{count:,} who had the same form from two seats", count=same)),
    )
    if not (said := [text for count, text in groups if count]):
        return message("Nobody who finished either is left out.")
    if not comparison.pairs:
        return message("Nobody can be compared yet ({groups}).", groups=listed(said))
    return message("Left out: {groups}.", groups=listed(said))
