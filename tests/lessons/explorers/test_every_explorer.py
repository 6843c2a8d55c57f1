"""What holds for every explorer, whatever a student presses and whatever a browser sends."""

import json
import pickle
import random
import re
import subprocess
import sys
from contextlib import suppress
from functools import cache

import pytest
from bs4 import BeautifulSoup

from roulette import RouletteError
from roulette.lessons.blocks.block import Action
from roulette.lessons.catalogue import LESSONS, find_explorer
from roulette.text.markup import Markup
from roulette.text.words import Words
from tests.lessons.driving import text_of
from tests.wording_check import casino_words

NAMES = [name for lesson in LESSONS for name in lesson.explorers]
CASINO, NEUTRAL = Words(), Words(neutral=True)
TYPED = ["17", "0.5", "40", "1 2 2.5", "RB" * 30, ""]
JUNK = [
    "",
    "-1",
    "1.5",
    "٣",
    "²",
    "nan",
    "1e9",
    "999999999",
    "9" * 5000,
    "<i id=junk>",
    '"><i id=junk>',
    "{0}",
    "\0",
]
PRESSES = 12


def offered(view, choose):
    """An action for each control in the view, with a value that a student could give it."""
    soup = BeautifulSoup(view, "html.parser")
    for wheel in (json.loads(each["data-json"]) for each in soup.select("r-wheel")):
        if wheel["seconds"]:  # nothing else can be done while it turns
            return [("stopped", {"turn": str(wheel["turn"])})]
    fields = {each["name"]: each.get("value", "") for each in soup.select("input")}
    fields |= {each["name"]: each.select_one("[selected]")["value"] for each in soup.select("select")}
    actions = [(each["data-action"], {"value": each.get("value", "")}) for each in soup.select("button")]
    for control in soup.select("input, select"):
        values = [option["value"] for option in control.select("option")] or {
            "range": [str(place) for place in range(int(control.get("max", 0)) + 1)],
            "checkbox": ["on", ""],
            "text": TYPED,
        }[control["type"]]
        name = control.get("data-on-input") or control["data-on-change"]
        actions.append((name, {control["name"]: choose(values)}))
    if soup.select("r-dot-plot"):
        actions.append(("move cut", {"place": str(choose(range(100)))}))
    return [(name, fields | given) for name, given in actions]


@cache
def played(name):
    """Each state that some random presses lead through, with its view and the action taken from it."""
    explorer, chance, steps = find_explorer(name), random.Random(name), []
    state, waiting = explorer.start("first"), []
    for press in range(PRESSES):
        view = explorer.view(state, CASINO)
        actions = offered(view, chance.choice)
        waiting = waiting or chance.sample(range(len(actions)), len(actions))  # so each control gets a turn
        action = Action(*actions[waiting.pop() % len(actions)], seed=f"press {press}")
        steps.append((state, view, action))
        with suppress(RouletteError):
            state = explorer.update(state, action)
    return steps


def outcome(explorer, state, action):
    try:
        return explorer.update(state, action)
    except RouletteError as error:
        return str(error)


def findings_in(view):
    soup = BeautifulSoup(view, "html.parser")
    of_dot_plots = (json.loads(each["data-json"])["finding"] for each in soup.select("r-dot-plot"))
    return (*(each["aria-label"] for each in soup.select("r-plot, .r-clue-board")), *of_dot_plots)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
def test_a_state_is_a_small_value_and_update_and_view_are_pure(name):
    explorer, steps = find_explorer(name), played(name)
    assert explorer.start("first") == steps[0][0] and len({state for state, _, _ in steps}) > 1
    for state, view, action in steps:
        copy = pickle.loads(pickled := pickle.dumps(state))
        assert outcome(explorer, state, action) == outcome(explorer, copy, action)
        assert copy == state and hash(copy) == hash(state) and len(pickled) < 1000
        assert isinstance(view, Markup) and explorer.view(copy, CASINO) == view
        assert len(view.encode()) < 60_000


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
def test_junk_is_refused_or_leads_to_a_state_that_can_be_shown(name):
    explorer, shown = find_explorer(name), set()
    for state, _, action in played(name):
        for junk in JUNK:
            with pytest.raises(RouletteError, match="could not be read"):
                explorer.update(state, action._replace(name=junk))
            spoilt = [{}, *({**action.fields, field: junk} for field in action.fields)]
            for fields in spoilt:
                after = outcome(explorer, state, action._replace(fields=fields))
                if not isinstance(after, str) and after not in shown:
                    shown.add(after)
                    assert "<i id" not in explorer.view(after, CASINO)


@pytest.mark.parametrize("name", NAMES)
def test_the_neutral_form_has_no_casino_word(name):
    explorer = find_explorer(name)
    assert casino_words(NEUTRAL.of(explorer.title)) == []
    for state in {state for state, _, _ in played(name)[::2]}:
        view = explorer.view(state, NEUTRAL)
        assert casino_words(" ".join([text_of(view), *findings_in(view)])) == []


@pytest.mark.parametrize("name", [name for name in NAMES if name not in ("orders", "own spins")])  # no charts
def test_each_chart_gives_a_finding_in_figures_that_follows_the_settings(name):
    found = {findings_in(view) for _, view, _ in played(name)} - {()}
    for of_one_chart in zip(*found, strict=True):
        assert len({finding for finding in of_one_chart if re.search(r"\d", finding)}) > 1
    assert found


@pytest.mark.slow
def test_no_explorer_needs_widgets_and_only_those_of_the_fair_wheel_need_scipy():
    program = """
import sys
missing = "ipywidgets", "anywidget", "roulette.ui.kit", "roulette.ui.context", "scipy"
sys.modules.update(dict.fromkeys(missing))
from roulette import RouletteError
from roulette.lessons.catalogue import LESSONS, find_explorer
from roulette.text.words import Words
for name in (name for lesson in LESSONS for name in lesson.explorers):
    explorer = find_explorer(name)
    try:
        explorer.view(explorer.start("1"), Words())
    except RouletteError:
        print(name)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stderr, done.stdout.split()) == ("", ["inspection", "chi-square", "hottest"])
