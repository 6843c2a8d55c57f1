"""The `roulette` command. Each subcommand is the `command` of a module beside this one."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import click

from roulette.cli.options import serving_options
from roulette.cli.wording import WordedOption, click_speaking, in_words, option
from roulette.errors import RouletteError
from roulette.languages import words_of_flags
from roulette.text.messages import message
from roulette.text.words import Words

SUBCOMMANDS = {
    "class": "live_class",
    "fairness": "fairness",
    "history": "history",
    "lessons": "lessons",
    "marks": "marks",
    "site": "site",
    "users": "users",
}


class Commands(click.Group):
    """Loads a subcommand when it is wanted, and shows a refusal without a traceback."""

    def main(self, args: Sequence[str] | None = None, *more: Any, **kwargs: Any) -> Any:
        # On Windows, output to a file or a pipe is otherwise in a code page that lacks most names' letters.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        # Jupyter's jsonschema would spend half of a server's start on this optional grammar. It checks
        # a kind of address that none of its schemas has.
        sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
        # Read ahead of click, since help and the errors of parsing need the language too.
        words, refusal = words_of_flags(sys.argv[1:] if args is None else list(map(str, args)))
        with click_speaking(words):
            if refusal:
                click.ClickException(words.of(refusal)).show()
                sys.exit(1)
            return click.Group.main(in_words(self, words), args, *more, obj=words, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUBCOMMANDS:
            return None
        command: click.Command = import_module(f"roulette.cli.{SUBCOMMANDS[cmd_name]}").command
        return in_words(command, ctx.obj or Words())

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except RouletteError as error:
            raise click.ClickException(ctx.obj.of(error)) from None


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    help=message("Serve the roulette dashboard, or run one of the commands below."),
)
@click.version_option(
    package_name="roulette-classroom", cls=WordedOption, help=message("Show the version and exit.")
)
@serving_options
@option("--no-login", is_flag=True, help=message("Open straight on the table, and store nothing."))
@click.pass_context
def main(ctx: click.Context, /, no_login: bool, **options: Any) -> None:
    if ctx.invoked_subcommand is None:
        from roulette.cli.dashboard import serve_dashboard

        return serve_dashboard(no_login=no_login, **options)
    _pass_flags_on(ctx, ctx.invoked_subcommand)


def _pass_flags_on(ctx: click.Context, command: str) -> None:
    """Flags before a command count as its own. Ignored, a --data would mean the wrong database."""
    given = {
        name: value
        for name, value in ctx.params.items()
        if ctx.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE
    }
    found = main.get_command(ctx, command)
    assert found
    if strays := sorted(given.keys() - {parameter.name for parameter in found.params}):
        said = message("`{command}` has no --{flag}.", command=command, flag=strays[0].replace("_", "-"))
        raise click.UsageError(ctx.obj.of(said))
    ctx.default_map = {command: given}
