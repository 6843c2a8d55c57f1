"""What every screen must pass, and short ways to find its controls."""

import re

from axe_playwright_python.sync_playwright import Axe

from tests.wording_check import casino_words


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def serious_axe_findings(page):
    violations = Axe().run(page).response["violations"]
    return [
        (violation["id"], [node["html"][:160] for node in violation["nodes"][:3]])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]


def overflow(page):
    """How many pixels the served page would scroll: (sideways, down)."""
    return tuple(
        page.locator(".r-page").evaluate(
            "p => [p.scrollWidth - p.clientWidth, p.scrollHeight - p.clientHeight]"
        )
    )


def hidden_sideways(box):
    """How many pixels of its content a scrolling box hides at its sides."""
    return box.evaluate("box => box.scrollWidth - box.clientWidth")


def casino_words_on(page):
    """In the title, the visible text, menus, and every accessible name and description."""
    attributes = page.evaluate(
        """() => [...document.querySelectorAll('.r-app *')].flatMap(node => [
            ...['aria-label', 'aria-description', 'title', 'placeholder'].map(key => node.getAttribute(key)),
            node.tagName == 'OPTION' ? node.text : null]).filter(Boolean)"""
    )
    return casino_words(re.sub(r"\s+", " ", " ".join([page.title(), page.inner_text("body"), *attributes])))
