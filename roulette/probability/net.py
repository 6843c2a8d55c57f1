"""`Net`: the distribution of what some bets net, which can say what it comes to."""

from typing import Any

from roulette.errors import quoted, refused
from roulette.probability.distribution import Distribution
from roulette.text.messages import Message, message, plural
from roulette.text.numbers import chance_text, money, percent
from roulette.text.sentence import Sentence, as_sentence


class Net(Distribution):
    def __init__(self, total: Distribution, spins: int, staked: int, currency: str) -> None:
        """`staked` is over all the spins."""
        vars(self).update(vars(total))  # its weights are already checked, and there may be millions
        self._spins, self._staked, self._currency = spins, staked, currency

    def sentence(self, figure: str) -> Sentence:
        """The "mean", or "p_ahead" for the chance of a gain, in words."""
        if not isinstance(figure, str) or figure not in ("mean", "p_ahead"):
            raise refused(
                "There is no figure {value}. Choose {names}.", value=quoted(figure), names="mean, p_ahead"
            )
        if figure == "mean":
            return as_sentence(mean_against_stakes(float(self.mean), self._staked, self._currency))
        chance = self.probability(lambda net: net > 0)
        if 0.01 <= chance <= 0.99:
            said = plural(
                "After {count} spin, about {people} in 100 people are ahead: the chance is {chance}.",
                "After {count:,} spins, about {people} in 100 people are ahead: the chance is {chance}.",
                self._spins,
                people=round(100 * chance),
                chance=chance_text(chance),
            )
        else:
            too_rare = not chance and self._tails.greatest > 0
            said = plural(
                "After {count} spin, the chance of being ahead is {chance}.",
                "After {count:,} spins, the chance of being ahead is {chance}.",
                self._spins,
                chance=message("under 1 in a trillion") if too_rare else chance_text(chance),
            )
        return as_sentence(said)

    def plot(self, normal: bool = False) -> Any:
        """A Plotly bar chart with the gains marked, under the normal curve if `normal` is set."""
        from roulette.ui.charts.net import net_figure

        return net_figure(self, self._spins, self.normal() if normal else None)


def mean_against_stakes(net: float, staked: float, currency: str) -> Message:
    """A mean net, as money and as a share of the mean total staked.

    >>> mean_against_stakes(-1 / 19, 1, "$")
    'On average you stake $1 and lose $0.05 of it: 5.26%.'
    """
    stakes, size = money(round(staked, 2), currency), abs(net)
    if size <= 1e-9 * staked or not staked:
        return message("On average you stake {staked} and break even.", staked=stakes)
    amount = money(round(size, 2), currency)
    if size < 0.005:
        amount = message("under {amount}", amount=money(0.01, currency))
    values = {"staked": stakes, "amount": amount, "share": percent(size / staked, 2)}
    if net < 0:
        return message("On average you stake {staked} and lose {amount} of it: {share}.", **values)
    return message("On average you stake {staked} and gain {amount} on it: {share}.", **values)
