from scipy import optimize, stats

from tests.lessons.textbook import RED, tail

GREEN = 2 / 38
COLOURS = ["red"] * 18 + ["black"] * 18 + ["green"] * 2


def limits(spins, places):
    low, high = stats.binom.interval(0.95, spins, RED)
    return f"{spins:,} | {low / spins:.{places}%} to {high / spins:.{places}%}"


def typical_gap(tosses):
    return stats.binom.std(tosses, 0.5)


def first_sitting():
    assert tail(60, 100, RED) < 0.01
    not_red, red_or_green = (sum(each != other for each in COLOURS) for other in ("red", "black"))
    return [
        f"{tail(6, 10, RED):.0%} in 10 spins, and under 1% in 100",
        f"7 ÷ 10 = {7 / 10}",
        f"7 + 41 = {7 + 41} reds in 10 + 90 = {10 + 90} spins. So it is 48 ÷ 100 = {48 / 100}",
        f"7 | 10 | {7 / 10}\nLater | 41 | 90 | {41 / 90:.3f}\nIn all | {7 + 41} | 100 | *{48 / 100}",
        f"18 ÷ 38 is about {RED:.3f}",
        f"{RED:.1%}",
        limits(100, 0),
        limits(1000, 1),
        limits(10_000, 1),
        f"2/38, which is about {GREEN:.3f}",
        f"200 × 2/38 = {stats.binom.mean(200, GREEN):.1f}",
        f"cannot get {stats.binom.mean(200, GREEN):.1f}",
        f"200 × 18/38 | {stats.binom.mean(200, RED):.1f}",
        f"200 × 2/38 | *{stats.binom.mean(200, GREEN):.1f}",
        f"1 − 18/38 = {not_red}/38",
        f"not red | {not_red}",
        f"18/38 + 2/38 = {red_or_green}/38",
    ]


def gaps():
    needed = optimize.brentq(lambda tosses: (tosses * 0.25) ** 0.5 / tosses - 0.05, 1, 1e6)
    grows, later = typical_gap(225) / typical_gap(25), stats.binom.mean(990, 0.5)
    return [
        f"100 × 0.5 = {stats.binom.mean(100, 0.5):g}",
        f"56 − 50 = {56 - 50}",
        f"relative frequency is {56 / 100}",
        f"0.56 − 0.5 = {56 / 100 - 0.5:.2f}",
        *(
            f"{n:,} | {heads:,} | {heads - n // 2} | {heads / n - 0.5:.1g}"
            for n, heads in ((100, 56), (10_000, 5060))
        ),
        f"½ × 10 = {typical_gap(100):g}. In the proportion, it is 5 ÷ 100 = {typical_gap(100) / 100}",
        *(
            f"{n:,} | {n**0.5:,g} | {mark}{typical_gap(n):g} | {mark}{typical_gap(n) / n:g}"
            for n, mark in ((25, ""), (100, "*"), (1_000_000, ""))
        ),
        f"225 ÷ 25 = {225 // 25} times as long, and √9 = 3. So the gap in the count becomes {grows:g} times",
        f"proportion becomes {225 / 25 / grows:g} times smaller",
        *(f"{n} | {typical_gap(n):g} | {typical_gap(n) / n:.2g}" for n in (25, 225)),
        f"{needed**0.5:.0f} = √n\nSquare both sides | *{needed:.0f} = n",
        f"990 × 0.5 = {later:g}",
        f"9 + {later:g} = {9 + later:g} heads",
        f"expected count is still {9 + later - 500:g}",
        f"First 10 | 9 | {9 - 5} | {9 / 10}",
        f"All 1,000 | {9 + later:g} | {9 + later - 500:g} | {(9 + later) / 1000:g}",
    ]


def away_from_the_wheel():
    assert [stats.binomtest(wet, 150, 0.7).pvalue > 0.05 for wet in (60, 108, 147)] == [False, True, False]
    return [
        f"52 + 28 = {52 + 28} trials",
        f"52 ÷ 80 = {52 / 80}",
        f"500 × 0.65 = {500 * 52 // 80}",
        f"52 | {52 / 80} | *{500 * 52 // 80}\nPoint down | 28 | {28 / 80} | {500 * 28 // 80}",
        f"0.5 + 0.2 = {0.5 + 0.2:g}. So *k* = 1 − 0.7 = {1 - 0.5 - 0.2:g}",
        f"1 − 0.7 = {1 - 0.7:g}. So you expect 150 × 0.3 = {150 * 3 // 10} dry days, and {150 * 7 // 10} wet",
        *(f"{wet} | {wet / 150:.0%}" for wet in (60, 108, 147)),
    ]


def truth():
    return {
        "given": "0 00 1 2 3 4 5 6 7 9 10 17 18 19 20 25 28 36 38 41 52 56 80 90 100 150 200 225 500 990 "
        "0.05 0.2 0.5 60% 70%",
        "claims": [*first_sitting(), *gaps(), *away_from_the_wheel()],
    }
