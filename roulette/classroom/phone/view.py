"""`PhoneView`: an activity on students' phones. One is made for each change and language."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

import msgspec

from roulette.classroom.activity import PLAY, PREDICT, Activity, Truth
from roulette.classroom.markup import standing_bar, truth_text
from roulette.classroom.phone import parts
from roulette.classroom.pooling import PeerStanding, standings
from roulette.errors import quoted, refused
from roulette.lessons.answers.digits import read_decimal
from roulette.lessons.student_copy import ActionMessage
from roulette.store.class_activities import ActivityEntry
from roulette.store.classes import Seat
from roulette.text.markup import Markup, as_html, figures, tag
from roulette.text.messages import numeric
from roulette.text.words import Words
from roulette.ui import plain

Model = TypeVar("Model", bound=Activity)
Value = TypeVar("Value")
_Short = Annotated[str, msgspec.Meta(max_length=60)]


class PhoneMove(msgspec.Struct, frozen=True, kw_only=True):
    """What a phone sends. Whose it is comes from the connection's cookie, and never from here."""

    page: _Short
    number: Annotated[int, msgspec.Meta(ge=1, le=10**9)]  # counts up within one `page`
    name: _Short
    activity: int = 0  # this and `turn` are as they were on the screen at the tap
    turn: _Short = ""
    fields: Annotated[dict[_Short, str], msgspec.Meta(max_length=50)] = {}
    action: ActionMessage | None = None  # on a block of a lesson

    def __getitem__(self, field: str) -> str:
        return self.fields.get(field, "")

    def count(self, field: str, most: int) -> int:
        """A field that one of our own buttons filled in, as a number from 0 to `most`."""
        return min(int(self[field][:9]), most) if self[field].isdecimal() else 0


class PhoneScreen(NamedTuple):
    """What one phone shows. While `key` stays, so do typed text and the focus."""

    html: Markup
    key: str = ""
    status: str = ""  # text that a screen reader speaks. With it comes a banner, for the next two as well
    disc: Markup = Markup()
    purse: Markup = Markup()
    turn: str = ""  # comes back with each move, which shows a late one. A new turn clears the last refusal
    data: Mapping[str, object] = {}  # for the activity's phone.js, if it has one

    def parts(self) -> dict[str, object]:
        """The screen by part, as it is sent. Text in a part that the page reads as HTML is escaped."""
        return {
            **{f"data.{name}": value for name, value in self.data.items()},
            "html": as_html(self.html),
            "key": self.key,
            "status": self.status,
            "disc": as_html(self.disc),
            "purse": as_html(self.purse),
            "turn": self.turn,
        }


class SeatedStudent(NamedTuple):
    """The student whose phone is being drawn."""

    seat: Seat
    entry: ActivityEntry
    typed: Mapping[str, str]  # the last draft of a form on this phone


