"""A worksheet and a key for a teacher's own lesson, made of its questions."""

from pathlib import Path

from jinja2 import Template

from roulette.lessons.document import AnswerKey
from roulette.names import as_file_name
from roulette.text.markup import unbroken
from roulette.text.words import Words


def handout_pages(key: AnswerKey, words: Words) -> dict[str, str]:
    """By file name. Pooled spins need a class, and are left out."""
    template = Template(Path(__file__).with_name("handout.html").read_text(encoding="utf-8"), autoescape=True)
    questions = [question for question in key.questions if not question.is_experiment]
    stem = as_file_name(key.title.lower()) or "lesson"
    parts = {"title": key.title, "questions": questions, "words": words}
    return {
        f"{stem}-{name}.html": unbroken(template.render(key=with_answers, **parts))
        for name, with_answers in (("worksheet", False), ("answer-key", True))
    }
