"""`CheckViews`: the console's table of misconceptions, and the page of each one. No student is named."""

from collections.abc import Iterable, Sequence

from roulette.classroom.misconceptions import chart, notes
from roulette.classroom.misconceptions.comparison import Comparison, Tally
from roulette.classroom.misconceptions.items.misconception import Misconception, Response
from roulette.classroom.misconceptions.plan import FIRST_DAY, FORMS, LAST_DAY
from roulette.classroom.quizzes.marking_views import OPEN_PART, heading_with_way_back, table_of_markup
from roulette.lessons.blocks import controls
from roulette.lessons.catalogue import LESSONS
from roulette.text.markup import Content, Markup, tag
from roulette.text.messages import message
from roulette.text.numbers import number_text, percent
from roulette.text.words import Words
from roulette.ui import plain

_DAYS = {FIRST_DAY: message("First day"), LAST_DAY: message("Last day")}
_LABELS = {Response.RIGHT: message("✓ Right"), Response.MISCONCEIVED: message("✗ The misconception")}


class CheckViews:
    def __init__(self, comparison: Comparison, words: Words) -> None:
        self._comparison, self._words = comparison, words

    def page(self, opened: str) -> Markup:
        """That of the misconception with this name, or else the table."""
        for misconception in self._comparison.misconceptions:
            if misconception.name == opened:
                return plain.column(self._one_misconception(misconception), data_block=opened)
        comparison, words = self._comparison, self._words
        return plain.column(
            tag(
                "p",
                words.of(notes.who_is_counted(comparison)),
                " ",
                tag("b", words.of(notes.warnings(comparison))),
            ),
            self._both_days() if comparison.pairs else self._one_day(comparison.single_day),
            tag("p", words.of(notes.how_to_read(comparison)), classes="r-muted r-check-notes"),
            data_block="misconceptions",
        )

    def _both_days(self) -> Markup:
        words = self._words
        scale = (tag("span", each) for each in (words("−100: fewer"), "0", words("more: +100")))
        headings = [
            words("Students"),
            words("Chose it before"),
            words("Chose it after"),
            tag("span", scale, classes="r-check-scale"),
            words("Change (95% interval)"),
            words("Right answer"),
        ]
        return self._table(headings, map(self._paired_cells, self._comparison.misconceptions))

    def _paired_cells(self, misconception: Misconception) -> list[Content]:
        words, paired = self._words, self._comparison.paired(misconception)
        counted = words("{count:,} of {total:,}", count=paired.students, total=self._comparison.students)
        if not (change := paired.change):
            return [counted, "", "", "", words("Nobody answered twice"), ""]
        estimate, low, high = map(chart.points, change)
        before, after = (percent(tally.share(Response.RIGHT), 0) for tally in (paired.before, paired.after))
        return [
            counted,
            _share_who_chose_it(paired.before, words, hollow=True),
            _share_who_chose_it(paired.after, words),
            chart.interval(change),
            [tag("b", estimate), " ", words("({low} to {high})", low=low, high=high)],
            f"{words.of(before)} → {words.of(after)}",
        ]

    def _one_day(self, day: int) -> Markup:
        words = self._words
        headings = [
            words("Share of those who answered"),
            words("Chose it"),
            words("Right answer"),
            words("Other wrong answer"),
            words("Left blank"),
        ]
        tallies = (self._comparison.on_day(day, each) for each in self._comparison.misconceptions)
        rows = (
            [_share_who_chose_it(tally, words), *(_count(tally[each], words) for each in Response)]
            for tally in tallies
        )
        return self._table(headings, rows, "r-one-day")

    def _table(
        self, headings: Sequence[Content], rows: Iterable[Sequence[Content]], classes: str = ""
    ) -> Markup:
        """A row for each misconception, which begins with its name and its lesson."""
        words = self._words
        named = (
            [
                controls.button(words.of(each.belief), OPEN_PART, "r-link", value=each.name),
                tag("span", each.lesson, title=self._lesson_title(each)),
                *cells,
            ]
            for each, cells in zip(self._comparison.misconceptions, rows, strict=True)
        )
        table = table_of_markup(
            [words("Misconception"), words("Lesson"), *headings], named, words("Misconceptions")
        )
        return tag("div", table, classes=f"r-check-table {classes}")

    def _one_misconception(self, misconception: Misconception) -> Content:
        words = self._words
        treated = words(
            "Lesson {number}, “{title}”, treats this.",
            number=misconception.lesson,
            title=self._lesson_title(misconception),
        )
        forms = (self._form(misconception, form) for form in range(len(FORMS)))
        return (
            heading_with_way_back(words, words("Misconception: “{belief}”", belief=misconception.belief)),
            tag("p", words.of(misconception.correction), " ", treated),
            tag("div", forms, classes="r-quiz-answer r-check-forms"),
            tag("p", words.of(notes.ABOUT_THE_FORMS), classes="r-muted"),
        )

    def _form(self, misconception: Misconception, form: int) -> Markup:
        words, item, days = self._words, misconception.forms[form], sorted(self._comparison.checks)
        counts = [self._comparison.choices(day, misconception, form) for day in days]
        options: dict[int | None, Content] = {
            place: [words.of(option), " ", tag("b", words.of(_LABELS.get(item.response(place), "")))]
            for place, option in enumerate(item.options)
        }
        options[None] = words("Left blank")
        rows = [[name, *(_count(each[place], words) for each in counts)] for place, name in options.items()]
        title = words("Form {letter}", letter=FORMS[form])
        return plain.column(
            tag("h3", title),
            tag("p", words.of(item.text)),
            table_of_markup([words("Answer"), *(words.of(_DAYS[day]) for day in days)], rows, title),
        )

    def _lesson_title(self, misconception: Misconception) -> str:
        return self._words.of(next(each.title for each in LESSONS if each.number == misconception.lesson))


def _count(count: int, words: Words) -> str:
    return words.of(number_text(count))


def _share_who_chose_it(tally: Tally, words: Words, hollow: bool = False) -> Markup:
    if not tally.answered:
        return Markup()
    share = tally.share(Response.MISCONCEIVED)
    figure = tag("span", words.of(percent(share, 0)))
    return tag("span", figure, chart.bar(share, hollow), classes="r-check-share")
