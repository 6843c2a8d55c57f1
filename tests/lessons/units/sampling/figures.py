from itertools import count

from scipy import stats

from tests.lessons.textbook import RED, tail

Z = stats.norm.ppf(0.975)
P = float(RED)


def sd(chance, size):
    return stats.binom.std(size, chance) / size


def margin(hits, size):
    return Z * sd(hits / size, size)


def ends(hits, size, between=" | ", level=0.95):
    interval = stats.norm.interval(level, hits / size, sd(hits / size, size))
    return between.join(f"{end:.3f}" for end in interval)


def smallest_sample(target):
    return next(size for size in count(1) if 1.96**2 * 0.58 * 0.42 / size <= target**2)


def distributions():
    reds, z = stats.binom(5, P), (0.43 - 0.4) / sd(0.4, 600)
    assert round(stats.norm.cdf(2) - stats.norm.cdf(-2), 2) == 0.95
    return [
        f"0.650 − {P:.3f} = {13 / 20 - P:.3f}",
        *(f"{n} | {n / 20:.3f} | {'*' * (n == 13)}{abs(n / 20 - P):.3f}" for n in (7, 10, 13)),
        f"2 ÷ 5 = {2 / 5}",
        f"0.8 × 5 = {0.8 * 5:g}",
        f"{reds.pmf(4):.3f} + {reds.pmf(5):.3f} = {reds.sf(3):.3f}",
        *(f"{n / 5:g} | {reds.pmf(n):.3f}" for n in range(6)),
        f"÷ 600 = {sd(0.4, 600) ** 2:.4f}",
        f"√0.0004 = {sd(0.4, 600):.2f}",
        f"-2 | {0.4 - 2 * sd(0.4, 600):.2f}",
        f"2 | {0.4 + 2 * sd(0.4, 600):.2f}",
        f"you need {next(n for n in count(1) if round(sd(0.5, 1) / sd(0.5, n), 9) >= 3)} times",
        *(f"{size:,} | {sd(0.5, size):g}" for size in (25, 100, 400, 1600)),
        f"9,000 is {9000 // 10}",
        f"0.4 = {600 * 0.4:g} and 600 × 0.6 = {600 * 0.6:g}",
        f"÷ 600) = {sd(0.4, 600):.2f}",
        f"÷ {sd(0.4, 600):.2f} = {z:.2f}",
        f"*{z:.1f} | 0.43",
        f"Row {z:.1f} and column {z - 1.5:z.2f}",
        *(f"{figure:.{places}f}" for figure, places in ((z, 2), (stats.norm.cdf(z), 4))),
        f"{stats.norm.sf(z):.4f}",
    ]


def intervals():
    error, (low, high) = sd(0.58, 100), ends(58, 100).split(" | ")
    top = 1.96**2 * 0.58 * 0.42
    assert 0.36 + margin(36, 100) < P < 0.58 - margin(58, 100)
    return [
        f"The chance is {tail(1, 30, 0.05):.0%}",
        f"{stats.norm.sf(1.96):.1%}",
        f"Use {stats.norm.ppf(0.95):.3f} for 90%, or {stats.norm.ppf(0.995):.3f} for 99%",
        f"0.58 ± {margin(58, 100):.3f}",
        f"{error:.5f} | *{margin(58, 100):.3f}",
        *(f"{level:.0%} | {ends(58, 100, level=level)}" for level in (0.9, 0.95, 0.99)),
        *(ends(hits, 100) for hits in (45, 52, 36, 49)),
        f"× 0.42 = {top:.5f}",
        f"0.05² = {0.05**2:.4f}",
        f"{top:.5f} ÷ 0.0025 = {top / 0.05**2:.1f}",
        f"a sample of {smallest_sample(0.05)}",
        *(f"{target} | {smallest_sample(target):,}" for target in (0.1, 0.05, 0.025)),
        *(ends(120, 400, between) for between in (" to ", " and ")),
        f"0.48 ÷ 1,000) = {margin(520, 1000):.3f}",
        ends(520, 1000, " to "),
        *(
            f"{voters:,.0f} | {mark}{size:,} | {mark}"
            f"{Z * stats.hypergeom.std(voters, voters * 0.52, size) / size:.3f}"
            for voters, size, mark in ((1e5, 1000, ""), (5e7, 1000, ""), (5e7, 4000, "*"))
        ),
        f"{6000 / 10_000:.2f} ± {margin(6000, 10_000):.3f}",
        f"{168 / 400:.2f} ± {margin(168, 400):.3f}",
        *(ends(6000, 10_000), ends(168, 400), f"{error:.5f}", low, high),
    ]


def hypothesis_tests():
    z, bus_z = round((0.58 - P) / sd(P, 100), 2), round((174 / 200 - 0.9) / sd(0.9, 200), 2)
    both_tails = sum(stats.binom.pmf(n, 100, P) for n in range(101) if abs(n / 100 - P) >= 0.58 - P)
    his_z = (0.6 - P) / sd(P, 25)
    assert round(2 * stats.norm.sf(his_z), 1) == round(stats.binomtest(15, 25, P).pvalue, 1) == 0.2
    assert 0.6 - margin(15, 25) < P
    return [
        f"{stats.norm.isf(0.05):.3f}",
        f"chance, {both_tails:.3f}",
        "p-value is about 0.2",
        f"row {z:.1f} and column {z - 2.1:.2f}",
        f"± {margin(15, 25):.2f}, from {0.6 - margin(15, 25):.2f} to {0.6 + margin(15, 25):.2f}",
        f"expects {200 * 0.9:g} successes and {200 * 0.1:g} failures",
        *(f"{0.58 - P:.4f}", f"{sd(P, 100):.5f}", f"{z}", f"{174 / 200}", f"{sd(0.9, 200):.5f}", f"{-bus_z}"),
        *(f"{area(each):.4f}" for each in (z, -bus_z) for area in (stats.norm.cdf, stats.norm.sf)),
        f"{2 * stats.norm.sf(z):.4f}",
    ]


def truth():
    given = (
        "0 1 2 3 4 5 6 7 8 10 12 13 15 17 18 20 25 30 38 42 58 100 168 174 200 400 520 580 600 "
        "1,000 6,000 9,000 10,000 5% 10% 40% 43% 90% 95% "
        "0.05 0.1 0.2 0.4 0.40 0.42 0.43 0.5 0.52 0.58 0.6 0.60 0.8 0.9"
    )
    claims = [*distributions(), *intervals(), *hypothesis_tests(), f"{P:.3f}", f"{Z:.2f}"]
    return {"given": given, "claims": sorted(claims, key=len, reverse=True)}
