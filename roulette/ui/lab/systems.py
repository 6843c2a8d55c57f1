"""The Lab's first view: up to four betting systems, exactly and by simulation."""

from collections.abc import Sequence

from roulette.rules.table import Rules
from roulette.text.markup import tag
from roulette.text.messages import message
from roulette.ui import kit
from roulette.ui.context import Context
from roulette.ui.lab.entries import ComparisonEntry
from roulette.ui.lab.findings import Findings, answering
from roulette.ui.lab.form import ComparisonForm
from roulette.ui.lab.job import Job, JobStage
from roulette.ui.lab.results import ResultsPanel
from roulette.ui.lab.view import LabView


class SystemsView(LabView):
    job: Job | None = None

    def __init__(self, context: Context, rules: Rules, written: Sequence[ComparisonEntry] = ()) -> None:
        super().__init__(context, rules)
        words = self.words
        self._form = ComparisonForm(words, rules, written, self.alert, self.refresh)
        self._results = ResultsPanel(words)
        self._cancel = kit.button(words("Cancel"), self._stop, "r-off")
        self._bar = kit.html(classes="r-lab-progress")
        self._news = kit.styled(kit.Announcer(role="log"), "r-muted r-lab-news")
        buttons = kit.row(kit.button(words("Run"), self.refresh, "r-primary r-lab-run"), self._cancel)
        self._below = kit.paragraph(words("The answer is below."), "r-muted r-lab-below r-hidden")
        news = kit.row(self._news, self._below)
        actions = kit.column(self.alert, buttons, self._bar, news, classes="r-lab-actions")
        self.show(kit.card(self._form, actions), kit.column(self._results, self._form.own.code))

    def fit(self) -> None:
        self._stop()
        self._form.fit(self.rules)

    def draw(self) -> None:
        kit.set_visible(self._below, False)
        if not self.job:
            self._news.text = ""  # or "Done." would stand under a refusal
        steps = answering(self._form.read(), self.new_seed(), self._present)
        self._stop()
        self.job = Job(steps, self._report, self._ended)
        kit.set_available(self._cancel, True)
        self._report(JobStage(message("Working…"), 0))
        self.job.start()

    def close(self) -> None:
        if self.job:
            self.job.cancel()
        super().close()

    def _present(self, found: Findings) -> None:
        self._results.present(found)
        self._form.answered(found)

    def _report(self, stage: JobStage) -> None:
        self._news.text = self.words.of(stage.doing)
        self._bar.value = tag("progress", aria_label=self.words("Progress"), value=f"{stage.share:.2f}")

    def _ended(self, problem: str) -> None:
        self._rest(self.words("Stopped.") if problem else self.words("Done."))
        kit.set_visible(self._below, not problem)
        if problem:
            self.alert.text = self.words.of(problem)

    def _stop(self) -> None:
        if self.job:
            self.job.cancel()
            self._rest(self.words("Cancelled."))

    def _rest(self, news: str) -> None:
        self.job, self._news.text, self._bar.value = None, news, ""
        kit.set_available(self._cancel, False)
