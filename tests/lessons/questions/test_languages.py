"""Questions as readers of other languages see them, and answers that go from one language to another."""

import json
from collections import Counter

import pytest

from roulette.lessons import Lesson
from roulette.lessons.blocks.block import Action
from roulette.lessons.hand_in import hand_in_file
from roulette.lessons.homework import mark_pile, read_files
from roulette.lessons.questions.attempts import Standing
from roulette.lessons.questions.drawn import DrawnQuestion
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.questions.polls import NumberPoll
from roulette.lessons.seeds import Seeds
from roulette.site.scorm.suspend_data import pack, unpack
from roulette.text.words import Words
from tests.lessons.bank.toy import blue_in, draws_in
from tests.lessons.driving import on_page, student_copy, text_of
from tests.text.pseudo import english_words

pytestmark = pytest.mark.usefixtures("toy_bank")
ADA = Seeds.of_name("Ada")


def copy_in(language):
    lesson = Lesson(title="Urns")
    lesson.exercise("What is half of 5?", 2.5), lesson.draw("toy/urn"), lesson.review()
    copy = student_copy(lesson.document.in_language(language))
    copy.seeds = ADA
    return copy, [on_page(copy, block) for block in copy.document.blocks]


def standings(key, attempts):
    return [key.question(name).assess(own).standing for name, own in attempts.items()]


def test_marks_earned_in_french_are_the_same_wherever_they_are_read():
    french, (half, chance, count, *_) = copy_in("fr")
    half.send("answer", answer="2,500")
    chance.send("answer", answer="9,000 %")  # wrong, and the next part follows from it
    assert blue_in(chance.text) != 9
    count.send("answer", answer=f"{draws_in(count.text) * 0.09:.3f}".replace(".", ","))
    expected = [Standing.RIGHT_FIRST_TIME, Standing.WRONG, Standing.RIGHT_FIRST_TIME]
    assert standings(french.document.key, french.attempts) == expected

    english, cards = copy_in("en")
    key = english.document.key
    for saved in (
        french.saved(),
        unpack(english.document, pack(french.document, french.attempts).text, ADA).saved,
    ):
        english.restore(saved)
        assert standings(key, english.attempts) == expected
    assert not any("\u206e" in str(card.soup) for card in cards)
    assert "Correct." in cards[0].press("Check") and "Read as 0.09." in cards[1].press("Check")

    file = hand_in_file(french.document.key, "Ada", french.attempts)
    (homework,), _ = mark_pile(read_files([(file.name, file.text.encode())]), key, Words())
    assert standings(key, homework.attempts) == expected


def test_hand_in_reads_what_is_left_in_a_box_in_the_pages_language():
    copy, (half, *_, review) = copy_in("fr")
    review.send("hand in", name="Ada", **{f"{half.id} answer": "2,500"})
    assert standings(copy.document.key, copy.attempts) == [Standing.RIGHT_FIRST_TIME]


def test_a_slip_is_stored_in_english_and_shown_in_any_language(pseudo_locale, monkeypatch):
    copy, (_, chance, *_) = copy_in("fr")
    chance.send("answer", answer=str(blue_in(chance.text)))
    slip, entry = "If that is a percentage, add the % sign.", copy.attempts[chance.id].last
    assert json.loads(entry)["verdict"][2] == slip
    verdict = copy.document.key.question(chance.id).judge(entry)
    assert not english_words(Words().of(verdict.slip))
    monkeypatch.delattr(DrawnQuestion, "version")  # English draws nothing
    assert Words(language="en").of(verdict.slip) == slip


def test_no_text_of_a_key_or_a_bar_bypasses_the_catalogue(pseudo_locale):
    words = Words()
    question = NumberQuestion(text="?", answer="1234567/1000", quantity="number", also=(1234.5,))
    typed = [*(f"{place * 1111}.25" for place in range(1, 12)), "1234.6", "1.5e20", "1/3"]
    shown = [
        question.solution(words),
        question.solution_on_paper(words),
        *map(words.of, question.brief_answer),
    ]
    for kind in (question, NumberPoll(text="?")):
        entries = [kind.new_entry(Action("answer", {"answer": each})) for each in typed]
        shown += [words.of(kind.reading_of(entry)) for entry in entries]
        for tally in (entries, entries[-3:]):
            shown.append(
                kind.spread([Counter(dict.fromkeys(tally, 1500))] * 2, True, words).table(words, slips=True)
            )
    assert not english_words(text_of(" ".join(shown)))
