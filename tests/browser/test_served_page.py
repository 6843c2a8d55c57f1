"""What the served page does around any screen: slow, old and badly connected browsers, and leaving."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.checks import button
from tests.browser.classes import teacher_link
from tests.harness import DESKTOP, PHONE, wait_until
from tests.text.pseudo import english_words

# Stops the page for 2.5 s just after the first widget has been given its time to start.
PAUSE = """
const listen = EventTarget.prototype.addEventListener;
AbortSignal.prototype.addEventListener = function (...details) {
  if (!window.paused && String(details[1]).includes("Failed to initialize")) {
    window.paused = true;
    queueMicrotask(() => { for (const end = performance.now() + 2500; performance.now() < end; ); });
  }
  return listen.apply(this, details);
};"""
# The first websocket fails, after which Jupyter's client falls back on the older framing.
FIRST_SOCKET_FAILS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url, protocols) {
    super(sockets.length ? url : url.replace("/channels", "/nothing"), protocols);
    sockets.push(this);
  }
};"""
# The request for all the widgets takes 5 s to reach the kernel.
SLOW_KERNEL = """
window.asked = [];
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (frame) {
  const text = typeof frame === "string" ? frame : new TextDecoder().decode(frame);
  const [request] = text.match(/request_states?/) ?? [];
  if (request) asked.push(request);
  if (request === "request_states") setTimeout(() => send.call(this, frame), 5000);
  else send.call(this, frame);
};"""
# An output sleeps 100 ms between looks for its widget. Here it wakes only once all the widgets are made.
OVERSLEEP = """
const sleep = setTimeout;
const made = () => window.jupyterapp?.widgetManager.restoredStatus;
const wake = (task) => sleep(() => (made() ? task() : wake(task)), 50);
window.setTimeout = (task, ms, ...rest) => (ms === 100 && !made() ? wake(task) : sleep(task, ms, ...rest));
"""
# On the first load only, that request is lost.
LOST_REQUEST = SLOW_KERNEL.replace(
    "setTimeout(() => send.call(this, frame), 5000)", "loaded && send.call(this, frame)"
)
LOST_REQUEST += "const loaded = sessionStorage.loaded; sessionStorage.loaded = true;"
LOST_REQUEST += "if (!loaded) sessionStorage['roulette-patience'] = 4;"  # checks, to shorten the wait
NO_BEFOREUNLOAD = "addEventListener('beforeunload', (event) => event.stopImmediatePropagation(), true)"


@pytest.fixture
def table(shared_server):
    return shared_server("--no-login", "--table", "european", "--seed", 1)


def play_a_spin(page):
    button(page, "Bet on 17").click()
    button(page, "Spin").click()
    expect(page.get_by_role("status")).to_contain_text("You ")


def test_a_browser_of_2022_plays_even_after_a_pause_while_it_loads(table, visit):
    page = visit(table.url, init_script=f"delete AbortSignal.any; {PAUSE}", reduced_motion="reduce")
    play_a_spin(page)
    assert page.evaluate("window.paused")


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_outline_shows_at_once_and_the_table_is_played_before_plotly_comes(table, visit, viewport):
    page, held = visit("about:blank", viewport, reduced_motion="reduce"), {}
    for script in ("front-end", "plotly"):
        page.route(
            f"**/static/{script}-*", lambda route, _, script=script: held.setdefault(script, []).append(route)
        )
    page.goto(table.url, wait_until="commit")
    expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
    outlined = page.locator(".r-outline-wheel").evaluate("node => node.offsetWidth")
    expect(page.locator(".r-outline-felt")).to_be_in_viewport()

    held["front-end"][0].continue_()
    expect(page.locator(".r-plain-face text")).to_have_count(37)
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert page.locator(".r-bowl").bounding_box()["width"] == pytest.approx(outlined, abs=2)
    play_a_spin(page)
    pieces = [entry["name"] for entry in page.evaluate("performance.getEntriesByType('resource')")]
    assert not [name for name in pieces if re.search(r"/static/\d", name)]  # all came in the one script

    for route in held["plotly"]:
        route.continue_()
    page.unroute("**/static/plotly-*")
    expect(page.locator(".r-face .textpoint")).to_have_count(37)
    expect(page.locator(".r-plain-face")).to_have_count(0)


def test_a_page_waits_for_a_slow_kernel_rather_than_ask_for_each_widget(table, visit):
    page = visit(table.url, init_script=SLOW_KERNEL, reduced_motion="reduce")
    play_a_spin(page)
    assert set(page.evaluate("asked")) == {"request_states"}


def test_an_output_finds_a_widget_that_was_made_while_it_slept(table, visit):
    page = visit(table.url, init_script=SLOW_KERNEL + OVERSLEEP, reduced_motion="reduce")
    expect(page.locator(".jp-OutputArea-output")).to_contain_text("Spin")
    assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "navigate"


def test_a_page_whose_widgets_never_come_reloads_itself(table, visit):
    page = visit(table.url, init_script=LOST_REQUEST, reduced_motion="reduce")
    page.set_default_timeout(120_000)
    play_a_spin(page)
    assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"


def test_a_page_that_gets_no_beforeunload_still_ends_its_kernel(table, visit):
    before = set(table.kernels())
    page = visit(table.url, init_script=NO_BEFOREUNLOAD)
    expect(button(page, "Spin")).to_be_visible()
    (kernel,) = set(table.kernels()) - before
    page.goto(table.url + "elsewhere")
    wait_until(lambda: not kernel.is_running(), 30)


def test_an_older_browser_is_told_so(table, visit):
    page = visit(table.url, PHONE, init_script="CSS.supports = () => false")
    expect(page.get_by_role("alert")).to_contain_text("too old for this page. It needs iOS 16")
    expect(page.get_by_role("alert")).to_be_in_viewport()  # which needs the page to have been painted


def test_results_download_after_a_failed_first_connection(serve, visit):
    server = serve("class", "--base-url", "/maths/")
    link = server.printed(r"http\S+teacher\?key=\S+")[0]
    teacher = visit(link, init_script=FIRST_SOCKET_FAILS)
    button(teacher, "Classes").click()
    with teacher.expect_download() as download:
        button(teacher, "Download results").click()
    assert "nickname" in download.value.path().read_text(encoding="utf-8-sig")
    assert teacher.evaluate("sockets.at(-1).protocol") == ""
    assert server.stop() == 0


def test_the_console_warns_of_a_locked_database_until_it_is_free(serve, visit):
    server = serve("class")
    console = visit(teacher_link(server))
    button(console, "Choose an activity").wait_for()
    warning = console.get_by_role("alert").filter(has_text="Students’ moves are not being saved")
    with closing(sqlite3.connect(server.data / "roulette.db")) as holder:
        holder.execute("BEGIN IMMEDIATE")
        expect(warning).to_be_visible()
    expect(warning).to_have_count(0)


def test_no_text_of_the_servers_own_bypasses_the_catalogue(pseudo_locale, serve, visit):
    server = serve("--max-visitors", 1)
    page = visit(server.url, locale="el")
    texts = page.evaluate("Object.values(JSON.parse(document.getElementById('r-page-texts').text)).flat()")
    texts.append(page.title())
    for path in ("", "nothing"):
        notice = visit(server.url + path, locale="el")
        texts += [notice.title(), notice.inner_text("main")]
    assert len(texts) > 10
    assert (
        english_words(" ".join([*texts, server.output]), server.url, str(server.data / "roulette.db")) == []
    )
