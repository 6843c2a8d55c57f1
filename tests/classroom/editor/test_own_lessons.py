"""The stored drafts, and the steps that Undo goes back through."""

from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from roulette.classroom.editor import changes, own_lessons
from roulette.classroom.editor.own_lessons import OwnLessons
from roulette.errors import RouletteError
from roulette.lessons.drafts.draft import MOST_PARTS, Draft, Part, new_part
from roulette.lessons.drafts.pictures import with_picture
from roulette.store.database import Database
from roulette.store.own_lessons import OwnLessonStore


def text(part_id, typed="Words."):
    return Part("prose", part_id, {"text": typed})


@pytest.fixture
def own(tmp_path):
    lessons = OwnLessons(Database(tmp_path))
    lessons.add(Draft("Mine", tuple(map(text, "abc")), "mine"))
    return lessons


def retitle(own, title, **step):
    own.change("mine", lambda draft: replace(draft, title=title), **step)


def test_undo_and_redo_agree_with_a_list_of_every_draft(own, tmp_path):
    luck, drafts, place = Random(1), [own.draft("mine")], 0
    for turn in range(60):
        move, part = luck.choice(["undo", "redo", "change", "change"]), luck.choice("abc")
        if move == "change":
            change = luck.choice(
                [
                    partial(changes.moved, part_id=part, place=luck.randrange(3)),
                    partial(changes.with_hidden, part_ids={part}, hidden=turn % 2 == 0),
                    partial(changes.with_typed, part_id=part, field="text", typed=str(turn)),
                ]
            )
            own.change("mine", change)
            if (after := change(drafts[place])) != drafts[place]:
                drafts[(place := place + 1) :] = [after]
        elif 0 <= (wanted := place + (1 if move == "redo" else -1)) < len(drafts):
            getattr(own, move)("mine")
            place = wanted
        else:
            with pytest.raises(RouletteError, match=f"nothing to {move}"):
                getattr(own, move)("mine")
        assert own.draft("mine") == drafts[place]
    assert OwnLessons(Database(tmp_path)).draft("mine") == drafts[place]


def test_a_burst_of_typing_is_one_step(own, monkeypatch):
    for title in ("C", "Co", "Coin"):
        retitle(own, title, field="title")
    monkeypatch.setattr(own_lessons, "TYPING_SECONDS", 0)
    retitle(own, "Coins", field="title")
    for title in ("Coin", "Mine"):
        own.undo("mine")
        assert own.draft("mine").title == title


def test_only_the_latest_steps_and_their_pictures_are_kept(own, monkeypatch, tmp_path):
    monkeypatch.setattr(own_lessons, "MOST_UNDOS", 3)
    store = OwnLessonStore(Database(tmp_path))
    own.change("mine", lambda draft: with_picture(draft, b"GIF89a", "coin.gif")[0])
    own.change("mine", lambda draft: replace(draft, pictures={}))
    for title, pictures in (("1", 1), ("2", 1), ("3", 0)):
        retitle(own, title)
        own.publish("mine")
        assert len(store.picture_digests("mine")) == pictures
    for _ in range(3):
        own.undo("mine")
    assert not own.can_undo("mine") and own.draft("mine").title == "Mine"


def test_a_section_ends_at_a_heading_as_high_or_at_the_review():
    parts = text("a", "## A"), text("b"), text("c", "### C"), text("d", "## D"), text("e"), new_part("review")
    draft = Draft("Mine", parts, "mine")
    sections = ["".join(part.id for part in changes.section_of(draft, first)) for first in "abcd"]
    assert sections == ["abc", "b", "c", "de"]


def test_a_full_lesson_takes_no_more_parts():
    draft = Draft("Mine", tuple(text(str(place)) for place in range(MOST_PARTS - 1)), "mine")
    full = changes.with_part(draft, text("last"), after="0")
    assert full.parts[1].id == "last"
    with pytest.raises(RouletteError, match="at most 400 parts"):
        changes.with_part(full, text("more"), after="0")
