"""This lesson's questions in the bank."""
