from collections import Counter
from fractions import Fraction
from itertools import permutations

from scipy import stats

from tests.lessons.textbook import RED

REDS = {1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36}
COLUMN_3 = set(range(3, 37, 3))


def counting():
    def even_among(*faces):
        return Fraction(sum(face % 2 == 0 for face in faces), len(faces))

    left = range(10, 15)
    return [
        f"has {len(REDS & COLUMN_3)} red numbers. They are 8 of its {len(COLUMN_3)} numbers, but only 8 of "
        f"the {len(REDS)} reds",
        f"P(red | 10 to 14) = {len(REDS & set(left))}/{len(left)}",
        " | ".join("*red" if number in REDS else "black" for number in left),
        f"3/6 = {even_among(1, 2, 3, 4, 5, 6)}",
        f"2/4 = {even_among(1, 2, 3, 4)}",
        f"changed to {even_among(1, 2, 3)}",
        f"none | {even_among(1, 3)}",
        f"2 | {even_among(1, 2)} | independent",
        f"4 and 6 | {even_among(4, 5, 6)}",
        f"Other job | 76 | {100 - 5 - 76} | {100 - 5}",
    ]


def singers_and_swimmers():
    everybody, sing, swim = set(range(50)), set(range(20)), set(range(17, 31))
    assert (len(swim), len(sing & swim)) == (14, 3)
    singers, swimmers, either = len(sing - swim), len(swim - sing), len(sing | swim)
    neither, not_sing, not_swim = (len(everybody - each) for each in (sing | swim, sing, swim))
    return [
        f"20 − 3 = {singers}",
        f"14 − 3 = {swimmers}",
        f"50 − 20 = {not_sing} and 50 − 14 = {not_swim}",
        f"{not_sing} − {swimmers} = {neither}",
        f"50 − {singers} − 3 − {swimmers} = {neither}",
        f"3 | *{singers} | 20\nDo not sing | *{swimmers} | *{neither} | *{not_sing}\n"
        f"Total | 14 | *{not_swim}",
        f"3 | *{singers} | 20\nDo not sing | {swimmers} | *{neither} | {not_sing}\nTotal | 14 | *{not_swim}",
        f"*3 | {singers} | 20\nDo not sing | {swimmers} | {neither} | {not_sing}\nTotal | 14 | {not_swim}",
        f"Sing | {singers}\nSwim | {swimmers}\nBoth | *3\nNeither | {neither}",
        f"Sing | *{singers}\nSwim | *{swimmers}\nBoth | *3\nNeither | {neither}",
        f"Sing | {singers}\nSwim | *{swimmers}\nBoth | *3\nNeither | {neither}",
        f"The chance is {singers}/50",
        f"The chance is {singers}/{not_swim}",
        f"− 3/50 = {either}/50",
        f"{singers} + 3 + {swimmers} = {either}",
        f"3/50 ÷ 14/50 = {Fraction(len(sing & swim), len(swim))}",
    ]


def trains():
    """Of 100 days, the first 10 have fog."""
    fog, late = set(range(10)), set(range(3, 23))
    assert len(late) == 20 and len(fog & late) / len(fog) == 0.7
    both = len(fog & late) / 100
    return [f"0.1 × 0.7 = {both}", f"0.2 + 0.1 − {both} = {len(fog | late) / 100}"]


def without_replacement():
    paths = Counter(map("".join, permutations("RRRBB", 2)))
    assert paths.total() == 20
    return [
        f"Its chance is 3/5 × 2/4 = {paths['RR']}/20",
        f"blue has chance 3/5 × 2/4 = {paths['RB']}/20",
        f"2/5 × 3/4 = {paths['BR']}/20",
        f"make {paths['RB'] + paths['BR']}/20",
        f"Red | 2/4 | {paths['RR']}/20\n | | *Blue | 2/4 | *{paths['RB']}/20",
        f"3/4 | *{paths['BR']}/20\n | | Blue | 1/4 | {paths['BB']}/20",
        f"48/52 × 47/51 × 46/50 = {stats.hypergeom.pmf(0, 52, 4, 3):.3f}",
    ]


def storeroom():
    ordinary, repainted = stats.binom.pmf(5, 5, [RED, 24 / 38])
    posterior = 0.1 * repainted / (0.1 * repainted + 0.9 * ordinary)
    rare, common = (round(each) for each in stats.binom.mean([38, 342], [24 / 38, RED]))
    reds = rare + common
    return [
        f"The chance is {posterior:.0%}",
        f"380 × 0.1 = {380 // 10} are repainted, and {380 - 38} are",
        f"38 × 24/38 = {rare} reds",
        f"342 × 18/38 = {common} from",
        f"{rare} + {common} = {reds} reds",
        f"= {rare}/{reds}, or about {rare / reds:.0%}",
        f"*{rare} | {38 - rare} | 38\nOrdinary | *{common} | {342 - common} | 342",
        f"Total | *{reds} | {380 - reds} | 380",
        f"to about {rare / reds:.0%}",
        f"0.1 × 24/38 = {rare / 380:.4f}",
        f"0.9 × 18/38 = {reds / 380:.4f}",
        f"{rare / 380:.4f} ÷ {reds / 380:.4f} = {rare / reds:.3f}",
        f"only {ordinary:.1%} of the time",
        f"only a {ordinary:.1%} chance",
        f"The {ordinary:.1%} is",
        f"five reds {repainted:.1%} of the time",
        f"Of 1,000 wheels, expect about {900 * ordinary:.0f} of the 900",
        f"about {100 * repainted:.0f} of the 100",
        f"is still {1 - posterior:.0%}",
    ]


def medical_test():
    """By counting a town's people."""
    town, ill = 100_000, 500
    found, alarms = ill * 98 // 100, (town - ill) * 3 // 100
    well, positive, posterior = (town - ill) / town, (found + alarms) / town, found / (found + alarms)
    return [
        f"1 − 0.005 = {well}",
        f"1 − 0.98 = {(ill - found) / ill}",
        f"1 − 0.03 = {(town - ill - alarms) / (town - ill)}",
        f"0.005 × 0.98 = {found / town}",
        f"{well} × 0.03 = {alarms / town}",
        f"P(positive) = {positive}",
        f"{found / town} ÷ {positive} = {posterior:.3f}",
        f"about {posterior:.0%}, not",
        f"Negative | {(ill - found) / ill}\nWell | {well} | Positive | 0.03\n | | Negative | {1 - 0.03}\n",
        f"*{found / town}\n | | Negative | {(ill - found) / ill} | {(ill - found) / town}\nWell | {well}",
        f"*{alarms / town}\n | | Negative | {1 - 0.03} | {(town - ill - alarms) / town}",
    ]


def truth():
    examples = counting, singers_and_swimmers, trains, without_replacement, storeroom, medical_test
    return {
        "given": "1 2 3 4 5 6 9 10 11 12 13 14 18 19 20 24 30 36 38 46 47 48 50 51 52 100 380 "
        "0.1 0.2 0.7 10% 0.5% 95% 98% 3% 0.005 0.98 0.03",
        "claims": [claim for example in examples for claim in example()],
    }
