"""Each generator's answers, from its words alone. A function is given each part that earns a mark."""

import math
import re
from fractions import Fraction
from statistics import mean

from scipy import optimize, stats

from tests.lessons.bank.games import event_chance, wins_in_record


def relative_frequency(early, overall):
    first, hits = map(int, early.find("After # attempts, the count is #"))
    more, more_hits = map(int, overall.find("The next # attempts add #"))
    results = [1] * hits + [0] * (first - hits)
    return mean(results), mean(results + [1] * more_hits + [0] * (more - more_hits))


def frequency_in_record(early, overall):
    bet, first = early.find("of @ in the first # spins")
    wins = list(map(int, wins_in_record(early, bet)))
    assert overall.find("of @ in all # spins") == [bet, len(wins)]
    assert 0 < mean(wins[: int(first)]) < 1
    return mean(wins[: int(first)]), mean(wins)


def expected_in(read):
    return stats.binom.mean(int(read.find("In the next # rounds")), float(event_chance(read)))


def expected_count(one_round, many_rounds):
    return event_chance(one_round), expected_in(many_rounds)


def lucky_start(frequency, later):
    rounds, hits = frequency.find("Of the first # rounds, # give")
    assert hits / rounds > event_chance(frequency)
    return hits / rounds, expected_in(later)


def excess(chance, *runs):
    answers = [event_chance(chance)]
    for read in runs:
        rounds, hits = read.find("Out of # spins, # give")
        if "How many more" in read.text:
            answers.append(hits - rounds * event_chance(read))
        else:
            answers.append(hits / rounds - event_chance(read))
    assert answers[3] > answers[1] > 0 and answers[2] > answers[4] > 0  # which is what the problem is to show
    return answers


def gap_and_spins(read):
    """The option that is nearest to the ratio of the two binomial spreads."""
    runs = read.find("from runs of # spins to runs of #")
    before, after = (
        stats.binom.std(int(n), 18 / 38) / (int(n) if "proportion" in read.text else 1) for n in runs
    )

    def error(option):
        factor = 1 if option == "The same" else int(option.split()[0]) ** (1 if "larger" in option else -1)
        return abs(math.log(factor * before / after))

    return [min(read.options, key=error)]


def typical_miss(count, proportion):
    attempts = int(proportion.find("After # "))
    return stats.binom.std(int(count.find("the count after #")), 0.5), stats.binom.std(
        attempts, 0.5
    ) / attempts


def length_needed(read):
    target = float(read.find("down to #"))
    return [optimize.brentq(lambda n: math.sqrt(n * 0.5 * 0.5) / n - target, 1, 1e7)]


def not_and_or(not_blue, either):
    blue, yellow, white = map(int, either.find("holds # blue, # yellow and # white"))
    bag = ["blue"] * blue + ["yellow"] * yellow + ["white"] * white
    return mean(int(each != "blue") for each in bag), mean(int(each in ("blue", "yellow")) for each in bag)


def exclusive_pair(read):
    def fits(event, score):
        number = int(re.sub(r"\D", "", event) or 2)
        tests = {
            "even": score % 2 == 0,
            "odd": score % 2 == 1,
            "multiple": score % number == 0,
            "less": score < number,
            "more": score > number,
            "exactly": score == number,
        }
        return next(holds for word, holds in tests.items() if word in event)

    scores = range(1, int(read.find("numbered 1 to #")) + 1)
    return [
        option
        for option in read.options
        if not any(all(fits(event, score) for event in option.split(" and ")) for score in scores)
    ]


def missing_probability(read):
    known = [float(cell) for cell in read.diagram[1][1:] if cell != "k"]
    return [optimize.brentq(lambda missing: sum(known) + missing - 1, 0.01, 1)]


def equally_likely(read):
    def chance(option):
        """Of the first result, or None where there is nothing to count."""
        if bag := re.search(r"(\d+) blue and (\d+) white", option):
            return Fraction(int(bag[1]), int(bag[1]) + int(bag[2]))
        counted = {"even score": (3, 6), "a six": (1, 6), "is red": (26, 52), "an ace": (4, 52)}
        return next((Fraction(*ratio) for words, ratio in counted.items() if words in option), None)

    return [option for option in read.options if chance(option) == Fraction(1, 2)]


def estimate_from_trials(estimate, expected):
    (_, *landings), (_, *counts) = estimate.diagram
    drops = [landing for landing, count in zip(landings, counts, strict=True) for _ in range(int(count))]
    share = drops.count(estimate.find(r"that it lands ([a-z ]+)\.")) / len(drops)
    assert expected.find(r"of landing ([a-z ]+)\.") in estimate.text
    return share, stats.binom.mean(int(expected.find("dropped # more")), share)


def forecast(dry, judged):
    """The verdict is an exact test's, and must be beyond doubt."""
    percent, days = map(int, dry.find("“#% chance of rain” on # different"))
    test = stats.binomtest(int(judged.find("it rained on #")), days, percent / 100)
    assert not 0.001 < test.pvalue < 0.3
    verdict = (
        "about right" if test.pvalue > 0.3 else "too low" if test.statistic > percent / 100 else "too high"
    )
    return stats.binom.mean(days, 1 - percent / 100), f"It was {verdict}"
