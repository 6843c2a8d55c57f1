from collections import Counter
from random import Random

import pytest

from roulette.lessons.drafts.quick import QuickQuestion, ReplyForm
from roulette.text.words import Words


def spread(entries, right="", truth=False):
    question = QuickQuestion(ReplyForm.NUMBER, "How much?", answer=right).made(1, Words())
    return question.spread([Counter(entries)], truth, Words())


def test_forms_of_one_answer_share_a_bar_and_no_label_tells_the_truth_early():
    asked = (["0.474", "0,474", "0.474", "18/38", "18/37", "48.6%", "−0.474", "47.4"], "9/19")
    assert spread(*asked, truth=False).bars == [
        ("−0.474", (1,), False, "Check the sign."),
        ("0.474", (4,), False, ""),
        ("18/37 ≈ 0.4865", (2,), False, ""),
        ("47.4", (1,), False, "Is that a percentage?"),
    ]
    assert spread(*asked, truth=True).bars[1] == ("9/19 ≈ 0.4737", (4,), True, "")


def test_one_number_is_one_bar_whatever_its_unit_and_no_two_bars_share_a_label():
    entries = ["-0.05", "-$0.05", "-1/19", "-5 cents", "-0.06", "-$0.06", "-0.053", "-0.0530001"]
    asked = (entries, "-$1/19")
    assert [bar[:2] for bar in spread(*asked, truth=False).bars] == [
        ("−0.06", (2,)),
        ("−0.053", (1,)),
        ("−0.05", (5,)),
    ]
    asked = (["-0.053", "-0.0530001"], "-$1/19")
    assert [bar.label for bar in spread(*asked, truth=False).bars] == ["−0.0530001", "−0.053"]


def test_rare_answers_are_gathered_and_the_truth_has_a_bar_even_if_nobody_found_it():
    asked = ([*map(str, range(10)), "9", "1e99"], "50")
    found = spread(*asked, truth=True).bars
    assert [bar.label for bar in found] == ["0", "1", "2", "3", "9", "50", "Other answers"]
    assert [bar.counts[0] for bar in found] == [1, 1, 1, 1, 2, 0, 6]


@pytest.mark.parametrize("seed", range(4))
def test_estimates_fall_in_the_ranges_that_their_labels_name(seed):
    luck = Random(seed)
    numbers = [*(luck.randint(-9 * seed, 10 ** (seed + 1) + 20) for _ in range(30)), 10**12]
    asked = (list(map(str, numbers)),)
    found, counted = spread(*asked, truth=False).bars, Counter()
    for bar in found:
        edges = [
            float(word) for word in bar.label.replace(",", "").replace("−", "-").split() if word[-1].isdigit()
        ]
        low, high = [-1e99] * bar.label.startswith("Under") + edges + [1e99] * bar.label.endswith("more")
        counted[bar.label] = sum(low <= number < high for number in numbers)
    assert {bar.label: bar.counts[0] for bar in found} == counted and counted.total() == 31
    assert 3 <= len(found) <= 8
    assert spread(*asked).medians[0] == f"{sorted(numbers)[15]:,}".replace("-", "−")
