"""A box of tickets: as a student types it, or as a bet makes it."""

import re
from collections import Counter
from fractions import Fraction

from roulette.errors import RouletteError, quoted, refused
from roulette.lessons.explorers.trials import AMERICAN, nets
from roulette.text.messages import joined, message
from roulette.text.number_format import ENGLISH_NUMBERS, NumberFormat

Tickets = Counter[Fraction]  # how many there are of each

MAX_LENGTH = 400
MOST_KINDS = 50
HOW_TO_TYPE = message(
    "Type the tickets with spaces between them, as in 1 2 2.5. For copies, type 18 of 1, 20 of 0."
)

_PART = re.compile(r"(?:(\d{1,7})of)?([-+]?(?:\d{1,6}(?:\.\d{1,3})?|\.\d{1,3}))")


def typed_tickets(text: str, numbers: NumberFormat = ENGLISH_NUMBERS) -> Tickets:
    """`numbers` is the format of the page on which they were typed.

    >>> {float(ticket): copies for ticket, copies in typed_tickets("35, 37 of −1").items()}
    {35.0: 1, -1.0: 37}
    """
    if len(text) > MAX_LENGTH:
        raise RouletteError(joined([message("That is too long."), HOW_TO_TYPE]))
    plain = re.sub(r"\s*(?:of|de|sur|fois|veces)\s*", "of", text.lower().replace("−", "-")).strip(" ,;[]()")
    if numbers.decimal == ",":
        plain = _with_decimal_points(plain, numbers)
    # "1,2,3" is plainly a list, but in "1,5 2,5" or "1,000" a comma may be part of a number.
    elif re.search(r"\d,\d", plain) and re.search(r"[\s;]|,0\d|^[^,]*,[^,]*$", plain):
        unclear = message("A comma between digits could mean two things. Write decimals with a point.")
        raise RouletteError(joined([unclear, HOW_TO_TYPE]))
    tickets: Tickets = Counter()
    for part in re.findall(r"[^\s,;]+", plain):
        if not (found := _PART.fullmatch(part)):
            raise _not_a_ticket(part.replace(".", numbers.decimal))
        tickets[Fraction(found[2])] += int(found[1] or 1)
    if not 2 <= len(+tickets) <= MOST_KINDS:
        raise refused("A box needs from 2 to {most} different tickets.", most=MOST_KINDS)
    return +tickets


def _with_decimal_points(plain: str, numbers: NumberFormat) -> str:
    """A comma between digits is then a decimal one, but "1,2,3" by itself is still a list."""
    if re.fullmatch(r"\d+(?:,[1-9]\d*){2,}", plain):
        return plain
    thousands = r"[1-9]\d{0,2}\.\d{3}(?!\d)" if numbers.group == "." else r"[1-9]\d{0,2}\s0\d\d(?!\d)"
    if found := re.search(rf"(?<![\d.,]){thousands}", plain):
        unclear = message(
            "{text} could mean two things. Put nothing between the thousands.", text=quoted(found[0])
        )
        raise RouletteError(joined([unclear, HOW_TO_TYPE]))
    return re.sub(r"(?<=\d),(?=\d)", ".", plain)


def _not_a_ticket(text: str) -> RouletteError:
    unread = message("{text} is not a ticket: a number of up to 6 digits and 3 decimals.", text=quoted(text))
    return RouletteError(joined([unread, HOW_TO_TYPE]))


def bet_tickets(bet: str, *, wins: bool) -> Tickets:
    """A ticket for each pocket: its net on one chip, or with `wins` a 1 for a win and a 0 for a loss."""
    if not bet.strip():
        raise refused("Type a bet, such as red, dozen 1, 17 or 17/20.")
    results = nets(AMERICAN, AMERICAN.stakes({bet: AMERICAN.chip})).tolist()
    return Counter(Fraction(net > 0 if wins else net) for net in results)
