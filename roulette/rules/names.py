"""The names of tables, spots, colours and kinds of bet, for showing."""

from roulette.text.messages import message_in
from roulette.text.words import Words

TABLE_TITLES = {
    "outlast": message_in("table", "Outlast"),
    "chance": message_in("table", "Chance"),
    "zcasino": message_in("table", "Fifty pockets"),
    "european": message_in("table", "European"),
    "american": message_in("table", "American"),
    "french": message_in("table", "French"),
    "en-prison": message_in("table", "En prison"),
    "fair": message_in("table", "Fair"),
}
_NAMES = {
    str(name): name
    for name in (
        *(message_in("colour", "red"), message_in("colour", "black"), message_in("colour", "green")),
        *(message_in("colour", "white"), message_in("colour", "blue"), message_in("colour", "gold")),
        *(message_in("spot", "low"), message_in("spot", "high")),
        *(message_in("spot", "even"), message_in("spot", "odd")),
        *(message_in("spot", "dozen {place}", place=place) for place in (1, 2, 3)),
        *(message_in("spot", "column {place}", place=place) for place in (1, 2, 3)),
        *(message_in("call", "voisins"), message_in("call", "tiers")),
        *(message_in("call", "orphelins"), message_in("call", "jeu zero")),
        *(message_in("kind", "number"), message_in("kind", "split"), message_in("kind", "street")),
        *(message_in("kind", "corner"), message_in("kind", "five"), message_in("kind", "line")),
        *(message_in("kind", "dozen"), message_in("kind", "column"), message_in("kind", "half")),
        *(message_in("kind", "parity"), message_in("kind", "colour")),
    )
}


def shown(name: str) -> str:
    """A bet's, colour's or kind's name as a message. Numbers and a teacher's own calls stay as they are."""
    return _NAMES.get(name, name)


def names_shown(words: Words) -> dict[str, str]:
    """Each bet's and colour's name, by what a page in this wording shows for it."""
    return {words.of(said): name for name, said in _NAMES.items() if said.context != "kind"}
