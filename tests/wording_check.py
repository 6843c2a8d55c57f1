"""The words that the neutral form must never show, written independently of its catalogue."""

import re

_CASINO = re.compile(
    r"[$£€]|\b(?:roulette|\w*casino\w*|gambl\w*|(?:re)?bets?|betting|bettors?|wager\w*|stak(?:e|es|ed|ing)|chips?"
    r"|cash|money|bankroll|house|pay(?:s|out|outs|ing)?|paid|odds|winnings|dollars?|pounds?|euros?|croupier)\b",
    re.IGNORECASE,
)
_BY_LANGUAGE = {
    "en": _CASINO,
    "fr": re.compile(
        r"[$£€]|\b(?:roulettes?|casinos?|paris?|pari(?:e|er|ez|ent|é|eurs?)|mises?(?! à| en)"
        r"|mis(?:er|ez|ent|ée?s?)|jetons?|argent|dollars?|euros?|croupier|ruin\w+)\b",
        re.IGNORECASE,
    ),
    "es": re.compile(
        r"[$£€]|\b(?:ruletas?|casinos?|apuest\w+|apost\w+|fichas?|dinero|dólar\w*|euros?"
        r"|crupier|banca|ruinas?)\b",
        re.IGNORECASE,
    ),
}


def casino_words(text, language="en"):
    found = _BY_LANGUAGE[language].finditer(text)
    return sorted({text[max(0, each.start() - 20) : each.end() + 20] for each in found})
