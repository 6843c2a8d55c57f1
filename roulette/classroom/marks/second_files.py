"""`SecondFiles`: asks the teacher which to mark, when a student has handed in again with other answers."""

from collections.abc import Sequence
from functools import partial

from roulette.classroom.coursework import UsedLesson
from roulette.classroom.marks.homework import ClassHomework, SecondFile
from roulette.classroom.marks.sheet import homework_score
from roulette.classroom.pages.page import LivePage
from roulette.ui import kit

MOST_LISTED = 3  # more would push the grid off the screen


class SecondFiles(kit.Box):
    """A line for each of the first few files that wait, with both marks and the two choices."""

    def __init__(
        self, page: LivePage, homework: ClassHomework, lesson: UsedLesson, waiting: Sequence[SecondFile]
    ) -> None:
        words = page.words

        def offer(said: str, files: Sequence[SecondFile], replace: str, keep: str) -> kit.Box:
            choose = partial(homework.choose, lesson.id, files)
            buttons = kit.row(
                page.action(replace, partial(choose, take_second=True)),
                page.action(keep, partial(choose, take_second=False), "r-quiet"),
            )
            return kit.row(kit.paragraph(said, "r-grow"), buttons)

        rows = []
        for each in waiting[:MOST_LISTED]:
            said = words(
                "{name} has handed in again, with other answers. "
                "The marked file has {old}, and {file} would have {new}.",
                name=each.student.called,
                old=homework_score(lesson.key, each.marked),
                file=each.second.file,
                new=homework_score(lesson.key, each.second),
            )
            rows.append(offer(said, [each], words("Replace it"), words("Keep the first")))
        if len(waiting) > 1:
            said = words("{count:,} files are waiting for your choice.", count=len(waiting))
            rows.append(offer(said, waiting, words("Replace them all"), words("Keep the first ones")))
        super().__init__(*rows, classes="r-column r-second-files")
