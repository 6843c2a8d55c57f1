"""`SamplingExplorer`: one sample, then ten, then a thousand, from any bet or box of tickets."""

import re
from typing import NamedTuple

from roulette.errors import RouletteError, refused
from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, unknown_action
from roulette.lessons.explorers.explorer import Explorer, standing_alert, typed_text
from roulette.lessons.units.sampling import results
from roulette.lessons.units.sampling.dot_plot import picture
from roulette.lessons.units.sampling.sampler import Sampler, Samples, Side
from roulette.lessons.units.sampling.settings import (
    FIRST_BET,
    STATISTICS,
    SampleSettings,
    sampler_for,
    samples_from,
)
from roulette.lessons.units.sampling.tickets import HOW_TO_TYPE, MAX_LENGTH
from roulette.rules.names import shown
from roulette.text.markup import Markup, fragment, tag
from roulette.text.messages import joined, message
from roulette.text.words import Words
from roulette.ui import plain

MORE_SAMPLES = (1, 10, 1000)
MOST_SAMPLES = 100_000
FIELD_LENGTH = MAX_LENGTH + 1  # so that a paste which the field cuts short is refused
SIDES: dict[Side, str] = {
    "left": message("Left tail"),
    "both": message("Both tails"),
    "right": message("Right tail"),
}


class Sampling(NamedTuple):
    """The explorer's state. It keeps only the seed and the number of its samples, which give them again."""

    settings: SampleSettings
    side: Side = "right"
    cut: int = 0  # this and the `span` are in the sampler's places
    span: tuple[int, int] = (0, 0)  # what the axis shows even with no samples
    drawn: int = 0
    seed: str = ""

    @property
    def samples(self) -> Samples:
        return samples_from(self.settings, self.drawn, self.seed)

    @property
    def axis(self) -> tuple[int, int]:
        return _widened(self.span, *self.samples.counts)


class SamplingExplorer(Explorer[Sampling]):
    """Samples never outlive the settings that they were drawn with."""

    def __init__(self, title: str, size: int, cut_level: float) -> None:
        self.title, self._size, self._cut_level = title, size, cut_level

    def start(self, seed: str) -> Sampling:
        return self._cleared(SampleSettings(str(self._size)), "right")

    def update(self, state: Sampling, action: Action) -> Sampling:
        match action.name:
            case "settings":
                return self._with_settings(state, _read_settings(state.settings, action))
            case "clear":
                return self._cleared(state.settings, state.side)
            case "draw" if _problem(state.settings):
                return state  # whose view says what is wrong
            case "draw":
                drawn = state.drawn + MORE_SAMPLES[action.place("value", len(MORE_SAMPLES))]
                if drawn > MOST_SAMPLES:
                    raise refused("{most:,} samples are plenty. Clear them to go on.", most=MOST_SAMPLES)
                return state._replace(drawn=drawn, seed=state.seed if state.drawn else action.seed)
            case "side":
                return state._replace(side=list(SIDES)[action.place("value", len(SIDES))])
            case "type cut":
                cut = sampler_for(state.settings).typed_cut(
                    action.field("cut"), state.side, action.words.number_format
                )
                return state._replace(cut=cut, span=_widened(state.span, cut))
            case "move cut" if re.fullmatch("-?[0-9]{1,9}", action.field("place")):
                low, high = state.axis
                return state._replace(cut=min(max(int(action.field("place")), low), high))
        raise unknown_action()

    def view(self, state: Sampling, words: Words) -> Markup:
        problem = _problem(state.settings)
        return fragment(
            _settings_row(state.settings, words),
            controls.alert(),
            standing_alert(words.of(problem or "")),
            not problem and _samples_view(state, sampler_for(state.settings), words),
        )

    def _cleared(self, settings: SampleSettings, side: Side) -> Sampling:
        if _problem(settings):
            return Sampling(settings, side)
        sampler = sampler_for(settings)
        return Sampling(settings, side, sampler.quantile(self._cut_level), sampler.span())

    def _with_settings(self, state: Sampling, settings: SampleSettings) -> Sampling:
        """At a new size the axis of a mean does not close in, so a narrower distribution looks narrower."""
        before = state.settings._replace(words=settings.words)
        if settings == before:
            return state
        cleared = self._cleared(settings, state.side)
        only_resized = settings == before._replace(size=settings.size)
        if not only_resized or settings.statistic.summed or _problem(settings) or _problem(state.settings):
            return cleared
        old, new = sampler_for(state.settings), sampler_for(settings)
        ends = (round(new.place(old.value(end))) for end in state.axis)
        return cleared._replace(span=_widened(cleared.span, *ends))


