"""The words that may stand beside a typed number, as patterns without accents or apostrophes.

Every page takes the English, French and Spanish ones. They are here, and in no catalogue, because a stored
answer must be read in the same way for ever. A word that changes the number has no place among them:
"thousand", "lose", "mille", "perte", "docena". A further language's catalogue supplies a few of its own.
"""

import re

from roulette.text.messages import message_in
from roulette.text.words import Words

# A translation keeps the five parts. In each it lists, with commas between, the words that mean the same.
OWN_WORDS = message_in("words typed beside a number", "out of | about | minus | per cent | spins")

ABOUT = r"""about|roughly|approx\.?|approximately
    |environ|env\.|a\ peu\ pres|approximativement
    |aprox\.?|aproximadamente|un[oa]s|cerca\ de|alrededor\ de"""
ABOUT_AFTER = r"environ|aprox|aproximadamente"
MINUS = "minus|negative|moins|menos"
# Not "sobre", since "8 sobre 3" is a binomial coefficient.
OUT_OF = r"in|out\ of|sur|de|(?:de|en|entre)\ cada|entre|en"
# Not "pour", since "36 pour 1" is 35 to 1.
TO_ONE = r"(?:to|:|contre|contra|a) \s* (?:1|one|uno?)"
PER_CENT = r"per\ ?cent | pour\ ?cents? | por\ ?ciento | (?:pour|por)\ 100"
CENTS = "cents?|c|pence|penny|p|centimes?|centimos?|centavos?"
MONEY = "(?:chip|counter|point|dollar|pound|euro|jeton|pion|ficha|marca|punto|peso|libra)s?|dolar(?:es)?"
CHANCES = "chances?|probabilite|(?:probabilidad|posibilidad|oportunidad)(?:es)?"
FOR_EACH = r"""(?:a|per|each)\ (?:spin|bet|round|dollar|point)
    |par\ (?:tour|pari|mise|pronostic|manche|dollar|euro|point)
    |por\ (?:giro|apuesta|pronostico|ronda|dolar|euro|punto)"""

# What our questions count.
COUNTED = """(?:spin|bet|stake|prediction|number|pocket|sector|red|green|black|run|time|win|wheel|spinner
    |student|player|round|roll|draw|throw|hit|coin|head|tail|basket|day|question|order|way|test|email|part
    |food|voter|seed|parcel|bulb|min|minute|hour|night|kg|ticket|token|bike|book|pet|phone|goal|heart|ace|card
    |step|degree)s?|(?:loss|toss|guess|bus|box)(?:es)?|dice|people|tries"""
COUNTED_IN_FRENCH_OR_SPANISH = """
    (?:tour|pari|mise|pronostic|numero|nombre|case|secteur|rouge|verte?|noire?|serie|victoire|defaite|roue
    |eleve|joueur|manche|partie|lancer|tirage|piece|pile|face|panier|jour|question|ordre|facon|maniere|chemin
    |test|courriel|e-mail|aliment|electeur|graine|ampoule|minute|heure|nuit|soiree|soir|billet|velo|livre
    |telephone|but|coeur|cœur|carte|etape|degre|boite|personne|essai|issue|epreuve|reponse|tir|boule)s?
    |(?:echec|bille|positif)s?|fois|succes|colis|as|des|pas|animaux
    |(?:giro|tirada|apuesta|pronostico|casilla|roj[oa]|verde|negr[oa]|racha|victoria|derrota|acierto|exito
    |ruleta|rueda|estudiante|alumn[oa]|ronda|partida|lanzamiento|tiro|moneda|cara|canasta|dia|pregunta|forma
    |manera|camino|prueba|contraste|correo|pieza|alimento|votante|semilla|paquete|bombilla|minuto|hora|noche
    |boleto|bicicleta|libro|mascota|telefono|carta|paso|grado|caja|dado|persona|intento|resultado|caso|bola
    |respuesta|fallo|canica|positivo)s?
    |(?:sector|jugador|orden|gol|corazon|autobus|extraccion|ordenacion)(?:es)?|vez|veces|ases|cruz|cruces"""


def in_english(typed: str, words: Words) -> str:
    """With the catalogue's `OWN_WORDS` replaced: "4 von 12" becomes "4 out of 12"."""
    meanings, parts = OWN_WORDS.split(" | "), words.of(OWN_WORDS).lower().split("|")
    if len(parts) != len(meanings):
        return typed
    english = {
        own: meaning
        for meaning, part in zip(meanings, parts, strict=True)
        for own in map(str.strip, part.split(","))
        if own and own != meaning
    }
    if not english:
        return typed
    any_of_them = "|".join(map(re.escape, sorted(english, key=len, reverse=True)))
    pattern = rf"(?<![^\W\d])(?:{any_of_them})(?![^\W\d])"
    replaced, count = re.subn(pattern, lambda found: english[found[0]], typed.lower())
    return replaced if count else typed
