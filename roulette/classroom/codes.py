"""The codes that students type: the class's, and each seat's own."""

import secrets
import unicodedata

# With no vowels a code spells no word, and with no digits nothing is misread from the back row.
LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CLASS_CODE_LENGTH = 5
PERSONAL_CODE_LENGTH = 8  # so that any one of 2,000 is still harder to hit than the class code


def new_code(length: int) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(length))


def read_code(typed: str) -> str:
    """
    >>> read_code(" bcdf – ghjk.")
    'BCDFGHJK'
    """
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:100]).upper()))


def in_halves(personal_code: str) -> str:
    """
    >>> in_halves("BCDFGHJK")
    'BCDF-GHJK'
    """
    half = PERSONAL_CODE_LENGTH // 2
    return f"{personal_code[:half]}-{personal_code[half:]}"
