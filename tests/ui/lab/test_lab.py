import re
import subprocess
import sys

import ipywidgets as widgets
import pytest

from roulette import RouletteError, Rules, lab, systems
from roulette.rules.table import PRESETS
from roulette.ui.kit.plot import Plot
from roulette.ui.lab.unsent import UnsentText
from tests.classroom.screens import tree
from tests.text.pseudo import english_words
from tests.ui.lab.page import Page
from tests.wording_check import casino_words


@pytest.fixture
def page():
    return Page()


def test_the_default_question_is_answered_unasked(page):
    assert "You end ahead 45% of the time, and lose $13.76 on average: 2.70% of all" in page.text
    fan, final = (plot.figure["data"] for plot in page.shown(Plot))
    assert fan[-1]["y"][-1] == 86.24
    assert [sum(trace["y"]) for trace in final] == pytest.approx([1, 1])
    goal = page.download()[0]
    assert float(goal["exact"]) == pytest.approx(0.186407, abs=1e-6)
    assert abs(float(goal["simulated"]) - 0.186407) < 5 * float(goal["standard error"])


def test_the_default_question_loads_no_heavy_library():
    code = (
        "import sys, threading, roulette; threading.Thread.start = None; lab = roulette.lab()\n"
        "assert 'roulette.experiments.simulation.engine' in sys.modules\n"
        "print({'scipy', 'numba', 'pandas', 'plotly'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def test_the_settings_reach_the_engines(page):
    page.control("Table").value = "american"
    page.ask(Most_spins="", Table_limit="20", Over_the_limit="reset", Simulated_runs=1000)
    assert float(page.download()[0]["exact"]) == pytest.approx(0.1489036769)


@pytest.mark.slow
def test_four_systems_at_most_and_one_out_of_exact_reach(page):
    page.click("Flat", "Labouchère", "Bold play", "Paroli")
    assert "up to 4" in page.alert
    page.ask(Starting_cash="1,000", Goal="1100")
    assert "too many to solve exactly. Simulated (10,000 runs)." in page.text
    assert page.text.count("In this simulation") == 1
    page.click("Chart Labouchère")
    assert [trace["name"] for trace in page.shown(Plot)[1].figure["data"]] == ["Simulated"]
    assert {row["system"] for row in page.download() if row["exact"]} == {"Martingale", "Flat", "Bold"}


@pytest.mark.parametrize(
    ("toggles", "fields", "cause"),
    [
        (["Martingale"], {}, "at least one system"),
        (["Bold play"], {"Goal": ""}, "needs a goal"),
        (["Proportional"], {"Proportional’s_share": "kelly"}, "does not favour"),
        ([], {"Stop-loss": "-5"}, "at least 1"),
        ([], {"Goal": "100"}, "above the starting cash"),
        ([], {"Most_spins": "10001"}, "at most 10,000"),
        ([], {"Starting_cash": "1,000,001"}, "at most 1,000,000"),
        ([], {"Goal": "1,000,001"}, "at most 1,000,000"),
        ([], {"Unit": "1.5"}, "whole number"),
        ([], {"Unit": "501"}, "The unit of $501 is over the table’s limit of $500."),
        ([], {"Unit": "21", "Table_limit": "20"}, "The unit of $21 is over the table’s limit of $20."),
        ([], {"Bet": "several bets", "Unit": "251"}, "puts $502 on one spot"),
        ([], {"Table_limit": "0"}, "at least 1"),
        ([], {"Bet": None}, "Choose something"),
    ],
)
def test_a_bad_question_is_refused_and_the_last_answer_stays(page, toggles, fields, cause):
    page.ask(*toggles, **fields)
    assert cause in page.alert
    assert "$13.76" in page.text and "Done." not in page.text


def test_kelly_at_a_table_that_favours_the_player():
    page = Page(Rules.load("outlast", numbers=10))
    page.ask("Martingale", "Proportional", **{"Proportional’s_share": "kelly"})
    assert "and gain $" in page.text


def test_changing_the_table_keeps_what_was_typed():
    page = Page()
    typed = {"Starting cash": "60", "Goal": "90", "Unit": "10", "Bet": "voisins", "Table limit": "50"}
    page.fill(**typed, Simulated_runs=100)
    for table, refusal in (("american", "voisins"), ("chance", "voisins"), ("french", "")):
        page.fill(Table=table)
        assert {name: page.control(name).value for name in typed} == typed
        assert refusal in page.alert if refusal else page.alert == ""
    assert "On voisins at the French table, from €60 to €90" in page.text


def test_what_was_not_typed_follows_the_table(page):
    page.fill(Simulated_runs=100, Table="outlast")
    assert [page.control(name).value for name in ("Starting cash", "Goal", "Bet")] == ["20", "40", "17"]
    page.fill(Table="french")
    assert [page.control(name).value for name in ("Starting cash", "Unit", "Bet")] == ["100", "2", "red"]


def test_a_bet_that_never_fits_is_not_called_breaking_even(page):
    page.ask(Bet="voisins", Starting_cash="5")
    assert "break even" not in page.text
    assert "$9" in page.text


def test_a_stop_loss_ends_a_martingale_after_three_losses(page):
    page.ask(Starting_cash="50", Goal="51", **{"Stop-loss": "7"})
    assert page.exact("Reaches the goal") == pytest.approx(1 - (19 / 37) ** 3)
    assert "with a stop-loss of $7" in page.text
    assert "more than the stop-loss" not in page.text  # 1 + 2 + 4 is exactly 7


def test_the_lab_says_how_often_a_stop_loss_is_overshot(page):
    assert "overshot" not in page.text
    page.ask(Starting_cash="50", Goal="51", Simulated_runs=100, **{"Stop-loss": "4"})
    assert "A stop-loss can be overshot" in page.text
    assert f"more than the stop-loss of $4 is {(19 / 37) ** 3:.2%}." in page.text


def test_a_unit_may_be_the_limit_itself(page):
    page.ask(Unit="20", Table_limit="20", Most_spins="1", Simulated_runs=100)
    assert (page.alert, page.exact("Mean total staked")) == ("", pytest.approx(20))


def test_the_download_has_the_durations_and_each_systems_rules(page):
    page.fill(Starting_cash="50", Goal="51", Simulated_runs=100)
    page.ask("Your own", "Proportional")
    rows = {(row["system"], row["figure"]): row for row in page.download()}
    # The first win ends a Martingale's run: (19/37)^n passes 1/2 at 2 spins, and 1/10 at 4.
    assert [page.exact("Median spins"), page.exact("Nine in ten are over by spin")] == [2, 4]
    assert rows["Martingale", "Median spins"]["simulated"] in ("1", "2")
    assert {name: row["rules"] for (name, _), row in rows.items()} == {
        "Martingale": "doubles after a loss",
        "Your own": "Bet $1 on red. After a win, go back to $1. After a loss, multiply the stake by 2.",
        "Proportional": "10% of the cash at each spin",
    }
    assert ",".join(row := page.download()[0]) == (
        "system,figure,exact,simulated,standard error,runs,seed,table,bet,unit,starting cash,goal,"
        "most spins,limit,short of cash,over the limit,stop-loss,ceiling,rules"
    )
    assert row["table"] == "european"


def test_a_classic_system_takes_several_bets(page):
    page.fill(Bet="several bets")
    page.ask("Martingale", "Flat", Units_on_each="14 on high, 5 on 13-18, 1 on 0", Most_spins="1")
    assert page.exact("Mean loss", "Flat") == pytest.approx(20 / 37)


def test_play_until_ruin_has_a_duration(page):
    fields = {"Bet": "dozen 1", "Starting_cash": "10", "Unit": "10", "Simulated_runs": 100}
    page.ask("Martingale", "Flat", Goal="", Most_spins="", **fields)
    assert page.exact("Mean spins", "Flat") == pytest.approx(37, abs=0.01)
    assert page.text.split("Median spins")[1].split()[0] == "1"
    page.click("Duration")
    assert "How long the runs last" in page.text
    assert page.shown(Plot)[1].figure["layout"]["xaxis"]["title"]["text"].startswith("Spins played")


def test_the_ceiling_stands_beside_the_systems_while_there_is_a_goal(page):
    assert "The chance of reaching $200 is at most 48.97%. Martingale: 18.64%." in page.text
    assert float(page.download()[0]["ceiling"]) == pytest.approx(0.489717, abs=1e-6)
    page.ask(Goal="900,000", Simulated_runs=100)
    assert (page.alert, "The ceiling" in page.text, "is at most" in page.text) == ("", True, False)
    page.ask(Goal="")
    assert "ceiling" not in page.text


@pytest.mark.slow
def test_the_ceiling_keeps_to_the_stop_loss_the_limit_and_the_spins(page, monkeypatch):
    page.ask(Goal="150", Simulated_runs=100)
    assert "is at most 65.56%" in page.text
    page.ask(**{"Stop-loss": "40"})
    assert "is at most 65.34%" in page.text
    page.ask(Most_spins="1")  # $100 on a bet that pays 1 to 1 wins most often
    assert "is at most 48.65%" in page.text and "no limit on spins" not in page.text
    page.ask(Table_limit="25")  # a dozen
    assert float(page.download()[0]["ceiling"]) == pytest.approx(12 / 37)
    monkeypatch.setattr("roulette.play.last_spin.MAX_WORK", 0)
    page.ask(Most_spins="2", Table_limit="")
    assert "is at most 65.34%" in page.text and "no limit on spins" in page.text


@pytest.mark.slow
def test_the_largest_amounts_spins_runs_and_ceiling(page):
    most = dict.fromkeys(("Starting_cash", "Unit", "Table_limit", "Stop-loss"), "1,000,000")
    page.ask(Goal="", Most_spins="1", **most)
    assert page.exact("Mean loss") == pytest.approx(1_000_000 / 37)
    page.ask(Starting_cash="500,000", Goal="1,000,000", Most_spins="10,000")
    assert page.exact("Reaches the goal") == pytest.approx(18 / 37)
    page.ask("Martingale", "Flat", Starting_cash="1000", Unit="1", Goal="", Table_limit="")
    assert (page.alert, page.download()[0]["runs"]) == ("", "100000")
    assert page.exact("Mean spins", "Flat") == pytest.approx(10_000)
    page.ask(Goal="2000", Simulated_runs=100)
    assert "is at most 49.01%" in page.text
    page.ask(Goal="2001")
    assert "only for a goal of up to $2,000" in page.text


def test_your_own_is_read_back_as_it_is_typed(page):
    page.click("Martingale", "Your own")
    page.fill(Your_bets="2 on red, 1 on 17", After_a_loss="add", Wait_for_a_run_of="2", A_run_of_what="black")
    assert "Bet $2 on red, $1 on 17." in page.text
    assert "last 2 spins were all black" in page.text
    (unsent,) = (each for each in tree(page.root) if isinstance(each, UnsentText))
    for sent in ({"label": "First stake", "text": "3"}, {"label": "Nothing", "text": "1"}, {"label": []}, 7):
        unsent._handle_custom_msg(sent, [])
    assert "Bet $6 on red, $3 on 17." in page.text and "start = (3, 0)" in page.python
    assert page.control("First stake").value == "1"  # which a change here would write over the typing
    page.fill(First_stake="4")
    assert "Bet $8 on red, $4 on 17." in page.text


OWN_TABLE = 'name = "european"\npockets = [0, 1, 2]\n[colours]\nred = [1]\nblack = [2]\ngreen = [0]\n'


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "fields"),
    [
        ("european", {}),
        (
            "en-prison",
            {"Your_bets": "2 on red, 1 on 17", "After_a_loss": "add", "Wait_for_a_run_of": "2"}
            | {"Stop-loss": "40", "Table_limit": "20", "Over_the_limit": "reset", "Short_of_cash": "quit"}
            | {"Most_spins": "30", "Simulated_runs": 1000},
        ),
        ("american", {"Starting_cash": "6", "Goal": "", "Most_spins": "", "After_a_loss": "keep"}),
        (OWN_TABLE + "[payouts]\nnumber = 1", {"Most_spins": "9", "Simulated_runs": 100}),
    ],
    ids=["as it opens", "every field", "fewer runs than were asked for", "a teacher's table"],
)
def test_the_python_of_your_own_prints_the_labs_figures(table, fields, tmp_path):
    if table not in PRESETS:
        (path := tmp_path / "mine.toml").write_text(table)
        table = Rules.load(path)
        path.unlink()  # a student has only the script
    page = Page(table)
    page.ask("Martingale", "Your own", **fields)
    assert page.alert == ""
    (tmp_path / "mine.py").write_text(page.python, encoding="utf-8")
    printed = subprocess.run(
        [sys.executable, "-Xutf8", "mine.py"], cwd=tmp_path, capture_output=True, encoding="utf-8", check=True
    ).stdout
    figures = re.findall(r"^(?:  [pm]\w+ +|Median spins: |Nine in ten .*: )(.*)", printed, re.MULTILINE)
    shown = page.figures
    assert len(shown) == 11
    assert figures == [simulated for _, simulated in shown] + [exact for exact, _ in shown]


