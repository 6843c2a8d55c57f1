"""Each mean is the plain average of a list of equally likely results."""

from fractions import Fraction as F
from itertools import product
from statistics import mean

BOOKS = [0] * 2 + [1] * 5 + [2] * 2 + [3]
TOPPINGS = [0] * 5 + [1] * 3 + [2] * 2
CLAIMS = [0] * 85 + [50] * 10 + [400] * 5
FACES = range(1, 7)
TOTALS = [first + second for first, second in product(FACES, FACES)]


def signed(number, form=""):
    return format(number, form).replace("-", "−")


def nets(stake, pockets, pays):
    """Of a bet on each of the American wheel's pockets."""
    return [stake * pays] * pockets + [-stake] * (38 - pockets)


def first_sitting():
    die, dozen = [prize - 3 for prize in (10, 4, 0, 0, 0, 0)], nets(1, 12, 2)
    assert sum(dozen) == sum(nets(1, 18, 1)) == sum(nets(1, 1, 35))
    return [
        f"loses {F(-sum(dozen), 38)} of",
        f"fewer than {35 + 1} pockets",
        f"0.2 + 0.5 + 0.1 = {1 - BOOKS.count(2) / 10}. So *k* = 1 − 0.8 = {BOOKS.count(2) / 10}",
        f"3 × 0.1 = {mean(BOOKS)}.\n\nNobody borrows {mean(BOOKS)} books",
        f"borrow about {10 * sum(BOOKS)} books",
        " | ".join(f"{x * BOOKS.count(x) / 10:g}" for x in range(4)) + f" | *{mean(BOOKS)}",
        f"10 − 3 = {die[0]}, 4 − 3 = {die[1]} and 0 − 3 = {signed(die[2])}",
        f"(−3) × 4/6 = {signed(sum(die))}/6",
        f"about {signed(mean(die), '.2f')} dollars",
        f"on the other {dozen.count(-1)}",
        f"2 × 12/38 + (−1) × 26/38 = {signed(sum(dozen))}/38",
        f"about {signed(mean(dozen), '.3f')} dollars",
        f"{max(nets(5, 12, 2))} × 12/38 + (−5) × 26/38 = {signed(sum(nets(5, 12, 2)))}/38",
        f"1 × 0.8 + (−6) × 0.2 | {signed(mean([1] * 8 + [-6] * 2))}",
        f"6 × 0.2 + (−1) × 0.8 | *{mean([6] * 2 + [-1] * 8)}",
    ]


def second_sitting():
    red, dozen = sum(nets(1, 18, 1)), sum(nets(3, 12, 2))
    (gain,) = [gain for gain in range(100) if sum([gain] * 2 + [-10] * 4) == 0]
    (numbers,) = [count for count in range(2, 100) if sum([4] * 2 + [-1] * (count + 1 - 2)) == 0]
    unrounded, gift = -mean([3] + [0.5] * 24 + [-1] * 25), 24 * 0.5 / 50
    return [
        f"(−1) × 20/38 = {signed(red)}/38",
        f"(−1) × 20/38 | {signed(red)}/38",
        f"6 × 12/38 + (−3) × 26/38 | {signed(dozen)}/38",
        f"(−6/38) = {signed(red + dozen)}/38",
        f"95 × (−8/38) = {signed(95 * (red + dozen) / 38, 'g')} dollars",
        f"({-dozen}/38) ÷ 3 | *{-dozen // 3}/38",
        f"{-dozen // 3}/38, or about {-dozen / 3 / 38:.1%}",
        f"2*g* − {10 * 4} = 0. So *g* = {gain} dollars",
        f"8 + 2 = {numbers + 1} pockets. Take away the zero, which leaves {numbers} numbers",
        f"(−1) × 8/10 = {mean([4] * 2 + [-1] * 8)}",
        f"half of 5. That is {5 / 2}",
        f"{3 * 5} × 1/50 + 3 × 24/50 + (−5) × 25/50 = {signed(mean([15] + [3] * 24 + [-5] * 25))} dollars",
        f"lose {unrounded:.0%} on average",
        f"on {25 - 1} pockets out of 50. That is worth {gift} dollars",
        f"would lose only {unrounded:.2f}",
        f"would lose {3 * unrounded:.2f}",
    ]


def third_sitting():
    nines = [str(pair) for pair in product(FACES, FACES) if sum(pair) == 9]
    grid = (
        f"{side} | " + " | ".join("*" * (side + top == 9) + str(side + top) for top in FACES)
        for side in FACES
    )
    pizza, claim = mean(2 * toppings + 8 for toppings in TOPPINGS), mean(CLAIMS)
    assert (TOTALS.count(7), TOTALS.count(11), TOTALS.count(12)) == (6, 2, 1)
    return [
        f"× 1/6 = {mean(FACES)}",
        f"mean {mean(FACES)}, and 3.5 + 3.5 = {mean(TOTALS)}",
        f"These {len(set(TOTALS))} totals",
        f"6 × 6 = {len(TOTALS)} pairs",
        f"{', '.join(nines[:-1])} and {nines[-1]}",
        f"P(X = 9) = {len(nines)}/36",
        "\n".join(grid),
        "\n".join(f"{'*' * (total == 7)}{total} | {TOTALS.count(total)}" for total in range(2, 13)),
        f"= {sum(TOTALS)}/36 = {mean(TOTALS)}",
        f"E(X) = {mean(TOPPINGS)}",
        f"2 × 0.7 + 8 = {pizza:.2f}",
        f"12 × 0.2 = {pizza:.2f}",
        f"400 × 0.05 = {claim} dollars",
        f"45 − 25 = {45 - claim} dollars",
        f"1,000 × 20 = {10 * sum(45 - each for each in CLAIMS):,} dollars",
        f"Do not insure | −{claim} | −{max(CLAIMS)}",
    ]


def truth():
    return {
        "given": "0 00 1 2 3 4 5 6 7 8 9 10 11 12 15 18 20 24 25 26 35 36 38 45 50 95 100 400 1,000 "
        "0.05 0.1 0.2 0.3 0.5 0.8 0.85",
        "claims": [*first_sitting(), *second_sitting(), *third_sitting()],
    }
