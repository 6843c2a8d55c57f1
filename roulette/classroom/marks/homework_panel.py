"""`HomeworkPanel`: the card of the Marks tab where Hand in files are dropped."""

from roulette.classroom.coursework import QUICK, Coursework
from roulette.classroom.marks.homework import ClassHomework
from roulette.classroom.marks.report import Report
from roulette.classroom.marks.sheet import lesson_title
from roulette.classroom.pages.form import set_options
from roulette.classroom.pages.page import LivePage
from roulette.classroom.room import Room
from roulette.lessons.document import AnswerKey
from roulette.lessons.fixed_exercises import has_only_fixed_exercises
from roulette.lessons.homework import PRACTICE, Pile
from roulette.text.messages import message, plural
from roulette.ui import kit


class HomeworkPanel(kit.Box):
    """The Homework card. What it has to say of the files goes into the tab's `report`."""

    def __init__(self, page: LivePage, report: Report) -> None:
        self._page, self._report, words = page, report, page.words
        self._room_id = 0
        self._lesson = kit.menu(words("Homework for"), [], None)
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
            self._report.say("")

    def _titles(self, room: Room) -> dict[str, str]:
        """The titles of the lessons that can be marked, by name."""
        titles = {lesson.name: lesson.listed_title for lesson in self._page.library.files()}
        lessons = (lesson.in_words(self._page.words) for lesson in Coursework(room).lessons())
        used = (lesson.key for lesson in lessons if lesson.key.lesson != QUICK)
        return {key.lesson: lesson_title(key) for key in used} | titles

    def mark(self, pile: Pile) -> str | None:
        """Marks files. Gives the lesson's name, if any was marked or is waiting for the teacher's choice."""
        room = self._page.school.room()
        self.update(room)  # files can be dropped before the card has ever been drawn
        homework, titles, count, problems = ClassHomework(room), self._titles(room), 0, pile.unmarked()
        self._report.say(message("Marking…"))
        try:
            if name := self._lesson.value or pile.commonest_lesson(titles):
                count, problems = homework.take(pile, self._key(room, name, pile), self._page.words)
        finally:
            self._report.say("")
        if any(hand_in.lesson not in titles for _, hand_in in pile.files):
            problems.append(
                message("For a lesson of your own, drop its file here, or start the class with --lesson.")
            )
        if name and any(hand_in.lesson in titles.keys() - {name} for _, hand_in in pile.files):
            problems.append(message("To mark another lesson, choose it under “Homework for”."))
        if not (name and count):
            lesson = Coursework(room).lesson(name) if name else None
            waiting = lesson and homework.second_files(lesson.id)
            if problems or not waiting:
                self._report.say(message("No file was marked."), problems)
            return name if waiting else None
        said = plural(
            "Marked {count} file for {lesson}.",
            "Marked {count:,} files for {lesson}.",
            count,
            lesson=titles[name],
        )
        self._report.say(said, problems)
        self._lesson.value = name  # so that a straggler's file for another lesson is not taken in silence
        return str(name)

    def _key(self, room: Room, name: str, pile: Pile) -> AnswerKey:
        """The key to mark by. The class's own comes before ours, since it may be from an edited copy.

        But a class that last had our earlier edition takes up today's, if the files are for that.
        """
        named, used = self._page.ticket.lesson, Coursework(room).lesson(name)
        if used and not (named and named.name == name) and not self._page.library.own.find(name):
            if not has_only_fixed_exercises(used.key):
                return used.key
            ours = self._page.library.read(name).key
            drawn = {question.fingerprint for question in ours.questions if question.has_own_numbers}
            return used.key if all(drawn.isdisjoint(each.answers) for _, each in pile.files) else ours
        return self._page.library.read(name).key
