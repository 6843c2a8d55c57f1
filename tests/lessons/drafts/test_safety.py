"""A stranger's lesson file can neither run anything nor fetch anything."""

import time

import pytest
from bs4 import BeautifulSoup

from roulette.lessons.blocks.block import BlockContext
from roulette.lessons.blocks.prose import needs_trust, prose_html
from roulette.lessons.carriers.page import lesson_page
from roulette.lessons.drafts.parts import MAX_PROSE
from tests.lessons.drafts.files import lesson_of

UNSAFE = [
    "<script>x()</script>",
    "a <img src=x onerror=x()> b",
    "[a](javascript:x())",
    "[a](&#106;avascript:x())",
    "<javascript:x()>",
    "[a](data:text/html,x)",
    "[a](/teacher)",
    "![a][b]\n\n[b]: https://example.invalid/a.png",
    "![a][b]\n\n[b]: data:image/svg+xml;base64,AAAA",
    '```"onclick="x()\na\n```',
    r"$\href{javascript:x()}{a}$",
    r"$\style{position:fixed}{a} \class{r-app}{a}$",
    r"$\text{</math><script>x()</script>}$",
    r"$\color{url(//example.invalid)}a$",
    r"$\hspace{9999em}$",
]


def assert_harmless(html):
    for element in BeautifulSoup(html, "html.parser").find_all():
        assert element.name not in ("script", "img", "a", "iframe", "style")
        assert not {"href", "src", "style", "onclick", "onerror", "width", "mathcolor"} & set(element.attrs)
        assert "r-app" not in element.get("class", ())


@pytest.mark.parametrize("markdown", UNSAFE)
def test_prose_and_model_answers_are_harmless(markdown):
    document = lesson_of(f"[Text]\n{markdown}\n[Written]\nWhy?\nModel:\n{markdown}")
    assert_harmless(document.blocks[0].html)
    assert_harmless(document.blocks[-1].solution(document.words))


def test_every_other_field_stays_text():
    bad = "<script>x()</script>"
    document = lesson_of(
        f"[Choice]\n{bad}\n* {bad}\n- b\nHint: {bad}\nWorking: {bad}\n"
        f"[Prediction]\n{bad}\n* {bad}\n- b\nBecause: {bad}\n"
        f"[Number]\n{bad}?\nAnswer: 1\nWorking: {bad}\n[Diagram]\n{bad}\nRows:\na | {bad}\n{bad} | b"
    )
    context = BlockContext(document.words, document.key, {})
    shown = [block.view(block.start("1"), context) for block in document.blocks[1:]]
    for html in shown + [question.solution(document.words) for question in document.key.questions]:
        assert "&lt;script&gt;" in html
        assert "<script" not in html
    assert bad not in lesson_page(document, "", plotly_url="", transport={"document": document.to_json()})


def test_ordinary_markdown_looks_as_it_does_from_a_notebook():
    assert not needs_trust(
        "# A\n\n$2 wins **$5** if $x < 1$ and P(X < 3) & [more](https://example.invalid).\n\n"
        "| a | b |\n|--|--:|\n| $1 | `$x$` |\n\n"
        r"$$\binom{n}{k} \quad \left(\frac{1}{2}\right)^{10} \bar{x} \begin{cases}1&a\\0&b\end{cases}$$"
    )
    assert needs_trust("x<sup>2</sup>")


@pytest.mark.slow
@pytest.mark.parametrize(
    "markdown",
    [
        "# a" + " " * 9000 + "b",
        "[a]: https://" + "x" * 5000 + "\n\n" + "[a]" * 1600,
        r"$\def\a{\b\b\b\b\b\b\b\b}\def\b{\a\a\a\a\a\a\a\a}\a$",
        *(
            piece * (MAX_PROSE // len(piece))
            for piece in ("$$_", "*$^{", "$[a](", "> ", "[", "$1 ", "<code ")
        ),
    ],
    ids=lambda markdown: markdown[:6],
)
def test_no_text_takes_long_or_grows_huge(markdown):
    prose_html("$x$")
    start = time.process_time()
    assert len(prose_html(markdown)) < 10**6
    assert time.process_time() - start < 1
