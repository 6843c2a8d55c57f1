import base64
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from roulette.errors import RouletteError
from roulette.lessons.drafts.building import (
    MOST_CHARACTERS,
    MOST_SIMULATIONS,
    build,
    document_of,
    problems_of,
    quick_questions,
)
from roulette.lessons.drafts.draft import MOST_PARTS, Draft, new_draft, new_part
from roulette.lessons.drafts.file_writing import tidied
from roulette.lessons.drafts.keys import read_options
from roulette.lessons.drafts.parts import MAX_PROSE, PART_KINDS
from roulette.lessons.drafts.pictures import MAX_PICTURE_MEGABYTES, with_picture
from roulette.lessons.drafts.quick import ReplyForm
from roulette.lessons.drafts.text_file import MAX_MEGABYTES, read_draft, read_lesson, write_draft
from tests.lessons.drafts.files import EXAMPLE, GIF, lesson_of, refusal_of

QUICKLY = settings(max_examples=60, derandomize=True, deadline=None)
_LOOKALIKES = [
    "[Choice]",
    "[x, id a]",
    "Hint:",
    "hnit: ",
    "Options:",
    'Exactly: "',
    '"',
    "* ",
    "- ",
    "*",
    "\\",
]
TYPED = st.lists(
    st.sampled_from([*_LOOKALIKES, "\n", "\n", "\r", " ", "\t", "\xa0", "a"]) | st.text(max_size=2),
    max_size=6,
).map("".join)


def read(text):
    return read_draft(text.encode(), "dice.txt")


def draft_with(*parts):
    return replace(new_draft("Dice"), parts=parts)


def test_the_guides_example_is_a_lesson():
    key = read_lesson(EXAMPLE.encode(), "dice.txt").key
    prediction, number, choice = key.questions[:3]
    assert (key.lesson, prediction.answer_text, choice.answer_text) == ("title: Two dice", "7", "1/6")
    assert [each.label for each in (prediction, number, choice)] == [
        "Prediction 1",
        "Exercise 1",
        "Exercise 2",
    ]
    assert number.value == Fraction(671, 1296)
    assert number.judge("0.48").slip == "That is the chance of no six."
    assert [(each.form, each.answer) for each in quick_questions(read(EXAMPLE))] == [
        (ReplyForm.NUMBER, "60/6")
    ]


@pytest.mark.slow
@settings(QUICKLY, max_examples=300)
@given(st.data(), st.sampled_from(list(PART_KINDS.values())), TYPED, st.booleans())
def test_whatever_is_typed_survives_the_file_and_json_and_breaks_nothing(data, kind, title, hidden):
    part = new_part(kind.name, **{field.name: data.draw(TYPED) for field in kind.fields})
    draft = replace(draft_with(replace(part, hidden=hidden), new_part("review")), title=title)
    assert read(write_draft(draft)) == Draft.from_json(draft.to_json()) == draft
    assert build(replace(draft, title="Dice")).document.blocks[-1].kind == "review"


def test_careless_typing_is_tidied_into_a_readable_file_of_the_same_lesson():
    draft = draft_with(
        new_part("prose", text="One. \n\n\n\nTwo,  \nbroken.\n\n"),
        new_part("choice", question="Which? \n", options="- No \n\n*Yes\n", hint=" "),
    )
    written = write_draft(tidied(draft))
    assert "Which?\n- No\n* Yes\n" in written and written.count("Exactly") == 1  # the line break
    before, after = document_of(draft), document_of(read(written))
    assert (after.key, after.blocks[0].html) == (before.key, before.blocks[0].html)


def test_a_dash_is_dropped_only_where_it_makes_a_list():
    assert read_options("- 2\n* 7\n• 9") == (("2", "7", "9"), "7")
    assert read_options("- 1\n0\n* 1") == (("- 1", "0", "1"), "1")


@QUICKLY
@given(st.integers(0, len(EXAMPLE)), st.integers(0, 40), TYPED)
def test_a_damaged_file_is_read_or_refused_with_a_line(start, lost, typed):
    try:
        read_lesson((EXAMPLE[:start] + typed + EXAMPLE[start + lost :]).encode(), "dice.txt")
    except RouletteError as error:
        assert str(error).startswith("Line ")


