"""The kinds of quantity that a question can ask for."""

import re
from typing import Literal

from roulette.lessons.answers.values import Number

Quantity = Literal["chance", "money", "count", "number"]

# English, French and Spanish, since a teacher may write in any of them, whatever the page's language.
_ASKING = re.compile(
    r"""(?: \b(?:what|which|how|find|give|calculate|work\ out|estimate
            |quel(?:le)?s?|combien|que\ vaut|(?:calcul|donn|trouv|détermin|estim)e[rz]|calcule|donne|trouve
            |qué|cuál(?:es)?|cuánt[oa]s?|calcula|halla|encuentra|determina|estima)\b | ¿)
        [^.?]*(?:\.\d[^.?]*)*""",
    re.VERBOSE,
)
_NAMES = re.compile(
    r"""(?P<chance> \b(?:chance|probability|likely|proportion|frequency|share|fraction|edge|percent(?:age)?
                     |p-value
                     |de\ chances|probabilit[ée]|fréquence|pourcentage|avantage|p-valeur|quelle\ part
                     |probabilidad|proporci[óo]n|frecuencia|fracci[óo]n|porcentaje|ventaja|valor\ p|p-valor
                     |tan\ probable|qué\ parte)\b | \bp[(₍])
      | (?P<money> [$£€] | \b(?:net|cash|money|amount|profit|gain|loss|dollars?|pounds?|euros?|cents?
                              |argent|montant|bénéfice|perte|solde|centimes?|combien\ d['’](?:argent|euros)
                              |net[oa]|dinero|importe|ganancia|beneficio|pérdida|saldo|dólar(?:es)?|pesos
                              |céntimos?|centavos?|cuántos\ (?:euros|dólares|pesos))\b)
      | (?P<other> \b(?:how\ many|how\ long|how\ often|number|count|multiple|odds|statistic|z
                     |combien\ d(?:e(?!\ chances)|['’]\w+)|nombre|effectif|cote|statistique
                     |cuánt[oa]s|cuánto\ tiempo|número|múltiplo|estadístico)\b)""",
    re.VERBOSE,
)


def quantity_asked_for(question: str, answer: Number) -> Quantity:
    """For an author who has not said. It goes by the first thing that the asking words name.

    >>> quantity_asked_for("With $63, what is the chance of ruin?", 0.0213)
    'chance'
    >>> quantity_asked_for("The chance is 1/38. What is the expected net of $1?", -1 / 19)
    'money'
    >>> quantity_asked_for("How many losses use up $63?", 6), quantity_asked_for("What is z?", 2.1)
    ('count', 'number')
    """
    asked = (_ASKING.findall(question.lower()) or [question.lower()])[-1]
    named = (name.lastgroup for name in _NAMES.finditer(asked))
    first = next(named, None)
    if first == "chance" and 0 <= answer <= 1:
        return "chance"
    if first == "money":
        return "money"
    return "count" if isinstance(answer, int) and answer >= 0 else "number"
