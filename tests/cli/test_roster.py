"""The --roster option, which three commands share."""

import click
import pytest
from click.testing import CliRunner

from roulette.cli import main
from roulette.cli import roster as terminal
from roulette.cli.options import read_roster_option, roster_option
from roulette.text.words import Words


@pytest.fixture
def doubtful(tmp_path):
    (path := tmp_path / "set.csv").write_text("Jina;Ukoo;Namba\nAda;Lovelace;007123\nAlan;Turing;104400\n")
    return str(path)


def test_without_a_terminal_a_doubt_is_refused_and_nothing_is_stored(doubtful, tmp_path):
    for path, cause in ((doubtful, "Head the columns “Name”"), ("absent.csv", "Cannot read")):
        result = CliRunner().invoke(main, ["class", "--roster", path, "--data", str(tmp_path / "data")])
        assert result.exit_code == 1 and cause in result.output
    assert not (tmp_path / "data").exists()


def test_a_terminal_is_asked(doubtful, monkeypatch):
    @click.command()
    @roster_option
    def command(roster):
        click.echo(read_roster_option(roster, Words()).students[0][:2])

    monkeypatch.setattr(terminal, "can_ask", lambda: True)
    output = CliRunner().invoke(command, ["--roster", doubtful], input="y\n3\n2\n\n").output
    assert "Are these headings? 'Jina', 'Ukoo', 'Namba'" in output
    assert "Read 2 students, with Jina, Ukoo, Namba." in output
    assert output.endswith("('Lovelace Ada', ('007123',))\n")