class PhoneView(Generic[Model]):
    """An activity on every student's phone.

    A subclass draws `playing` and `result`, and takes the move NAME in a method `on_NAME`.
    What all phones need is read once, in a `cached_property`. What one needs goes through `remembered`.
    """

    def __init__(self, activity: Model, words: Words, memory: dict[int, Any] | None = None) -> None:
        self.activity, self.words, self.rules = activity, words, activity.rules
        self._memory = {} if memory is None else memory

    def playing(self, student: SeatedStudent) -> PhoneScreen:
        raise NotImplementedError

    def result(self, student: SeatedStudent) -> list[Markup]:
        """The sections of the card that follows play."""
        raise NotImplementedError

    @property
    def seconds_valid(self) -> float | None:
        """How long the screens stay true, if they change by the clock alone."""
        return None

    @cached_property
    def entries(self) -> Mapping[int, ActivityEntry]:
        """Every student's entry by seat, with those who have yet to predict."""
        return {entry.seat_id: entry for entry in self.activity.store.entries(self.activity.id)}

    def remembered(self, entry: ActivityEntry, work_out: Callable[[], Value]) -> Value:
        """One value for each student, kept from change to change until their own entry differs."""
        if self._memory.get(entry.seat_id, (None,))[0] != entry:
            self._memory[entry.seat_id] = entry, work_out()
        value: Value = self._memory[entry.seat_id][1]
        return value

    def screen(self, seat: Seat, typed: Mapping[str, str]) -> PhoneScreen:
        activity, words, entry = self.activity, self.words, self.entries.get(seat.id)
        if not activity.under_way and not (entry and activity.takes_part(entry)):
            said = words("This activity has ended. You can take part in the next.")
            return PhoneScreen(parts.notice(words("You are in"), said), "missed")
        if not entry:
            return PhoneScreen(parts.notice(words("You are in"), words("One moment…")), "arriving")
        if not activity.takes_part(entry):
            return PhoneScreen(self._predicting(entry), "question")
        if activity.phase == PREDICT:
            title = words("Your answer is in: {answer:,}", answer=entry.prediction)
            return PhoneScreen(parts.notice(title, words("Play starts when the class is ready.")), PREDICT)
        student = SeatedStudent(seat, entry, typed)
        if activity.phase == PLAY:
            return self.playing(student)
        sections = [*self.result(student), *self._beside_the_truth(entry)]
        return PhoneScreen(parts.card(*map(parts.stack, sections)), activity.phase)

    def take(self, seat_id: int, move: PhoneMove) -> None:
        if not (method := getattr(self, f"on_{move.name}", None)):
            raise refused("There is no such move in this activity.")
        method(seat_id, move)

    def on_predict(self, seat_id: int, move: PhoneMove) -> None:
        if PREDICT not in self.activity.phases:
            raise refused("There is no such move in this activity.")
        self.activity.predict(seat_id, typed_answer(move["answer"], self.words))

    def purse(self, cash: int) -> Markup:
        return figures({self.words("Balance"): self.words.of(self.rules.money(cash))})

    def final_cash(self, entry: ActivityEntry) -> Markup:
        """A `result` for activities that are played for cash: the student's own, and where it stands."""
        words, money = self.words, self.rules.money
        net = money(entry.cash - self.rules.bankroll, signed=True)
        content = tag("h2", words("You finished with {cash} ({net})", cash=money(entry.cash), net=net))
        if where := self._team_standings[entry.team].get(entry.cash):
            alone = len(self.activity.teams) == 1
            title = words("You and your classmates") if alone else words("You and the rest of your group")
            content += standing_bar(title, where, words)
        return content

    @cached_property
    def _team_standings(self) -> list[dict[int, PeerStanding]]:
        players = list(filter(self.activity.takes_part, self.entries.values()))
        teams = range(len(self.activity.teams))
        return [standings(Counter(entry.cash for entry in players if entry.team == team)) for team in teams]

    def _predicting(self, entry: ActivityEntry) -> Markup:
        activity, words = self.activity, self.words
        asked, least, most = activity.question(entry.team)
        brief = activity.brief(entry.team)
        if len(activity.teams) > 1:
            brief = words("Your group is {group}: {brief}", group=activity.teams[entry.team], brief=brief)
        hint = words("A number, {least:,} to {most:,}", least=least, most=most)
        answer = plain.field(words("Your answer"), "answer", placeholder=hint, inputmode="decimal")
        about = tag("h3", words("Predict first")) + tag("h2", words.of(activity.title))
        return parts.card(
            parts.stack(about, tag("p", words.of(brief))),
            tag("p", words.of(asked), classes="r-lead"),
            parts.form("predict", words("Lock in my answer"), answer),
        )

    def _beside_the_truth(self, entry: ActivityEntry) -> list[Markup]:
        activity, words = self.activity, self.words
        if entry.prediction is None or activity.phase != activity.phases[-1]:
            return []
        exact, sentence = self._truths[entry.team]
        told = {
            words("You said"): words.of(numeric(f"{entry.prediction:,}")),
            words("The truth"): words.of(truth_text(exact)),
        }
        return [
            tag("h3", words("Your prediction"))
            + tag("p", words.of(activity.question(entry.team).text), classes="r-muted")
            + figures(told)
            + tag("p", words.of(sentence))
        ]

    @cached_property
    def _truths(self) -> list[Truth]:
        return [self.activity.truth(team) for team in range(len(self.activity.teams))]


def typed_answer(typed: str, words: Words | None = None) -> float:
    """A number as a student types it, on a page in these `words`. A sign of money or a % is passed over.

    >>> [typed_answer(text) for text in ("$5.26", "5,26", "1,500", "26 %", ".5")]
    [5.26, 5.26, 1500, 26, 0.5]
    """
    plain_spaces = " ".join(typed.replace("−", "-").split())
    found = re.fullmatch(r"[$£€ ]*(-?)([0-9.,][0-9., ]{0,20}?)[%$£€ ]*", plain_spaces)
    if not (found and (size := read_decimal(found[2], (words or Words()).number_format))):
        raise refused("Your answer must be a number, not {given}.", given=quoted(typed.strip()))
    number = round(float(-size[0] if found[1] else size[0]), 4)
    return int(number) if number.is_integer() else number
