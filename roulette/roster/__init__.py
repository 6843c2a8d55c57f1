"""A class's list of students, read from pasted names or from the file that a school's platform exports.

`sheets` makes rows of a file, `layout` finds what its columns hold, and `reading` makes a `Roster` of them.
`merging` lays a newer roster over an older one.
"""

from roulette.roster.reading import read_roster
from roulette.roster.students import Enrolled, Role, Roster

__all__ = ["Enrolled", "Role", "Roster", "read_roster"]
