"""What else people call the bets, in English, French and Spanish. Every page takes them all.

They are not read from those languages' catalogues, which an English page does not load, and which have only
one name for each bet.
"""

_ENGLISH_ORDINALS = (("1st", "first"), ("2nd", "second"), ("3rd", "third"))
_OTHER_ORDINALS = (
    ("première", "1re", "1ère", "primera", "1ª", "1.ª", "1ra", "1era"),
    ("deuxième", "seconde", "2e", "2ème", "segunda", "2ª", "2.ª", "2da"),
    ("troisième", "3e", "3ème", "tercera", "3ª", "3.ª", "3ra", "3era"),
)


def _numbered(
    dozen: tuple[str, ...], column: tuple[str, ...], ordinals: tuple[tuple[str, ...], ...]
) -> dict[str, list[str]]:
    return {
        f"{kind} {place}": [
            name
            for word in spelt
            for name in (f"{word} {place}", f"{word}{place}", *(f"{nth} {word}" for nth in nths))
        ]
        for kind, spelt in (("dozen", dozen), ("column", column))
        for place, nths in enumerate(ordinals, start=1)
    }


IN_ENGLISH = {
    "red": ["reds"],
    "black": ["blacks"],
    "even": ["evens"],
    "odd": ["odds"],
    "low": ["1st half", "first half"],
    "high": ["2nd half", "second half"],
    "0": ["zero", "single zero"],
    "00": ["double zero"],
    "000": ["triple zero"],
    "0/1/2/3": ["first four"],
    "0/00/1/2/3": ["top line", "first five", "five number"],
    "1 to 12": ["1st 12", "1st twelve", "first 12", "first twelve", "p12", "12p"],
    "13 to 24": ["2nd 12", "2nd twelve", "second 12", "second twelve", "m12", "12m", "middle dozen"],
    "25 to 36": ["3rd 12", "3rd twelve", "third 12", "third twelve", "d12", "12d", "last dozen"],
    "voisins": ["neighbours of zero", "grand serie"],
    "tiers": ["tier", "serie 5/8"],
    "orphelins": ["orphans"],
    "jeu zero": ["zero game", "zero spiel"],
} | _numbered(("dozen",), ("column", "col"), _ENGLISH_ORDINALS)

IN_FRENCH_OR_SPANISH = {
    "red": ["rouge", "rouges", "rojo", "rojos", "colorado"],
    "black": ["noir", "noirs", "negro", "negros"],
    "green": ["vert", "verde"],
    "white": ["blanc", "blanco"],
    "blue": ["bleu", "azul"],
    "gold": ["doré", "dorado"],
    "even": ["pair", "pairs", "par", "pares"],
    "odd": ["impair", "impairs", "impar", "impares", "nones"],
    "low": ["manque", "bas", "première moitié", "falta", "bajo", "bajos", "primera mitad"],
    "high": ["passe", "haut", "deuxième moitié", "seconde moitié", "pasa", "alto", "altos", "segunda mitad"],
    "0": ["cero"],
    "00": ["doble cero"],
    "000": ["triple cero"],
    "0/1/2/3": ["quatre premiers", "cuatro primeros"],
    "0/00/1/2/3": ["cinq numéros", "cinq premiers", "cinco números", "cinco primeros", "línea superior"],
    "13 to 24": ["moyenne douzaine", "douzaine du milieu"],
    "25 to 36": ["dernière douzaine", "última docena"],
    "voisins": [
        "voisins du zéro",
        "voisins de zéro",
        "voisins du 0",
        "vecinos",
        "vecinos del cero",
        "vecinos del 0",
    ],
    "tiers": ["tiers du cylindre", "tercio", "tercio del cilindro"],
    "orphelins": ["orphelins à cheval", "huérfanos"],
    "jeu zero": ["jeu 0", "juego cero", "juego 0", "juego del cero", "juego al cero"],
} | _numbered(
    ("douzaine", "docena", "dozen"),
    ("colonne", "columna", "column", "col"),
    tuple(other + english for other, english in zip(_OTHER_ORDINALS, _ENGLISH_ORDINALS, strict=True)),
)

# Patterns without accents, for a word before or after a spot's numbers. Its longer forms come first.
KIND_WORDS = {
    "number": "number|straight up|straight|en plein|numero plein|plein|a pleno|pleno|numero",
    "split": "split|a cheval|cheval|a caballo|caballo|semipleno|paire|pareja",
    "street": "street|trio|transversale pleine|transversale(?! simple| double)|calle|transversal|rangee|fila",
    "corner": "corner|square|carre|cuadro|esquina|bloque|bloc",
    "line": "six line|sixline|double street|line|sixain|sizain|transversale simple|transversale double"
    "|seisena|doble calle|linea|double rangee|doble fila",
}
