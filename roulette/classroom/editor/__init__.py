"""The console's lesson editor, and the lessons that a teacher makes with it."""
