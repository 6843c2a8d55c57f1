"""What people type in a field. It needs no widgets, so a plain page reads it in the same way."""

import re

from roulette.errors import whole_number


def typed_number(text: str, what: str) -> int:
    """A whole number as somebody typed it.

    >>> typed_number(" 1,000 ", "The stake")
    1000
    """
    if not re.fullmatch(r"[-−]?(\d{1,18}|\d{1,3}([, ]\d{3}){1,5})", digits := text.strip().lstrip("$£€")):
        return whole_number(text.strip(), what)  # refuses text, in the library's words
    return int(re.sub("[, ]", "", digits).replace("−", "-"))
