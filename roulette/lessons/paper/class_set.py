"""`ClassSet`: a named paper for each student, with their own numbers, in one file and with one key."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from roulette.errors import quoted, refused
from roulette.lessons.paper.compact_key import compact_key
from roulette.lessons.paper.printing import Paper, PrintFile, filled_in
from roulette.lessons.paper.version import PaperVersion
from roulette.names import any_order_key, as_file_name
from roulette.roster.students import Enrolled, Roster
from roulette.text.words import Words

NAME_IN_FILE_NAME = 80  # bytes
MakePaper = Callable[[PaperVersion, Words], Paper]


class Recipient(NamedTuple):
    """A student who is to have a paper. On a roster, two students with one name have different ids."""

    name: str
    id: str = ""

    @classmethod
    def on_roster(cls, student: Enrolled) -> Self:
        return cls(student.name, *student.ids[:1])

    @classmethod
    def called(cls, typed: str, roster: Roster) -> Self:
        """The one student with this name or id. A refusal names nobody, as a console may be on show."""
        found = roster.matching(typed)
        if not found:
            raise refused("No student has the name or id {typed}.", typed=quoted(typed))
        if found[1:]:
            raise refused(
                "{typed} could be {count:,} students. Give the id that is on the paper.",
                typed=quoted(typed),
                count=len(found),
            )
        return cls.on_roster(found[0])

    @property
    def label(self) -> str:
        """What their paper and their row of the key call them."""
        return self.name if self.id in ("", self.name) else f"{self.name} ({self.id})"

    @property
    def identity(self) -> str:
        """What chooses their numbers. It depends on nobody else, so a roster can change around them."""
        return f"{any_order_key(self.name)}/{self.id}"


@dataclass(frozen=True)
class ClassSet:
    """It is printed as a `Paper` is."""

    make: MakePaper
    version: PaperVersion
    students: Sequence[Recipient]  # at least one

    @classmethod
    def of_roster(cls, make: MakePaper, version: PaperVersion, roster: Roster) -> Self:
        return cls(make, version, list(map(Recipient.on_roster, roster.students)))

    def questions_file(self, words: Words) -> PrintFile:
        return _questions_file(self._papers(words), words)

    def key_file(self, words: Words) -> PrintFile:
        return _key_file(self._papers(words), words)

    def pages(self, words: Words) -> dict[str, str]:
        """The papers and their key, by file name."""
        papers = self._papers(words)
        return dict([_questions_file(papers, words), _key_file(papers, words)])

    def paper_of(self, student: Recipient, words: Words) -> Paper:
        """One student's paper by itself, whose key has their full working."""
        paper = self._named_paper(student, words)
        return replace(
            paper, file_stem=f"{paper.file_stem}-{as_file_name(student.label.lower(), NAME_IN_FILE_NAME)}"
        )

    def _papers(self, words: Words) -> list[Paper]:
        return [self._named_paper(student, words) for student in self.students]

    def _named_paper(self, student: Recipient, words: Words) -> Paper:
        paper = self.make(replace(self.version, student=student.identity), words)
        return replace(paper, student=student.label)


def _questions_file(papers: Sequence[Paper], words: Words) -> PrintFile:
    page = filled_in("page.html", words, papers=papers, is_key=False)
    return PrintFile(f"{papers[0].file_stem}-class-set.html", page)


def _key_file(papers: Sequence[Paper], words: Words) -> PrintFile:
    return PrintFile(f"{papers[0].file_stem}-class-set-answer-key.html", compact_key(papers, words))
