"""Beat the wheel, on a phone: the Lab's form, and then what the system came to."""

from collections.abc import Mapping
from functools import lru_cache

from roulette.classroom.activities.beat_the_wheel import remarks
from roulette.classroom.activities.beat_the_wheel.model import (
    BeatTheWheel,
    Solved,
    check_playable,
    invention_of,
)
from roulette.classroom.activity import REVEAL
from roulette.classroom.markup import LITTLE_WHEEL, TURNING_WHEEL
from roulette.classroom.phone import parts
from roulette.classroom.phone.view import PhoneMove, PhoneScreen, PhoneView, SeatedStudent, typed_answer
from roulette.errors import RouletteError, refused
from roulette.play.recipe import Recipe
from roulette.rules.table import Rules
from roulette.text.markup import Markup, figures, fragment, tag
from roulette.text.messages import joined, message, numeric
from roulette.text.numbers import chance_text, percent
from roulette.text.words import Words
from roulette.ui import plain
from roulette.ui.lab.own_form import FormField, in_use, own_fields, read_recipe, spread_example


class BeatTheWheelPhone(PhoneView[BeatTheWheel]):
    def on_submit(self, seat_id: int, move: PhoneMove) -> None:
        recipe = _recipe(self.rules, _filled_in(self.rules, move.fields, self.words), self.words)
        if not move["answer"].strip():
            raise refused("First say how many players in 100 would reach the goal with it.")
        self.activity.submit(seat_id, recipe, typed_answer(move["answer"], self.words))

    def playing(self, student: SeatedStudent) -> PhoneScreen:
        words, invention = self.words, invention_of(student.entry)
        if not invention.recipe:
            return PhoneScreen(self._form(student.typed, invention.failed), "building")
        card = parts.card(*map(parts.stack, self.result(student)))
        if invention.outcome:
            return PhoneScreen(card, "sent", words("Find your dot on the projector."), LITTLE_WHEEL)
        return PhoneScreen(card, "sent", words("Working it out…"), TURNING_WHEEL)

    def result(self, student: SeatedStudent) -> list[Markup]:
        words, invention = self.words, invention_of(student.entry)
        if not (recipe := invention.recipe):
            title = (
                words("Your system could not be worked out.")
                if invention.failed
                else words("You sent no system.")
            )
            return [tag("h2", title) + tag("p", words("Watch the projector."))]
        system = tag("h2", words("Your system")) + tag("p", words.of(recipe.sentence(self.rules)))
        if not invention.outcome:
            return [system]
        solved = Solved(recipe, invention.guess, invention.outcome)
        return [
            system,
            self._loss(solved),
            *([self._chance(solved)] if self.activity.phase == REVEAL else []),
        ]

    def _loss(self, solved: Solved) -> Markup:
        words, outcome = self.words, solved.outcome
        means = {words("Mean total staked"): outcome.mean_staked, words("Mean loss"): outcome.mean_loss}
        told = figures({name: words.of(self.rules.money(round(mean, 2))) for name, mean in means.items()})
        if not self.activity.under_way and round(outcome.mean_staked, 2):
            share = percent(outcome.mean_loss / outcome.mean_staked, 2)
            said = [message("Its mean loss is {share} of what it stakes.", share=share)]
            if others := self.activity.other_edges(solved.recipe):
                spots = remarks.edges_text(others)
                said.append(message("It is off the line, because of another edge: {spots}.", spots=spots))
                said.append(remarks.why_another_edge(self.activity, others))
            told += tag("p", words.of(joined(said)), classes="r-lead")
        if not outcome.runs:
            return told + tag("p", words("Worked out exactly."), classes="r-muted")
        method = words(
            "Simulated with {runs:,} players, since it has too many states to work out exactly. "
            "So its figures stray a little by chance.",
            runs=outcome.runs,
        )
        return told + tag("p", method, classes="r-muted")

    def _chance(self, solved: Solved) -> Markup:
        words, outcome = self.words, solved.outcome
        chances = {
            words("You said"): words.of(numeric(f"{solved.guess:g}%")),
            words("Simulated") if outcome.runs else words("The truth"): words.of(
                chance_text(outcome.p_goal, 1)
            ),
            words("The ceiling"): words.of(chance_text(self.activity.ceiling, 1)),
        }
        why = tag("p", words.of(remarks.why_above(self.activity, solved)))
        return tag("h3", words("Its chance of reaching the goal")) + figures(chances) + why

    def _form(self, typed: Mapping[str, str], failed: bool) -> Markup:
        words = self.words
        about = tag("h2", words.of(self.activity.title)) + tag("p", words.of(self.activity.brief(0)))
        about += tag(
            "p",
            words("For several bets, write “{example}”.", example=spread_example(self.rules)),
            classes="r-muted",
        )
        if failed:
            about += tag(
                "p", words("That system could not be worked out. Try a simpler one."), classes="r-lead"
            )
        fields = _fields(self.rules, words, tuple(_filled_in(self.rules, typed, words).items()))
        asked = tag("p", words("How many in 100 would reach the goal?"))
        hint = words("A number, {least:,} to {most:,}", least=0, most=100)
        answer = plain.field(words("Your answer"), "answer", placeholder=hint, inputmode="decimal")
        form = parts.form("submit", words("Lock in my answer"), fields, asked, answer, drafts=True)
        return parts.card(parts.stack(about), form, classes="r-inventing")


@lru_cache(maxsize=4)
def _form_fields(rules: Rules) -> dict[str, FormField]:
    """The Lab's fields, as a phone has them.

    The goal is the whole class's. The stop-loss moves up beside the first stake, to save a row.
    """
    fields = own_fields(rules)
    return {key: fields[key] for key in ("bets", "first_stake", "stop_loss", *fields) if key != "goal"}


def _filled_in(rules: Rules, typed: Mapping[str, str], words: Words) -> dict[str, str]:
    return {key: typed.get(key, words.of(field.default)) for key, field in _form_fields(rules).items()}


def _recipe(rules: Rules, typed: Mapping[str, str], words: Words) -> Recipe:
    check_playable(recipe := read_recipe(typed, rules, words), rules)
    return recipe


@lru_cache(maxsize=2048)
def _fields(rules: Rules, words: Words, entries: tuple[tuple[str, str], ...]) -> Markup:
    """The fields and their read-back. Cached, since every form is drawn again when anybody sends theirs."""
    typed, controls = dict(entries), []
    for key, field in _form_fields(rules).items():
        label = words.of(field.label)
        if not in_use(key, typed):
            continue
        if field.choices:
            options = [(words.of(name), value) for name, value in field.choices]
            controls.append(plain.menu(label, key, options, typed[key]))
        else:
            keys = "numeric" if field.numeric else "text"
            hint = words.of(field.placeholder)
            controls.append(plain.field(label, key, typed[key], placeholder=hint, inputmode=keys))
    try:
        said, classes = words.of(_recipe(rules, typed, words).sentence(rules)), "r-read-back"
    except RouletteError as refusal:
        said, classes = words.of(refusal), "r-read-back r-drop"
    return fragment(
        tag("div", controls, classes="r-system-fields", id="system-fields"),
        tag("div", tag("p", said, classes=classes), id="read-back", aria_live="polite"),
    )
