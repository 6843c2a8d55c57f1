"""`Printables`: the console's buttons for one paper and its key, for everybody alike or as a class set."""

from collections.abc import Callable
from functools import partial

from roulette.classroom.library import LessonFile
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.pages.page import LivePage
from roulette.classroom.room import Room
from roulette.classroom.roster import ClassRoster
from roulette.errors import RouletteError
from roulette.lessons.catalogue import find
from roulette.lessons.drafts.building import build
from roulette.lessons.paper.class_set import ClassSet, MakePaper, Recipient
from roulette.lessons.paper.handout import handout_paper
from roulette.lessons.paper.printing import Paper, PrintFile
from roulette.lessons.paper.version import DEFAULT_SEED, PaperVersion
from roulette.lessons.paper.worksheet import worksheet_paper
from roulette.names import name_key
from roulette.roster import Enrolled, Roster
from roulette.text.messages import joined, message, plural
from roulette.ui import kit
from roulette.ui.kit.download import Download

_NO_NAMES = message("A class set needs names. Load a roster under Students, or type real names under Marks.")


class Printables(kit.Box):
    def __init__(self, page: LivePage, name: str, maker: Callable[[], MakePaper], *choices: kit.Menu) -> None:
        """`name` is the label of the button for the students' copy. `maker` may read a lesson afresh."""
        self._page, self._maker, words, seed = page, maker, page.words, page.context.settings.seed
        self._version = kit.field(words("Version"), str(DEFAULT_SEED if seed is None else seed))
        # Typed, and not picked from a list: a teacher may put this tab on the projector.
        self._whose = kit.field(words("Only for"), placeholder=words("A name or id"), classes="r-whose")
        self._about_the_class = kit.html(classes="r-muted")
        super().__init__(
            kit.row(
                self._download(name, lambda: self._shared_paper().questions_file(words)),
                self._download(words("Answer key"), lambda: self._shared_paper().key_file(words)),
                self._version,
                *choices,
                classes="r-form r-printables",
            ),
            kit.paragraph(
                words("Each downloads as a page to print. Another version has other numbers."), "r-muted"
            ),
            kit.row(
                self._download(words("Class set"), lambda: self._named_papers().questions_file(words)),
                self._download(words("Key to the class set"), lambda: self._named_papers().key_file(words)),
                self._whose,
                classes="r-form r-printables",
            ),
            self._about_the_class,
            classes="r-column",
        )

    def update(self, room: Room) -> None:
        roster, nameless = _students_of(room)
        self._about_the_class.value = self._page.words.of(_about(len(roster.students), nameless))

    def _download(self, label: str, make: Callable[[], PrintFile]) -> Download:
        def file() -> tuple[str, bytes] | None:
            with self._page.alert.catching(self._page.words):
                made = make()
                return made.name, made.html.encode()
            return None

        return Download(label, file)

    def _version_number(self) -> int:
        return kit.typed_number(self._version.value, message("The version"))

    def _shared_paper(self) -> Paper:
        version = PaperVersion.for_everybody(self._page.context.table, self._version_number())
        return self._maker()(version, self._page.words)

    def _named_papers(self) -> ClassSet | Paper:
        page, whose = self._page, self._whose.value.strip()
        roster, _ = _students_of(page.school.room())
        if not roster.students:
            raise RouletteError(_NO_NAMES)
        version = PaperVersion(page.context.table, self._version_number())
        class_set = ClassSet.of_roster(self._maker(), version, roster)
        return class_set.paper_of(Recipient.called(whose, roster), page.words) if whose else class_set


def lesson_printables(page: LivePage, lesson: LessonFile) -> Printables:
    """A teacher's lesson prints its own questions. A copy of ours can print our worksheet too."""
    words = page.words
    sources = [(words("Your lesson"), False), (words("Our worksheet"), True)]
    menus = []
    if lesson.number and not lesson.is_ours:
        menus.append(kit.styled(kit.menu(words("Questions from"), sources, False), "r-whose"))

    def worksheet() -> MakePaper:
        if lesson.is_ours or any(menu.value for menu in menus):
            return partial(worksheet_paper, find(lesson.number))
        if lesson.is_own:
            built = build(page.library.own.ready(lesson.name), page.context.settings)
            return partial(handout_paper, built.document.key)
        return partial(handout_paper, page.library.read(lesson.name).key)

    return Printables(page, words("Worksheet"), worksheet, *menus)


def _students_of(room: Room) -> tuple[Roster, int]:
    """The class's roster, or else one of the real names. And then how many students have no real name."""
    if roster := ClassRoster(room).roster():
        return roster, 0
    names = [student.name for student in Markbook(room).students() if not student.demo]
    named = (Enrolled(name, (), ()) for name in sorted(names, key=name_key) if name)
    return Roster((), tuple(named)), names.count("")


def _about(named: int, nameless: int) -> str:
    if not named:
        return _NO_NAMES
    papers = plural(
        "A named paper with its own numbers, for {count:,} student.",
        "A named paper with its own numbers, for each of {count:,} students.",
        named,
    )
    left_out = plural(
        "{count:,} more has no real name under Marks, and so gets none.",
        "{count:,} more have no real name under Marks, and so get none.",
        nameless,
    )
    working = message("Name one student to get only their paper, or their full working.")
    return joined([papers, left_out if nameless else "", working])