@pytest.mark.parametrize(
    "content",
    [
        EXAMPLE.encode("utf-8-sig"),
        EXAMPLE.replace("\n", "\r\n").encode("utf-16"),
        EXAMPLE.replace("\n", " \t\r").encode(),
        ("\n" + EXAMPLE.replace("\n\n", "\n\n\n").replace("\n- ", "\n\n- ").replace("]\n", "]\n\n")).encode(),
        EXAMPLE.replace("[Number]", " [ NUMBER ]").replace("Answer: ", "answer :").encode(),
    ],
    ids=["BOM", "UTF-16", "spaces", "blank lines", "capitals"],
)
def test_how_it_was_saved_makes_no_difference(content):
    assert read_draft(content, "dice.txt") == read(EXAMPLE)


@pytest.mark.parametrize(
    ("parts", "line", "said"),
    [
        ("Some words", 2, "square brackets"),
        ("[Choise]", 2, "no part called [choise]"),
        ("[Choice] Why?\n* a\n- b", 2, "square brackets"),
        ("[Text]\na\n[Choice] Why?\n* a\n- b", 4, "line of its own"),
        ("[Text]\na\n[Choice\nWhy?", 4, "line of its own"),
        ("[Choice]\nWhy?\n- a\n- b", 4, "Put * before the right"),
        ("[Choice]\nWhy?\n* a\n* b", 4, "only one"),
        ("[Choice]\nWhy?\n* a\n- a", 4, "twice"),
        ("[Choice]\nWhy?\n* a\nb", 5, "Begin each option"),
        ("[Number]\nWhy?\nAnwser: 3", 4, "Did you mean “Answer:”"),
        ("[Written]\nWhy?\nModel answer: Because.", 4, "Did you mean “Model:”"),
        ("[Number]\nWhy?\nAnswer: 3\nHint: Add.\nSolution: 1 + 2", 6, "Did you mean “Working:”"),
        ("[Number]\nWhy?", 2, "“Answer” is still empty"),
        ("[Number]\nWhy?\n\nAnswer: 2^3^2", 5, "two meanings"),
        ("[Number]\nWhy?\nAnswer: 3\nAnswer: 4", 5, "twice"),
        ("[Number]\nWhy?\nAnswer: 3\nAnd more", 5, "Begin this line"),
        ("[Number]\nWhy?\nAnswer: 3\nSlips: 4", 5, "then |"),
        ("[Number]\nWhy?\nAnswer: 3\nQuantity: chance", 2, "from 0 to 1"),
        ("[Written]\nWhy?\n[Written]\nWhy?", 4, "Explanation 1 asks the same"),
        ("[Review, id a]\n[Review, id a]", 3, "Another part has the id"),
        ("[Review]\nWell done", 3, "no text of its own"),
        ("[Review, trusted]", 2, "not understood"),
        ("[Practice]", 2, "Only a copy"),
        ("[Game]\nTable: mine.toml", 3, "not one of these"),
        ("[Game]\nPlayers: 6", 3, "at most 5"),
        ("[Explorer]\nnothing", 3, "no explorer"),
        ("[Pooled spins]\nWhy?\nSpins: 10, 100", 4, "Put ; between"),
        ("[Quick question]\nWhy?\n- a\n- b\nAnswer: a", 2, "put * before"),
        ("[Text]\n![A die](https://example.invalid/a.png)", 3, "no picture called"),
        ("[Picture, a.png]\nAAA", 2, "damaged"),
        (f"[Picture, a.png]\n{base64.b64encode(b'<svg></svg>').decode()}", 2, "PNG, JPEG"),
        ("Marks kept under: 2", 2, "Only a copy of lesson 2"),
        ("Copy of lesson: 12", 2, "no lesson"),
    ],
)
def test_a_fault_is_refused_with_its_line(parts, line, said):
    refusal = refusal_of(parts)
    assert refusal.startswith(f"Line {line} of dice.txt: ")
    assert said in refusal


def test_a_decimal_key_is_taken_to_be_rounded_and_a_sign_says_what_it_is():
    parts = "[Number]\nOne?\nAnswer: 47%\nSlips: 0.5 | Zeros.\n[Number]\nTwo?\nAnswer: $2.50"
    chance, amount = lesson_of(parts).key.questions
    assert (chance.quantity, amount.quantity) == ("chance", "money")
    assert (chance.judge("18/38").right, chance.judge("1/2").slip) == (True, "Zeros.")


def test_a_terminals_control_codes_do_not_reach_the_lesson():
    document = read_lesson(b"Title: A\x1b[2J\n[Written]\nWhy\x00?", "dice.txt")
    assert (document.title, document.key.questions[0].text) == ("A [2J", "Why ?")


def test_a_lesson_can_keep_the_marks_of_its_earlier_title():
    assert (
        read("Title: Two dice\nMarks kept under: Dice").lesson == read("Title: Dice").lesson == "title: Dice"
    )


