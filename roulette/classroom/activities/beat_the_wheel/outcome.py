"""What one student's system comes to. It is worked out in another process, within a budget."""

import msgspec

from roulette.play.recipe import Recipe
from roulette.play.work import finish
from roulette.probability.margins import margin_of_a_share, margin_of_error
from roulette.rules.table import Rules


class SystemOutcome(msgspec.Struct, frozen=True):
    mean_loss: float
    mean_staked: float
    p_goal: float
    runs: int | None = None  # if it had too many states, and was simulated
    loss_error: float = 0  # the standard error of `mean_loss`

    @property
    def loss_margin(self) -> float:
        return margin_of_error(self.loss_error)

    @property
    def goal_margin(self) -> float:
        return margin_of_a_share(self.p_goal, self.runs) if self.runs else 0


def work_out(table: str, recipe_json: str, goal: int, spins: int, seed: int) -> SystemOutcome:
    from roulette.experiments.quick import quick_answer  # the server itself never needs the engines
    from roulette.experiments.scenario import Scenario

    rules, recipe = Rules.from_json(table), Recipe.read(recipe_json)
    trial = Scenario(rules, recipe.system(rules), goal=goal, spins=spins, stop_loss=recipe.stop_loss)
    answer = finish(quick_answer(trial, seed))
    error = answer.standard_error("mean_loss")
    return SystemOutcome(
        answer.mean_loss, float(answer.mean_staked), float(answer.p_goal), answer.runs, error
    )
