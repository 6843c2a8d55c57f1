"""Picks a test's conclusion from a question's options."""


def conclusion_among(read, rejects):
    """The one option that makes this decision, and claims only evidence."""
    decision = "Reject H₀" if rejects else "Do not reject H₀"
    (option,) = (each for each in read.options if each.startswith(decision) and "evidence" in each)
    return option
