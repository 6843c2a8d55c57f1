"""A mark sheet as HTML. A button's `data-open` says whose answers, or which question's, it opens."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from itertools import groupby

from roulette.classroom.marks import reteach
from roulette.classroom.marks.cells import Cell, legend_of, result_text
from roulette.classroom.marks.sheet import MarkSheet, Student
from roulette.errors import RouletteError
from roulette.lessons.answers.entries import as_typed, for_box
from roulette.lessons.questions.attempts import Standing
from roulette.lessons.questions.question import Question
from roulette.text.markup import Content, Markup, fragment, tag, typeset
from roulette.text.messages import numeric
from roulette.text.words import Words

MOST_IN_A_TOOLTIP = 200  # characters of a student's answers


def grid(sheet: MarkSheet, students: Sequence[Student], words: Words) -> Markup:
    """Students by questions, under a legend."""
    sign = cache(lambda standing, followed: _result(Cell(standing, followed=followed), words, "r-unseen"))
    places = range(len(sheet.questions))
    shares = (tag("td", words.of(_share_right_first_time(sheet, place))) for place in places)
    summary = tag("th", words("Right first time"), scope="row"), tag("td"), shares
    rows = [tag("tr", summary, classes="r-shares-row")]
    for student in students:
        score = tag("td", words.of(sheet.score(student)), classes="r-score")
        cells = (
            tag(
                "td",
                sign(cell.standing, cell.followed),
                title=_in_order(cell.answers, words)[:MOST_IN_A_TOOLTIP],
            )
            for cell in sheet.rows[student]
        )
        rows.append(tag("tr", _student_heading(sheet, student, words), score, cells))
    headings = [words("Student"), words("Mark"), *(_question_button(sheet, place, words) for place in places)]
    legend = (
        tag("li", _sign(cell), tag("span", words.of(meaning))) for cell, meaning in legend_of(sheet.questions)
    )
    return tag("ul", legend, classes="r-legend") + _table(headings, rows, "r-marks-grid")


def question_answers(sheet: MarkSheet, place: int, students: Sequence[Student], words: Words) -> Markup:
    """One question, with everybody's answers to it. Numbers that they all shared are at the top."""
    question, tried = sheet.questions[place], sheet.tried[place]
    has_right_answer = question.earns_mark or question.settled_at_the_end
    shared = _only_version(sheet, place)
    rows = (
        tag("tr", _student_heading(sheet, one, words), _answer(sheet, one, place, words, in_full=not shared))
        for one in students
    )
    return fragment(
        tag("h3", words.of(sheet.labels[place])),
        tag("div", (shared or question).asked(words), classes="r-lead"),
        has_right_answer and (shared or question).solution(words),
        has_right_answer and bool(tried) and tag("p", words.of(reteach.tally(tried))),
        _table([words("Student"), words("Result"), words("Answers")], rows, "r-marks-answers"),
    )


def student_answers(sheet: MarkSheet, student: Student, words: Words) -> Markup:
    """One student's answers to every question."""
    rows = []
    for place, question in enumerate(sheet.questions):
        heading = tag("th", _question_button(sheet, place, words), tag("small", question.text), scope="row")
        rows.append(
            tag("tr", heading, _answer(sheet, student, place, words, in_full=question.has_own_numbers))
        )
    headings = [words("Question"), words("Result"), words("Answers")]
    name = tag("h3", student.called, _remarks(sheet, student, words))
    return name + _table(headings, rows, "r-one-student")


