"""The editor's form for one part. `PART_KINDS` says which fields it has."""

import re
from contextlib import suppress

from roulette.classroom.editor import changes
from roulette.classroom.editor.choosing import is_picked_from_a_list
from roulette.classroom.editor.editing import MAX_TYPED
from roulette.classroom.editor.outline import Outline
from roulette.errors import RouletteError
from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Block
from roulette.lessons.drafts.draft import Draft, Part
from roulette.lessons.drafts.language import example_of
from roulette.lessons.drafts.parts import PART_KINDS, Field
from roulette.lessons.drafts.quick import number_question
from roulette.lessons.questions.number import NumberQuestion
from roulette.text.markup import Attribute, Markup, tag, typeset
from roulette.text.messages import joined, message
from roulette.text.words import Words
from roulette.ui import plain

CHARACTERS_IN_A_ROW, MOST_ROWS = 55, 16
_FORMULA = re.compile(r"\$[^$]*\\[a-zA-Z][^$]*\$|\$[a-zA-Z][^$]*\$")
_ABOUT = {
    "bank": message("Each student gets their own numbers, so its words cannot be changed."),
    "quick": message("It is not on a slide. It waits under Quick question, to be asked with one click."),
    "review": message("It settles the predictions, counts the exercises solved, and offers Hand in."),
    "practice": message(
        "The questions of our worksheet, for students at their own pace. They earn no marks."
    ),
}


def typing_in(part_id: str) -> dict[str, Attribute]:
    """The attributes of a control whose text editor.js saves."""
    return {"data_of": part_id, "data_on_input": True, "maxlength": MAX_TYPED}


