"""A mark sheet as HTML. A button's `data-open` says whose answers, or which question's, it opens."""

from collections.abc import Iterable, Sequence
from functools import cache

from roulette.classroom.marks import reteach
from roulette.classroom.marks.sheet import SIGNS, Cell, MarkSheet, Student
from roulette.lessons.questions.attempts import Standing
from roulette.text.markup import Content, Markup, fragment, tag
from roulette.text.words import Words

MOST_IN_A_TOOLTIP = 200  # characters of a student's answers


def grid(sheet: MarkSheet, students: Sequence[Student], words: Words) -> Markup:
    """Students by questions, under a legend."""
    sign = cache(lambda standing: _sign(standing, words, "r-unseen"))
    places = range(len(sheet.questions))
    shares = (tag("td", _share_right_first_time(sheet, place)) for place in places)
    summary = tag("th", words("Right first time"), scope="row"), tag("td"), shares
    rows = [tag("tr", summary, classes="r-shares-row")]
    for student in students:
        score = tag("td", words.of(sheet.score(student)), classes="r-score")
        cells = (
            tag("td", sign(cell.standing), title=_in_order(cell)[:MOST_IN_A_TOOLTIP])
            for cell in sheet.rows[student]
        )
        rows.append(tag("tr", _student_heading(student), score, cells))
    headings = [words("Student"), words("Mark"), *(_question_button(sheet, place) for place in places)]
    legend = tag("ul", (tag("li", _sign(standing, words)) for standing in SIGNS), classes="r-legend")
    return legend + _table(headings, rows, "r-marks-grid")


def question_answers(sheet: MarkSheet, place: int, students: Sequence[Student], words: Words) -> Markup:
    """One question, with everybody's answers to it."""
    question, tried = sheet.questions[place], sheet.tried[place]
    has_right_answer = question.earns_mark or question.settled_at_the_end
    rows = (tag("tr", _student_heading(one), _answer(sheet.rows[one][place], words)) for one in students)
    return fragment(
        tag("h3", sheet.labels[place]),
        tag("p", question.text, classes="r-lead"),
        has_right_answer and question.solution(words),
        has_right_answer and bool(tried) and tag("p", words.of(reteach.tally(tried))),
        _table([words("Student"), words("Result"), words("Answers")], rows, "r-marks-answers"),
    )


def student_answers(sheet: MarkSheet, student: Student, words: Words) -> Markup:
    """One student's answers to every question."""
    rows = []
    for place, cell in enumerate(sheet.rows[student]):
        question = _question_button(sheet, place), tag("small", sheet.questions[place].text)
        rows.append(tag("tr", tag("th", question, scope="row"), _answer(cell, words)))
    headings = [words("Question"), words("Result"), words("Answers")]
    return tag("h3", student.called) + _table(headings, rows, "r-one-student")


def teach_again(sheet: MarkSheet, words: Words) -> Markup:
    """The exercises that went worst, with their slips."""
    items = [
        tag(
            "li",
            tag("p", _question_button(sheet, place), " ", sheet.questions[place].text),
            tag("p", words.of(tally), classes="r-muted"),
            (tag("p", words.of(slip), classes="r-slip-count") for slip in slips),
        )
        for place, tally, slips in reteach.weaknesses(sheet)
    ]
    none = tag("p", words.of(reteach.why_none(sheet)), classes="r-muted")
    return tag("h3", words("Teach again")) + (tag("ol", items, classes="r-weaknesses") if items else none)


def _table(headings: Iterable[Content], rows: Iterable[Markup], classes: str) -> Markup:
    head = tag("tr", (tag("th", heading, scope="col") for heading in headings))
    return tag("div", tag("table", tag("thead", head), tag("tbody", rows)), classes=f"r-scroll {classes}")


def _question_button(sheet: MarkSheet, place: int) -> Markup:
    question = sheet.questions[place]
    return tag("button", sheet.labels[place], data_open=question.id, title=question.text)


def _student_heading(student: Student) -> Markup:
    button = tag("button", tag("bdi", student.called), data_open=student.identity)
    nicknames = ", ".join(student.nicknames) if student.name else ""
    return tag("th", button, " ", tag("small", tag("bdi", nicknames)), scope="row")


def _sign(standing: Standing, words: Words, word_classes: str = "") -> Markup:
    look = standing.name.lower().replace("_", "-")
    sign = tag("i", SIGNS[standing], classes=f"r-sign r-sign-{look}", aria_hidden="true")
    return sign + tag("span", words.of(standing.value), classes=word_classes)


def _in_order(cell: Cell) -> str:
    return " → ".join(cell.answers)


def _answer(cell: Cell, words: Words) -> Markup:
    slip = cell.mistake and tag("small", words.of(cell.mistake.slip))
    return tag("td", _sign(cell.standing, words)) + tag("td", tag("p", _in_order(cell), dir="auto"), slip)


def _share_right_first_time(sheet: MarkSheet, place: int) -> str:
    """Such as "7/10", out of those who tried. It is empty for a question with no right answer."""
    tried = sheet.tried[place]
    if not tried or tried[0].standing is Standing.ANSWERED:
        return ""
    return f"{reteach.right_first_time(tried):,}/{len(tried):,}"
