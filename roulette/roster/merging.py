"""`merged`: a newer roster laid over an older one. Nobody is dropped."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from roulette.errors import refused
from roulette.names import any_order_key, name_key
from roulette.roster.headings import heading_key, is_email
from roulette.roster.reading import is_id
from roulette.roster.students import NAME_ROLES, Enrolled, Role, Roster, unpadded


class Merger(NamedTuple):
    """The roster that two make, and where each of its students came from."""

    roster: Roster
    earlier: dict[Enrolled, Enrolled]  # each one as the older roster had them, unless they are new
    later: dict[Enrolled, Enrolled]  # what has become of each student of the newer roster
    missing: list[Enrolled]  # those whom only the older roster has


def merged(old: Roster | None, new: Roster) -> Merger:
    """Matches students by id, and then by name.

    A roster that lists most of the class again sets the order and the columns, unless the older one's are
    more use to a platform. Any other, such as pasted names, only adds its newcomers at the end.
    """
    if old is None:
        return Merger(new, {}, {each: each for each in new.students}, [])
    pairs = _pairs(old, new)
    _refuse_renumbering(old, pairs)
    lists_the_class = 2 * len(pairs) >= len(old.students)
    replaces = lists_the_class and _use_to_a_platform(new) >= _use_to_a_platform(old)
    columns = new if replaces or (Role.ID in new.roles and Role.ID not in old.roles) else old

    # A bare name that several students have adds nobody: it is one of them.
    newer = [each for each in new.students if each in pairs or each.ids or len(old.matching(each.name)) < 2]
    updated = {
        each: _under(columns, (new, each), *([(old, pairs[each])] if each in pairs else [])) for each in newer
    }
    earlier = {updated[each]: before for each, before in pairs.items()}
    now = {before: after for after, before in earlier.items()}
    missing = {each: _under(columns, (old, each)) for each in old.students if each not in now}
    earlier |= {after: before for before, after in missing.items()}
    in_old_order = [] if replaces else [now.get(each) or missing[each] for each in old.students]
    students = list(dict.fromkeys([*in_old_order, *updated.values(), *missing.values()]))
    # Newcomers who have no id stay last, where the gradebook's file can leave them out.
    settled = len(updated) if replaces else len(old.students) - len(old.added_without_id())
    students[settled:] = sorted(students[settled:], key=lambda each: not columns.has_id(each))
    return Merger(
        Roster(columns.headings, tuple(students), columns.roles), earlier, updated, list(missing.values())
    )


def _use_to_a_platform(roster: Roster) -> tuple[bool, bool, int]:
    """Canvas takes only its own columns. Other platforms take any ids, and a teacher needs the names."""
    return roster.is_from_canvas, not set(NAME_ROLES).isdisjoint(roster.roles), roster.roles.count(Role.ID)


def _pairs(old: Roster, new: Roster) -> dict[Enrolled, Enrolled]:
    """Each new student's older self. A match counts only if neither of the two has another as good."""
    ids = {
        (roster is old, each): _ids_by_heading(roster, each)
        for roster in (old, new)
        for each in roster.students
    }
    pairs: dict[Enrolled, Enrolled] = {}

    def match(keys: Callable[[bool, Enrolled], Iterable[Hashable]], despite_other_ids: bool = False) -> None:
        paired, holders = set(pairs.values()), defaultdict(list)
        for each in old.students:
            for key in keys(True, each) if each not in paired else ():
                holders[key].append(each)
        suitors, single = defaultdict(list), {}
        for each in (each for each in new.students if each not in pairs):
            found = {before for key in keys(False, each) for before in holders.get(key, ())}
            found = {
                one for one in found if despite_other_ids or not _differ(ids[True, one], ids[False, each])
            }
            for before in found:
                suitors[before].append(each)
            if len(found) == 1:
                single[each] = found.pop()
        pairs.update({each: before for each, before in single.items() if len(suitors[before]) == 1})

    for heading in dict.fromkeys(heading for each in new.students for heading in ids[False, each]):
        match(_id_under(heading, ids), despite_other_ids=True)
    match(lambda _, each: map(name_key, each.ids))
    match(
        lambda _, each: [(unpadded(one), any_order_key(each.name)) for one in each.ids],
        despite_other_ids=True,
    )
    match(lambda _, each: [any_order_key(each.name)])
    return pairs


