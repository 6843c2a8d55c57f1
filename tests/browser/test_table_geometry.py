"""Where the layout's labels and chips, and the players' amounts, really lie. These pages need no server."""

import json

import pytest

from roulette import Game, Rules
from roulette.errors import MAX_AMOUNT
from roulette.text.words import Words
from roulette.ui.kit.assets import script, stylesheet
from roulette.ui.table import board, players

DRAW = """async ([source, traits]) => {
  const address = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const values = JSON.parse(traits), el = document.createElement('div');
  document.querySelector('.r-app').replaceChildren(el);
  (await import(address)).default.render({ el, model: { get: (name) => values[name], on() {} } });
}"""
IN_EACH_VIEW = """(views) => views.flatMap(([classes, style]) => {
  Object.assign(document.querySelector('.r-app > div'), { className: classes, style });
  return (FIND)().map((found) => `${style}: ${found}`);
})"""
LABEL_FAULTS = """() => [...document.querySelectorAll('.r-spot:not(.r-edge)')].flatMap((spot) => {
  const label = spot.querySelector('.r-spot-label'), text = label.getBoundingClientRect();
  const shared = (a, b) => [
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  ];
  const cell = spot.getBoundingClientRect(), [width, height] = shared(text, cell);
  const chips = [...spot.querySelectorAll('.r-chip')].map((chip) => chip.getBoundingClientRect());
  const faults = {
    'leaves its spot': width < text.width - 1 || height < text.height - 1,
    'is under a chip': chips.some((chip) => Math.min(...shared(text, chip)) > 0.5),
    'is too small': parseFloat(getComputedStyle(label).fontSize) < 8,
    'has a chip elsewhere': chips.some((chip) => {
      const [across, down] = shared(chip, cell);
      return across < chip.width / 2 || down < chip.height / 2;
    }),
  };
  return Object.keys(faults).filter((fault) => faults[fault]).map((fault) => `${label.textContent} ${fault}`);
})"""
CUT_AMOUNTS = """() => [...document.querySelectorAll('.r-seat-cash, .r-seat-doing')].filter((node) => {
  const range = document.createRange();
  range.selectNodeContents(node);
  const text = range.getBoundingClientRect(), room = node.getBoundingClientRect();
  return text.right > room.right + 0.5 || room.right > node.closest('.r-seat').getBoundingClientRect().right;
}).map((node) => node.textContent)"""
UNDOTTED = """() => [...document.querySelectorAll('.r-edge')]
  .filter((spot) => getComputedStyle(spot.firstChild, '::before').width !== '5px')
  .map((spot) => spot.ariaLabel)"""
# The felt's classes and size at the table, from 1366 px down to 320, and then on a class's phone.
TABLES = [("r-felt", f"width: {width}px") for width in (933, 560, 520, 375, 305)]
PHONES = [
    ("r-felt r-fitted", "width: 313px; height: 515px"),
    ("r-felt r-fitted", "width: 243px; height: 420px"),
    ("r-felt", "width: 243px"),
]
LAYOUTS = [Rules.load(name) for name in ("american", "french", "zcasino", "chance")]
LAYOUTS += [Rules.load("outlast", numbers=count) for count in (2, 100)]


@pytest.fixture
def page(visit):
    page = visit("about:blank")
    page.set_content(f"<!DOCTYPE html><style>{stylesheet()}</style><main class='r-app'></main>")
    return page


def draw(page, widget, **traits):
    page.evaluate(DRAW, [script(board.__file__, widget), json.dumps({"_dom_classes": [], **traits})])


def found_in(page, views, find):
    return page.evaluate(IN_EACH_VIEW.replace("FIND", find), views)


def test_no_chip_covers_its_spots_label_and_no_label_leaves_its_spot(page):
    faults = []
    for rules in LAYOUTS:
        everywhere = {name: 25 * rules.chip for name, spot in rules.spots.items() if spot.at is None}
        red = {"red": rules.chip} if "red" in rules.spots else {}
        company = {"You": everywhere, "Ada": everywhere} | dict.fromkeys("BEJS", red)
        for seats, held, views in (
            ({}, [], TABLES + PHONES),
            ({"You": everywhere}, [red], TABLES + PHONES),
            (company, [], TABLES),
        ):
            chips = board.chip_marks(rules, Words(), seats, held)
            draw(page, "felt", board=board.board(rules, Words()), hints={}, chips=chips)
            faults += [(rules.name, len(seats), fault) for fault in found_in(page, views, LABEL_FAULTS)]
    assert faults == []


@pytest.mark.parametrize("language", ["fr", "es"])
def test_no_translated_label_leaves_its_spot(page, language):
    rules, words = Rules.load("french"), Words(language=language)
    outside = {name: 25 * rules.chip for name, spot in rules.spots.items() if spot.at is None}
    for seats in ({}, {"You": outside}):
        chips = board.chip_marks(rules, words, seats)
        draw(page, "felt", board=board.board(rules, words), hints={}, chips=chips)
        assert found_in(page, TABLES + PHONES, LABEL_FAULTS) == []


def test_every_split_has_its_dot_on_a_phone_zoomed_or_not(page):
    draw(page, "felt", board=board.board(Rules.load("american"), Words()), hints={}, chips=[])
    assert page.locator(".r-edge").count() > 100
    assert found_in(page, [*PHONES, TABLES[-1]], UNDOTTED) == []


def test_no_card_cuts_an_amount(page):
    for cash, npcs in ((1000, 3), (1000, 5), (1_000_000, 2), (MAX_AMOUNT, 5)):
        game = Game(Rules.load("en-prison", bankroll=cash), npcs, seed=1)
        game.bet("red", 100)
        game.spin("0")
        game.bet("column 2", 100)
        draw(page, "seats", name="Players", seats=players.seat_cards(game, Words(neutral=True)))
        for window, widths in ((1366, (933, 600)), (390, (375, 305))):
            page.set_viewport_size({"width": window, "height": 768})
            assert found_in(page, [("", f"width: {width}px") for width in widths], CUT_AMOUNTS) == []
