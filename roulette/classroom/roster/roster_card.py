"""`RosterCard`: the card of the Students tab that takes a roster, and prints its slips."""

from collections.abc import Callable, Container, Sequence

import ipywidgets as widgets

from roulette.classroom.pages.page import LivePage
from roulette.classroom.room import Room
from roulette.classroom.roster.class_roster import RosterChange
from roulette.classroom.roster.slips import slips_file
from roulette.roster import Enrolled
from roulette.store.class_rosters import RosterStore
from roulette.text.markup import fragment, tag
from roulette.text.messages import Message, message, plural
from roulette.ui import kit
from roulette.ui.kit.download import Download


class RosterCard(kit.Box):
    """The Roster card. It shows no real name, since the console may be mirrored."""

    def __init__(self, page: LivePage, on_text: Callable[[bytes], None]) -> None:
        self._page, words = page, page.words
        self._newcomers: Sequence[Enrolled] = ()
        self._about, self._warning = kit.html(classes="r-stack"), kit.html(classes="r-roster-question")
        self._slips = Download(words("Print slips"), lambda: save_slips(page), "r-primary")
        self._new_slips = Download(words("Newcomers’ slips"), lambda: save_slips(page, set(self._newcomers)))
        self._only = kit.switch(
            words("Admit only the roster"), bool(page.school.open_class().roster_only), self._set_only
        )
        pasted = widgets.Textarea(
            description=words("Paste names, one on each line"), rows=4, continuous_update=False
        )
        self._pasted = kit.styled(pasted, "r-field")
        read = kit.button(
            words("Read the names"), lambda: on_text(self._pasted.value.encode(errors="replace"))
        )
        choose = kit.button(words("Choose a file"), lambda: None, "r-choose-files")
        drop = kit.paragraph(
            words("Or drop the file that Canvas, Moodle or Google Classroom exports"), "r-grow"
        )
        super().__init__(
            kit.heading(words("Roster"), 3),
            *(
                self._about,
                self._warning,
                kit.row(self._slips, self._new_slips, classes="r-slips"),
                self._only,
            ),
            *(self._pasted, kit.row(read), kit.row(drop, choose, classes="r-file-drop r-roster-drop")),
            classes="r-column r-card r-roster-card",
        )

    def taken(self, change: RosterChange) -> None:
        """Forgets what was pasted, and offers the slips of those whom `change` added to a class."""
        self._pasted.value, self._newcomers = "", change.newcomers if change.merger.earlier else ()

    def update(self, room: Room, students: int, outsiders: int) -> None:
        """`students` are on the roster, and `outsiders` have joined without being on it."""
        words, only = self._page.words, bool(room.record.roster_only)
        said = [
            message("Give each student a seat and a personal code, and get marks back under their own ids.")
        ]
        if students:
            said = [
                plural("{count} student is on the roster.", "{count:,} students are on the roster.", students)
            ]
        if students and outsiders:
            said.append(
                plural(
                    "{count} other has a seat. Tie them to the roster, or remove them.",
                    "{count:,} others have seats. Tie each to the roster, or remove them.",
                    outsiders,
                )
            )
        self._about.value = fragment(tag("p", words.of(each)) for each in said)
        warning = self._slips_warning(room) if students else ""
        self._warning.value, self._only.value = tag("p", words.of(warning)), only
        for part, visible in (
            (self._warning, warning),
            (self._slips, students),
            (self._new_slips, students and self._newcomers),
            (self._only, students or only),
        ):
            kit.set_visible(part, bool(visible))

    def _slips_warning(self, room: Room) -> Message | str:
        if room.is_rehearsal:
            return message("This is a rehearsal. Its slips will not work in the real class.")
        printed = RosterStore(room.database).slips_address(room.id)
        if printed in ("", self._page.join_address.url):
            return ""
        return message(
            "The slips have the address {printed}, which has changed. Their personal codes still work "
            "at the projector’s address. For QR codes that work, print them again.",
            printed=printed,
        )

    def _set_only(self) -> None:
        room = self._page.school.room()
        if self._only.value != bool(room.record.roster_only):
            self._page.attempt(lambda: room.admit_only_roster(self._only.value))


def save_slips(page: LivePage, only: Container[Enrolled] | None = None) -> tuple[str, bytes] | None:
    """The file for a `Download` of slips. A refusal goes to the page's alert."""
    with page.alert.catching(page.words):
        return slips_file(page.school.room(), page.join_address.url, page.words, only)
    return None
