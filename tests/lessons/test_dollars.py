"""Which dollar signs in a teacher's prose are prices, and which enclose a formula."""

import random
from functools import cache

import pytest
from bs4 import BeautifulSoup
from latex2mathml.converter import convert

from roulette.lessons.blocks.dollars import with_plain_dollars
from roulette.lessons.blocks.prose import prose_html

PRICES = [
    "costs $2 and the prize is $5",
    "$2-$5",
    "$1/$2",
    "−$0.05 or +$.50",
    "$1,000, or **$35**",
    "US$5 or NZ$8",
    "amounts (in $)",
    r"\$3 or \\$4",
]
# A writer keeps to one way, for "$5 + 5$" is a formula.
OTHER_WAYS = [["5$ or 10$", "1$"], ["5 $ or 10 $ each", "1 $"], ["$ 5 or $ 10", "$ 1"]]
FORMULAS = [
    "$x$",
    "$E = 5p - 2$",
    "$2 + 2$",
    "$-1$",
    "$0.5$",
    r"$2 \times \frac{1}{6}$",
    r"$\frac{18}{38}$",
    r"$\$5 \times p$",
    "$(1-p)^n$",
    "$a<b$",
    "$x_1 * y_1 * z$",
]


def read(markdown):
    """The symbols of each formula, and the text outside them."""
    soup = BeautifulSoup(prose_html(markdown), "html.parser")
    formulas = [formula.extract().get_text() for formula in soup.select("math")]
    alone = [span for span in soup.select("span") if span.string == "$"]
    assert len(alone) == soup.get_text().count("$"), "Jupyter's MathJax could pair this sign with another"
    return formulas, soup.get_text()


@cache
def symbols(formula):
    return BeautifulSoup(convert(formula[1:-1]), "html.parser").get_text()


def test_prices_and_formulas_in_any_order_stay_what_they_are():
    luck = random.Random(0)
    for _ in range(300):
        prices = luck.choice([PRICES, PRICES, *OTHER_WAYS])
        parts = luck.choices([*prices, *prices, *FORMULAS], k=luck.randint(1, 4))
        joints = [", and ", " or ", ". Then ", ", so\nthat ", " (that is, "]
        source = "So " + "".join(part + luck.choice(joints) for part in parts)
        formulas, text = read(source)
        assert formulas == [symbols(part) for part in parts if part in FORMULAS], source
        assert text.count("$") == sum(part.count("$") for part in parts if part in prices), source
        assert "\\" not in text, source


@pytest.mark.parametrize(
    ("source", "formula"),
    [
        ("It pays $2 ($x$ of the time).", "$x$"),
        ("For $2, the $n$th spin.", "$n$"),
        ("For $2, $ p = 1/2 $ holds.", "$p = 1/2$"),
        (r"For $2, $3 \times 4 $ holds.", r"$3 \times 4$"),
        ("For $2, $ 1 - p = q $ holds.", "$1 - p = q$"),
        ("| $2 | $5 |\n|---|---|\n| $x$ | $1 |", "$x$"),
        ("- $2\n- $x$\n- $5", "$x$"),
    ],
)
def test_a_formula_close_to_a_price_is_found(source, formula):
    assert read(source)[0] == [symbols(formula)]


@pytest.mark.parametrize(
    "source",
    [
        "`$2 and $5`",
        "```\ncosts $2\n```",
        "Code:\n\n    costs $2",
        "[a page](https://example.org/$2)",
        "![costs $2](attachment:$2.png)",
        '<abbr title="$2">it</abbr>',
        "$$\n\\text{It is \\$2} + 5\n$$",
    ],
)
def test_code_addresses_and_displayed_formulas_are_left_alone(source):
    assert with_plain_dollars(source) == source


def test_prices_keep_the_markup_between_them():
    assert "<span>$</span>2 <em>or</em> <span>$</span>5" in prose_html("$2 *or* $5")


@pytest.mark.parametrize(
    ("source", "display", "part", "text"),
    [
        (r"It is $\frac{18}{38}$.", "inline", "mfrac", "1838"),
        ("$$x^2$$", "block", "msup", "x2"),
        ("So\n$$\n\\sqrt{n}\n$$\nit is.", "block", "msqrt", "n"),
        ("So $$x_1$$ it is.", "block", "msub", "x1"),
        ("\\begin{pmatrix}\n1 \\\\ 2\n\\end{pmatrix}", "block", "mtable", "12"),
        (r"$\text{<b>&}$", "inline", "mtext", "<b>&"),
    ],
)
def test_a_formula_becomes_mathml(source, display, part, text):
    soup = BeautifulSoup(prose_html(source), "html.parser")
    assert (soup.math["display"], soup.math.find(part).get_text()) == (display, text)
    assert "$" not in soup.get_text()


def test_a_formula_that_cannot_be_read_is_shown_as_typed():
    assert r"<code>\left( x^</code>" in prose_html(r"$\left( x^$")
