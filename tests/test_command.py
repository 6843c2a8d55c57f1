import pytest
from click.testing import CliRunner

from roulette.cli import main


@pytest.mark.parametrize("flags", [["--data", "elsewhere"], ["--table", "american"], ["--neutral"]])
def test_a_flag_before_its_command_is_refused_and_not_ignored(flags):
    result = CliRunner().invoke(main, [*flags, "lessons"])
    assert result.exit_code == 2
    assert f"Put {flags[0]} after `lessons`." in result.output
