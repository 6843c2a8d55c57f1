"""Every chance of reaching a goal comes from solving the walk's equations, and not from the formula."""

from fractions import Fraction as F
from itertools import pairwise

from tests.lessons.textbook import EDGE, RED
from tests.lessons.units.ruin.truths import walk


def goal(start, end, up):
    return walk(start, end, up)[0]


def fair(start, end):
    return F(goal(start, end, 0.5)).limit_denominator(100)


def truth():
    sections = fair_games(), unfair_games(), systems(), away_from_the_wheel()
    return {
        "given": "0 1 2 3 4 5 6 10 12 18 20 38 40 60 63 70% 100 190 200 380 500 1,000 3,000 0.4 0.6",
        "claims": [claim.replace("-", "−") for section in sections for claim in section],
    }


def fair_games():
    above, below = (round(goal(start, 4, 0.4), 3) for start in (3, 1))
    far = {end: goal(10, end // 10, 0.5) for end in (200, 1000, 10_000)}
    return [
        f"100 × 60 = {100 * 60:,} dollars between them. Only {100 - 70} players",
        f"6,000 ÷ 30 = {6000 // 30} dollars",
        f"100 | 60 | {100 * 60:,}",
        "zero | 70 | 0 | 0",
        f"{100 - 70} | *{6000 // 30} | 6,000",
        f"G(3) = {above} and G(1) = {below}",
        f"0.4 × {above} + 0.6 × {below} = {goal(2, 4, 0.4):.3f}",
        f"{0.4 * above:.3f} + {0.6 * below:.3f} = {goal(2, 4, 0.4):.3f}",
        f"{above} | *{0.4 * above:.3f}",
        f"{below} | *{0.6 * below:.3f}",
        *(f"Zero | {1 - chance:.3f}" for chance in (above, below)),
        f"G(2) = {fair(2, 3)}",
        f"1/2 × 2/3 = {fair(1, 3)}",
        f"1 − G(1) = {1 - fair(1, 3)}",
        f"Your chance is G(2) = {fair(2, 5)}",
        *(f"{start} | {fair(start, 5)}" for start in range(1, 5)),
        *(f"{end:,} | {far[end]:.0%} | {'*' * (end > 1000)}{1 - far[end]:.0%}" for end in far),
    ]


def unfair_games():
    one, two = goal(1, 3, 0.4), goal(2, 3, 0.4)
    gaps = [higher - lower for lower, higher in pairwise([0, one, two, 1])]
    top, bottom = (20 / 18) ** 10 - 1, (20 / 18) ** 20 - 1
    staked = {stake: stake * walk(20 // stake, 40 // stake, RED)[1] for stake in (1, 5)} | {20: 20}
    lost = {stake: 20 - 40 * goal(20 // stake, 40 // stake, RED) for stake in (1, 5)} | {20: 20 - 40 * RED}
    return [
        f"0.6 × 0.4 = {0.6 * 0.4:.2f}",
        f"G(2) = 0.4 + {0.6 * 0.4:.2f} × G(2)",
        f"Take 0.24 × G(2) from both sides | {1 - 0.24} × G(2)",
        f"Divide by 0.76 | G(2) = {two:.4f}",
        f"0.4 × {two:.4f} = {one:.3f}",
        f"1 − G(1) = {1 - one:.3f}",
        f"is {1 - one:.3f}. In the fair game it was {1 - goal(1, 3, 0.5):.3f}",
        f"0.6 ÷ 0.4 = {gaps[1] / gaps[0]:.1f}",
        f"gap is {gaps[2] / gaps[1]:.1f} times",
        f"1 | {one:.4f} | {gaps[0]:.4f}",
        f"2 | {two:.4f} | {gaps[0]:.4f} × 1.5 = {gaps[1]:.4f}",
        f"{gaps[1]:.4f} × 1.5 = {gaps[2]:.4f}",
        f"^10 − 1 | {top:.3f}",
        f"^20 − 1 | {bottom:.3f}",
        f"{top:.3f} ÷ {bottom:.3f} | *{goal(10, 20, RED):.3f}",
        f"would be {goal(10, 20, 0.5):.1f}",
        f"succeeds {RED:.0%} of the time, against {goal(20, 40, RED):.0%}",
        f"loses {F(2, 38)} of a dollar",
        f"20/38 = {F(18 - 20, 38)}",
        f"190 × (−1/19) = {-190 * EDGE:.0f} dollars",
        *(
            f"{each} | {staked[each]:.2f} | {lost[each]:.2f} | *1/{staked[each] / lost[each]:.0f}"
            for each in staked
        ),
    ]


def systems():
    stakes, lost = [2**losses for losses in range(6)], (1 - RED) ** 6
    return [
        f"1 + 2 + 4 = {sum(stakes[:3])} dollars, and then gain {stakes[3]}. Your net is 8 − 7 = 1",
        f"3 | 4 | Lose | {-sum(stakes[:3])}",
        f"4 | {stakes[3]} | Win",
        f"Six losses in a row would cost {' + '.join(map(str, stakes))} = {sum(stakes)}",
        f"(20/38)⁶ = {lost:.6f}",
        f"2 × 12/38 + (−1) × {38 - 12}/38 | {2 * 12 - 26}/38",
        f"380 × (−2/38) | *{-380 * EDGE:.0f}",
        f"1 × {1 - lost:.6f} + (−63) × {lost:.6f} = {1 - lost - 63 * lost:.2f} dollars",
        f"1 − {lost:.6f} = {1 - lost:.6f}",
        f"−63 | {lost:.6f}",
        f"with chance {lost:.6f}",
        f"(1 − {lost:.6f})¹⁰ = {(1 - lost) ** 10:.3f}",
        f"1 − 0.807 = {1 - (1 - lost) ** 10:.3f}",
        *(f"{rounds} | {1 - (1 - lost) ** rounds:.3f}" for rounds in (1, 10, 50, 100)),
    ]


def away_from_the_wheel():
    deuce, safe = goal(2, 4, 0.6), goal(2, 6, 0.6)
    top, bottom = (2 / 3) ** 2 - 1, (2 / 3) ** 6 - 1
    return [
        f"G(2) = {0.6**2:.2f} + {0.6 * 0.4:.2f} × G(2) + {0.4 * 0.6:.2f} × G(2)",
        f"Take {2 * 0.24} × G(2) from both sides | {1 - 0.48} × G(2) = 0.36",
        f"Divide by 0.52 | *G(2) = {deuce:.3f}",
        f"win 60% of the rallies, but {deuce:.0%}",
        f"^2 − 1 | {top:.4f}",
        f"^6 − 1 | {bottom:.4f}",
        f"{top:.4f} ÷ ({bottom:.4f}) | {safe:.3f}",
        f"1 − {safe:.3f} | *{1 - safe:.3f}",
        f"be only {1 - goal(4, 6, 0.6):.3f}",
    ]
