"""A question of the bank on a student's own page."""

import json
import re
from random import Random

import pytest

from roulette import RouletteError
from roulette.lessons import Lesson
from roulette.lessons.document import Document
from roulette.lessons.questions.attempts import MOST_ENTRIES, Attempts, Standing
from roulette.lessons.seeds import Seeds
from tests.lessons.bank.toy import blue_in, draws_in, options_of
from tests.lessons.driving import on_page, student_copy

pytestmark = pytest.mark.usefixtures("toy_bank")


class Page:
    def __init__(self, name="Ada Lovelace"):
        lesson = Lesson(title="Urns")
        lesson.draw("toy/urn"), lesson.draw("toy/largest"), lesson.review()
        self.copy = student_copy(Document.from_json(lesson.document.to_json()))
        self.copy.seeds = Seeds.of_name(name) if name else Seeds()
        cards = [on_page(self.copy, block) for block in self.copy.document.blocks]
        self.chance, self.count, self.most, self.largest, self.review = cards

    def standing(self, card):
        question = self.copy.document.key.question(card.id)
        return question.assess(self.copy.attempts.get(card.id, Attempts())).standing

    def solve_chance(self):
        return self.chance.answer(f"{blue_in(self.chance.text)}/100")

    def reloaded(self):
        page = Page(self.copy.seeds.name)
        page.copy.restore(self.copy.saved())
        return page


def test_a_name_gives_the_same_numbers_however_it_is_typed_and_another_name_gives_others():
    def numbers(name):
        page = Page(name)
        return page.count.text, page.largest.text

    assert numbers("Ada Lovelace") == numbers(" LOVELACE,  ada") != numbers("Ada Byron")


def test_nothing_of_the_key_is_on_the_page_until_it_is_earned_or_asked_for():
    page = Page()
    assert "Have a go first" in page.chance.press("Show me how")
    assert "Have a go first" in page.chance.send("simulate") and "Have a go first" in page.chance.send(
        "another"
    )
    assert "Working" not in page.chance.answer("0.05") + page.count.text
    assert f"Working {blue_in(page.chance.text)}/100" in page.solve_chance()
    assert page.standing(page.chance) is Standing.RIGHT_LATER


@pytest.mark.parametrize("reveal", ["Show me how", "Simulate it"])
def test_a_reveal_neither_gives_the_mark_nor_bars_it(reveal):
    page = Page()
    shown = blue_in(page.chance.answer("0.05"))
    page.chance.press(reveal)
    page = page.reloaded()
    assert "can no longer earn the mark" in page.solve_chance()
    assert "can no longer earn the mark" in page.count.answer(str(shown * draws_in(page.count.text) / 100))
    assert (page.standing(page.chance), page.standing(page.count)) == (Standing.SHOWN, Standing.NOT_TRIED)
    assert "Working" not in page.chance.press("Try another")
    page = page.reloaded()
    assert blue_in(page.chance.text) == blue_in(page.count.text) != shown
    assert "Correct." in page.solve_chance() and page.standing(page.chance) is Standing.RIGHT_LATER


@pytest.mark.slow
def test_a_fresh_version_never_has_an_answer_that_was_just_shown():
    for student in range(12):
        page, seen = Page(f"Student {student}"), []
        for _ in range(6):
            seen.append(blue_in(page.chance.answer("0.05")))
            page.chance.press("Try another")
        assert len(set(seen)) == len(seen)


def test_a_second_click_on_try_another_and_an_answer_from_a_stale_page_change_nothing():
    page = Page()
    page.chance.answer("0.05")
    stale = page.chance.soup.select_one("[name=version]")["value"]
    page.chance.press("Try another")
    before = dict(page.copy.attempts)
    page.chance.send("another", version=stale)
    assert "did not count" in page.chance.send("answer", version=stale, answer="0.5")
    assert page.copy.attempts == before


def test_simulate_it_sets_the_students_answer_beside_their_own_question():
    page = Page()
    blue = blue_in(page.chance.answer("0.05"))
    said = page.chance.press("Simulate it")
    share = float(re.search(r"You said 0.05; in 10,000 tries it happened (0\.\d{3}) of the time\.", said)[1])
    assert share == pytest.approx(blue / 100, abs=0.02) and "Working" not in said
    ((running, answer),) = (chart["data"] for chart in page.chance.charts.values())
    assert running["y"][-1] == pytest.approx(share, abs=0.0005) and answer["y"] == [0.05, 0.05]


def test_a_part_that_follows_from_a_wrong_answer_earns_its_mark_and_says_so():
    page = Page("Grace")
    wrong, draws = 0.95 if blue_in(page.chance.text) < 50 else 0.05, draws_in(page.count.text)
    page.chance.answer(str(wrong))
    assert "Not yet" in page.count.answer(str(draws * wrong * 1.2))
    said = page.count.answer(str(draws * wrong))
    assert "follows from your own earlier answer" in said
    assert "Working" not in said  # which would give the first part away
    assert "follows from your own" in page.most.press("Yes" if wrong > 0.5 else "No")
    page = page.reloaded()
    assert [page.standing(card).right for card in (page.chance, page.count, page.most)] == [False, True, True]
    assert "Correct." in page.solve_chance() and "Working" in page.count.text


