"""What people type in a field. It needs no widgets, so a plain page reads it in the same way."""

import re

from roulette.errors import whole_number
from roulette.text.words import Words


def typed_number(text: str, what: str, words: Words | None = None) -> int:
    """A whole number as somebody typed it, on a page with these `words`, or else in this process's language.

    >>> typed_number(" 1,000 ", "The stake")
    1000
    >>> typed_number("1.000 €", "The stake", Words(language="es"))
    1000
    """
    group = (words or Words()).number_format.group
    digits = re.sub(r"\s", " ", text).strip().strip("$£€").rstrip()
    if not re.fullmatch(rf"[-−]?(\d{{1,18}}|(?!0\.)\d{{1,3}}([ {re.escape(group)}]\d{{3}}){{1,5}})", digits):
        return whole_number(text.strip(), what)  # refuses text, in the library's words
    return int(re.sub(r"[^-\d]", "", digits.replace("−", "-")))
