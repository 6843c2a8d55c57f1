"""A lesson with no code: what a teacher typed, on the console or in a text file."""
