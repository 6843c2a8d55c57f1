"""A mark sheet as HTML. A button's `data-open` says whose answers, or which question's, it opens."""

from collections.abc import Iterable, Sequence
from functools import cache
from html import escape

from roulette.classroom.marks import reteach
from roulette.classroom.marks.sheet import SIGNS, Cell, MarkSheet, Student
from roulette.classroom.markup import text
from roulette.lessons.questions.attempts import Standing
from roulette.text.words import Words

GLIMPSE = 200  # characters of an answer, under the pointer


def grid(sheet: MarkSheet, students: Sequence[Student], words: Words) -> str:
    sign = cache(lambda standing: _sign(standing, words, "r-unseen"))
    places = range(len(sheet.questions))
    head = "".join(f'<th scope="col">{_opener(sheet, place)}</th>' for place in places)
    shares = "".join(f"<td>{_share(sheet, place)}</td>" for place in places)
    summary = f'<th scope="row">{escape(words("Right first time"))}</th><td></td>{shares}'
    rows = [f'<tr class="r-shares-row">{summary}</tr>']
    for student in students:
        cells = "".join(
            f'<td title="{escape(_attempts(cell)[:GLIMPSE])}">{sign(cell.standing)}</td>'
            for cell in sheet.rows[student]
        )
        score = escape(words.of(sheet.score(student)))
        rows.append(f'<tr>{_who(student)}<td class="r-score">{score}</td>{cells}</tr>')
    head = _headings([words("Student"), words("Mark")]) + head
    legend = "".join(f"<li>{_sign(standing, words)}</li>" for standing in SIGNS)
    return f'<ul class="r-legend">{legend}</ul>{_table(head, rows, "r-marks-grid")}'


def question_answers(sheet: MarkSheet, place: int, students: Sequence[Student], words: Words) -> str:
    question, tried = sheet.questions[place], sheet.tried[place]
    about = text("h3", sheet.labels[place]) + text("p", question.text, "r-lead")
    if question.earns_mark or question.settled_at_the_end:
        about += str(question.solution(words))
        about += text("p", words.of(reteach.tally(tried))) if tried else ""
    rows = (f"<tr>{_who(one)}{_answer(sheet.rows[one][place], words)}</tr>" for one in students)
    return about + _table(_headings([words("Student"), words("Result"), words("Answers")]), rows)


def student_answers(sheet: MarkSheet, student: Student, words: Words) -> str:
    rows = (
        f'<tr><th scope="row">{_opener(sheet, place)}{text("small", sheet.questions[place].text)}</th>'
        f"{_answer(cell, words)}</tr>"
        for place, cell in enumerate(sheet.rows[student])
    )
    head = _headings([words("Question"), words("Result"), words("Answers")])
    return text("h3", student.called) + _table(head, rows, "r-one-student")


def teach_again(sheet: MarkSheet, words: Words) -> str:
    items = "".join(
        f"<li><p>{_opener(sheet, place)} {escape(sheet.questions[place].text)}</p>"
        f"{text('p', words.of(tally), 'r-muted')}"
        f"{''.join(text('p', words.of(slip), 'r-slip-count') for slip in slips)}</li>"
        for place, tally, slips in reteach.weaknesses(sheet)
    )
    none = text("p", words.of(reteach.why_none(sheet)), "r-muted")
    return text("h3", words("Teach again")) + (f'<ol class="r-weaknesses">{items}</ol>' if items else none)


def _table(head: str, rows: Iterable[str], classes: str = "") -> str:
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody></table>"
    return f'<div class="r-scroll {classes or "r-marks-answers"}">{table}</div>'


def _headings(names: Iterable[str]) -> str:
    return "".join(f'<th scope="col">{escape(name)}</th>' for name in names)


def _opener(sheet: MarkSheet, place: int) -> str:
    question = sheet.questions[place]
    attributes = f'data-open="{escape(question.id)}" title="{escape(question.text)}"'
    return f"<button {attributes}>{escape(sheet.labels[place])}</button>"


def _who(student: Student) -> str:
    button = f'<button data-open="{escape(student.identity)}"><bdi>{escape(student.called)}</bdi></button>'
    nicknames = ", ".join(student.nicknames) if student.name else ""
    return f'<th scope="row">{button} <small><bdi>{escape(nicknames)}</bdi></small></th>'


def _sign(standing: Standing, words: Words, word_classes: str = "") -> str:
    look = standing.name.lower().replace("_", "-")
    sign = f'<i class="r-sign r-sign-{look}" aria-hidden="true">{SIGNS[standing]}</i>'
    return sign + text("span", words.of(standing.value), word_classes)


def _attempts(cell: Cell) -> str:
    return " → ".join(cell.answers)


def _answer(cell: Cell, words: Words) -> str:
    slip = text("small", words.of(cell.mistake.slip)) if cell.mistake else ""
    return f'<td>{_sign(cell.standing, words)}</td><td><p dir="auto">{escape(_attempts(cell))}</p>{slip}</td>'


def _share(sheet: MarkSheet, place: int) -> str:
    """Of those who tried."""
    tried = sheet.tried[place]
    if not tried or tried[0].standing is Standing.ANSWERED:
        return ""
    return f"{reteach.right_first_time(tried):,}/{len(tried):,}"
