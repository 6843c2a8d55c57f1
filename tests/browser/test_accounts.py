"""Login, lock-out, refresh and history in the real dashboard."""

import csv
import io
import re
from pathlib import Path

import openpyxl
from click.testing import CliRunner
from playwright.sync_api import expect

from roulette import Rules
from roulette.cli import main
from roulette.store.games import Games
from roulette.store.history import History
from tests.browser.checks import button, overflow, serious_axe_findings
from tests.harness import DESKTOP, PHONE
from tests.store.people import PASSWORD

pytest_plugins = ["tests.store.people"]

# A visitor's own connection to their kernel: lists every widget, sends each the messages, lists them again.
FORGE = """async (messages) => {
  const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const socket = new WebSocket(`ws://${location.host}/api/kernels/${kernelId}/channels?session_id=forger`);
  await new Promise((resolve) => (socket.onopen = resolve));
  let count = 0;
  const send = (msg_type, content) => socket.send(JSON.stringify({
    channel: "shell", content, parent_header: {}, metadata: { version: "1.0.0" },
    header: { msg_type, msg_id: `forged-${count++}`, session: "forger", username: "", version: "5.3" },
  }));
  const states = () => new Promise((resolve) => {
    socket.onmessage = ({ data }) => {
      const answer = JSON.parse(data).content.data;
      if (answer?.method === "update_states") resolve(answer.states);
    };
    send("comm_msg", { comm_id: "forger", data: { method: "request_states" } });
  });
  send("comm_open", { comm_id: "forger", target_name: "jupyter.widget.control", data: {} });
  const before = await states();
  for (const comm_id of Object.keys(before))
    for (const content of messages) send("comm_msg", { comm_id, data: { method: "custom", content } });
  return [before, await states()];
}"""


def log_in(page, name="Ada", password=PASSWORD):
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password").fill(password)
    page.keyboard.press("Enter")


def expect_alert(page, text):
    expect(page.get_by_role("alert")).to_contain_text(text)


def assert_well_made(page):
    assert serious_axe_findings(page) == []
    page.set_viewport_size(PHONE)
    assert overflow(page)[0] == 0
    page.set_viewport_size(DESKTOP)


def login_cookies(page):
    return [cookie for cookie in page.context.cookies() if cookie["name"].startswith("roulette")]


def test_the_lock_survives_a_refresh_a_second_browser_and_a_restart(serve, visit, database, login):
    server = serve()
    page = visit(server.url)
    expect(page.get_by_label("Name", exact=True)).to_be_focused()
    log_in(page, password="wrong one")
    expect_alert(page, "2 tries left")
    expect(page.get_by_label("Password")).to_have_value("")
    assert_well_made(page)
    page.reload()
    log_in(page, " ADA", "wrong two")
    expect_alert(page, "1 try left")
    page.close()
    server.stop()
    assert "wrong" not in server.output

    page = visit(serve().url)
    log_in(page, password="wrong three")
    expect_alert(page, "contact the casino")
    log_in(page)
    expect(page.locator("form")).to_have_attribute("aria-busy", "false")
    expect_alert(page, "contact the casino")
    CliRunner().invoke(main, ["users", "unlock", "Ada", "--data", str(database.path.parent)])
    log_in(page)
    expect(button(page, "I understand and accept")).to_be_visible()


def test_a_refresh_mid_spin_and_a_crash_keep_the_spin(serve, visit, database, accounts):
    server = serve("--table", "european")
    page = visit(server.url)
    page.get_by_label("Name", exact=True).fill("Ada")
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Create account").click()
    expect(page.get_by_text("The house edge is 2.70%")).to_be_visible()
    assert_well_made(page)
    for name in ("I understand and accept", "Play", "Start game", "Bet on red", "Spin"):
        button(page, name).click()
    expect(page.get_by_role("status")).to_have_text("")
    history = History(database, accounts.user("Ada").id)
    (spin,) = history.spins(history.game(1))
    page.reload()
    result = re.compile(f"^{spin.pocket} {spin.colour}")
    expect(page.get_by_role("status")).to_have_text(result)

    page.evaluate("document.querySelector('[role=status]').textContent = ''")
    server.kill()
    serve("--table", "european", port=server.port)
    expect(page.get_by_role("status")).to_have_text(result)
    assert history.spins(history.game(1)) == [spin]


