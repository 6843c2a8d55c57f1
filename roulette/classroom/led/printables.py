"""`Printables`: the console's buttons for one paper and its key, for everybody alike or as a class set."""

from collections.abc import Callable

from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.pages.page import LivePage
from roulette.classroom.room import Room
from roulette.classroom.roster import ClassRoster
from roulette.errors import RouletteError
from roulette.lessons.paper.class_set import ClassSet, MakePaper, Recipient
from roulette.lessons.paper.printing import Paper, PrintFile
from roulette.lessons.paper.version import DEFAULT_SEED, PaperVersion
from roulette.names import name_key
from roulette.text.messages import joined, message, plural
from roulette.ui import kit
from roulette.ui.kit.download import Download

_EVERYBODY = ""  # a menu takes None for no choice at all
_NO_NAMES = message("A class set needs your students' names. Load a roster first, or type them under Marks.")


class Printables(kit.Box):
    def __init__(self, page: LivePage, name: str, maker: Callable[[], MakePaper]) -> None:
        """`name` is the label of the button for the students' copy. `maker` may read a notebook afresh."""
        self._page, self._maker, words, seed = page, maker, page.words, page.context.settings.seed
        self._students: list[Recipient] = []
        self._version = kit.field(words("Version"), str(DEFAULT_SEED if seed is None else seed))
        self._whose = kit.styled(
            kit.menu(words("For"), [(words("The whole class"), _EVERYBODY)], _EVERYBODY), "r-whose"
        )
        self._about_the_class = kit.html(classes="r-muted")
        super().__init__(
            kit.row(
                self._download(name, lambda: self._shared_paper().questions_file(words)),
                self._download(words("Answer key"), lambda: self._shared_paper().key_file(words)),
                self._version,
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
        words, (students, nameless) = self._page.words, _students_of(room)
        if students != self._students:
            self._students, chosen = students, self._whose.value
            options = [(words("The whole class"), _EVERYBODY), *((each.label, each) for each in students)]
            self._whose.offer(options, chosen if chosen in students else _EVERYBODY)
        self._about_the_class.value = words.of(_about(len(students), nameless))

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
        if not self._students:
            raise RouletteError(_NO_NAMES)
        version = PaperVersion(self._page.context.table, self._version_number())
        class_set = ClassSet(self._maker(), version, self._students)
        return class_set.paper_of(self._whose.value, self._page.words) if self._whose.value else class_set


def _students_of(room: Room) -> tuple[list[Recipient], int]:
    """Those on the roster, or else those with a real name. And then how many have none."""
    if roster := ClassRoster(room).roster():
        return list(map(Recipient.on_roster, roster.students)), 0
    names = [student.name for student in Markbook(room).students() if not student.demo]
    return [Recipient(name) for name in sorted(names, key=name_key) if name], names.count("")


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
    working = message("Choose one student to get their full working.")
    return joined([papers, left_out if nameless else "", working])
