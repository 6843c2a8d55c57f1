"""`PART_KINDS`: the kinds of part and their fields, for the text file and for the editor's form alike."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from roulette.lessons.bank.generator import generators_of
from roulette.lessons.catalogue import DEFAULT_TABLE, LESSONS, find_explorer
from roulette.lessons.diagrams.diagram import shapes
from roulette.rules.table import PRESETS, Rules
from roulette.text.messages import Message, message

MAX_LINE, MAX_TEXT, MAX_PROSE = 300, 3000, 10_000  # characters
Choices = Mapping[str, str]  # each value that a menu's field may hold, with its label


@dataclass(frozen=True)
class Field:
    name: str  # also its label in a file, which is the same in every wording
    label: Message
    help: str = ""
    control: Literal["line", "text", "menu"] = "line"
    most: int = MAX_LINE  # characters
    default: str = ""
    required: bool = False
    markdown: bool = False  # whether it may have formulas and pictures
    choices: Callable[[], Choices] = dict  # called on use, since listing the bank loads every lesson


@dataclass(frozen=True)
class PartKind:
    name: str
    heading: str  # what a file calls it
    title: Message
    fields: tuple[Field, ...] = ()  # the first says most about a part, and needs no label in a file

    @property
    def defaults(self) -> dict[str, str]:
        return {field.name: field.default for field in self.fields}

    def field(self, name: str) -> Field:
        return next(field for field in self.fields if field.name == name)


def _text(name: str, label: Message, help: str = "", *, required: bool = False) -> Field:
    return Field(name, label, help, "text", MAX_TEXT, required=required)


def _menu(name: str, label: Message, choices: Callable[[], Choices], default: str, help: str = "") -> Field:
    return Field(name, label, help, "menu", default=default, choices=choices)


def _tables() -> Choices:
    return {name: Rules.load(name).title for name in PRESETS}


def _in_lesson(number: int, title: str) -> Message:
    return message("Lesson {number}: {title}", number=number, title=title)


def _explorers() -> Choices:
    return {
        name: _in_lesson(entry.number, find_explorer(name).title)
        for entry in LESSONS
        for name in entry.explorers
    }


def _bank() -> Choices:
    return {
        name: _in_lesson(entry.number, generator.title)
        for entry in LESSONS
        for name, generator in generators_of(entry).items()
        if any(question.earns_mark for question in generator.sample.questions)
    }


def _shapes() -> Choices:
    return {name: shape.TITLE for name, shape in shapes().items()}


_MEASURES = {
    "net": message("The total net"),
    "wins": message("The number of wins"),
    "share": message("The relative frequency of a win"),
    "cash": message("The final cash"),
}
_QUANTITIES = {
    "": message("Go by the question's words"),
    "chance": message("A chance"),
    "money": message("An amount"),
    "count": message("A whole number"),
    "number": message("Any other number"),
}
_REPLIES = {
    "": message("Go by the options or the answer"),
    "choice": message("A choice"),
    "number": message("A number"),
    "sentence": message("A sentence"),
}

_MARKDOWN_HELP = message("Start a heading with ##. Write **bold** between stars, and a formula as in $x^2$.")
_KEY_HELP = message("A number, or a calculation such as 1-(37/38)^10 or C(10,3)*(1/6)^3*(5/6)^7.")
_QUESTION = _text("question", message("Question"), required=True)
_OPTIONS = _text(
    "options", message("Options"), message("One on each line. Put * before the right one."), required=True
)
_HINT = _text("hint", message("Hint"), message("A student can ask for it."))
_WORKING = _text("working", message("Working"), message("It is shown with the answer."))
_TABLE = _menu("table", message("Table"), _tables, DEFAULT_TABLE)

_KINDS = (
    PartKind(
        "prose",
        "Text",
        message("Text"),
        (Field("text", message("Text"), _MARKDOWN_HELP, "text", MAX_PROSE, required=True, markdown=True),),
    ),
    PartKind(
        "diagram",
        "Diagram",
        message("Diagram"),
        (
            _text("caption", message("Caption")),
            _menu("shape", message("Shape"), _shapes, "table"),
            _text(
                "rows",
                message("Rows"),
                message(
                    "One on each line, with | between its cells. Put * before a cell to make it stand out."
                ),
                required=True,
            ),
        ),
    ),
    PartKind(
        "explorer",
        "Explorer",
        message("Explorer"),
        (Field("name", message("Explorer"), control="menu", required=True, choices=_explorers),),
    ),
    PartKind(
        "game",
        "Game",
        message("Game"),
        (
            _TABLE,
            Field(
                "players",
                message("Computer players"),
                message("How many, or a list such as: cautious, bold, martingale."),
                default="0",
            ),
        ),
    ),
    PartKind(
        "pooled",
        "Pooled spins",
        message("Pooled spins"),
        (
            _QUESTION,
            _TABLE,
            Field("on", message("Bet"), message("One, or several with ; between them."), default="red"),
            Field("spins", message("Spins"), message("One, or several with ; between them."), default="20"),
            _menu("measure", message("Each student's result"), _MEASURES.copy, "net"),
        ),
    ),
    PartKind(
        "prediction",
        "Prediction",
        message("Prediction"),
        (_QUESTION, _OPTIONS, _text("because", message("Reason"), message("It is shown with the answer."))),
    ),
    PartKind(
        "bank",
        "Bank question",
        message("Question from the bank"),
        (
            Field("name", message("Question"), control="menu", required=True, choices=_bank),
            Field("part", message("Part"), message("A letter, such as b. Leave it empty for every part.")),
        ),
    ),
    PartKind("choice", "Choice", message("Choice question"), (_QUESTION, _OPTIONS, _HINT, _WORKING)),
    PartKind(
        "number",
        "Number",
        message("Number question"),
        (
            _QUESTION,
            Field("answer", message("Answer"), _KEY_HELP, required=True),
            _menu("quantity", message("The answer is"), _QUANTITIES.copy, ""),
            _HINT,
            _WORKING,
            _text(
                "slips",
                message("Likely mistakes"),
                message("One on each line: the wrong answer, then |, then what to tell the student."),
            ),
        ),
    ),
    PartKind(
        "written",
        "Written",
        message("Written question"),
        (_QUESTION, Field("model", message("Model answer"), _MARKDOWN_HELP, "text", MAX_TEXT, markdown=True)),
    ),
    PartKind(
        "quick",
        "Quick question",
        message("Quick question"),
        (
            _QUESTION,
            _text("options", message("Options"), message("One on each line. Put * before any right one.")),
            Field("answer", message("Answer, if it is a number"), _KEY_HELP),
            _menu("reply", message("Students reply with"), _REPLIES.copy, ""),
        ),
    ),
    PartKind("review", "Review", message("Review and Hand in")),
    PartKind("practice", "Practice", message("More practice")),
)
PART_KINDS: Mapping[str, PartKind] = {kind.name: kind for kind in _KINDS}
