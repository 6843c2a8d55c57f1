from click.testing import CliRunner

from roulette.cli import main


def test_a_flag_before_its_command_counts():
    result = CliRunner().invoke(main, ["--table", "american", "fairness", "-"], input="00 1 2 00 7")
    assert result.exit_code == 0, result.output
    assert "1 to 36 and 0, 00" in result.output


def test_a_flag_that_the_command_lacks_is_refused():
    result = CliRunner().invoke(main, ["--no-login", "lessons"])
    assert result.exit_code == 2
    assert "`lessons` has no --no-login." in result.output
