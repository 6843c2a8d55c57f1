"""The answer to a question about systems: conclusions, charts and figures."""

from functools import reduce

from roulette.experiments.scenario import stop_loss_floor
from roulette.text.markup import Markup, tag
from roulette.text.messages import joined, message, plural
from roulette.text.numbers import chance_text
from roulette.text.spreadsheet import Rows
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.charts.answers import duration_chart, fan_chart, fan_to_draw, final_chart
from roulette.ui.charts.summaries import duration_summary, fan_summary, final_summary
from roulette.ui.charts.theme import SERIES
from roulette.ui.kit.plot import Plot
from roulette.ui.lab.entries import YOUR_OWN
from roulette.ui.lab.figures import figures_rows, figures_table
from roulette.ui.lab.findings import Comparison, Findings, SystemFinding
from roulette.ui.lab.view import figures_download


class ResultsPanel(kit.Box):
    """The Lab's conclusions, charts and figures.

    It keeps the last answer, under its own question, until the next one starts to arrive.
    """

    def __init__(self, words: Words) -> None:
        self._words = words
        self._found: Findings | None = None
        self._charted = kit.Choice([], 0)
        self._summary, self._figures, self._ends_heading = kit.html(), kit.html(), kit.html()
        self._picker = kit.row(self._charted)
        self._fan = Plot(height="24em", file_name="runs", words=words)
        self._ends = Plot(height="24em", file_name="final", words=words)
        self._measure = kit.Choice(
            [(words("Final cash"), "cash"), (words("Duration"), "spins")], "cash", self._draw
        )
        charts = kit.Box(
            kit.column(kit.row(kit.heading(words("Balances, spin by spin"), 3)), self._fan),
            kit.column(kit.row(self._ends_heading, self._measure), self._ends),
            classes="r-lab-charts",
        )
        super().__init__(
            kit.card(self._summary, classes="r-lab-summary"),
            kit.card(self._picker, charts),
            kit.card(self._figures, figures_download(words, self._sheet)),
            classes="r-lab-results r-hidden",
        )

    def present(self, found: Findings) -> None:
        before, self._found = self._found, found
        self._summary.value = _summary(found, self._words)
        if before and before.systems is found.systems:
            return
        self._figures.value = figures_table(found, self._words)
        options = [
            (self._words("Chart {system}", system=finding.entry.title), number)
            for number, finding in enumerate(found.systems)
        ]
        self._charted = kit.Choice(options, self._charted.value if len(options) > 1 else 0, self._draw)
        self._picker.show(self._charted)
        kit.set_visible(self._picker, len(options) > 1)
        if len(options) == 1:
            self._draw()
        kit.set_visible(self, True)

    def _draw(self) -> None:
        if not self._found:
            return
        words, colour = self._words, SERIES[self._charted.value]
        finding = self._found.systems[self._charted.value]
        name, exact, simulated = finding.entry.title, finding.exact, finding.simulated
        fan = fan_summary(fan_to_draw(simulated, exact), self._found.asked.rules.spec.currency)
        self._fan.figure = fan_chart(simulated, exact, words, colour)
        self._fan.summary = words("{name}: balances, spin by spin. {finding}", name=name, finding=fan)
        if self._measure.value == "cash":
            heading, chart = words("Where the runs end"), final_chart(simulated, exact, words, colour)
            ends = final_summary(finding.best)
        else:
            heading = words("How long the runs last")
            chart = duration_chart(simulated.duration, finding.exact_duration, words, colour)
            method = finding.best.method if finding.exact_duration else simulated.method
            lengths = duration_summary(finding.exact_duration or simulated.duration)
            ends = joined([method, lengths], ". ")
        said = words.of(joined([name, heading, ends], ". "))
        self._ends_heading.value = tag("h3", heading)
        self._ends.figure, self._ends.summary = chart, said

    def _sheet(self) -> tuple[str, Rows] | None:
        return self._found and ("lab", figures_rows(self._found, self._words))


