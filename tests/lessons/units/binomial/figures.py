from math import factorial

from scipy import special, stats

from tests.lessons.textbook import ONE


def truth():
    wait = stats.geom(ONE)
    assert wait.pmf(1) > wait.pmf(19) > wait.pmf(38)
    assert round(30 * wait.sf(100)) == 2
    return {
        "given": "38 17 0 1 2 3 4 5 6 7 8 9 12 10 25 30 100 0.3 30% 0.4 40% 0.6 60% 0.25 5% 0.05 0.95 "
        "0.025 0.975",
        "claims": [
            f"The chance is {stats.binom.pmf(0, 38, ONE):.0%}",
            f"(37/38)³⁸, which is only {wait.sf(38):.0%}",
            f"(37/38)¹⁰⁰, which is {wait.sf(100):.1%}",
            *counts(),
            *cumulative(),
            *waits(),
            *one_tail(),
            *lower_tail(),
            *two_tails(),
        ],
    }


def rows(chance_of, values, places):
    return [f"{x} | {chance_of(x):.{places}f}" for x in values]


def counts():
    few, many = stats.binom(4, 0.3), stats.binom(25, 0.3)
    return [
        f"4 × 3 × 2 × 1 = {factorial(4)}",
        f"⁴C₂ = 4! ÷ (2! × 2!) = {factorial(4)} ÷ (2 × 2) = {special.comb(4, 2):g}",
        f"0.3² × 0.7² = {few.pmf(2) / 6:.4f}",
        f"6 × {few.pmf(2) / 6:.4f} = {few.pmf(2):.4f}",
        *rows(few.pmf, range(5), 4),
        f"0.7⁴ = {few.pmf(0):.4f}",
        f"4 × 0.3 × 0.7³ = {few.pmf(1):.4f}",
        f"1 − {few.pmf(0):.4f} − {few.pmf(1):.4f} = {few.sf(1):.4f}",
        f"about {many.mean():g} scores",
        f"25 × 0.3 = {many.mean():g}",
        f"25 × 0.3 × 0.7 = {many.var():g}",
        f"√{many.var():g} = {many.std():.2f}",
    ]


def cumulative():
    count = stats.binom(10, 0.4)
    return [
        *rows(count.cdf, range(9), 4),
        *rows(count.pmf, range(11), 3),
        f"{' + '.join(f'{each:.3f}' for each in count.pmf(range(3)))} = {count.cdf(2):.3f}",
        f"P(X < 3) = P(X ≤ 2) = {count.cdf(2):.4f}",
        f"P(X ≥ 6) = 1 − P(X ≤ 5) = 1 − {count.cdf(5):.4f} = {count.sf(5):.4f}",
        f"{count.cdf(6):.4f} − {count.cdf(2):.4f} = {count.pmf(range(3, 7)).sum():.4f}",
    ]


def waits():
    wait = stats.geom(0.6)
    return [
        *rows(wait.pmf, range(1, 7), 3),
        f"0.4² × 0.6 = {wait.pmf(3):.3f}",
        f"0.4³ = {wait.sf(3):.3f}",
        f"P(X > 3) = {wait.sf(3):.3f}",
        f"1 ÷ 0.6 = {wait.mean():.2f}",
        f"1 ÷ p | {wait.mean():.2f}",
        f"1 ÷ (1/6) = {stats.geom.expect(lambda rolls: rolls - 4, (1 / 6,), lb=5, conditional=True):.0f}",
    ]


def one_tail():
    count = stats.binom(12, 0.25)
    six, seven = (stats.binomtest(right, 12, 0.25, "greater").pvalue for right in (6, 7))
    assert seven < 0.05 < six
    return [
        *rows(count.cdf, range(2, 8), 4),
        *rows(count.pmf, range(10), 3),
        f"1 − {count.cdf(6):.4f} = {seven:.4f}",
        f"Here {seven:.4f} is less",
        f"P(X ≤ 5) = {count.cdf(5):.4f}",
        f"P(X ≤ 6) = {count.cdf(6):.4f}",
        f", or {seven:.2%}",
    ]


def lower_tail():
    count = stats.binom(10, 0.6)
    assert count.cdf(2) < 0.05 < count.cdf(3)
    return [
        *rows(count.cdf, range(1, 5), 4),
        f"P(X ≤ 2) = {count.cdf(2):.4f}. The next entry, {count.cdf(3):.4f}",
    ]


def two_tails():
    count = stats.binom(12, 0.4)
    lower, upper = count.cdf(1), count.sf(8)
    assert max(lower, upper) < 0.025 < min(count.cdf(2), count.sf(7))
    return [
        *rows(count.cdf, range(10), 4),
        *rows(count.pmf, range(13), 3),
        f"P(X ≤ 1) = {lower:.4f}",
        f"P(X ≤ 8) = {count.cdf(8):.4f}",
        f"1 − {count.cdf(8):.4f} = {upper:.4f}",
        f"{lower:.4f} + {upper:.4f} = {lower + upper:.4f}",
        f"12 × 0.4 = {count.mean():g}",
        f"P(X ≤ 2) = {count.cdf(2):.4f}",
        f"2 × {count.cdf(2):.4f} = {2 * count.cdf(2):.3f}",
    ]
