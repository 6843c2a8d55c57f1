"""What a lesson's worksheet.py builds its questions and their workings with."""

from collections import Counter
from collections.abc import Sequence

from roulette.lessons.answers.quantities import Quantity
from roulette.lessons.answers.values import Number, stored
from roulette.lessons.explorers import trials
from roulette.lessons.questions.number import NumberQuestion
from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.text.messages import message


def number_question(
    text: str,
    answer: Number,
    hint: str = "",
    working: str = "",
    *,
    quantity: Quantity = "number",
    slips: Sequence[tuple[Number, str]] = (),
    also: Sequence[float] = (),
) -> NumberQuestion:
    """A `NumberQuestion` from numbers as they were calculated, which it keeps in their stored form."""
    return NumberQuestion(
        text=text,
        answer=stored(answer),
        hint=hint,
        working=working,
        quantity=quantity,
        slips=tuple((stored(slip), remark) for slip, remark in slips),
        also=tuple(map(float, also)),
    )


def net_of_record(rules: Rules, bet: str, stake: int, record: Sequence[str]) -> NumberQuestion:
    """The question of what one bet would have made on each of these spins."""
    net_on = dict(zip(rules.pockets, trials.nets(rules, {bet: stake}).tolist(), strict=True))
    times = Counter(net_on[pocket] for pocket in record)
    parts = (
        f"{times[net]} × {f'({figure(net)})' if net < 0 else figure(net)}" for net in sorted(times)[::-1]
    )
    return number_question(
        message(
            "What is your total net if you put {stake} on {bet} on each of these spins?",
            stake=rules.money(stake),
            bet=shown(bet),
        ),
        sum(net * count for net, count in times.items()),
        message("Count the wins and the losses first."),
        f"{' + '.join(parts)}.",
        quantity="money",
    )


def figure(number: Number) -> str:
    """A number as a step in a working, with enough digits to carry on from."""
    value = float(number)
    return format(value, ",.1f" if abs(value) >= 10_000 else ",.5g").replace("-", "−")
