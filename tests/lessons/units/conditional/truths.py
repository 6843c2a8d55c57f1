"""Each generator's answers, from its words alone. A function is given each part that earns a mark."""

import re
from fractions import Fraction
from itertools import permutations, product

from scipy import stats

from tests.lessons.bank.reading import numbers_in

RANKS = ["ace", *range(2, 11), "jack", "queen", "king"]


def outcomes(read):
    """Each one's weight."""
    if "Two fair dice" in read.all:
        return dict.fromkeys(product(range(1, 7), repeat=2), 1)
    if "a pack of 52" in read.all:
        return dict.fromkeys(product(RANKS, ["heart", "diamond", "club", "spade"]), 1)
    if "A bag has" in read.all:
        return dict.fromkeys(map(str, range(1, int(read.find("A bag has # tickets")) + 1)), 1)
    return read.weights


def event(read, statement):
    """The outcomes of which a statement is true."""
    named = [int(number) for number in numbers_in(statement)]
    reds = read.pockets("red") if statement.endswith(" red") else None

    def is_so(number):
        if "from" in statement:
            return number in range(named[0], named[1] + 1)
        if "greater than" in statement:
            return number > named[0]
        if "multiple of" in statement:
            return any(number % factor == 0 for factor in named)
        return number % 2 == {"odd": 1, "even": 0}[statement.split()[-1]]

    def happens(outcome):
        if statement.startswith("the number"):
            if not int(outcome) and "from" not in statement and "greater" not in statement:
                assert reds is not None or "A zero counts as neither" in read.all
            return outcome in reds if reds is not None else int(outcome) > 0 and is_so(int(outcome))
        if statement.startswith("the card"):
            return is_so(outcome[0]) if named else bool(set(outcome) & set(re.findall(r"\w+", statement)))
        if statement.startswith(("the total", "the first die")):
            return is_so(sum(outcome) if "total" in statement else outcome[0])
        return named[0] in outcome if "at least one die" in statement else len(set(outcome)) == 1

    return set(filter(happens, outcomes(read)))


def chance(read, wanted, given=None):
    left = {each: weight for each, weight in outcomes(read).items() if given is None or each in given}
    return Fraction(sum(weight for each, weight in left.items() if each in wanted), sum(left.values()))


def a_and_b(read):
    return (
        event(read, each) for each in read.find(r"A is the event that (.*?)\. B is the event that (.*?)\.")
    )


def only(options):
    (option,) = options
    return option


def given_a_clue(read):
    clue, wanted = read.find(r"You are told that (.*?)\. What is the chance that (.*?)\?")
    return [chance(read, event(read, wanted), event(read, clue))]


def among_some_spins(read):
    statements = read.find(r"spins in which (.*?)\. In what fraction of those is it true that (.*?)\?")
    clue, wanted = (event(read, each) for each in statements)
    kept = [pocket in wanted for pocket in read.spins if pocket in clue]
    assert len(read.spins) == read.find("Here are # spins")
    return [Fraction(sum(kept), len(kept))]


def two_events(read, *_):
    a, b = a_and_b(read)
    change = chance(read, a, b) - chance(read, a)
    verdict = f"No, P(A | B) is {'above' if change > 0 else 'below'} P(A)" if change else "Yes"
    return chance(read, a & b), chance(read, a, b), verdict, chance(read, a | b)


def both_and_either(read, _):
    a, b, given = read.find(r"P\(A\) is #, P\(B\) is #, and P\(A \| B\) is #")
    # The four cells of a two-way table.
    both, b_alone = b * given, b * (1 - given)
    a_alone = a - both
    assert min(both, b_alone, a_alone, 1 - both - b_alone - a_alone) > 0
    if "wheel" in read.all:
        first, second = a_and_b(read)
        assert (a, b, given) == (chance(read, first), chance(read, second), chance(read, first, second))
    return both, both + a_alone + b_alone


def independent_on_the_layout(read):
    every, reds = set(range(1, 37)), set(numbers_in(read.find(r"The red numbers are ([^.]*)")))

    def numbers(name):
        named = [int(number) for number in numbers_in(name.partition("(")[2])]
        if named:
            return set(
                range(named[0], named[1] + 1) if " to " in name else range(named[0], 37, named[1] - named[0])
            )
        odd = set(range(1, 37, 2))
        return {"Red": reds, "Black": every - reds, "Odd": odd, "Even": every - odd}[name]

    wanted = numbers(read.find("“(.*)”"))
    shares = {
        option: Fraction(len(wanted & numbers(option)), len(numbers(option))) for option in read.options
    }
    return [only(option for option, share in shares.items() if share == Fraction(len(wanted), 36))]


def kept_spins(read):
    red = read.pockets("red")

    def comparison(option):
        clue = None if "follow" in option else event(read, option.removeprefix("Those in which "))
        change = chance(read, red, clue) - chance(read, red)
        return "higher" if change > 0 else "lower" if change else "the same"

    return [only(option for option in read.options if comparison(option) in read.text)]


