"""Everything that lasts, in one SQLite file. All SQL is here."""