def teach_again(sheet: MarkSheet, words: Words) -> Markup:
    """The exercises that went worst, with their slips."""
    items = [
        tag(
            "li",
            tag("p", _question_button(sheet, place, words), " ", sheet.questions[place].text),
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


def _question_button(sheet: MarkSheet, place: int, words: Words) -> Markup:
    question = sheet.questions[place]
    return tag("button", words.of(sheet.labels[place]), data_open=question.id, title=question.text)


def _student_heading(sheet: MarkSheet, student: Student, words: Words) -> Markup:
    button = tag("button", tag("bdi", student.called), data_open=student.identity)
    nicknames = tag("small", tag("bdi", ", ".join(student.nicknames) if student.name else ""))
    return tag("th", button, " ", nicknames, _remarks(sheet, student, words), scope="row")


def _remarks(sheet: MarkSheet, student: Student, words: Words) -> Markup:
    return fragment(tag("small", words.of(said), classes="r-caution") for said in sheet.remarks_on(student))


def _sign(cell: Cell) -> Markup:
    look = "followed" if cell.followed else cell.standing.name.lower().replace("_", "-")
    return tag("i", cell.sign, classes=f"r-sign r-sign-{look}", aria_hidden="true")


def _result(cell: Cell, words: Words, word_classes: str = "") -> Markup:
    said = words.of(result_text(cell.standing, cell.followed))
    return _sign(cell) + tag("span", said, classes=word_classes)


def _in_order(answers: Iterable[str], words: Words) -> str:
    """A chosen option may be ours. What was typed stays as it is."""
    return " → ".join(map(words.of, answers))


def _only_version(sheet: MarkSheet, place: int) -> Question | None:
    """What everybody who answered was asked, unless they had different numbers."""
    question = sheet.questions[place]
    if not (question.has_own_numbers and sheet.tried[place]):
        return question
    first, *others = (entry for one in sheet.rows for entry in sheet.attempts_of(one, place).entries)
    is_shared = all(question.version_id(entry) == question.version_id(first) for entry in others)
    return question.version_of(first) if is_shared else None


def _answer(sheet: MarkSheet, student: Student, place: int, words: Words, in_full: bool) -> Markup:
    """The Result and Answers cells. `in_full` puts each answer under its own version, with the key."""
    cell, question = sheet.rows[student][place], sheet.questions[place]
    if in_full:
        by_version = groupby(sheet.attempts_of(student, place).entries, key=question.version_id)
        answers = fragment(_with_its_version(question, list(entries), words) for _, entries in by_version)
    else:
        slip = cell.mistake and tag("small", words.of(cell.mistake.slip))
        reading = _reading(question, sheet.attempts_of(student, place).entries, words)
        answers = fragment(tag("p", _in_order(cell.answers, words), dir="auto"), reading, slip)
    return tag("td", _result(cell, words)) + tag("td", answers)


def _reading(question: Question, entries: Sequence[str], words: Words) -> Markup:
    """A French student's "2,500" is not what an English teacher would take it for."""
    if entries and for_box(entries[-1], words) != as_typed(entries[-1]):
        with suppress(RouletteError):
            return tag("small", words.of(question.reading_of(entries[-1])))
    return Markup()


def _with_its_version(question: Question, entries: Sequence[str], words: Words) -> Markup:
    version, verdicts = question.version_of(entries[0]), list(map(question.judge, entries))
    remarks = [words.of(verdict.slip) for verdict in verdicts]
    if verdicts[-1].followed:
        remarks.append(words("That follows from their own answer to an earlier part."))
    given = tag("b", tag("bdi", _in_order((verdict.answer for verdict in verdicts), words)))
    key = tag("span", typeset(words("Key: {answer}", answer=version.answer_text)))
    return tag(
        "div",
        tag("div", version.asked(words), classes="r-muted"),
        tag("p", given, " ", key, classes="r-beside-key"),
        (tag("small", remark) for remark in dict.fromkeys(remarks) if remark),
        classes="r-own-version",
    )


def _share_right_first_time(sheet: MarkSheet, place: int) -> str:
    """Such as "7/10", out of those who tried. It is empty for a question with no right answer."""
    tried = sheet.tried[place]
    if not tried or tried[0].standing is Standing.ANSWERED:
        return ""
    return numeric(f"{reteach.right_first_time(tried):,}/{len(tried):,}")