def test_the_python_has_a_seed_only_while_it_asks_what_was_answered(page):
    page.ask("Martingale", "Your own", Most_spins="5", Simulated_runs=100)
    assert f"simulate(runs=100, seed={page.download()[0]['seed']})" in page.python
    page.fill(First_stake="2")
    assert "simulate(runs=100)" in page.python


def test_your_own_starts_as_the_martingale_and_names_a_slip_at_once(page):
    page.ask("Your own", Simulated_runs=100)
    assert page.exact("Reaches the goal", "Your own") == pytest.approx(page.exact("Reaches the goal"))
    page.fill(Your_bets="rde")
    assert "Did you mean 'red'?" in page.text
    assert "class Mine" not in page.text


class Two(systems.System):
    def stake(self, state, turn):
        return 2


def test_systems_written_in_python_are_compared():
    page = Page(systems=[Two("black"), Two(17), systems.Flat("odd")])
    assert {row["system"] for row in page.download()} == {"Two", "Two 2", "Flat 2", "Martingale"}
    assert page.exact("Mean loss", "Two") == pytest.approx(page.exact("Mean total staked", "Two") / 37)
    assert "written in Python; on black" in page.text


def test_a_system_that_chooses_its_own_bets_is_not_said_to_bet_on_red():
    page = Page(systems=[systems.Best()])
    assert "At the European table" in page.text
    assert "doubles after a loss; on red" in page.text
    assert "written in Python; on" not in page.text


