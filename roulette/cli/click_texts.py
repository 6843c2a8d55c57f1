"""What click itself writes, as messages. Only the texts that our commands can show are here."""

from roulette.text.messages import Message, message_in

# In a usage line, and beside an option.
PLACEHOLDERS = (
    message_in("usage", "ADDRESS"),
    message_in("usage", "ARGS"),
    message_in("usage", "CODE_OR_FILE"),
    message_in("usage", "COLUMN"),
    message_in("usage", "COMMAND"),
    message_in("usage", "DIR"),
    message_in("usage", "FILE"),
    message_in("usage", "FILES"),
    message_in("usage", "FOLDER"),
    message_in("usage", "INTEGER"),
    message_in("usage", "INTEGER RANGE"),
    message_in("usage", "LESSON"),
    message_in("usage", "NAME"),
    message_in("usage", "NAME_OR_FILE"),
    message_in("usage", "NAME_OR_ID"),
    message_in("usage", "NUMBER"),
    message_in("usage", "NUMBER_OR_FILE"),
    message_in("usage", "OPTIONS"),
    message_in("usage", "PATH"),
)

_AS_THEY_ARE = (
    message_in("command line", "Usage:"),
    message_in("command line", "Options"),
    message_in("command line", "Commands"),
    message_in("command line", "default: {default}"),
    message_in("command line", "Show this message and exit."),
    message_in("command line", "Try '{command} {option}' for help."),
    message_in("command line", "Error: {message}"),
    message_in("command line", "Aborted!"),
    message_in("command line", "Missing argument"),
    message_in("command line", "No such option {name!r}."),
    message_in("command line", "No such command {name!r}."),
    message_in("command line", "Did you mean {possibility}?"),
    message_in("command line", "(Did you mean one of: {possibilities}?)"),
    message_in("command line", "Got unexpected extra argument ({args})"),
    message_in("command line", "Got unexpected extra arguments ({args})"),
    message_in("command line", "Option {name!r} does not take a value."),
    message_in("command line", "Option {name!r} requires an argument."),
    message_in("command line", "Invalid value for {param_hint}: {message}"),
    message_in("command line", "{value} is not in the range {range}."),
    message_in("command line", "Repeat for confirmation"),
    message_in("command line", "Error: The two entered values do not match."),
    message_in("command line", "Error: invalid input"),
)

# By click's own text. It fills some with an English noun, which ours do without.
CLICK_TEXTS: dict[str, Message] = {said.template: said for said in _AS_THEY_ARE} | {
    "{value!r} is not a valid {number_type}.": message_in("command line", "{value!r} is not a whole number."),
    "{name} {filename!r} does not exist.": message_in("command line", "{filename!r} does not exist."),
    "{name} {filename!r} is a file.": message_in("command line", "{filename!r} is a file."),
    "{name} {filename!r} is a directory.": message_in("command line", "{filename!r} is a folder."),
    "{name} {filename!r} is not readable.": message_in("command line", "{filename!r} cannot be read."),
}