def test_it_follows_through_a_part_that_was_left_out():
    page = Page("Grace")
    is_mostly_blue = blue_in(page.chance.text) > 50
    page.chance.answer("0.05" if is_mostly_blue else "0.95")
    assert "follows from your own" in page.most.press("No" if is_mostly_blue else "Yes")


def test_noughts_all_the_way_down_earn_nothing():
    page = Page()
    page.chance.answer("0")
    assert "Not yet" in page.count.answer("0")


def test_an_answer_to_other_numbers_is_not_followed():
    page = Page()
    page.chance.answer("0.05")
    page.chance.press("Try another")
    assert "Not yet" in page.count.answer(str(draws_in(page.count.text) * 0.05))


def test_a_solved_part_keeps_its_numbers_and_its_mark_when_a_later_one_is_tried_again():
    page = Page()
    solved = page.solve_chance()
    page.count.answer("1")
    page.count.press("Show me how"), page.count.press("Try another")
    assert page.chance.text == solved and blue_in(page.count.text) != blue_in(solved)
    page.chance.send("answer", answer="0.05")
    assert page.standing(page.chance) is Standing.RIGHT_FIRST_TIME


def choose(page, right):
    said = page.largest.press(options_of(page.largest)[0 if right else 1])
    if "Try another" in said:
        page.largest.press("Try another")
    return said


def test_a_choice_has_one_try_and_earns_its_mark_once_the_right_outnumber_the_wrong():
    page = Page()
    right, wrong, _ = options_of(page.largest)
    page.largest.press(wrong)
    assert "can no longer earn" in page.largest.press(right)
    page.largest.press("Try another")
    assert "Get 1 more right" in choose(page, True) and page.standing(page.largest) is Standing.NO_MARK
    choose(page, True)
    assert page.standing(page.largest) is Standing.RIGHT_LATER


def test_no_number_of_wrong_choices_bars_the_mark():
    page = Page()
    for right in [False] * (MOST_ENTRIES + 2) + [True] * 3:
        assert not page.standing(page.largest).right
        choose(page, right)
    assert page.reloaded().standing(page.largest) is Standing.RIGHT_LATER


def test_whatever_a_student_does_a_reload_changes_no_mark_and_a_mark_is_never_lost():
    for seed in range(4):
        luck, page, earned = Random(seed), Page(f"Student {seed}"), set()
        cards = [page.chance, page.count, page.most, page.largest]
        for _ in range(25):
            card, action = luck.choice(cards), luck.choice(["answer"] * 3 + ["show", "another", "hint"])
            card.send(action, answer=luck.choice(["0", "1", "0.3", f"{blue_in(page.chance.text)}/100"]))
            assert earned <= (earned := {each.id for each in cards if page.standing(each).right})
        again = page.reloaded()
        assert list(map(again.standing, cards)) == list(map(page.standing, cards))


def test_what_is_saved_has_no_verdict_and_is_worth_nothing_under_another_name():
    page, copier = Page(), Page("Charles Babbage")
    page.solve_chance(), choose(page, True)
    assert "verdict" not in repr(page.copy.saved())
    copier.copy.restore(page.copy.saved())
    assert not any(own.entries for own in copier.copy.attempts.values())


def test_a_verdict_that_a_browser_adds_is_ignored():
    page = Page()
    page.chance.answer("0.05")
    ((wording, saved),) = page.copy.saved().items()
    forged = json.loads(saved.entries[0]) | {"verdict": [True, "0.05", "", False]}
    page.copy.restore({wording: type(saved)((json.dumps(forged), "{", "[]"), False, saved.id, saved.truth)})
    assert page.standing(page.chance) is Standing.WRONG


def test_practice_numbers_give_way_to_the_students_own():
    page = Page(name="")
    assert "practice numbers" in page.chance.text and "practice numbers" not in page.count.text
    assert "practice numbers" in page.count.answer("1")
    assert "Type your name" in page.count.press("Get my numbers")
    page.count.fill("Name or id", "Ada Lovelace")
    assert page.count.press("Get my numbers") == Page().count.text
    assert page.review.control("Your name")["value"] == "Ada Lovelace"


def test_hand_in_saves_no_file_of_practice_answers_or_under_a_second_name():
    page = Page(name="")
    page.solve_chance()
    assert "No file was saved" in page.review.press("Hand in", name="Ada Lovelace") and not page.review.file
    page.solve_chance()
    assert "chosen for “Ada Lovelace”" in page.review.press("Hand in", name="Ada Byron")
    page.review.press("Hand in", name="Lovelace, Ada")
    assert len(json.loads(page.review.file.text)["work"]) == 1


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("dice",), "begins with one of long-run/"),
        (("long-run/dice",), "Choose long-run/"),
        ((7,), "no question 7"),
        (("toy/urn", "d"), "Choose a, b, c"),
        (("toy/urn", 2), "Choose a, b, c"),
    ],
)
def test_a_wrong_name_or_part_is_refused_with_the_right_ones(arguments, said):
    with pytest.raises(RouletteError, match=said):
        Lesson(title="Urns").draw(*arguments)
