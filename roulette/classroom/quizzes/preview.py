"""`Preview`: a version of a question that nobody is asked, for the teacher who is making a quiz."""

from itertools import count

from roulette.classroom.quizzes import layout
from roulette.classroom.quizzes.questions import QuizQuestion, parts_of
from roulette.text.markup import Markup, tag
from roulette.text.words import Words
from roulette.ui import kit, plain


class Preview(kit.Box):
    """It holds the answers only while they are asked for, since the console may be mirrored."""

    def __init__(self, words: Words) -> None:
        self._words, self._versions = words, count()
        self._question: QuizQuestion | None = None
        self._seed, self._shown = "", kit.html()
        self._answers = kit.switch(words("Show the answers"), react=self._draw)
        another = kit.button(words("Another version"), self._draw_another, "r-quiet r-repeats")
        self._controls = kit.row(another, self._answers)
        super().__init__(self._controls, self._shown, classes="r-column r-card r-quiz-preview")
        self._draw()

    def look_at(self, question: QuizQuestion | None) -> None:
        self._answers.value, self._question = False, question
        self._draw_another()

    def _draw_another(self) -> None:
        self._seed = f"preview {next(self._versions)}"
        self._draw()

    def _draw(self) -> None:
        hint = self._words("“Preview” shows a version of a question here. Each student gets their own.")
        self._shown.value = (
            self._view(self._question) if self._question else tag("p", hint, classes="r-muted")
        )
        kit.set_visible(self._controls, bool(self._question))

    def _view(self, question: QuizQuestion) -> Markup:
        words, problem = self._words, question.problem(self._seed)
        parts = (
            tag(
                "div",
                layout.asked(part._replace(label=part.label.lstrip("1")), each.question, words),
                each.question.options_on_slide(words),
                self._answers.value and each.question.solution(words),
                classes="r-quiz-part",
            )
            for part, each in zip(parts_of([question]), problem.parts, strict=True)
        )
        return plain.scrolling(layout.question_card(question.title, problem, parts, words), words("Preview"))
