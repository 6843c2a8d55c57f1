import math
from fractions import Fraction as F

from scipy import stats

from tests.lessons.textbook import EDGE, ONE, RED, tail

PHI = stats.norm.cdf
SD_RED = stats.bernoulli(RED).std() * 2
SD_17 = stats.bernoulli(ONE).std() * 36


def truth():
    sections = first_look(), variances(), normal_areas(), totals(), few_wins()
    claims = [claim.replace("-", "−") for section in sections for claim in section]
    return {
        "given": "0 1 2 3 4 5 6 8 10 17 18 20 25 30 35 36 38 40 52 60 100 250 480 500 780 800 824.6 900 "
        "2,000 2,500 0.2 0.3 0.5 0.00 0.01 0.02 0.03 0.04 1.2 1.20",
        "claims": [*claims, f"-{(40 - 30) / 8} | 30"],
    }


def first_look():
    return [
        f"| +1 | −1 | {F(18 - 20, 38)} |",
        f"| +35 | −1 | {F(35 - 37, 38)} |",
        f"{tail(251, 500, RED):.0%} on red and {tail(14, 500, ONE):.0%} on 17",
        f"from {tail(1, 35, ONE):.0%} to {tail(2, 36, ONE):.0%}",
        f"ahead {tail(1, 35, ONE):.0%} of the time",
        f"the other {(1 - ONE) ** 35:.0%} of the time",
        f"−{35 * EDGE:.2f} dollars",
        f"{stats.binom.pmf(1, 36, ONE):.0%} of all players",
        f"drops to {tail(2, 36, ONE):.0%}",
        f"pays {36 // 12 - 1} to 1",
        f'"17/20"`, which pays {36 // 2 - 1} to 1',
    ]


def variances():
    days = {1: 0.2, 4: 0.5, 6: 0.3}
    parcel = stats.rv_discrete(values=(list(days), list(days.values())))
    squares = {x: round(x - parcel.mean()) ** 2 for x in days}
    products = [f"{squares[x] * p:g}" for x, p in days.items()]
    mean_square = 35**2 * ONE + (1 - ONE)
    return [
        f"The mean is {parcel.mean():g} days",
        *(f"² = {square} | *{product}" for square, product in zip(squares.values(), products, strict=True)),
        f"{' + '.join(products)} = {parcel.var():g}",
        f"√3 = {parcel.std():.2f} days",
        " | ".join(f"{x * p:g}" for x, p in days.items()) + f" | *{parcel.mean():g}",
        " | ".join(f"{x**2 * p:g}" for x, p in days.items()) + f" | *{parcel.moment(2):g}",
        f"E(X²) = {parcel.moment(2):g}. So Var(X) = 19 − 4² = {parcel.var():g}",
        f"with chance {1 - F(1, 38)}",
        f"37/38 | {-EDGE:.4f}",
        f"37/38 | {mean_square:.3f}",
        f"{mean_square:.3f} − ({-EDGE:.4f})² | {SD_17**2:.3f}",
        f"√{SD_17**2:.3f} | *{SD_17:.2f}",
        f"σ = {SD_RED:.4f}",
        f"3² = {3**2}",
        f"4² = {4**2}",
        f"√25 = {math.hypot(3, 4):g} | 9 + 16 = {9 + 16}",
        f"3 + 4 = {3 + 4}",
        f"μ = {F(-2, 38)}",
        f"σ = {SD_17:.2f}",
        f"{F(-2, 38)} | 2,500 × ({F(-2, 38)}) = {-2500 * EDGE:.0f}",
        f"{SD_17:.2f} | *√2,500 × {SD_17:.2f} = {50 * SD_17:.0f}",
        f"only {math.isqrt(2500)} times",
    ]


