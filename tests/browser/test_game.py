"""The game as a visitor plays it, through the real command."""

import re

import pytest
from playwright.sync_api import expect

from roulette import Game
from tests.browser.checks import button, casino_words_on, hidden_sideways, overflow, serious_axe_findings
from tests.harness import DESKTOP, PHONE, wait_until

RECORD_SOUNDS = """
window.sounds = [];
// On a busy machine the audio clock moves on while sounds are being scheduled. Here it always does.
const clock = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, "currentTime").get;
let lag = 0;
Object.defineProperty(BaseAudioContext.prototype, "currentTime", {
  get() { return clock.call(this) + (lag += 0.1); },
});
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
  sounds.push({ at, pitch: this.frequency.value, type: this.type });
  start.call(this, at);
};
"""
# From the drawn page alone: the labels nearest in angle to the pointer and to the ball.
READ_WHEEL = """() => {
  const centre = (node) => {
    const box = node.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [x, y] = centre(document.querySelector('.r-bowl'));
  const angle = (node) => Math.atan2(centre(node)[0] - x, y - centre(node)[1]);
  const labels = [...document.querySelectorAll('.r-face .textpoint text')];
  const nearest = (selector) => {
    const gap = (label) => -Math.cos(angle(label) - angle(document.querySelector(selector)));
    return labels.toSorted((a, b) => gap(a) - gap(b))[0].textContent;
  };
  return [nearest('.r-pointer'), nearest('.r-ball')];
}"""


def status(page):
    return page.get_by_role("status")


def spins_shown(page):
    return page.locator(".r-ledger dd").first


def spin(page, bet):
    before = int(spins_shown(page).inner_text().replace(",", ""))
    button(page, f"Bet on {bet}").click()
    button(page, "Spin").click()
    expect(spins_shown(page)).to_have_text(f"{before + 1:,}")
    return status(page).inner_text()


def final_scores(page):
    expect(page.get_by_role("heading", name="Game over")).to_be_visible()
    rows = page.get_by_role("group", name="Final scores").locator("tbody tr").all_inner_texts()
    return {
        row.split("\t")[0]: int(re.sub(r"[$£,]", "", row.split("\t")[1]).replace("−", "-")) for row in rows
    }


@pytest.mark.parametrize(
    ("table", "bet", "stake"),
    [pytest.param("outlast", "17", 1, marks=pytest.mark.quick), ("zcasino", "7", 100), ("chance", "7", 10)],
)
def test_a_whole_game_ends_on_the_librarys_scores(serve, visit, table, bet, stake):
    page = visit(serve("--no-login", "--table", table, "--seed", 4).url, reduced_motion="reduce")
    twin = Game(table, seed=4)
    if table == "zcasino":
        page.get_by_label("Amount").fill(str(stake))
    twin.bet(bet, stake)
    first = twin.spin()
    assert spin(page, bet).startswith(
        f"{first.pocket} {first.colour}. You {'win' if first.net > 0 else 'lose'}"
    )
    while twin.refusal("repeat") is None:
        twin.repeat(1000)
        button(page, "1,000 times").click()
        expect(spins_shown(page)).to_have_text(f"{len(twin.spins):,}")
    if table == "chance":
        button(page, "Top up").click()
        twin.top_up(100)
        expect(status(page)).to_have_text("You have £100.")
        expect(page.locator(".r-spot:focus")).to_have_count(1)
    if not twin.over:
        button(page, "Leave table").click()
        button(page, "Yes, leave").click()
    assert final_scores(page) == twin.scores
    assert page.locator(".r-ledger .scatterlayer .trace").count() == 4
    assert serious_axe_findings(page) == []
    assert overflow(page) == (0, 0)
    button(page, "New game").click()
    expect(button(page, "Start game")).to_be_visible()
    assert serious_axe_findings(page) == []
    button(page, "Start game").click()
    expect(spins_shown(page)).to_have_text("0")
    expect(button(page, "Bet on 1")).to_be_focused()


