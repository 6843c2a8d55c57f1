"""A class's roster: its seats and slips, its place on the console, and exporting or erasing one student."""

from roulette.classroom.roster.class_roster import ClassRoster

__all__ = ["ClassRoster"]
