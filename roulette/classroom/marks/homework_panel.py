"""`HomeworkPanel`: the card of the Marks tab where Hand in files are dropped."""

from collections.abc import Sequence

from roulette.classroom.coursework import QUICK, Coursework
from roulette.classroom.marks.homework import ClassHomework
from roulette.classroom.marks.sheet import lesson_title
from roulette.classroom.pages.form import set_options
from roulette.classroom.pages.page import LivePage
from roulette.classroom.room import Room
from roulette.lessons.document import AnswerKey
from roulette.lessons.hand_in import PRACTICE, Pile
from roulette.text.markup import tag
from roulette.text.messages import message, plural
from roulette.ui import kit


class HomeworkPanel(kit.Box):
    """The Homework card. Its `report` on the files is placed apart, where it cannot be missed."""

    def __init__(self, page: LivePage) -> None:
        self._page, words = page, page.words
        self._library_files = {lesson.name: lesson for lesson in page.library.files()}
        self._room_id = 0
        self._lesson = kit.menu(words("Homework for"), [], None)
        self._said = kit.html(classes="r-live r-grow")
        dismiss = kit.button(words("Dismiss"), lambda: self._say(""), "r-quiet")
        self.report = kit.row(self._said, dismiss, classes="r-homework-report r-hidden")
        choose = kit.button(words("Choose files"), lambda: None, "r-choose-files")
        super().__init__(
            kit.heading(words("Homework"), 3),
            kit.row(
                kit.paragraph(words("Drop students’ files here"), "r-grow"), choose, classes="r-file-drop"
            ),
            self._lesson,
            kit.paragraph(words.of(PRACTICE), "r-muted"),
            classes="r-column r-card",
        )

    def update(self, room: Room) -> None:
        guess = self._page.words("The lesson that most files name")
        set_options(
            self._lesson, [(guess, ""), *((title, name) for name, title in self._titles(room).items())]
        )
        if room.id != self._room_id:
            self._room_id, self._lesson.value = room.id, ""
            self._say("")

    def _titles(self, room: Room) -> dict[str, str]:
        """The titles of the lessons that can be marked, by name."""
        titles = {
            name: f"{name}. {lesson.title}" if name.isdecimal() else lesson.title
            for name, lesson in self._library_files.items()
        }
        used = (lesson.key for lesson in Coursework(room).lessons() if lesson.key.lesson != QUICK)
        return {key.lesson: lesson_title(key) for key in used} | titles

    def mark(self, pile: Pile) -> str | None:
        """Marks files. Gives the lesson's name, if any was marked or is waiting for the teacher's choice."""
        room = self._page.school.room()
        homework, titles, count, problems = ClassHomework(room), self._titles(room), 0, pile.unmarked()
        self._say(message("Marking…"))
        try:
            if name := self._lesson.value or pile.commonest_lesson(titles):
                count, problems = homework.take(pile, self._key(room, name))
        finally:
            self._say("")
        if any(hand_in.lesson not in titles for _, hand_in in pile.files):
            problems.append(message("For a lesson of your own, start the class with --lesson and its file."))
        if name and any(hand_in.lesson in titles.keys() - {name} for _, hand_in in pile.files):
            problems.append(message("To mark another lesson, choose it under “Homework for”."))
        if not (name and count):
            lesson = Coursework(room).lesson(name) if name else None
            waiting = lesson and homework.second_files(lesson.id)
            if problems or not waiting:
                self._say(message("No file was marked."), problems)
            return name if waiting else None
        said = plural(
            "Marked {count} file for {lesson}.",
            "Marked {count:,} files for {lesson}.",
            count,
            lesson=titles[name],
        )
        self._say(said, problems)
        self._lesson.value = name  # so that a straggler's file for another lesson is not taken in silence
        return str(name)

    def _key(self, room: Room, name: str) -> AnswerKey:
        """The key to mark by. The class's own comes before ours, since it may be from an edited copy."""
        named, used = self._page.ticket.lesson, Coursework(room).lesson(name)
        if used and not (named and named.name == name):
            return used.key
        return self._page.library.read(name).key

    def _say(self, outcome: str, problems: Sequence[str] = ()) -> None:
        words = self._page.words
        items = [tag("li", words.of(problem)) for problem in problems]
        self._said.value = tag("p", words.of(outcome)) + (tag("ul", items, tabindex=0) if items else "")
        kit.set_visible(self.report, bool(outcome))