def test_a_spin_with_its_sound_its_silence_and_its_secrecy(serve, visit):
    server = serve("--no-login", "--table", "european", "--seed", 4)
    page = visit("about:blank", init_script=RECORD_SOUNDS)
    asked, faults = [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("pageerror", lambda error: faults.append(error))
    page.goto(server.url)
    button(page, "Bet on 17/20").hover()
    expect(page.locator(".r-lit")).to_have_text(["17", "20"])
    expect(page.locator(".r-hint")).to_contain_text("2/37 (5.4%), pays 17 to 1")
    button(page, "Bet on red").click()
    expect(page.locator(".r-forecast")).to_contain_text("18/37")
    assert serious_axe_findings(page) == []
    assert overflow(page) == (0, 0)

    told = page.locator(".r-seats, .r-ledger-side, .r-recent")
    before = told.all_inner_texts()
    button(page, "Spin").dblclick()
    expect(button(page, "Spin")).to_be_disabled()
    assert (told.all_inner_texts(), status(page).inner_text(), page.inner_text(".r-hub")) == (before, "", "")
    for name in ("Bet on black", "Spin"):
        button(page, name).dispatch_event("click")
    pocket = Game("european", seed=4).spin().pocket
    expect(status(page)).to_contain_text(re.compile(f"^{pocket} "))
    assert page.evaluate(READ_WHEEL) == [pocket, pocket]
    expect(spins_shown(page)).to_have_text("1")
    expect(page.locator(".r-mine")).to_have_count(0)

    ticks = [sound for sound in page.evaluate("sounds") if sound["type"] == "square"]
    assert ticks[-1]["at"] - ticks[-2]["at"] > 5 * (ticks[1]["at"] - ticks[0]["at"])
    assert ticks[-1]["pitch"] < ticks[0]["pitch"]
    page.get_by_label("Sound").uncheck()
    page.get_by_label("Quick spin").check()
    page.evaluate("sounds.length = 0")
    spin(page, "red")
    assert page.evaluate("sounds") == []

    assert [url for url in asked if not url.startswith((server.url, "blob:", "data:"))] == []
    assert faults == []
    page.reload()
    expect(page.get_by_label("Sound")).not_to_be_checked()
    expect(page.get_by_label("Quick spin")).to_be_checked()
    spin(page, "red")
    assert page.evaluate("sounds") == []
    assert wait_until(lambda: len(server.kernels()) == 1)
    page.goto("about:blank")
    assert wait_until(lambda: not server.kernels())


def test_pointer_ball_and_announcement_agree_on_every_size(serve, visit):
    page = visit(serve("--no-login").url, device_scale_factor=1.25)
    page.get_by_label("Quick spin").check()
    for numbers, width in ((2, 1366), (3, 390), (36, 777), (61, 1920), (100, 390)):
        page.set_viewport_size({"width": width, "height": 800})
        button(page, "New game").click()
        readout = page.locator(".widget-readout")
        readout.fill(str(numbers))
        readout.press("Enter")
        expect(page.get_by_role("group", name="The bets")).to_contain_text(f"{1 / (numbers + 2):.1%}")
        button(page, "Start game").click()
        expect(page.locator(".r-face .textpoint text")).to_have_count(numbers + 2)
        for _ in range(2):
            # The animation's own last frame, before the wheel is set to rest.
            page.evaluate(f"""() => {{
              const cancel = Animation.prototype.cancel;
              Animation.prototype.cancel = function () {{
                document.getAnimations().forEach((a) => a.effect.target.closest('.r-bowl') && a.finish());
                window.lastFrame = ({READ_WHEEL})();
                (Animation.prototype.cancel = cancel).call(this);
              }};
            }}""")
            pocket = spin(page, 1).split()[0]
            assert page.evaluate("lastFrame") == page.evaluate(READ_WHEEL) == [pocket, pocket]
            assert page.inner_text(".r-hub b") == pocket


def test_by_keyboard_alone_and_with_no_frames_drawn(shared_server, visit):
    page = visit(shared_server("--no-login", "--table", "european").url)
    expect(button(page, "Bet on 1")).to_be_visible()

    def tab_to(name):
        for _ in range(40):
            if button(page, name).evaluate("button => button == document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {name}")

    tab_to("Bet on 1")
    for key in ("1", "7", "Enter", "ArrowRight", "Enter", "ArrowUp", "Space"):
        page.keyboard.press(key)
    for bet in ("17", "17/20", "17/18/20/21"):
        expect(button(page, f"Bet on {bet}")).to_have_accessible_description(re.compile(r"^You: \$1\."))
    tab_to("Spin")
    page.evaluate("window.requestAnimationFrame = () => 0")  # as in a background tab
    page.keyboard.press("Enter")
    wait_until(lambda: re.match(r"\d+ \w+\. You", status(page).inner_text()))
    assert button(page, "Spin").evaluate("button => button == document.activeElement")
    tab_to("Leave table")
    page.keyboard.press("Enter")
    expect(button(page, "Cancel")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Game over")).to_be_focused()


def test_s_spins_and_audio_starts_inside_the_tap(shared_server, visit):
    watch_audio = "AudioContext.prototype.resume = () => (window.resumedBy ??= String(window.event?.type))"
    url = shared_server("--no-login", "--table", "european").url
    page = visit(url, init_script=watch_audio, reduced_motion="reduce")
    button(page, "Bet on 17").click()
    page.keyboard.press("s")
    expect(spins_shown(page)).to_have_text("1")
    assert page.evaluate("resumedBy") == "click"


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_no_second_click_leaves_the_table(shared_server, visit, viewport):
    page = visit(shared_server("--no-login", "--table", "european").url, viewport)
    button(page, "Leave table").dblclick()
    expect(page.get_by_role("alertdialog")).to_be_in_viewport(ratio=1)
    assert serious_axe_findings(page) == []
    page.mouse.down()
    page.mouse.up()
    page.keyboard.press("Escape")
    expect(page.get_by_role("alertdialog")).to_have_count(0)
    expect(button(page, "Leave table")).to_be_focused()
    button(page, "Bet on 17").click()
    expect(page.locator(".r-mine")).to_have_count(1)


def test_no_amount_breaks_at_any_width(shared_server, visit):
    page = visit(shared_server("--no-login", "--table", "european").url, PHONE)
    button(page, "Bet on 17").click()
    expect(page.locator(".r-forecast")).to_contain_text("−$0.03")
    broken_at = page.locator(".r-forecast p").evaluate(
        """p => Array.from({length: 300}, (_, n) => 20 + n).filter(width => {
          p.style.width = `${width}px`;
          const amount = document.createRange();
          amount.selectNodeContents(p.lastElementChild);
          return new Set([...amount.getClientRects()].map(line => line.top)).size > 1;
        })"""
    )
    assert broken_at == []


def test_on_a_phone(serve, visit):
    page = visit(serve("--no-login", "--table", "american").url, PHONE, has_touch=True, is_mobile=True)
    page.get_by_label("Amount").fill("500")
    button(page, "Bet on 0/00/2").tap()
    expect(page.get_by_role("alert")).to_have_text("That would stake $500, and you have $100.")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    button(page, "5").tap()
    button(page, "Bet on 35/36").tap()
    expect(page.locator(".r-mine")).to_have_text("5")
    expect(button(page, "Spin")).to_be_in_viewport()
    sizes = page.locator(".r-app button:visible").evaluate_all(
        "all => all.map(b => Math.min(b.offsetWidth, b.offsetHeight))"
    )
    assert min(sizes) >= 32
    assert overflow(page)[0] == 0
    assert serious_axe_findings(page) == []
    button(page, "Spin").tap()
    expect(page.locator(".r-bowl")).to_be_in_viewport(ratio=0.95)
    expect(spins_shown(page)).to_have_text("1")
    button(page, "10 times").tap()
    expect(status(page)).to_contain_text("Over 10 spins")
    expect(status(page)).to_be_in_viewport(ratio=1)


def test_two_visitors_differ_and_neutral_pages_name_no_casino(serve, visit):
    server = serve("--no-login", "--table", "french", "--neutral", "--seed", 1)
    strips = []
    for viewport in (DESKTOP, PHONE):
        page = visit(server.url, viewport)
        for spot in ("red", "17", "dozen 2"):
            button(page, f"Predict {spot}").click()
        button(page, "10 times").click()
        expect(page.locator(".r-recent li")).to_have_count(10)
        strips.append(page.inner_text(".r-recent"))
        for tab in ("The maths", "Lab", "Fairness"):
            assert casino_words_on(page) == []
            button(page, tab).click()
            expect(button(page, tab)).to_have_attribute("aria-pressed", "true")
            if tab == "The maths":
                expect(page.locator(".r-working table")).to_be_visible()
                assert hidden_sideways(page.locator(".r-working .r-scroll")) == 0
    assert strips[0] != strips[1]


def test_a_page_comes_back_when_its_kernel_dies(serve, visit):
    server = serve("--no-login")
    page = visit(server.url, reduced_motion="reduce")
    spin(page, 17)
    with page.expect_navigation():
        server.kernels()[0].kill()
    expect(spins_shown(page)).to_have_text("0")


def test_a_spin_and_leaving_in_other_browsers(shared_server, other_browser):
    page = other_browser
    page.goto(shared_server("--no-login", "--table", "european").url)
    page.click("Bet on red")
    page.wait_for_text("−$0.03", ".r-forecast r-amount")
    page.click("Spin")
    page.wait_for_text("$1.", "[role=status]")
    page.click("Leave table")
    page.until("document.activeElement === named('Cancel')")
    page.click("Yes, leave")
    page.wait_for_text("You left with")
