"""The Lab's view of one system as a Markov chain."""

from collections.abc import Sequence

from roulette.errors import RouletteError, refused
from roulette.experiments.markov.chain import MarkovChain
from roulette.experiments.markov.smaller import Changes, no_smaller_question, smaller_question
from roulette.experiments.markov.states import transitions
from roulette.experiments.markov.write_up import outline
from roulette.experiments.scenario import Scenario
from roulette.rules.table import Rules
from roulette.text.markup import tag
from roulette.ui import kit
from roulette.ui.context import Context
from roulette.ui.lab.chain.flow import ChanceFlow, flow_data
from roulette.ui.lab.chain.form import ChainForm
from roulette.ui.lab.entries import ComparisonEntry
from roulette.ui.lab.view import LabView

MAX_STATES = 200  # more than a notebook takes, since there is no matrix to read
_COMFORTABLE_STATES = 60  # for the question that is offered in place of a larger one


class ChainView(LabView):
    def __init__(self, context: Context, rules: Rules, written: Sequence[ComparisonEntry] = ()) -> None:
        super().__init__(context, rules)
        self.add_class("r-chain-view")
        self._form = ChainForm(self.words, rules, written, self.alert, self.refresh)
        self._heading, self._flow = kit.html(), ChanceFlow()
        self._answer = kit.column(self._heading, self._flow, classes="r-chain-answer")
        self._smaller: Changes = {}
        self._offer = kit.button(
            self.words("Show the smaller chain"), self._take_offer, "r-primary r-chain-offer"
        )
        self.show(
            kit.card(self._form, classes="r-chain-question"), kit.card(self.alert, self._offer, self._answer)
        )

    def fit(self) -> None:
        self._form.fit(self.rules)

    def draw(self) -> None:
        try:
            chain = self._chain()
        except RouletteError:
            self._flow.data = {}  # the last picture is not the answer to this question
            raise
        else:
            title, words = str(chain.experiment), self.words
            self._heading.value = [
                tag("h2", words.of(title)),
                tag("p", words.of(outline(chain)), classes="r-muted"),
            ]
            self._flow.data = flow_data(chain, words)
        finally:
            kit.set_visible(self._answer, bool(self._flow.data))
            kit.set_visible(self._offer, bool(self._smaller))

    def _chain(self) -> MarkovChain:
        self._smaller = {}
        trial = self._form.trial()
        if idle := trial._why_idle():
            raise RouletteError(idle)
        if found := transitions(trial, MAX_STATES):
            return MarkovChain(trial, found)
        raise self._too_large(trial)

    def _too_large(self, trial: Scenario) -> RouletteError:
        if (smaller := smaller_question(trial, _COMFORTABLE_STATES)) is None:
            return no_smaller_question(MAX_STATES)
        self._smaller = smaller.changes
        return refused(
            "This chain has more than {most} states: too many to read. "
            "A smaller one has {states}: {question}.",
            most=MAX_STATES,
            states=smaller.states,
            question=str(smaller.trial),
        )

    def _take_offer(self) -> None:
        self._form.change(self._smaller)
        self.refresh()