def _read_settings(before: SampleSettings, action: Action) -> SampleSettings:
    """Of the bet and the tickets, only one has a field on the page. The other keeps its text."""
    typed = {
        name: typed_text(action, name, FIELD_LENGTH)
        for name in ("size", "bet", "tickets")
        if name in action.fields
    }
    bet = typed.get("bet", before.bet)
    return SampleSettings(
        typed.get("size", before.size),
        action.place("statistic", len(STATISTICS)),
        FIRST_BET if bet == action.words.of(shown(FIRST_BET)) else bet,
        typed.get("tickets", before.tickets),
        action.words,
    )


def _problem(settings: SampleSettings) -> RouletteError | None:
    try:
        sampler_for(settings)
    except RouletteError as error:
        return error
    return None


def _widened(span: tuple[int, int], *places: int) -> tuple[int, int]:
    return min(*span, *places), max(*span, *places)


def _settings_row(settings: SampleSettings, words: Words) -> Markup:
    def field(label: str, name: str, text: str, classes: str, keyboard: str | None = None) -> Markup:
        return plain.field(
            label, name, text, classes, maxlength=FIELD_LENGTH, inputmode=keyboard, data_on_change="settings"
        )

    statistics = [(words.of(each.name), str(place)) for place, each in enumerate(STATISTICS)]
    chosen = str(settings.statistic_place)
    bet = words.of(shown(FIRST_BET)) if settings.bet == FIRST_BET else settings.bet
    draws = (
        controls.button(
            words("Draw {samples:,}", samples=samples),
            "draw",
            "r-repeats" if place else "r-repeats r-primary",
            value=place,
        )
        for place, samples in enumerate(MORE_SAMPLES)
    )
    return plain.row(
        plain.menu(
            words("Statistic"), "statistic", statistics, chosen, "r-statistic", data_on_change="settings"
        ),
        field(words("Bet to sample"), "bet", bet, "r-source")
        if settings.statistic.of_bet
        else field(words("Tickets in the box"), "tickets", settings.tickets, "r-source"),
        field(words("Sample size"), "size", settings.size, "r-brief", "numeric"),
        plain.row(draws, controls.button(words("Clear"), "clear", "r-quiet"), classes="r-draws"),
        classes="r-lesson-controls",
    )


def _samples_view(state: Sampling, sampler: Sampler, words: Words) -> Markup:
    samples, statistic, tails = state.samples, state.settings.statistic, sampler.tails(state.cut, state.side)
    contents = joined([results.box_contents(sampler), "" if statistic.of_bet else HOW_TO_TYPE])
    plot = picture(sampler, samples, *state.axis, state.cut, tails, words) | {
        "name": words("Cut-off on the picture"),
        "text": words.of(statistic.axis),
        "finding": words.of(results.finding(sampler, samples)),
    }
    sides = [words.of(name) for name in SIDES.values()]
    return tag("p", words.of(contents), classes="r-muted") + plain.column(
        results.summary_figures(sampler, samples, words),
        controls.scripted("r-dot-plot", plot),
        controls.remark(words.of(results.tally(sampler, samples, tails))),
        plain.row(
            controls.choices(sides, "side", list(SIDES).index(state.side)),
            plain.field(words("Cut-off"), "cut", plot["label"], "r-brief", data_on_change="type cut"),
            classes="r-lesson-controls",
        ),
        controls.alert(),
        results.latest_sample(sampler, samples, words),
        classes="r-samples",
    )
