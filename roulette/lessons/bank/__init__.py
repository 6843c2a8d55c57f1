"""The bank of questions: what a generator is, and what it draws and writes its problems with."""
