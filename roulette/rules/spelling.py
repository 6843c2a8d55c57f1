"""Bets as people name them: "1st 12", "17-20", "manque", "pleno 17", "17 and the neighbours"."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches
from functools import cache

from roulette.errors import RouletteError, as_text, quoted, refused
from roulette.rules.layout import ZEROS, Spot, inside_name
from roulette.rules.names import names_shown, shown
from roulette.rules.other_names import IN_ENGLISH, IN_FRENCH_OR_SPANISH, KIND_WORDS
from roulette.text.catalogues import is_file
from roulette.text.messages import Message, joined, message
from roulette.text.words import Words

_LABEL = "[0-9]{1,3}"
_LONGEST = 60
_NEIGHBOURS = 2  # on each side


def _folded(text: str) -> str:
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.lower()))
    text = re.sub(r"\s*[-\u2010-\u2015−]\s*", "-", text).replace("neighbor", "neighbour")
    text = " ".join(re.sub(r"(?<=[a-z])-|-(?=[a-z])|_", " ", text).split())
    return re.sub("^(?:(?:the|les?|las?|el|los) |l['’])| (bet|numbers)$", "", text)


@cache
def _synonyms() -> dict[str, str]:
    tables = IN_ENGLISH.items(), IN_FRENCH_OR_SPANISH.items()
    return {_folded(other): name for table in tables for name, others in table for other in others}


@cache
def _names_in(language: str) -> dict[str, str]:
    """What its catalogue calls the bets, which is all that is known of a further language."""
    wordings = (Words(neutral, language) for neutral in (True, False))
    return {_folded(said): name for words in wordings for said, name in names_shown(words).items()}


def _closeness(close: str, typed: str) -> float:
    """English has a small lead, so that "rde" is taken for "red" and not for "verde"."""
    is_english = close not in _synonyms() or _is_english_synonym(close)
    return SequenceMatcher(None, close, typed).ratio() + 0.1 * is_english


def _is_english_synonym(name: str) -> bool:
    return any(name in others for others in IN_ENGLISH.values())


def _as_suggested(close: str) -> str:
    """A French or Spanish name gives way to the one that the reader's own language has."""
    if neighbours := re.fullmatch(f"({_LABEL}) (?:and the neighbours|et les voisins|y sus vecinos)", close):
        said: str = message("{number} and the neighbours", number=neighbours[1])
    elif _is_english_synonym(close) and not isinstance(shown(close), Message):
        said = close
    else:
        name = _synonyms().get(close, close)
        spelt = (other for other in IN_FRENCH_OR_SPANISH.get(name, ()) if _folded(other) == close)
        said = shown(name) if isinstance(shown(name), Message) else next(spelt, close)
    return joined(["'", said, "'"], "") if isinstance(said, Message) else quoted(said)


def bet_name(bet: object) -> str:
    """The one spelling of a bet.

    >>> bet_name(" 20 / 17"), bet_name(17), bet_name("Dozen  2")
    ('17/20', '17', 'dozen 2')
    """
    name = " ".join(as_text(bet).lower().replace("é", "e").split())
    parts = [part.strip() for part in name.split("/")]
    return inside_name(parts) if all(re.fullmatch("[0-9]{1,3}", part) for part in parts) else name


