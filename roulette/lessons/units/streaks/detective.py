"""`Detective`: the student makes up a sequence of colours, and is told whether it passes for real."""

from typing import NamedTuple

from roulette.errors import RouletteError
from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, unknown_action
from roulette.lessons.explorers import charts, findings, trials
from roulette.lessons.explorers.explorer import Explorer, Results, standing_alert, typed_text
from roulette.lessons.units.streaks import sequences
from roulette.text.markup import Markup, fragment, tag
from roulette.text.messages import message
from roulette.text.words import Words
from roulette.ui import plain
from roulette.ui.charts.distributions import distribution_chart

AIM = 100
FIELD_LENGTH = sequences.MOST_TYPED + 1  # so that a paste which the field cuts short is refused


class TypedSequence(NamedTuple):
    text: str = ""
    examining: bool = False  # once asked for, the examination follows the text until that is cleared


class Detective(Explorer[TypedSequence]):
    title = message("Can you fool the detective?")

    def start(self, seed: str) -> TypedSequence:
        return TypedSequence()

    def update(self, state: TypedSequence, action: Action) -> TypedSequence:
        letters = list(sequences.letters_shown(action.words).values())
        match action.name:
            case "type":
                text = typed_text(action, "sequence", FIELD_LENGTH)
                return TypedSequence(text, state.examining and bool(text))
            case "add":  # to the state's text, because the field lags behind quick taps
                letter = letters[action.place("value", len(letters))]
                return state._replace(text=(state.text + letter)[:FIELD_LENGTH])
            case "examine":
                return state._replace(examining=True)
            case "real":
                spins = trials.generator(action.seed).choice(letters, AIM)
                return TypedSequence("".join(spins), examining=True)
            case "clear":
                return TypedSequence()
        raise unknown_action()

    def view(self, state: TypedSequence, words: Words) -> Markup:
        beads, case, problem = None, None, ""
        try:
            letters = sequences.read(state.text, words)
            beads = _beads(letters, words)
            case = sequences.Case(letters) if state.examining else None
        except RouletteError as error:
            problem = words.of(error)
        return fragment(
            plain.field(
                words("Your sequence of R and B"),
                "sequence",
                state.text,
                placeholder="{R}{B}{B}{R}…".format(**sequences.letters_shown(words)),
                maxlength=FIELD_LENGTH,
                data_on_input="type",
                data_on_enter="examine",
            ),
            plain.row(
                controls.button(words("Red"), "add", "r-repeats r-colour-key r-red", value=0),
                controls.button(words("Black"), "add", "r-repeats r-colour-key r-black", value=1),
                controls.button(words("Examine it"), "examine", "r-primary"),
                controls.button(words("Use real spins"), "real"),
                controls.button(words("Clear"), "clear", "r-quiet"),
            ),
            beads,
            controls.alert(),
            standing_alert(problem),
            controls.remark(words.of(case.verdict) if case else ""),
            _evidence(case, words).html(words, "15em") if case else None,
        )


def _beads(letters: str, words: Words) -> Markup:
    shown = sequences.letters_shown(words)
    bead = {
        letter: tag("span", shown[letter], classes=f"r-{colour}")
        for letter, colour in sequences.COLOURS.items()
    }
    return tag(
        "div",
        tag("p", map(bead.get, letters), classes="r-beads", aria_hidden="true"),
        tag("p", words("{typed} so far. Aim for {aim}.", typed=len(letters), aim=AIM), classes="r-muted"),
        data_key="beads",
    )


def _evidence(case: sequences.Case, words: Words) -> Results:
    pictures = {}
    for clue, real, yours in (
        (words("Number of runs"), case.real_runs, case.runs),
        (words("Longest run"), case.real_longest, case.longest),
    ):
        finding = words(
            "{clue}, in real sequences of this length. {spread} Yours is {yours}.",
            clue=clue,
            spread=findings.spread(real),
            yours=yours,
        )
        bars = distribution_chart(real, clue, name=words("Real spins"), words=words, include=[yours])
        pictures[finding] = charts.with_mark(bars, yours, words("Yours"))
    figures = {
        words("Your runs"): str(case.runs),
        words("Typical"): str(case.real_runs.quantile(0.5)),
        words("Your longest run"): str(case.longest),
        words("Typical longest"): str(case.real_longest.quantile(0.5)),
    }
    return Results(figures, pictures)