def _refuse_renumbering(old: Roster, pairs: dict[Enrolled, Enrolled]) -> None:
    """A list that numbers its students afresh would hand each one's marks to the next."""
    same_name = {
        before for now, before in pairs.items() if any_order_key(now.name) == any_order_key(before.name)
    }
    for now, before in pairs.items():
        if before not in same_name and set(old.matching(now.name)) - same_name - {before}:
            raise refused(
                "{name} is in this class already, but now has the id that {other} had. "
                "Mend the ids, or leave their column out.",
                name=now.name,
                other=before.name,
            )
    strangers = [(now, before) for now, before in pairs.items() if _share_no_name(now, before)]
    if len(strangers) > max(1, len(pairs) / 2):
        now, before = strangers[0]
        raise refused(
            "Most of these ids have other names in this class: {name} has the id that {other} had. "
            "If this is another class, first start a new one under “Classes”. If not, mend the ids.",
            name=now.name,
            other=before.name,
        )


def _share_no_name(one: Enrolled, other: Enrolled) -> bool:
    """Somebody who goes by an id could have any name."""
    if one.name in one.ids or other.name in other.ids:
        return False
    return set(any_order_key(one.name).split()).isdisjoint(any_order_key(other.name).split())


def _id_under(
    heading: str, ids: dict[tuple[bool, Enrolled], dict[str, str]]
) -> Callable[[bool, Enrolled], list[str]]:
    return lambda is_old, each: [name_key(an_id)] if (an_id := ids[is_old, each].get(heading)) else []


def _ids_by_heading(roster: Roster, student: Enrolled) -> dict[str, str]:
    columns = zip(_heading_keys(roster), roster.roles, student.cells, strict=True)
    return {heading: cell for heading, role, cell in columns if role is Role.ID and is_id(cell)}


def _heading_keys(roster: Roster) -> list[str]:
    """Canvas's "ID" is a number of its own, and not the one that a school's list has under that heading."""
    keys = map(heading_key, roster.headings)
    return ["canvas id" if key == "id" and roster.is_from_canvas else key for key in keys]


def _differ(ids: dict[str, str], others: dict[str, str]) -> bool:
    """Whether two students have different ids under one heading, and so are not one."""
    return any(unpadded(ids[heading]) != unpadded(others[heading]) for heading in ids.keys() & others.keys())


def _under(columns: Roster, *sources: tuple[Roster, Enrolled]) -> Enrolled:
    """One student under the headings of `columns`. The newest of their `sources` comes first."""
    cells = [""] * len(columns.headings)
    for roster, student in reversed(sources):
        for place, cell in _placed(columns, roster, student).items():
            lost_zeros = cell.isdecimal() and cells[place].lstrip("0") == cell
            if (cell or columns.roles[place] is not Role.ID) and not lost_zeros:
                cells[place] = cell
    (newest_roster, newest), (_, oldest) = sources[0], sources[-1]
    # A name that is only written in another order, or is left out, stays as the platform has it.
    no_news = newest.name in newest.ids or any_order_key(newest.name) == any_order_key(oldest.name)
    reworded = newest_roster.headings != columns.headings and no_news
    for place, role in enumerate(columns.roles):
        if reworded and role in NAME_ROLES:
            cells[place] = _placed(columns, *sources[-1]).get(place, "")
    own = [cell for cell, role in zip(cells, columns.roles, strict=True) if role is Role.ID and is_id(cell)]
    known = {unpadded(an_id) for an_id in own}
    # An id that has no column now still finds its student's homework.
    others = (an_id for _, student in sources for an_id in student.ids if unpadded(an_id) not in known)
    return Enrolled(
        (oldest if reworded else newest).name, tuple(dict.fromkeys([*own, *others])), tuple(cells)
    )


def _placed(columns: Roster, roster: Roster, student: Enrolled) -> dict[int, str]:
    """A student's cells by their places under other headings. A cell that has no place there is dropped."""
    if roster.headings == columns.headings:
        return dict(enumerate(student.cells))
    by_heading = dict(zip(_heading_keys(roster), student.cells, strict=True))
    name_places = [place for place, role in enumerate(columns.roles) if role in NAME_ROLES]
    placed = {}
    for place, heading in enumerate(_heading_keys(columns)):
        if heading in by_heading and place not in name_places:
            placed[place] = by_heading[heading]
        elif "mail" in heading and (email := next(filter(is_email, student.ids), None)):
            placed[place] = email
    if all(columns.roles[place] in roster.roles for place in name_places):
        for role in NAME_ROLES:
            parts = [cell for cell, its in zip(student.cells, roster.roles, strict=True) if its is role]
            places = [place for place in name_places if columns.roles[place] is role]
            if len(parts) != len(places):  # two surnames are in one column here, and in two there
                parts = [" ".join(parts).strip(), *[""] * len(places)]
            placed |= dict(zip(places, parts, strict=False))
        return placed
    return placed | dict.fromkeys(name_places, "") | dict.fromkeys(name_places[:1], student.name)