@dataclass(frozen=True)
class Spellings:
    """The names of one table's bets. Its own spots and calls come before any other reading."""

    wheel: Sequence[str]
    colours: Mapping[str, str]
    spots: Mapping[str, Spot]
    calls: Mapping[str, Mapping[str, int]]

    def chips(self, bet: object) -> Mapping[str, int] | None:
        """How many chips go on each spot, or None if `bet` names nothing here."""
        if chips := self._listed(bet_name(bet)):
            return chips
        name = self.plain(bet)
        if chips := self._listed(name):
            return chips
        if self.calls and (pockets := self._called(name)):
            return dict.fromkeys(pockets, 1)
        spot = self._spot(name)
        return {spot.name: 1} if spot else None

    @staticmethod
    def plain(bet: object) -> str:
        """Without accents, capitals or a synonym.

        >>> Spellings.plain("Voisins du Zéro"), Spellings.plain("1 – 18"), Spellings.plain("dozen_2")
        ('voisins', '1-18', 'dozen 2')
        """
        text = as_text(bet)
        if len(text) > _LONGEST:
            return ""
        text = _folded(text)
        if is_file(language := Words().language_in_force):
            text = _names_in(language).get(text, text)
        return _synonyms().get(text, text)

    def suggestion(self, bet: object) -> str:
        """A sentence that offers the nearest name, or nothing."""
        name = self.plain(bet)
        if len(labels := set(re.findall(_LABEL, name))) > 1 and not re.search("[a-z]{2}[0-9]|[a-z]{3}", name):
            near = [spot for spot in self.spots.values() if spot.at and len(labels & spot.pockets) > 1]
            near.sort(key=lambda spot: (len(labels - spot.pockets), len(spot.pockets)))
            names = [spot.name for spot in near]
        else:
            named = [spot.name for spot in self.spots.values() if spot.at is None]
            offered = [*named, *self.calls, *_synonyms(), *self.colours.values()]
            if number := re.search(_LABEL, name):
                offered += [f"{number[0]} and the neighbours", f"finale {number[0]}"]
                offered += [f"{number[0]} et les voisins", f"{number[0]} y sus vecinos"]
            names = [close for close in get_close_matches(name, offered, 20, 0.65) if self.chips(close)]
            closeness = {close: _closeness(close, name) for close in names}
            names = sorted(
                (close for close in names if closeness[close] > 0.7), key=lambda close: -closeness[close]
            )
        return message("Did you mean {name}?", name=_as_suggested(names[0])) if names else ""

    def refusal(self, bet: object, pockets: str) -> RouletteError:
        """Why `bet` is not a bet on a wheel with `pockets`, and what might have been meant."""
        name = self.plain(bet)
        split = "17/20" if "17/20" in self.spots else "1/2"
        form = message("A split is written {split}.", split=split) if split in self.spots else ""
        if form and re.fullmatch("[0-9]+(([-/, ]+| et | y )[0-9]+)+", name):
            reason = message("those numbers do not share a spot on the layout")
        elif name.lstrip("-").isdigit():
            reason = message("the wheel has {pockets}", pockets=pockets)
        elif self._called(name):
            reason = message("it has no call bets")
        else:
            named = [spot.name for spot in self.spots.values() if spot.at is None]
            bets = joined([message("single numbers"), *map(shown, (*named, *self.calls))], ", ")
            reason = message("it takes {bets}", bets=bets)
        refusal = message("{bet} is not a bet at this table: {reason}.", bet=quoted(bet), reason=reason)
        return RouletteError(joined([refusal, self.suggestion(bet), form]))

    def _listed(self, name: str) -> Mapping[str, int] | None:
        return {name: 1} if name in self.spots else self.calls.get(name)

    def _called(self, name: str) -> list[str]:
        if found := re.fullmatch(r"final(?:es?|s)? (?:en plein |en |del? )?([0-9])", name):
            return [pocket for pocket in self.wheel if pocket.endswith(found[1]) and pocket not in ZEROS[1:]]
        found = re.fullmatch(
            r"(\w+) (?:(?:and|&|\+|et|y) )?(?:(?:the|its|les|ses|los|sus) )?(?:neighbours|voisins|vecinos)",
            name,
        )
        if found and (middle := _synonyms().get(found[1], found[1])) in self.wheel:
            place = self.wheel.index(middle)
            return [
                self.wheel[(place + step) % len(self.wheel)] for step in range(-_NEIGHBOURS, _NEIGHBOURS + 1)
            ]
        return []

    def _spot(self, name: str) -> Spot | None:
        if name in self.colours.values():
            return self._covering([pocket for pocket in self.wheel if self.colours[pocket] == name])
        for kind, said in KIND_WORDS.items():
            if found := re.fullmatch(
                f"(?:{said}) (?:on |sur |sur le |al |del |en )?(.+)|(.+?) (?:{said})", name
            ):
                readings = self._readings(found[1] or found[2])
                return next((spot for spot in readings if spot.kind == kind), None)
        readings = self._readings(name)
        if len(readings) > 1:
            first, second = (quoted(spot.name) for spot in readings)
            raise refused(
                "{bet} could mean {first} or {second}. Say which.",
                bet=quoted(name),
                first=first,
                second=second,
            )
        return readings[0] if readings else None

    def _readings(self, name: str) -> list[Spot]:
        """A dash lists the pockets of a spot, as in 17-20, or spans them, as in 13-18."""
        readings: list[Sequence[str]] = []
        if name == "basket":
            readings = [("0", "00", "2"), ("0", "00", "1", "2", "3"), ("0", "1", "2", "3")]
            readings = readings[:2] if "00" in self.wheel else readings[2:]
        labels = re.split(r" ?(?:[-/,&+]|and|et|y) ?| ", name)
        if all(re.fullmatch(_LABEL, label) for label in labels) and len(set(labels)) == len(labels):
            readings.append(labels)
        if (
            ends := re.fullmatch(f"(?:de |del |du )?({_LABEL})(?:-| to | a | al | au )({_LABEL})", name)
        ) and ends[1] not in ZEROS[1:]:
            low, high = int(ends[1]), int(ends[2])
            readings += [[str(number) for number in range(low, high + 1)]] if low < high else []
        return list(dict.fromkeys(filter(None, map(self._covering, readings))))

    def _covering(self, pockets: Sequence[str]) -> Spot | None:
        outside = (spot for spot in self.spots.values() if spot.pockets == set(pockets))
        return self.spots.get(inside_name(pockets)) or next(outside, None)