def normal_areas():
    loaf = stats.norm(800, 20)
    rows = (" | ".join(f"{PHI(row + column / 100):.4f}" for column in range(5)) for row in (1.1, 1.3))
    return [
        *(f"{z} | {row}" for z, row in zip((1.1, 1.3), rows, strict=True)),
        f"{PHI(1.2):.4f} | {PHI(1.21):.4f} | {PHI(1.22):.4f} | *{PHI(1.23):.4f} | {PHI(1.24):.4f}",
        f"{PHI(1) - PHI(-1):.0%}",
        f"{PHI(2) - PHI(-2):.0%}",
        f"other {2 * PHI(-1):.0%} equally",
        f"| {PHI(-1):.0%}",
        f"they share {2 * PHI(-2):.0%}, so each has {5 / 2}%",
        f"(52 − 40) ÷ 8 = {(52 - 40) / 8}",
        f"(30 − 40) ÷ 8 = {(30 - 40) / 8}",
        f"is {(40 - 30) / 8} below",
        f"(824.6 − 800) ÷ 20 = {24.6 / 20:.2f}",
        f"Φ(1.23) = {loaf.cdf(824.6):.4f}",
        f"1 − 0.8907 = {loaf.sf(824.6):.4f}",
        f"Φ(1) = {PHI(1):.4f}",
        f"1 − 0.8413 = {loaf.cdf(780):.4f}",
        f"0.8907 − 0.1587 = {loaf.cdf(824.6) - loaf.cdf(780):.3f}",
        # The same figures again, on the curves.
        f"{24.6 / 20:.2f}",
        *(f"{area:.4f}" for area in (loaf.cdf(824.6), loaf.sf(824.6), loaf.cdf(780))),
        f"780 | {loaf.cdf(824.6) - loaf.cdf(780):.3f}",
    ]


def totals():
    mean, sd = -900 * EDGE, 30 * SD_RED
    z = round(-mean / sd, 2)
    return [
        f"÷ 250 = {500 // 250}",
        f"holds about {5 / 2}%",
        f"the other {100 - 5 / 2}%",
        f"900 × ({F(-2, 38)}) | {mean:.2f}",
        f"√900 × {SD_RED:.4f} | {sd:.2f}",
        f"(0 − ({mean:.2f})) ÷ {sd:.2f} | {z}",
        f"1 − Φ({z}) = 1 − {PHI(z):.4f} | *{PHI(-z):.4f}",
        f"exact chance is {tail(451, 900, RED):.3f}",
        *(f"{n:,} | {-n * EDGE:,.0f} | {n**0.5 * SD_RED:.0f}" for n in (100, 10_000, 1_000_000)),
        f"*n = {(2 * 10 // 4) ** 2}",
        f"the mean is {4 * 25} and the SD is {10 * 5}",
        f"*n = {(2 * 4) ** 2}",
        f"After 64 sales, the mean is {64 // 4} and the SD is {math.isqrt(64)}",
        f"25 × 18 | {25 * 18}",
        f"√25 × 4 | {5 * 4}",
        f"(480 − 450) ÷ 20 | {30 / 20}",
        f"1 − Φ(1.5) = 1 − {PHI(1.5):.4f} | *{stats.norm(450, 20).sf(480):.4f}",
        f"{(52 - 40) / 8} | 52",
        f"52 is {(52 - 40) / 8} standard",
    ]


def few_wins():
    wins = stats.binom(20, ONE)
    return [
        f"other 19 spins lose 19. That is a net of {35 - 19}",
        f"(37/38)²⁰ = {wins.pmf(0):.3f}",
        f"1 − 0.587 = {wins.sf(0):.3f}",
        *(f"{35 * won - (20 - won)} | {wins.pmf(won):.3f}" for won in range(4)),
        f"60 ÷ 6 = {60 // 6} wins",
        f"whole number is {min(won for won in range(60) if 5 * won > 60 - won)}",
        *(
            f"{won} | {60 - won} | {'*' * (won > 10)}{5 * won} − {60 - won} = {6 * won - 60}"
            for won in (9, 10, 11)
        ),
    ]