def test_a_slip_in_a_written_system_is_named():
    class Slip(Two):
        def update(self, state, result):
            return result.winnings

    assert "winnings" in Page(systems=[Slip()]).alert


@pytest.mark.parametrize("given", [[Two], "Two", 7, [Two()] * 13])
def test_only_systems_are_taken(given):
    with pytest.raises(RouletteError, match="system"):
        lab(systems=given)


@pytest.mark.slow
def test_without_scipy_the_simulation_answers_and_says_why(page, monkeypatch):
    for name in ["scipy", *(name for name in sys.modules if name.startswith("scipy."))]:
        monkeypatch.setitem(sys.modules, name, None)
    page.ask(Starting_cash="1000", Goal="1500", Most_spins="", Simulated_runs=100)
    assert page.alert == ""
    assert "SciPy" in page.text
    assert "In this simulation" in page.text


def test_every_bet_is_listed_with_its_figures():
    page = Page("american")
    page.click("Every bet")
    rows = {row["Bet"].lstrip("'"): row for row in page.download()}
    assert len(rows) == 149 + 12
    assert float(rows["0/00/1/2/3"]["House edge"]) == pytest.approx(3 / 38, abs=1e-6)
    assert float(rows["17"]["Standard deviation"]) == pytest.approx(5.762617)
    assert "7.89%" in page.text


