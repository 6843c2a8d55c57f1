"""A mark sheet as text for a terminal."""

from roulette.classroom.marks import reteach
from roulette.classroom.marks.cells import legend_of
from roulette.classroom.marks.sheet import MarkSheet, Student, sheet_title
from roulette.lessons.hand_in import printable
from roulette.lessons.homework import PRACTICE
from roulette.text.words import Words


def report(sheet: MarkSheet, words: Words) -> str:
    """The grid and what to teach again. Names come last, so that no script's width can push columns apart."""
    places, labels = range(len(sheet.questions)), list(map(words.of, sheet.labels))
    scores = {student: words.of(sheet.score(student)) for student in sheet.rows}
    width = max(map(len, [words("Mark"), *scores.values()]))

    def line(signs: list[str], score: str, name: str) -> str:
        return f"{''.join(f'{sign:>3}' for sign in signs)}  {score:>{width}}  {name}"

    def named(student: Student) -> str:
        return "  ".join([student.called, *(f"[{words.of(said)}]" for said in sheet.remarks_on(student))])

    lines = [words.of(sheet_title(sheet.key, sheet.homework)), ""]
    lines.append(line([str(place + 1) for place in places], words("Mark"), words("Student")))
    lines += [
        line([cell.sign for cell in cells], scores[student], named(student))
        for student, cells in sheet.rows.items()
    ]
    lines += [
        "",
        "   ".join(f"{cell.sign} {words.of(meaning)}" for cell, meaning in legend_of(sheet.questions)),
    ]
    lines += ["   ".join(f"{p + 1:>2} {labels[p]:<14}" for p in places[row : row + 5]) for row in places[::5]]
    lines += ["", words("Teach again")]
    weaknesses = reteach.weaknesses(sheet)
    for place, tally, slips in weaknesses:
        asked = words("{label}: {text}", label=labels[place], text=sheet.questions[place].text)
        lines.append(f"  {asked}")
        lines += [f"    {words.of(said)}" for said in (tally, *slips)]
    if not weaknesses:
        lines.append(f"  {words.of(reteach.why_none(sheet))}")
    return "\n".join(printable(line).rstrip() for line in [*lines, "", words.of(PRACTICE)])