def exclusive_or_independent(read):
    a, b = a_and_b(read)
    exclusive, independent = not a & b, chance(read, a & b) == chance(read, a) * chance(read, b)
    start = {(True, False): "Mutually", (False, True): "Independent", (False, False): "Neither"}
    return [only(option for option in read.options if option.startswith(start[exclusive, independent]))]


def tree(read):
    """The chance of each pair: whether one is of the rare kind, and whether it shows the sign."""
    if "storeroom" in read.all:
        rare, reds, pockets, usual, also = read.find(r"#% of the wheels.*? # of their # .*? # of their #")
        rates = reds / pockets, usual / also
    else:
        rare, *percentages = read.find(r"#% of .*? #% of .*? #% of")
        rates = [each / 100 for each in percentages]
    return {
        (is_rare, sign): share * (rate if sign else 1 - rate)
        for is_rare, share, rate in zip((True, False), (rare / 100, 1 - rare / 100), rates, strict=True)
        for sign in (True, False)
    }


def sign_chance(read):
    return sum(share for (_, sign), share in tree(read).items() if sign)


def posterior(read):
    return [tree(read)[True, True] / sign_chance(read)]


def bayes_by_counts(count, reverse):
    return count.find("Imagine # such") * sign_chance(count), *posterior(reverse)


def bayes_by_tree(sign, reverse):
    return sign_chance(sign), *posterior(reverse)


def medical_tree(to_fill, sign, reverse):
    paths, branches = tree(to_fill), []
    assert [row[::2] for row in to_fill.to_fill[::2]] == [("Allergy", "Positive"), ("No allergy", "Positive")]
    for is_rare in (True, False):
        share = paths[is_rare, True] + paths[is_rare, False]
        branches += [share, paths[is_rare, True] / share, paths[is_rare, False] / share]
    return branches, *bayes_by_tree(sign, reverse)


def members(read):
    """Each member of a survey, as the set of things that they do, and those two things."""
    total, firsts, first, seconds, second, both = read.find(
        r"group of # \w+, # (.*?) and # (.*?)\. These numbers include # who"
    )
    places = {first: range(int(firsts)), second: range(int(firsts - both), int(firsts - both + seconds))}
    return [{each for each in places if place in places[each]} for place in range(int(total))], first, second


def those_who(group, doing):
    return [each for each in group if (doing.removeprefix("do not ") in each) != doing.startswith("do not")]


def share_given(read):
    clue, wanted = read.find(r"Given that they (.*?), what is the chance that they (.*?)\?")
    left = those_who(members(read)[0], clue)
    return Fraction(len(those_who(left, wanted)), len(left))


def under_heading(read, group, heading):
    if heading == "Total":
        return group
    doing = only(each for each in members(read)[1:] if each.lower().endswith(heading.split()[-1].lower()))
    return those_who(group, "do not " * heading.startswith("No ") + doing)


def two_way_table(table, one_cell, given):
    group, ((_, *columns), *rows), boxes = members(table)[0], table.to_fill, []
    for heading, *cells in rows:
        for column, cell in zip(columns, cells, strict=True):
            count = len(under_heading(table, under_heading(table, group, heading), column))
            assert cell in ("?", str(count))
            boxes += [count] * (cell == "?")
    one, other = one_cell.find(r"chance that they (.*?) and (.*?)\?")
    return boxes, Fraction(len(those_who(those_who(group, one), other)), len(group)), share_given(given)


def venn_diagram(venn, union, given):
    group, first, second = members(venn)
    for (heading, _), doing in zip(venn.to_fill, (first, second), strict=False):
        assert doing.lower().endswith(heading.lower()) and heading in union.text
    regions = [group.count(each) for each in ({first}, {second}, {first, second}, set())]
    return regions, Fraction(sum(map(bool, group)), len(group)), share_given(given)


def counters_tree(to_fill, *_):
    """From every ordered pair of different counters."""
    reds, blues = map(int, to_fill.find("# red counters and # blue"))
    draws, branches = list(permutations(["Red"] * reds + ["Blue"] * blues, 2)), []
    for first, _, second, _ in to_fill.to_fill:
        if first:
            after = [later for earlier, later in draws if earlier == first]
            branches.append(Fraction(len(after), len(draws)))
        branches.append(Fraction(after.count(second), len(after)))
    both_red, mixed = draws.count(("Red", "Red")), sum(one != other for one, other in draws)
    return branches, Fraction(both_red, len(draws)), Fraction(mixed, len(draws))


def cards_dealt(read):
    count, kind, dealt = read.find(r"52 cards has # (.*?)\. .* dealt # cards")
    named = {"spades": 13, "red cards": 2 * 13, "jacks, queens and kings": 3 * 4}
    assert count == (named.get(kind) or 4 * len(range(2, int(numbers_in(kind)[1]) + 1)))
    return [stats.hypergeom.pmf(0 if "none" in read.text else int(dealt), 52, int(count), int(dealt))]


def most_likely_story(read):
    """The statement that each of the others includes."""
    return [only(one for one in read.options if all(other.startswith(one) for other in read.options))]
