"""Punctuation that follows markup, and so cannot be part of a whole message."""

from roulette.text.messages import message_in

COLON = message_in("after a label", "{label}:", label="")  # French has a space before it
