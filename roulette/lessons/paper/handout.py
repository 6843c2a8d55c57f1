"""A handout: the questions of a teacher's own lesson, as a worksheet with its key."""

from roulette.lessons.document import AnswerKey
from roulette.lessons.paper.printing import Asked, Paper, PrintedProblem, Section
from roulette.lessons.seeds import Seeds
from roulette.names import as_file_name
from roulette.text.words import Words


def handout_pages(key: AnswerKey, words: Words) -> dict[str, str]:
    """The worksheet and its key, by file name. A question that cannot be done on paper is left out."""
    sections = [
        Section(question.label, [PrintedProblem([Asked(question.shared_version(Seeds(room="paper")))])])
        for question in key.questions
        if question.space_on_paper(words) is not None
    ]
    stem = as_file_name(key.title.lower()) or "lesson"
    return Paper(file_stem=stem, title=key.title, sections=sections).pages(words)