class PartForm:
    """`blocks` and `problem` are what the part makes, or would make if it were not hidden."""

    def __init__(
        self, part: Part, draft: Draft, blocks: list[Block], problem: RouletteError | None, words: Words
    ) -> None:
        self._part, self._draft, self._blocks, self._problem, self._words = (
            part,
            draft,
            blocks,
            problem,
            words,
        )

    def view(self, outline: Outline, is_answered: bool) -> Markup:
        part, words, kind = self._part, self._words, PART_KINDS[self._part.kind]
        is_picked = is_picked_from_a_list(kind)
        notes = [
            words.of(_ABOUT.get(part.kind, "")),
            words("It is hidden, so students do not get it.") if part.hidden else "",
            words("This class has answered it. No change here loses those answers.") if is_answered else "",
        ]
        if part.kind in ("number", "quick", "diagram"):
            notes.append(self._about_numbers())
        problem = words("Unfinished: {problem}", problem=self._problem.args[0]) if self._problem else ""
        return plain.column(
            plain.row(tag("h2", outline.label(part), classes="r-grow"), self._buttons()),
            plain.column(
                is_picked and tag("p", outline.opening(part), classes="r-lead"),
                tag("p", " ".join(filter(None, notes)), classes="r-muted", data_key="notes"),
                map(self._field, kind.fields[is_picked:]),
                self._place_in_lesson(outline),
                classes="r-part-fields",
            ),
            tag("p", problem, classes="r-part-problem", aria_live="polite"),
            classes="r-card r-part-form",
            data_key=f"form {part.id}",
        )

    def _about_numbers(self) -> str:
        """If they are not read as this console writes them."""
        example = example_of(self._draft.written_in.number_format)
        if example == example_of(self._words.number_format):
            return ""
        return self._words(
            "This lesson was begun in another language. Type its numbers as in {example}.", example=example
        )

    def _buttons(self) -> Markup:
        part, words, parts = self._part, self._words, self._draft.parts
        hide = (words("Show"), "show") if part.hidden else (words("Hide"), "hide")
        return plain.row(
            self._button(words("Move up"), "up", "r-repeats", off=part is parts[0]),
            self._button(words("Move down"), "down", "r-repeats", off=part is parts[-1]),
            self._button(*hide),
            changes.can_delete(self._draft, part) and self._button(words("Delete"), "delete"),
        )

    def _button(
        self, name: str, action: str, classes: str = "", *, off: bool = False, value: str = ""
    ) -> Markup:
        return controls.button(
            name, action, f"r-quiet {classes}", off=off, value=value, data_part=self._part.id
        )

    def _place_in_lesson(self, outline: Outline) -> Markup:
        part, words = self._part, self._words
        others = [(outline.name(other), other.id) for other in self._draft.parts if other is not part]
        choices = [(words("Choose a part"), ""), *others]
        # The arrow keys change a menu's value, so the move waits for its button.
        menu = plain.menu(words("Move it to after"), "after", choices, data_gives="after")
        section = changes.section_of(self._draft, part.id)
        if all(each.hidden for each in section):
            whole = words("Show all {count} parts under this heading", count=len(section)), "show"
        else:
            whole = words("Hide all {count} parts under this heading", count=len(section)), "hide"
        return plain.column(
            len(section) > 1 and plain.row(self._button(*whole, value="section")),
            len(others) > 1 and plain.row(menu, self._button(words("Move"), "after"), classes="r-form"),
            classes="r-part-place",
            data_key="place",
        )

    def _field(self, field: Field) -> Markup:
        words, part = self._words, self._part
        label, typed, help_id = words.of(field.label), part.typed(field.name), f"r-help-{field.name}"
        attributes = typing_in(part.id) | {
            "aria_describedby": help_id,
            "aria_invalid": getattr(self._problem, "field", "") == field.name and "true",
        }
        if field.control == "menu":
            choices = [(words.of(shown), value) for value, shown in field.choices().items()]
            attributes["maxlength"] = None
            control = plain.menu(label, field.name, choices, typed.strip().lower(), "", **attributes)
        elif field.control == "line":
            control = plain.field(label, field.name, typed, "", **attributes)
        else:
            attributes |= {"rows": _rows_for(field, typed), "data_takes_pictures": field.markdown}
            # HTML drops a line break that opens a text area.
            control = plain.text_area(label, field.name, f"\n{typed}", **attributes)
        return plain.column(
            control,
            tag("small", words.of(field.help), id=help_id, classes="r-muted"),
            self._below(field),
            classes="r-part-field",
            data_key=field.name,
        )

    def _below(self, field: Field) -> Markup:
        words = self._words
        if field.name == "answer":
            return tag("p", typeset(words.of(self._marking())), classes="r-key-reading", aria_live="polite")
        if field.markdown:
            picker = tag(
                "input", type="file", accept="image/png,image/jpeg,image/gif,image/webp", hidden=True
            )
            return plain.row(self._button(words("Add a picture"), "choose picture"), picker)
        if _FORMULA.search(self._part.typed(field.name)):
            said = words("A formula is shown as typed here. Write it as in 1/2 or x^2, or put it in a Text.")
            return tag("p", said, classes="r-part-problem")
        if (self._part.kind, field.name) == ("diagram", "rows"):
            return plain.row(self._button(words("Start from an example of this shape"), "example"))
        return Markup()

    def _marking(self) -> str:
        """What the key comes to and which answers are right, even while other fields are unfinished."""
        question = next((block for block in self._blocks if isinstance(block, NumberQuestion)), None)
        with suppress(RouletteError):
            question = question or number_question(
                self._part.typed("answer"),
                self._draft.written_in.number_format,
                text=self._part.typed("question"),
            )
            return joined(
                [message("It comes to {answer}.", answer=question.answer_text), question.accepted_text]
            )
        return ""


def _rows_for(field: Field, typed: str) -> int:
    needed = sum(1 + len(line) // CHARACTERS_IN_A_ROW for line in typed.split("\n"))
    least = 8 if field.name == "text" else 4 if field.name in ("options", "rows") else 2
    return max(least, min(needed, MOST_ROWS))
