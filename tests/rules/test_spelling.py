import json
import re

import pytest

from roulette import Game, RouletteError, Rules, odds
from roulette.rules.names import names_shown, shown
from roulette.rules.spelling import Spellings
from roulette.text.words import LANGUAGE_VARIABLE, Words

EUROPEAN, AMERICAN = Rules.load("european"), Rules.load("american")
SPELLINGS = {
    "low": ["1-18", "1 to 18", "1 – 18", "Manque", "first half", "1 à 18"],
    "high": ["19-36", "19 to 36", "passe", "high numbers"],
    "dozen 1": ["1st 12", "first dozen", "1-12", "P12", "première douzaine", "dozen1", "the first twelve"],
    "dozen 2": ["2nd 12", "13-24", "2nd dozen", "dozen_2"],
    "dozen 3": ["3rd 12", "25-36", "last dozen", "third-dozen"],
    "column 2": ["2nd column", "col 2", "second column", "colonne 2"],
    "17/20": ["17-20", "20-17", "17,20", "17 20", "17 and 20", "split 17/20", "17-20 split", "cheval 17/20"],
    "13/14/15": ["13-15", "13-14-15", "street 13-15"],
    "13/14/15/16/17/18": ["13-18", "13 to 18", "six line 13-18", "sixain 13-18"],
    "1/2/4/5": ["1-2-4-5", "corner 1, 2, 4, 5", "carré 1/2/4/5"],
    "0": ["zero", "zéro", "green", "single zero"],
    "0/3": ["split 0-3"],
    "0/1/2/3": ["first four", "0 to 3", "basket"],
    "17": ["straight up 17", "number 17", "17 en plein"],
    "red": ["rouge", "reds"],
    "black": ["noir"],
    "even": ["pair", "evens"],
    "odd": ["impair", "odd numbers"],
    "voisins": ["voisins du zéro", "Voisins du Ze\u0301ro", "neighbors of zero"],
    "tiers": ["tiers du cylindre", "le tiers"],
    "orphelins": ["orphans", "les orphelins"],
    "jeu zero": ["jeu zéro", "jeu 0", "zero game"],
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_usual_spellings_in_any_case(name):
    for spelling in SPELLINGS[name]:
        assert EUROPEAN.chips(spelling) == EUROPEAN.chips(spelling.upper()) == EUROPEAN.chips(name), spelling


@pytest.mark.parametrize(
    ("rules", "bet", "spots"),
    [
        (AMERICAN, "green", "0/00"),
        (AMERICAN, "0-00", "0/00"),
        (AMERICAN, "double zero", "00"),
        (AMERICAN, "top line", "0/00/1/2/3"),
        (EUROPEAN, "17 and the neighbours", "2 25 17 34 6"),
        (EUROPEAN, "Zero and the Neighbors", "3 26 0 32 15"),
        (EUROPEAN, "26 et les voisins", "35 3 26 0 32"),
        (EUROPEAN, "finale 4", "4 14 24 34"),
        (EUROPEAN, "Final 7", "7 17 27"),
        (EUROPEAN, "finales 0", "0 10 20 30"),
    ],
)
def test_bets_that_depend_on_the_wheel(rules, bet, spots):
    assert rules.chips(bet) == dict.fromkeys(spots.split(), 1)


@pytest.mark.parametrize(
    ("table", "bet", "said"),
    [
        ("european", "blakc", r"Did you mean 'black'\? A split is written 17/20\."),
        ("european", "voisin", "Did you mean 'voisins'"),
        ("european", "17 and the neigbours", "Did you mean '17 and the neighbours'"),
        ("european", "17-19", "do not share a spot.*Did you mean '16/17/19/20'.*A split is written"),
        ("european", "1-5", "Did you mean '1/2/4/5'"),
        ("european", "1-10", r"on the layout\. A split"),
        ("european", "1st12", "Did you mean '1st 12'"),
        ("european", "seventeen", r"jeu zero\. A split"),
        ("european", "0-3", "could mean '0/3' or '0/1/2/3'"),
        ("american", "basket", "could mean"),
        ("european", "street 17-20", "not a bet"),
        ("european", "17 to 20", "not a bet"),
        ("european", "17-17", "not a bet"),
        ("european", "-17", "not a bet"),
        ("european", "1.2", "not a bet"),
        ("european", "double zero", "the wheel has 1 to 36 and 0"),
        ("american", "17 and the neighbours", "no call bets"),
        ("american", "finale 4", "no call bets"),
        ("outlast", "rouge", r"it takes single numbers\.$"),
    ],
)
def test_a_refusal_helps(table, bet, said):
    with pytest.raises(RouletteError, match=said):
        Rules.load(table).chips(bet)


def test_a_stored_table_keeps_its_own_calls_under_names_that_now_mean_something():
    calls = {"green": {"1": 1}, "1-18": {"2": 1}, "finale 4": {"4": 2}}
    rules = Rules.from_json(json.dumps(json.loads(EUROPEAN.to_json()) | {"calls": calls}))
    assert {name: rules.chips(name.upper()) for name in calls} == calls


def test_a_tables_calls_may_name_their_spots_in_any_way():
    calls = {"bond": {"19-36": 14, "13-18": 5, "Zero": 1}}
    rules = Rules.from_json(json.dumps(json.loads(EUROPEAN.to_json()) | {"calls": calls}))
    assert rules.chips("bond") == {"high": 14, "13/14/15/16/17/18": 5, "0": 1}


def test_games_and_odds_take_them_and_keep_the_one_spelling():
    game = Game("european", npcs=0)
    game.bet("1st 12", 2)
    game.bet("17-20")
    assert game.bets == {"dozen 1": 2, "17/20": 1}
    assert odds("european", {"1-18": 1, "manque": 1}) == odds("european", {"low": 2})


@pytest.mark.parametrize(
    ("name", "others"),
    {
        "red": "rojo|el rojo|le rouge",
        "black": "negro",
        "even": "par",
        "odd": "impar|l’impair",
        "low": "falta|1 a 18|del 1 al 18|de 1 à 18",
        "high": "pasa",
        "dozen 1": "docena 1|primera docena|1.ª docena|1re douzaine",
        "column 2": "columna 2|la segunda columna|2e colonne",
        "17": "pleno 17|plein 17|numéro 17",
        "17/20": "caballo 17/20|17 y 20|17 et 20|caballo 17 y 20",
        "13/14/15": "calle 13-15|transversale 13-15|13, 14 y 15",
        "1/2/4/5": "cuadro 1/2/4/5|carre 1-2-4-5",
        "13/14/15/16/17/18": "seisena 13-18|transversale simple 13-18",
        "0": "cero|verde",
        "voisins": "vecinos|vecinos del cero",
        "orphelins": "huérfanos|los huerfanos",
        "tiers": "tercio",
        "17 and the neighbours": "17 y sus vecinos|17 et ses voisins",
    }.items(),
)
def test_french_and_spanish_names(name, others):
    for other in others.split("|"):
        assert EUROPEAN.chips(other) == EUROPEAN.chips(other.upper()) == EUROPEAN.chips(name), other


@pytest.mark.parametrize("bet", ["docena", "transversale 13-18", "caballo 17/19", "17 y 19", "doble cero"])
def test_a_french_or_spanish_name_that_fits_no_one_spot(bet):
    with pytest.raises(RouletteError, match="not a bet"):
        EUROPEAN.chips(bet)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["fr", "es"])
@pytest.mark.parametrize("neutral", [False, True])
def test_every_name_that_a_page_shows_or_suggests_can_be_typed(language, neutral):
    words = Words(neutral, language)
    for said, name in names_shown(words).items():
        assert Spellings.plain(said) == Spellings.plain(name), said
    for slip, meant in (("rojp", "red"), ("noirr", "black"), ("17 y sus vecinso", "17 and the neighbours")):
        with pytest.raises(RouletteError) as refusal:
            EUROPEAN.chips(slip)
        suggested = re.findall(r"(?<!\w)'(.+?)'", words.of(refusal.value))[1]
        assert EUROPEAN.chips(suggested) == EUROPEAN.chips(meant)
        assert meant not in names_shown(words).values() or suggested == words.of(shown(meant))


def test_a_further_languages_names_come_from_its_catalogue(tmp_path, monkeypatch):
    (path := tmp_path / "de.po").write_text('msgctxt "colour"\nmsgid "black"\nmsgstr "Schwarz"\n')
    monkeypatch.setenv(LANGUAGE_VARIABLE, str(path))
    assert EUROPEAN.chips("schwarz") == {"black": 1}