def _summary(found: Findings, words: Words) -> Markup:
    asked = found.asked
    bets = {entry.bet for entry in asked.entries}
    place = {"table": asked.rules.title, "range": _range(asked)}
    if shared := len(bets) == 1 and all(bets):
        heading = words("On {bet} at the {table} table, {range}", bet=min(bets), **place)
    else:
        heading = words("At the {table} table, {range}", **place)
    markup = tag("h2", heading)
    if asked.stop_loss:
        note = words(
            "A stop-loss can be overshot: it is checked between spins, and no stake is cut down to fit it."
        )
        markup += tag("p", note, classes="r-muted")
    for number, finding in enumerate(found.systems):
        title, habit, *_ = entry = finding.entry
        if entry.bet and not shared and title is not YOUR_OWN[0]:  # whose habit names its bets
            habit = message("{habit}; on {bet}", habit=habit, bet=entry.bet)
        caveats = joined([_overshoot(finding, asked), _caveats(finding, asked.runs)])
        markup += _conclusion(words, f"seat-{number}", title, habit, finding.best.conclusion, caveats)
    if found.ceiling is not None:
        best, within_spins = found.ceiling
        terms = message("the best that any system can do on these terms, with any one spot a spin")
        if asked.spins and not within_spins:
            terms = message("the best that any system can do, with one spot a spin and no limit on spins")
        passed = any(each.exact and each.exact.p_goal > best + 1e-9 for each in found.systems)
        caveat = message("A system that covers several spots at once can pass it.") if passed else ""
        markup += _conclusion(words, "ink", message("The ceiling"), terms, _ceiling(found, best), caveat)
    elif found.no_ceiling:
        markup += _conclusion(
            words, "ink", message("The ceiling"), message("not worked out"), "", found.no_ceiling
        )
    return markup


def _range(asked: Comparison) -> str:
    money = asked.rules.money
    text = message("from {start}", start=money(asked.bankroll))
    if asked.goal:
        text = message("from {start} to {goal}", start=money(asked.bankroll), goal=money(asked.goal))
    if asked.spins:
        text = plural(
            "{range} in at most {count} spin", "{range} in at most {count:,} spins", asked.spins, range=text
        )
    if asked.stop_loss:
        text = message("{range}, with a stop-loss of {loss}", range=text, loss=money(asked.stop_loss))
    return text


def _overshoot(finding: SystemFinding, asked: Comparison) -> str:
    """How often a system loses more than the stop-loss, if it ever does."""
    floor = stop_loss_floor(asked.bankroll, asked.stop_loss)
    if not floor or not (chance := float(finding.best.final.probability(lambda cash: cash < floor))):
        return ""
    values = {"loss": asked.rules.money(asked.bankroll - floor), "chance": chance_text(chance)}
    if finding.exact:
        return message("The chance of losing more than the stop-loss of {loss} is {chance}.", **values)
    return message("The share of simulated runs that lost more than {loss} is {chance}.", **values)


def _caveats(finding: SystemFinding, runs: int) -> str:
    method = finding.simulated.method
    if finding.exact is None:
        return joined([finding.unsolved, message("{method}.", method=method)])
    fewer = finding.simulated.unfinished or finding.simulated.runs != runs
    beside = message("This is exact. Beside it below: {method}.", method=method) if fewer else ""
    return joined([beside, finding.unsolved])


def _ceiling(found: Findings, ceiling: float) -> str:
    each = []
    for finding in found.systems:
        chance = finding.best.p_goal
        said = chance_text(chance) if finding.exact else message("about {share:.1%}", share=chance)
        each.append(message("{system}: {chance}", system=finding.entry.title, chance=said))
    return message(
        "The chance of reaching {goal} is at most {ceiling}. {chances}.",
        goal=found.asked.rules.money(found.asked.goal or 0),
        ceiling=chance_text(ceiling),
        chances=reduce(lambda first, second: message("{first}; {second}", first=first, second=second), each),
    )


def _conclusion(words: Words, colour: str, *texts: str) -> Markup:
    name, aside, sentence, caveat = map(words.of, texts)
    return tag(
        "div",
        tag("p", tag("b", name), " ", tag("span", aside, classes="r-muted")),
        tag("p", sentence, classes="r-lead"),
        tag("p", caveat, classes="r-muted"),
        classes="r-lab-conclusion",
        style=f"--series: var(--r-{colour})",
    )
