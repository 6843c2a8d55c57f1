"""Each generator's answers, from its words alone. A function is given each part that earns a mark."""

import math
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
