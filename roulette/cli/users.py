"""`roulette users`: list, unlock, reset and delete accounts."""

import click

from roulette.cli.options import data_option, language_option
from roulette.cli.stored import existing_database
from roulette.cli.wording import confirm, option
from roulette.store.accounts import Accounts
from roulette.text.messages import message, message_in
from roulette.text.words import Words


@click.group(
    "users", invoke_without_command=True, help=message("List the accounts, or unlock, reset or delete one.")
)
@data_option
@language_option
@click.pass_context
def command(ctx: click.Context, /, **_: object) -> None:
    if ctx.invoked_subcommand is None:
        ctx.invoke(list_users)


@command.command("list", help=message("List the accounts."))
@data_option
@language_option
@click.pass_obj
def list_users(words: Words, /, **_: object) -> None:
    users = Accounts(existing_database()).users()
    if not users:
        return click.echo(words("There are no accounts yet."))
    headings = (
        message_in("accounts", "Created"),
        message_in("accounts", "Games"),
        message_in("accounts", "Status"),
    )
    rows = [(*map(words.of, headings), words("Name"))]
    for user in users:
        status = words("locked") if user.locked else words("open")
        rows.append((f"{user.created:%Y-%m-%d}", str(user.games), status, user.name))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    # The name comes last, where no script's width or direction can upset the columns.
    for created, games, status, name in rows:
        click.echo(f"{created:{widths[0]}}  {games:>{widths[1]}}  {status:{widths[2]}}  {name}")


@command.command(help=message("Lift the lock that wrong passwords put on NAME."))
@click.argument("name")
@data_option
@language_option
@click.pass_obj
def unlock(words: Words, /, name: str, **_: object) -> None:
    accounts = Accounts(existing_database())
    accounts.unlock(name)
    click.echo(words("{name} is unlocked.", name=accounts.user(name).name))


@command.command(help=message("Ask for a new password for NAME, and log them out everywhere."))
@click.argument("name")
@data_option
@language_option
@click.pass_obj
def reset(words: Words, /, name: str, **_: object) -> None:
    accounts = Accounts(existing_database())
    user = accounts.user(name)
    accounts.reset_password(
        name, click.prompt(words("New password"), hide_input=True, confirmation_prompt=True)
    )
    click.echo(words("{name} has a new password, and is logged out everywhere.", name=user.name))


@command.command(help=message("Delete NAME and all of their games, for good."))
@click.argument("name")
@option("--yes", "-y", is_flag=True, help=message("Do not ask first."))
@data_option
@language_option
@click.pass_obj
def delete(words: Words, /, name: str, yes: bool, **_: object) -> None:
    accounts = Accounts(existing_database())
    user = accounts.user(name)
    what = words.plural(
        "{name} and their {count} game", "{name} and their {count:,} games", user.games, name=user.name
    )
    if not (yes or confirm(words, words("Delete {account} for good?", account=what))):
        raise click.Abort
    accounts.delete(name)
    click.echo(words("Deleted {account}.", account=what))
