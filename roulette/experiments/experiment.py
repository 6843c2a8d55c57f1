"""`Experiment`: a question about a betting system, to answer exactly or by simulation."""

import os
import sys
from collections.abc import Iterable
from itertools import count, islice

from roulette.errors import is_collection, quoted, refused, whole_number
from roulette.experiments.answer import Answer
from roulette.experiments.exact.engine import solving
from roulette.experiments.markov.chain import MarkovChain, readable_chain
from roulette.experiments.progress import finish_showing
from roulette.experiments.run import Playthrough, Run
from roulette.experiments.scenario import Scenario
from roulette.experiments.simulation.engine import SPIN_BUDGET, simulating
from roulette.play.streams import fresh_seed, stream
from roulette.play.work import Progress
from roulette.probability.odds import MAX_SPINS
from roulette.text.messages import message


class Experiment(Scenario):
    """Play `system` from `bankroll` until the `goal`, ruin, quitting or the last of `spins`.

    A stake over the table's limit is met by `when_over_limit` ("cap", "reset" or "quit"), and then one
    over the cash by `when_short` ("all-in", "reset" or "quit"). Play quits once the loss reaches `stop_loss`.

    >>> from roulette import systems
    >>> round(Experiment("american", systems.Martingale("red"), bankroll=100, goal=200).exact().p_goal, 4)
    0.3461
    """

    def exact(self, *, progress: Progress | bool = True) -> Answer:
        """The answer with no sampling error. It is refused if there are too many states, or no end.

        `progress` is True for a bar on long work, False for none, or a function of the share done.
        """
        return finish_showing(solving(self, lazily=True), progress, message("Solving"))

    def simulate(
        self,
        runs: int = 100_000,
        seed: int | None = None,
        *,
        threads: int | None = None,
        progress: Progress | bool = True,
    ) -> Answer:
        """The answer from `runs` players. A seed gives the same answer on any number of threads."""
        threads = (
            min(os.cpu_count() or 1, 4) if threads is None else whole_number(threads, "`threads`", most=256)
        )
        if sys.platform == "emscripten":  # a browser's Python has no threads
            threads = 1
        return finish_showing(simulating(self, runs, seed, threads), progress, message("Simulating"))

    def chain(self) -> MarkovChain:
        """The Markov chain that `exact` solves. One too large to read is refused, with a question that fits.

        >>> from roulette import systems
        >>> Experiment("european", systems.Flat("red"), bankroll=1, goal=3).chain().states
        [<State: $0, ruin>, <State: $1>, <State: $2>, <State: $3, goal>]
        """
        return readable_chain(self)

    def play(self, pockets: Iterable[str | int] | None = None, *, seed: int | str | None = None) -> Run:
        """One run, spin by spin: on the given `pockets`, or on the wheel of a `Game` with this `seed`.

        >>> from roulette import systems
        >>> Experiment("european", systems.Martingale("red")).play([2, 0, 4, 1, 3]).stakes
        [1, 2, 4, 8, 1]
        """
        if pockets is None:
            wheel = fresh_seed() if seed is None else seed
            drawn = (self.rules.pocket_at(stream(wheel, "wheel", spin).random()) for spin in count(1))
            pockets = islice(drawn, SPIN_BUDGET) if self.spins is None else drawn
        elif not is_collection(pockets):
            raise refused(
                "Give the pockets as a list, such as [17, 0, 5], not {value}.", value=quoted(pockets)
            )
        pockets = islice(pockets, MAX_SPINS if self.spins is None else self.spins)
        return Playthrough(self._strategy(), self.bankroll).through(map(self.rules.pocket, pockets))

    def __repr__(self) -> str:
        return f"<Experiment: {self}>"
