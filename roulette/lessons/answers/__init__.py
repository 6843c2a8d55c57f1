"""Answers that are numbers: how one is read, what kind of quantity it is, and which ones are right."""
