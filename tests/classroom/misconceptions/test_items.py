"""Each key is worked out from the numbers in its item's own words."""

import math
import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from scipy import stats

from roulette.classroom.misconceptions.items import MISCONCEPTIONS
from roulette.lessons.catalogue import LESSONS
from roulette.text.words import Words
from tests.wording_check import casino_words

EQUAL = "equal"


def numbers(text):
    text = text.replace(" million", "000000")
    return [int(each.replace(",", "")) for each in re.findall(r"\d+(?:,\d{3})*", text)]


def greater(**values):
    """The name of the greater of two."""
    return EQUAL if len(set(values.values())) == 1 else max(values, key=values.get)


def nearest(item, value):
    return min(item.options, key=lambda option: abs(numbers(option)[0] - value))


# Each gives some words of the right option, and of the one that the misconception leads to.


def small_samples(item):
    share = numbers(item.text)[-1]
    takers = re.findall(r"(\w+) takes (\d+)", item.text)
    chances = {name: stats.binom.sf(math.ceil(int(n) * share / 100) - 1, int(n), 0.5) for name, n in takers}
    return greater(**chances), EQUAL


def likely_means_certain(item):
    is_surprising = 1 - numbers(item.text)[0] / 100 < 0.05
    return "was wrong" if is_surprising else "may have been right", "was wrong"


def equally_likely(item):
    faces = range(1, 7 if "dice" in item.text else numbers(item.text)[1] + 1)
    ways, totals = Counter(map(sum, product(faces, faces))), numbers(item.text)[-2:]
    assert all(ways[total] for total in totals)
    return greater(**{f"total of {total} ": ways[total] for total in totals}), EQUAL


def wins_more_often(item):
    names, figures = re.findall(r"(red|blue|green|yellow)", item.text), numbers(item.text)
    means, chances = {}, {}
    for name, (gain, times, out_of, loss) in zip(names, (figures[:4], figures[4:8]), strict=True):
        chance = chances[name] = times / out_of
        means[name] = gain * chance - loss * (1 - chance)
    worst_variance = sum(each**2 for each in (figures[0] + figures[3], figures[4] + figures[7])) / 4
    assert abs(means[names[0]] - means[names[1]]) > 2 * math.sqrt(worst_variance / figures[8])
    return greater(**means), greater(**chances)


def spreads_add(item):
    spread, count = numbers(item.text)
    return nearest(item, math.sqrt(count * spread**2)), nearest(item, count * spread)


def other_result_is_due(item):
    streak, seen, other = (5, "even", "odd") if "five times" in item.text else (6, "green", "Yellow")
    runs = [run for run in product((seen, other), repeat=streak + 1) if set(run[:-1]) == {seen}]
    return greater(**Counter(run[-1] for run in runs)), other


def system_beats_the_edge(item):
    wins, turns, start, risk = numbers(item.text)
    chance, score, still_playing, mean = Fraction(wins, turns), start, 1, 0
    while risk <= score:
        mean += still_playing * chance * (score + risk)
        score, risk, still_playing = score - risk, 2 * risk, still_playing * (1 - chance)
    assert still_playing < 0.1  # most finish ahead, as the page says
    return "less than" if mean + still_playing * score < start else "more than", "more than"


def passing_proves_fair(item):
    tries, hits = numbers(item.text)
    fair = 1 / 2 if "coin" in item.text else 1 / 6
    both_pass = all(stats.binomtest(hits, tries, chance).pvalue > 0.05 for chance in (fair, fair + 0.05))
    return "could be fair or" if both_pass else "is unfair", "is fair, because"


def conjunction(item):
    (both,) = (option for option in item.options if " and " in option)
    alone = both.split(" and ")[1].removeprefix("he ")
    (single,) = (option for option in item.options if alone in option and option != both)
    cases = list(product((True, False), repeat=2))  # whether the cause, and whether the result, happens
    assert {case for case in cases if all(case)} < {case for case in cases if case[1]}
    return single, both


def base_rate(item):
    one, among, true_alarms, false_alarms = numbers(item.text)
    chance = one * true_alarms / (one * true_alarms + (among - one) * false_alarms)
    return f"About {round(100 * chance)}%", f"About {true_alarms}%"


def wait_gets_shorter(item):
    one, among, average, failures = numbers(item.text)
    wait = stats.geom(one / among)
    assert wait.mean() == pytest.approx(average)
    more = sum(wait.pmf(failures + tries) * tries for tries in range(1, 400)) / wait.sf(failures)
    return f"need {round(more)} more", f"need {average - failures} more"


def share_of_population(item):
    *sizes, sample = numbers(item.text)
    places = dict(zip(re.findall(r"(\w+) has", item.text), sizes, strict=True))
    errors = {name: stats.hypergeom(size, size // 2, sample).std() for name, size in places.items()}
    assert max(sizes) == 100 * min(sizes)
    smaller = min(places, key=places.get)
    return EQUAL if max(errors.values()) < 1.02 * min(errors.values()) else smaller, smaller


@pytest.mark.parametrize("name", MISCONCEPTIONS)
def test_the_right_option_and_the_misconceived_one_are_as_calculated(name):
    for item in MISCONCEPTIONS[name].forms:
        wanted = globals()[name.replace("-", "_")](item)
        places = [[at for at, option in enumerate(item.options) if words in option] for words in wanted]
        assert places == [[item.right], [item.misconceived]] and item.right != item.misconceived


def test_the_forms_are_parallel_and_cover_every_lesson():
    assert {each.lesson for each in MISCONCEPTIONS.values()} == {each.number for each in LESSONS}
    for first, second in (each.forms for each in MISCONCEPTIONS.values()):
        assert first.text != second.text and len(first.options) == len(second.options) == 3


def test_stored_answers_keep_their_meaning():
    """An answer is stored as a place, so these may never change. They are the right and the misconceived."""
    places = " ".join(f"{i.right}{i.misconceived}" for each in MISCONCEPTIONS.values() for i in each.forms)
    assert places == "02 12 20 01 02 12 10 01 12 10 20 21 20 02 10 21 01 10 02 20 20 02 20 21"


def test_there_is_no_casino_word_so_the_neutral_form_is_the_same():
    for each in MISCONCEPTIONS.values():
        for text in (each.belief, each.correction, *(t for i in each.forms for t in (i.text, *i.options))):
            assert casino_words(text) == [] and Words(neutral=True).of(text) == text
