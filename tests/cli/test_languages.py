"""The commands' help, errors and prompts follow --language, wherever it is on the line."""

import ast
import re
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from roulette.cli import SUBCOMMANDS, main
from roulette.cli.click_texts import CLICK_TEXTS
from roulette.cli.wording import confirm
from roulette.server.tile import FLAGS_VARIABLE, server_process
from roulette.text.words import LANGUAGE_VARIABLE, Words
from tests.text.pseudo import english_words

ACTIONS = ("list", "unlock", "reset", "delete")
COMMANDS = ["", *SUBCOMMANDS, *(f"users {action}" for action in ACTIONS)]
TYPED = re.compile(rf"--?[a-z-]+|\b(roulette|european|URL|{'|'.join([*SUBCOMMANDS, *ACTIONS])})\b|1\.2")


def run(line):
    return CliRunner().invoke(main, line.split(), prog_name="roulette")


@pytest.mark.slow
def test_no_help_or_usage_error_bypasses_the_catalogue(pseudo_locale):
    errors = (
        "--port 1.",
        "--port 99999",
        "--port",
        "--neutral=1",
        "--por",
        "clas",
        "site",
        "class 1",
        "site 1 2",
    )
    for line in (*(f"{command} --help" for command in COMMANDS), *errors, "--seed 1 users"):
        assert english_words(TYPED.sub("", run(line).output), "clas") == [], line


@pytest.mark.slow
def test_the_flag_counts_anywhere_and_beats_the_environment(monkeypatch):
    english = run("class --help").output
    with monkeypatch.context() as patch:
        patch.setenv(LANGUAGE_VARIABLE, "es")
        assert run("class -h").output.startswith("Uso: roulette class [OPCIONES]")
        for line in ("--language fr class -h", "class -h --language fr", "class --language=fr -h"):
            assert "Afficher cette aide et quitter." in run(line).output
        assert "casino" not in run("-h --neutral").output
    assert run("class --help").output == english and "Show this message and exit." in english


@pytest.mark.slow
def test_a_refusal_is_in_the_language_and_so_are_the_accounts(tmp_path):
    for line in (f"--language fr users --data {tmp_path}", f"users list --data {tmp_path} --language fr"):
        assert re.match(r"Erreur\s: .*base de données", run(line).output)


@pytest.mark.parametrize("line", ["--language xx", "class -h --language xx", "users --language none.po"])
def test_a_bad_language_is_one_plain_line(line):
    done = run(line)
    assert done.exit_code == 1 and re.fullmatch(r"Error: .*(xx|none\.po).*\n", done.output)


@pytest.mark.slow
@pytest.mark.parametrize(("typed", "answer"), [("o", True), ("y", True), ("", False), ("?\nnon", False)])
def test_a_question_takes_the_languages_own_yes(typed, answer):
    asking = click.Command("ask", callback=lambda: confirm(Words(language="fr"), "Oui ?"))
    done = CliRunner().invoke(asking, input=f"{typed}\n", standalone_mode=False)
    assert done.return_value is answer and "[o/N]" in done.output


@pytest.mark.slow
def test_the_tile_follows_its_flags_and_outlasts_a_wrong_one(monkeypatch):
    for flags, title in (("--language es", "Ruleta"), ("--language=xx", "Roulette")):
        monkeypatch.setenv(FLAGS_VARIABLE, flags)
        assert server_process()["launcher_entry"]["title"] == title


def test_click_still_writes_each_text_that_we_translate():
    trees = (ast.parse(path.read_bytes()) for path in Path(click.__file__).parent.glob("[cdeftp]*.py"))
    texts = {node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    assert CLICK_TEXTS.keys() - texts == set()
