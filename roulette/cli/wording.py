"""Has click write its help, its errors and its prompts in a command's `Words`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from functools import partial
from typing import Any, TypeVar

import click

from roulette.cli.click_texts import CLICK_TEXTS, PLACEHOLDERS
from roulette.text.catalogues import ENGLISH
from roulette.text.messages import message_in
from roulette.text.words import Words

AnyCommand = TypeVar("AnyCommand", bound=click.Command)

_CLICKS_MODULES = ("core", "decorators", "exceptions", "formatting", "parser", "termui", "types")
_PLACEHOLDERS = {said.template: said for said in PLACEHOLDERS}


class WordedOption(click.Option):
    """Keeps its help as a message, which click would make a plain text."""

    def __init__(self, *args: Any, help: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.help = help


option = partial(click.option, cls=WordedOption)


def with_placeholders(usage: str, words: Words) -> str:
    """A line of usage, with FILE, DIR and the like in this wording."""
    return re.sub(r"[A-Z_]+(?: RANGE)?", lambda name: words.of(_PLACEHOLDERS.get(name[0], name[0])), usage)


def in_words(command: AnyCommand, words: Words) -> AnyCommand:
    """A copy of the command, with its help in this wording."""
    placeholders = partial(with_placeholders, words=words)
    worded = copy(command)
    worded.help, worded.params = words.of(command.help or ""), list(map(copy, command.params))
    worded.options_metavar = placeholders(command.options_metavar or "")
    for parameter in worded.params:
        if isinstance(parameter, click.Option):
            parameter.help = words.of(parameter.help or "")
        usage = parameter.make_metavar(click.Context(command))
        if placeholders(usage) != usage:
            parameter.metavar = placeholders(usage)
    if isinstance(worded, click.Group):
        worded.subcommand_metavar = placeholders(worded.subcommand_metavar)
        worded.commands = {name: in_words(each, words) for name, each in worded.commands.items()}
    return worded


@contextmanager
def click_speaking(words: Words) -> Iterator[None]:
    """Click asks gettext, which needs a compiled catalogue and the system's locale. We answer instead."""

    def say(text: str) -> str:
        return words.of(CLICK_TEXTS.get(text, text))

    ours = {"_": say, "ngettext": lambda one, many, count: say(one if count == 1 else many)}
    modules = [] if words.language_in_force == ENGLISH else [getattr(click, name) for name in _CLICKS_MODULES]
    own = [(each, name, getattr(each, name)) for each in modules for name in ours if hasattr(each, name)]
    for module, name, _ in own:
        setattr(module, name, ours[name])
    try:
        yield
    finally:
        for module, name, function in own:
            setattr(module, name, function)


def confirm(words: Words, question: str, default: bool = False) -> bool:
    """`click.confirm` knows only the English answers. Those are still taken."""
    yes, no = (words.of(said).lower() for said in (message_in("typed", "yes"), message_in("typed", "no")))
    answers = {"y": True, "yes": True, "n": False, "no": False, "": default}
    answers |= {yes[0]: True, yes: True, no[0]: False, no: False}
    letters = f"{yes[0].upper()}/{no[0]}" if default else f"{yes[0]}/{no[0].upper()}"
    while True:
        typed: str = click.prompt(f"{question} [{letters}]", default="", show_default=False)
        if (answer := answers.get(typed.strip().lower())) is not None:
            return answer
        click.echo(words.of(CLICK_TEXTS["Error: invalid input"]))