def test_a_file_of_another_program_is_named_as_such():
    with pytest.raises(RouletteError, match="not plain text"):
        read_draft(b"{\\rtf1 Title: Dice}", "dice.txt")


def test_an_unfinished_part_has_its_own_problem_and_a_hidden_one_has_none():
    first, unfinished = new_part("written", question="Why?"), new_part("choice")
    hidden = replace(new_part("written", question="How?"), hidden=True)
    draft = draft_with(first, unfinished, hidden, new_part("written", question="When?"))
    assert problems_of(draft) == {unfinished.id: "“Question” is still empty."}
    assert [each.label for each in build(draft).document.key.questions] == ["Explanation 1", "Explanation 2"]
    with pytest.raises(RouletteError, match="Part 2: "):
        document_of(draft)


def test_a_question_with_no_id_keeps_its_answers_when_it_is_moved_and_corrected():
    (before,) = lesson_of("[Number]\nHow many?\nAnswer: 3").key.questions
    after = lesson_of("[Written]\nWhy?\n[Number]\nHow many?\nAnswer: 4").key
    assert after.same_questions([before.reference]) == {before.reference: after.question(before.id)}


@pytest.mark.slow
def test_every_choice_of_a_menu_can_be_built():
    for kind, name in (("explorer", "name"), ("game", "table")):
        for choice in PART_KINDS[kind].field(name).choices():
            part = new_part(kind, **{name: choice}).with_field("players", "1")
            assert not problems_of(draft_with(part))


def test_computer_players_may_be_typed_as_the_menus_show_them():
    game = lesson_of("[Game]\nPlayers: d'Alembert, Oscar’s Grind, Labouchère, dalembert, Bold").blocks[-1]
    names = [getattr(style, "name", style) for style in game.styles]
    assert names == ["DAlembert", "OscarsGrind", "Labouchere", "DAlembert", "bold"]


def test_a_picture_is_kept_once_and_needs_a_description():
    draft, name = with_picture(new_draft("Dice"), GIF, "My die.png")
    assert (name, with_picture(draft, GIF, "other.gif")) == ("My-die.gif", (draft, name))
    draft = replace(draft, parts=(new_part("prose", text=f"![A die]({name})"),))
    html = document_of(read(write_draft(draft))).blocks[0].html
    assert f'<img src="data:image/gif;base64,{base64.b64encode(GIF).decode()}" alt="A die"' in html
    assert "Describe the picture" in refusal_of(write_draft(draft).replace("A die", "").split("\n", 1)[1])


@pytest.mark.parametrize(
    ("part", "most"),
    [
        ("[Text]\na\n", MOST_PARTS),
        ("[Explorer]\nlong run\n", MOST_SIMULATIONS),
        (f"[Text]\n{'a' * MAX_PROSE}\n", MOST_CHARACTERS // MAX_PROSE),
    ],
    ids=["parts", "explorers", "characters"],
)
def test_a_lesson_may_reach_its_limits(part, most):
    assert len(lesson_of(part * most).blocks) == most + 1
    assert f"Line {2 * most + 2} of dice.txt: A lesson may have at most" in refusal_of(part * (most + 1))


def test_a_text_may_not_pass_its_limit():
    assert "10,000 characters" in refusal_of(f"[Text]\n{'a' * (MAX_PROSE + 1)}")


@pytest.mark.slow
def test_pictures_and_files_may_reach_their_limits():
    draft, size = new_draft("Dice"), MAX_PICTURE_MEGABYTES * 2**20
    with pytest.raises(RouletteError, match="at most 2 MB"):
        with_picture(draft, GIF.ljust(size + 1), "a")
    for filling in b"abcde":
        draft, name = with_picture(draft, GIF.ljust(size, bytes([filling])), "a")
        draft = replace(draft, parts=(*draft.parts, new_part("prose", text=f"![A die]({name})")))
    with pytest.raises(RouletteError, match="10 MB together"):
        with_picture(draft, GIF, "a")
    content = write_draft(draft).replace("\n", "\r\n").encode().ljust(MAX_MEGABYTES * 2**20)
    assert all(len(each.html) > size for each in read_lesson(content, "a.txt").blocks if each.kind == "prose")
    with pytest.raises(RouletteError, match="over 16 MB"):
        read_draft(content + b" ", "a.txt")
    again = new_part("prose", text=f"![The same die]({name})")
    assert "10 MB together" in problems_of(replace(draft, parts=(*draft.parts, again)))[again.id]