def test_the_running_average_closes_on_the_expected_value(page):
    page.click("Running average")
    page.control("Spins").value = 100_000
    last = page.download()[-1]
    assert last["spins"] == "100000"
    assert all(abs(float(last[f"player {n}"]) + 1 / 37) < 6 / 100_000**0.5 for n in range(1, 6))


@pytest.mark.slow
@pytest.mark.parametrize("table", PRESETS)
def test_every_view_works_at_every_table_in_neutral_words(table):
    page = Page(table, neutral=True)
    page.ask("Proportional", "Your own", Simulated_runs=100)
    for view in ("Strategies", "Every prediction", "Running average"):
        page.click(view)
        assert page.alert == ""
        assert all(plot.figure["data"] for plot in page.shown(Plot))
        assert casino_words(page.prose + str(page.download())) == []


def test_a_teachers_table_name_stays_text(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(
        'name = "<i>{x}"\ncurrency = "<b>"\npockets = [1, 2]\n[colours]\nred = [1, 2]\n[payouts]\nnumber = 1'
    )
    page = Page(path)
    assert "&lt;i&gt;{x}" in page.text
    assert not any("<b>1" in html.value or "<i>" in html.value for html in page.shown(widgets.HTML))


def test_no_text_bypasses_the_catalogue(pseudo_locale):
    page = Page()
    page.press("Your own", "Bold play", "Run", "Duration")
    for view in ("Betting systems", "Every bet", "Running average"):
        page.press(view)
        assert english_words(page.prose, "2 on red, 1 on 0") == []


def test_a_question_with_no_end_is_refused():
    page = Page(Rules.load("outlast", numbers=10))
    page.ask("Martingale", "Flat", Goal="", Most_spins="")
    assert "no end" in page.alert
    assert "simulate()" not in page.alert


def test_a_rare_simulated_chance_has_the_digits_that_its_error_needs(page):
    page.ask("Martingale", "Flat", Starting_cash="75", Goal="145", Most_spins="500")
    figure, margin = re.search(r"Reaches the goal +0\.0\d% +(0\.\d+)% +± (0\.\d+)%", page.text).groups()
    assert len(figure) == len(margin) and float(margin) > 0


@pytest.mark.slow
def test_a_martingale_until_ruin_is_exact(page):
    page.ask(Starting_cash="20", Goal="", Most_spins="", Simulated_runs=1000)
    assert "179.26" in page.text
    page.click("Duration")
    assert [trace["name"] for trace in page.shown(Plot)[1].figure["data"]] == ["Simulated", "Exact"]
