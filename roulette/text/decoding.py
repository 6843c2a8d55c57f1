"""The one place where the bytes of a user's file become text."""

_ENCODINGS = ["utf-8", "windows-1252", "latin-1"]


def decoded(content: bytes) -> str:
    """A file's text.

    In the encoding of its byte-order mark, or else in the first of `_ENCODINGS` in which it is valid.
    """
    from bs4 import UnicodeDammit

    # An empty file would be logged as undecodable.
    return str(UnicodeDammit(content, user_encodings=_ENCODINGS).unicode_markup) if content else ""
