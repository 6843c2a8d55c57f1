"""`RosterPreview`: what was read from a file or a paste, for the teacher to check before it is taken."""

from collections.abc import Callable, Sequence
from functools import partial

from roulette.classroom.pages.page import LivePage
from roulette.classroom.room import Room
from roulette.classroom.roster.class_roster import ClassRoster, RosterChange
from roulette.errors import RouletteError, quoted
from roulette.roster import Enrolled, Role, Roster
from roulette.roster.layout import Layout, columns_of, find_layout, layout_under
from roulette.roster.reading import read_sheet, sheets_doubt
from roulette.roster.sheets import Sheet
from roulette.roster.students import ROLE_TITLES
from roulette.text.markup import Markup, fragment, tag
from roulette.text.messages import Message, message
from roulette.ui import kit, plain

FIRST_COLUMNS = 12  # have a menu, as do any later ones that are kept. The rest are a gradebook's marks
HEADER_CHOICES = 10
NO_HEADER = -1


class RosterPreview(kit.Box):
    """The card that takes the place of the Students tab until the roster is taken or dropped."""

    def __init__(
        self,
        page: LivePage,
        room: Room,
        sheets: Sequence[Sheet],
        on_done: Callable[[RosterChange | None], None],
    ) -> None:
        self.room, self._page, self._sheets, self._on_done, words = room, page, sheets, on_done, page.words
        self._take = page.action(words("Take the roster"), self._take_it, "r-primary")
        self._question = kit.html(classes="r-roster-question r-live")
        self._sheet = kit.menu(
            words("Sheet"), [(each.name, place) for place, each in enumerate(sheets)], 0, self._open_sheet
        )
        self._header = kit.menu(words("Headings"), [], None, self._move_header)
        self._roles: dict[int, kit.Menu] = {}
        self._menus = kit.Box(classes="r-roster-columns")
        self._choosing = kit.switch(words("Choose the columns"), False, self._show_menus)
        self._account, self._table = (
            kit.html(classes="r-stack r-live r-grow"),
            kit.html(),
        )
        super().__init__(
            kit.row(
                kit.styled(kit.heading(words("Check the roster")), "r-grow"),
                kit.button(words("Cancel"), partial(on_done, None)),
                self._take,
            ),
            *(self._question, self._menus, kit.row(self._account, self._choosing), self._table),
            classes="r-column r-card r-roster-preview",
        )
        self._open_sheet()

    @property
    def _chosen_sheet(self) -> Sheet:
        sheet: Sheet = self._sheets[self._sheet.value]
        return sheet

    def _open_sheet(self) -> None:
        words, sheet = self._page.words, self._chosen_sheet
        layout = find_layout(sheet)
        top = sheet.rows[: max(HEADER_CHOICES, (layout.header or 0) + 1)]
        rows = [
            (words("{place} ({text})", place=sheet.place(number), text=quoted(" ".join(cells))), place)
            for place, (number, cells) in enumerate(top)
        ]
        self._header.offer(
            [(words("There are none"), NO_HEADER), *rows],
            NO_HEADER if layout.header is None else layout.header,
        )
        self._suggest(layout)

    def _move_header(self) -> None:
        self._suggest(
            layout_under(self._chosen_sheet, None if self._header.value == NO_HEADER else self._header.value)
        )

    def _suggest(self, layout: Layout) -> None:
        words, self._suggested = self._page.words, layout
        choices = [(words.of(title), role) for role, title in ROLE_TITLES.items()]
        self._roles = {
            place: kit.menu(
                heading[:40] or words("Column {number}", number=place + 1), choices, role, self._draw
            )
            for (place, heading, sample), role in zip(
                columns_of(self._chosen_sheet, layout.header), layout.roles, strict=True
            )
            if role is not Role.LEFT_OUT or (sample and place < FIRST_COLUMNS)
        }
        self._menus.show(self._sheet, self._header, *self._roles.values())
        kit.set_visible(self._sheet, len(self._sheets) > 1)
        doubts = [sheets_doubt(self._sheets)] * (len(self._sheets) > 1) + [layout.doubt] * bool(layout.doubt)
        asked = [*doubts, message("Check the menus below, and change any that is wrong.")]
        self._question.value = tag("p", " ".join(map(words.of, asked)))
        kit.set_visible(self._question, bool(doubts))
        self._choosing.value |= bool(doubts)
        self._draw()

    def _layout(self) -> Layout:
        places = range(len(self._suggested.roles))
        roles = (self._roles[place].value if place in self._roles else Role.LEFT_OUT for place in places)
        return Layout(self._suggested.header, tuple(roles))

    def _draw(self) -> None:
        words, problem = self._page.words, ""
        try:
            roster, account = read_sheet(self._chosen_sheet, self._layout())
            change = ClassRoster(self.room).change(roster)
        except RouletteError as error:
            problem, self._choosing.value = words.of(error), True
            self._account.value, self._table.value = "", self._first_rows()
        else:
            self._account.value = fragment(
                tag("p", words.of(account[0]), classes="r-lead"),
                (tag("p", words.of(said)) for said in change.sentences()),
                tag("p", " ".join(map(words.of, account[1:])), classes="r-muted"),
            )
            self._table.value = self._students(roster, change)
        self._page.alert.text = problem
        kit.set_available(self._take, not problem)
        self._show_menus()

    def _show_menus(self) -> None:
        kit.set_visible(self._menus, self._choosing.value)

    def _students(self, roster: Roster, change: RosterChange) -> Markup:
        words = self._page.words
        rows = [[*roster.headings], *([*student.cells] for student in roster.students)]
        if change.seats:
            standings = (_standing(change.merger.later.get(student), change) for student in roster.students)
            for row, standing in zip(rows, (message("In this class"), *standings), strict=True):
                row.append(words.of(standing))
        return plain.table(rows, words("What was read"))

    def _first_rows(self) -> Markup:
        """The top of the sheet as it is, for a teacher who must say what its columns hold."""
        words, top = self._page.words, self._chosen_sheet.rows[: 2 * HEADER_CHOICES]
        places = range(min(FIRST_COLUMNS, max(len(cells) for _, cells in top)))
        headings = [words("Row"), *(words("Column {number}", number=place + 1) for place in places)]
        rows = [[number, *(cell[:60] for cell in cells[:FIRST_COLUMNS])] for number, cells in top]
        return plain.table([headings, *rows], words("The first rows"))

    def _take_it(self) -> None:
        roster = read_sheet(self._chosen_sheet, self._layout()).roster
        self._on_done(ClassRoster(self.room).take(roster))


def _standing(student: Enrolled | None, change: RosterChange) -> Message:
    if student in change.renamed:
        return message("already here, as {name}", name=change.renamed[student])
    return message("new") if student and student not in change.seats else message("already here")
