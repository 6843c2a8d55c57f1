"""`MarkingViews`: the three pages of a quiz's marks. `QuizMarking` takes their actions."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from roulette.classroom.quizzes import layout, progress
from roulette.classroom.quizzes.questions import QuizPart
from roulette.classroom.quizzes.quiz import Quiz
from roulette.classroom.quizzes.results import Result
from roulette.classroom.quizzes.sitting import MAX_COMMENT, Sitting, scores_for
from roulette.lessons.blocks import controls
from roulette.lessons.questions.question import digest_of
from roulette.store.class_quizzes import COLLECTED, HANDED_IN, WORKING, WRONG, AnswerRecord
from roulette.text.markup import Content, Markup, fragment, tag, typeset
from roulette.text.messages import message, numeric
from roulette.text.numbers import number_text
from roulette.text.words import Words
from roulette.ui import plain

# The actions. Opening the part "" goes back to the overview.
OPEN_PART, OPEN_STUDENT, TURN = "open part", "open student", "turn"
SCORE, UNDO, COMMENT, LET_BACK_IN = "score", "undo", "comment", "let back in"

STATES = {
    WORKING: message("Still working"),
    HANDED_IN: message("Handed in"),
    COLLECTED: message("Closed before handing in"),
}


class Page(NamedTuple):
    """Some of a list of students."""

    results: Sequence[Result]
    first: int
    size: int

    @property
    def listed(self) -> Sequence[Result]:
        return self.results[self.first : self.first + self.size]


def as_read(entry: str) -> str:
    """Comes back with a score, to show which answer the teacher had in front of them."""
    return digest_of(entry)


class MarkingViews:
    def __init__(self, quiz: Quiz, results: Sequence[Result], words: Words, with_names: bool) -> None:
        self._quiz, self._results, self._words, self._with_names = quiz, results, words, with_names

    def overview(self, page: Page) -> Markup:
        words = self._words
        students = table_of_markup(
            [words("Student"), "", words("Mark, of {most}", most=self._quiz.out_of)],
            [self._student_row(result) for result in page.listed],
            words("Students"),
        )
        parts = table_of_markup(
            [words("Question"), words("Average"), words("To score")],
            [self._part_row(part) for part in self._quiz.parts.values()],
            words("Questions"),
        )
        columns = tag("div", parts, plain.column(self._pager(page), students), classes="r-quiz-tables")
        export = words("Final marks are in the files that you download under “Lessons and gradebook”.")
        return _block("overview", self._summary(), columns, tag("p", export, classes="r-muted"))

    def one_part(self, part: QuizPart, page: Page) -> Markup:
        """Each student's answer, beside their own version of the question."""
        words, marks = self._words, self._marks[part.question, part.place]
        unscored = [at for at, each in enumerate(page.results) if marks.get(_seat_of(each), 0) is None]
        elsewhere = [at for at in unscored if not page.first <= at < page.first + page.size]
        later = [at for at in elsewhere if at > page.first]
        left = words("{count:,} to score", count=len(unscored))
        steps = plain.row(
            self._pager(page),
            bool(elsewhere) and controls.button(words("More to score"), TURN, value=(later or elsewhere)[0]),
        )
        heading = heading_with_way_back(words, self._title_of(part), bool(unscored) and tag("b", left), steps)
        cards = (self._answer(each, part, tag("h3", self._name(each))) for each in page.listed)
        none = not page.results and tag("p", words("There are no answers to show."), classes="r-muted")
        top = tag("r-in-view", data_key=f"{part.label} {page.first}")  # for a page that is turned at its foot
        return fragment(_block("heading", top, heading, none), cards, _block("foot", steps))

    def one_student(self, result: Result) -> Markup:
        words, quiz, sitting = self._words, self._quiz, result.sitting
        standing = (
            tag("p", self._state(result), classes="r-muted"),
            tag("b", self._mark(result, in_full=True)),
        )
        may_return = sitting and result.has_finished and not quiz.is_released(sitting)
        heading = heading_with_way_back(
            words,
            self._name(result),
            standing,
            may_return and controls.button(words("Let back in"), LET_BACK_IN),
        )
        twice = words(
            "They also sat it from another seat. The sitting with the most answers counts, "
            "unless it began after they had their feedback."
        )
        return fragment(
            _block("heading", self._whose(result), heading, bool(result.other_sittings) and tag("p", twice)),
            sitting and (self._answer(result, part) for part in quiz.parts.values()),
        )

    # The overview.

    def _summary(self) -> Markup:
        """It has no average while some wait, since those with a mark are then those who wrote nothing."""
        words, scores = self._words, [each.score for each in self._results if each.score is not None]
        said = Markup()
        if waiting := sum(each.waits_for_scoring for each in self._results):
            said = tag("b", words.of(progress.waiting_for_scores(waiting)), classes="r-to-score")
        elif scores:
            average = layout.out_of(round(sum(scores) / len(scores), 1), self._quiz.out_of)
            said = tag("b", words("The average is {average}.", average=average))
        return tag("p", said, " ", words("Choose a question or a student to see the answers."))

    def _student_row(self, result: Result) -> list[Content]:
        name = self._name(result)
        opens = result.sitting and controls.button(name, OPEN_STUDENT, "r-link", value=result.sitting.seat_id)
        return [opens or name, tag("span", self._state(result), classes="r-muted"), self._mark(result)]

    def _part_row(self, part: QuizPart) -> list[Content]:
        marks = self._marks[part.question, part.place]
        finished = [marks.get(_seat_of(each), 0) for each in self._results if each.has_finished]
        waiting = finished.count(None)
        # While some wait, the rest are mostly blanks, and their average would mislead.
        average = bool(finished and not waiting) and round(sum(filter(None, finished)) / len(finished), 1)
        return [
            controls.button(self._title_of(part), OPEN_PART, "r-link", value=part.label),
            average is not False and self._words.of(layout.out_of(average, part.marks)),
            bool(waiting) and tag("b", self._words.of(number_text(waiting)), classes="r-to-score"),
        ]

    @cached_property
    def _marks(self) -> dict[tuple[int, int], dict[int, float | None]]:
        """By question and part, and then by seat."""
        found: dict[tuple[int, int], dict[int, float | None]] = defaultdict(dict)
        for seat_id, question, part, mark in self._quiz.store.marks(self._quiz.id):
            found[question, part][seat_id] = mark
        return found

    # One answer.

    def _answer(self, result: Result, part: QuizPart, title: Content = "") -> Markup:
        words, sitting = self._words, Sitting(self._quiz, _seat_of(result))
        question, answer = sitting.question(part), sitting.answer(part)
        asked = plain.column(
            (title or not part.place) and layout.setting(sitting.problem(part.question), words),
            layout.asked(part, question, words),
            question.solution(words),
        )
        slip = answer.outcome == WRONG and words.of(question.judge(answer.entry).slip)
        working = bool(title) and not result.has_finished and words("Still working, so this may change.")
        given = plain.column(
            title,
            layout.given(question, answer, words),
            tag("p", layout.outcome(answer, words), " ", typeset(slip or ""), " ", working),
            self._earlier_marking(answer, part),
            self._marking(answer, part),
        )
        hidden = self._whose(result), _hidden(label=part.label, read=as_read(answer.entry))
        name = f"{self._quiz.id} {sitting.seat_id} {part.label}"
        return tag("section", hidden, asked, given, classes="r-quiz-answer", data_block=name)

    def _marking(self, answer: AnswerRecord, part: QuizPart) -> Markup:
        words, scores = self._words, scores_for(part)
        chosen = None if answer.mark is None else scores.index(answer.mark)
        buttons = controls.choices([words.of(numeric(f"{score:g}")) for score in scores], SCORE, chosen)
        undo: Content = None
        if answer.is_as_marked and answer.score is not None:
            overruled = answer.earned is not None and tag(
                "span", words("Your mark, in place of {earned}.", earned=answer.earned), classes="r-to-score"
            )
            undo = overruled, controls.button(words("Undo"), UNDO, "r-quiet")
        comment = answer.comment if answer.is_as_marked else ""
        return fragment(
            plain.row(
                tag("span", words("Score"), classes="r-muted"),
                buttons,
                undo,
                role="group",
                aria_label=words("Score"),
                data_key="score",
            ),
            plain.field(
                words("Comment"),
                COMMENT,
                comment,
                maxlength=MAX_COMMENT,
                spellcheck="true",
                data_on_change=COMMENT,
            ),
        )

    def _earlier_marking(self, answer: AnswerRecord, part: QuizPart) -> Markup:
        """What the teacher said of an answer that the student has since changed."""
        if answer.is_as_marked or (answer.score is None and not answer.comment):
            return Markup()
        words = self._words
        score = answer.score is not None and words.of(layout.out_of(answer.score, part.marks))
        return plain.column(
            tag(
                "p", words("They changed this after you marked it, so your marking no longer counts. It was:")
            ),
            answer.marked_entry and tag("blockquote", answer.marked_entry),
            tag("p", tag("b", score), " ", answer.comment),
            classes="r-muted",
            data_key="earlier",
        )

    # What the pages share.

    def _pager(self, page: Page) -> Markup:
        words, (results, first, size) = self._words, page
        if len(results) <= size:
            return Markup()
        span = words(
            "{first:,} to {last:,} of {total:,}",
            first=first + 1,
            last=first + len(page.listed),
            total=len(results),
        )
        return plain.row(
            tag("p", span, classes="r-muted"),
            controls.button(words("Previous students"), TURN, value=max(first - size, 0), off=not first),
            controls.button(
                words("Next students"), TURN, value=first + size, off=first + size >= len(results)
            ),
        )

    def _whose(self, result: Result) -> Markup:
        return _hidden(quiz=self._quiz.id, seat=_seat_of(result))

    def _title_of(self, part: QuizPart) -> str:
        return f"{part.label}. {self._quiz.questions[part.question].title_in(self._words)}"

    def _name(self, result: Result) -> Markup:
        student = result.student
        return tag("bdi", student.called if self._with_names else " + ".join(student.nicknames))

    def _state(self, result: Result) -> str:
        return self._words.of(STATES[result.sitting.state] if result.sitting else message("Did not start"))

    def _mark(self, result: Result, in_full: bool = False) -> Content:
        words = self._words
        if result.waits_for_scoring:
            return tag(
                "span", words("{count:,} to score", count=result.totals.unscored), classes="r-to-score"
            )
        if result.score is None:
            return None
        return words.of(
            layout.out_of(result.score, self._quiz.out_of) if in_full else numeric(f"{result.score:g}")
        )


def _seat_of(result: Result) -> int:
    return result.sitting.seat_id if result.sitting else 0


def _block(name: str, *content: Content) -> Markup:
    return plain.column(content, data_block=name)


def _hidden(**fields: str | int) -> Markup:
    return fragment(tag("input", type="hidden", name=name, value=value) for name, value in fields.items())


def heading_with_way_back(words: Words, title: Content, *content: Content) -> Markup:
    back = controls.button(words("Back to the overview"), OPEN_PART, value="", data_takes_focus=True)
    return plain.row(back, tag("h2", title, classes="r-grow"), content, classes="r-quiz-heading")


def table_of_markup(headings: Sequence[Content], rows: Iterable[Sequence[Content]], name: str) -> Markup:
    head = tag("tr", (tag("th", each, scope="col") if each else tag("td") for each in headings))
    body = (
        tag("tr", tag("th", first, scope="row"), (tag("td", each) for each in rest)) for first, *rest in rows
    )
    return plain.scrolling(tag("table", tag("thead", head), tag("tbody", body)), name)