def test_a_token_is_made_at_login_and_dies_at_logout(serve, visit, login):
    server = serve()
    page, traffic = visit("about:blank"), []
    page.on("request", lambda request: traffic.append(request.url))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: traffic.append(str(frame))))
    page.goto(server.url)
    log_in(page)
    expect(button(page, "Log out")).to_be_visible()
    (first,) = login_cookies(page)
    assert first["httpOnly"]
    button(page, "Log out").click()
    log_in(page)
    expect(button(page, "Log out")).to_be_visible()
    (second,) = login_cookies(page)
    seen = " ".join([*traffic, server.output, page.content()])
    assert "Before you play" in seen
    assert not [secret for secret in (first["value"], second["value"], PASSWORD, "$argon2") if secret in seen]
    # Another site could not send the page's XSRF token, and so cannot log this browser in.
    assert page.request.post(f"{server.url}login-cookie", form={"ticket": login.new_ticket()}).status == 403

    page.context.add_cookies([first])
    page.reload()
    expect(button(page, "Log in")).to_be_visible()


def test_the_history(serve, visit, accounts):
    games = Games(accounts.create("=<b>x</b>", PASSWORD))
    for table, pocket in (("american", "17"), ("outlast", "00")):
        game = games.start(Rules.load(table), 2, 1)
        game.bet("17", 20)
        game.spin(pocket)
    page = visit(serve().url)
    log_in(page, "=<B>X</B>")
    button(page, "I understand and accept").click()
    expect(page.get_by_role("heading", name="Hello, =<b>x</b>")).to_be_visible()
    assert_well_made(page)
    button(page, "Previous games").click()
    rows = page.get_by_role("table", name="Games").get_by_role("row")
    expect(rows).to_have_count(3)
    assert [rows.nth(row).get_by_role("cell").all_inner_texts()[1:] for row in (1, 2)] == [
        ["American", "1", "$100", "$0", "$800", "+$700", "Left"],
        ["Outlast", "1", "$20", "$0", "$0", "−$20", "Out of money"],
    ]
    expect(page.locator(".legendtext")).to_have_text(["Your net", "Expected net"])
    assert_well_made(page)
    with page.expect_download() as download:
        button(page, "Download CSV").click()
    saved = csv.DictReader(Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines())
    assert [(row["Name"], row["Net"]) for row in saved] == [("'=<b>x</b>", "700"), ("'=<b>x</b>", "-20")]

    button(page, "Open game 1").press("Enter")
    expect(page.get_by_role("table", name="Spins")).to_contain_text("$20 on 17")
    expect(page.locator(".legendtext")).to_have_text(["You", "Expected", "Ada", "Blaise"])
    assert_well_made(page)
    page.set_viewport_size(PHONE)
    assert page.locator(".r-listing").evaluate("list => list.scrollWidth - list.clientWidth") == 0
    with page.expect_download() as download:
        button(page, "Spins for Excel").click()
    sheet = openpyxl.load_workbook(io.BytesIO(Path(download.value.path()).read_bytes())).active
    assert [cell.value for cell in sheet[2]][:7] == [1, "17", "black", 0, "20 on 17", 20, 700]


def test_a_forged_message_before_login_does_nothing(serve, visit, database, login):
    Games(login).start(Rules.load("european"), 2, 1)
    page = visit(serve().url)
    expect(button(page, "Log in")).to_be_visible()
    with database.reading() as connection:
        stored = list(connection.iterdump())
    messages = [{"event": "click"}, {"event": "submit"}, {"action": "enter", "name": "Ada"}, {"open": 1}]
    before, after = page.evaluate(FORGE, messages)
    assert after == before
    assert "ButtonModel" not in {widget["model_name"] for widget in after.values()}
    with database.reading() as connection:
        assert list(connection.iterdump()) == stored

    # The same channel does reach the handlers, given the password.
    page.reload()
    expect(button(page, "Log in")).to_be_visible()
    page.evaluate(FORGE, [{"action": "log in", "name": "Ada", "password": PASSWORD}])
    expect(button(page, "I understand and accept")).to_be_visible()


def test_a_visitor_from_elsewhere_needs_the_invite(serve, visit):
    server = serve()
    page = visit(server.url, extra_http_headers={"X-Forwarded-For": "a phone"})
    code = server.printed(r"Invite code for new accounts: (\S+)")[1]

    def create(invite):
        page.get_by_label("Name", exact=True).fill("Ada")
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_label("Invite code").fill(invite)
        page.keyboard.press("Enter")

    for left in (9, 8):
        create("AAAA-0000")
        expect_alert(page, f"{left} tries left")
        page.reload()
    assert code not in page.content()
    create(code.lower())
    expect(button(page, "I understand and accept")).to_be_visible()
