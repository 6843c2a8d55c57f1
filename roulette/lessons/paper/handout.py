"""A handout: the questions of a teacher's own lesson, as a worksheet with its key."""

from msgspec.structs import replace

from roulette.lessons.document import AnswerKey
from roulette.lessons.paper.printing import Asked, Paper, PrintedProblem, Section
from roulette.lessons.paper.version import PaperVersion, language_in_file_name
from roulette.lessons.seeds import Seeds
from roulette.names import as_file_name
from roulette.text.words import Words

TITLE_IN_FILE_NAME = 110  # bytes, which leaves room for a version and a student


def handout_paper(key: AnswerKey, version: PaperVersion, words: Words) -> Paper:
    """A question that cannot be done on paper is left out. Each from the bank describes its own wheel."""
    version = PaperVersion(None, version.number, version.student)
    seeds, sections, last_setting = Seeds(room=version.seed(key.lesson)), [], None
    for question in key.questions:
        drawn = question.shared_version(seeds)
        if drawn.space_on_paper(words) is None:
            continue
        asked = Asked(
            replace(drawn, setting="", spins=(), diagram=None), may_follow=question.may_follow_through
        )
        setting = drawn.given
        is_new = setting != last_setting  # the parts of one problem share theirs
        problem = PrintedProblem([asked], "", *setting) if is_new else PrintedProblem([asked])
        sections.append(Section(question.label, [problem]))
        last_setting = setting
    stem = as_file_name(key.title.lower(), TITLE_IN_FILE_NAME) or "lesson"
    if not any(question.has_own_numbers for question in key.questions):
        return Paper(file_stem=stem + language_in_file_name(words), title=key.title, sections=sections)
    return Paper(
        file_stem=f"{stem}-{version.in_file_name(words)}",
        title=key.title,
        version=version.caption,
        sections=sections,
    )


def handout_pages(key: AnswerKey, words: Words) -> dict[str, str]:
    """The worksheet and its key, by file name."""
    return handout_paper(key, PaperVersion(), words).pages(words)
