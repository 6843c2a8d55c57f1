"""A table's values: the TOML format, its reader and its checks."""

import math
import re
import tomllib
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from roulette.errors import MAX_AMOUNT, RouletteError, quoted, refused
from roulette.rules.layout import KINDS, ZEROS, build_spots, equal_parts
from roulette.rules.spelling import Spellings, bet_name
from roulette.text.decoding import decoded
from roulette.text.messages import joined, message

COLOURS = ("red", "black", "green", "white", "blue", "gold")
MIN_NUMBERS, MAX_NUMBERS = 2, 100
MAX_FILE_BYTES = 100_000
MAX_DOTS = 128  # on a line: room for every pocket's weight

Amount = Annotated[int, msgspec.Meta(ge=1, le=MAX_AMOUNT)]


class TableSpec(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The keys of a table file. docs/python/tables.md describes each."""

    name: Annotated[str, msgspec.Meta(min_length=1, max_length=40)]
    description: Annotated[str, msgspec.Meta(max_length=400)] = ""
    currency: Annotated[str, msgspec.Meta(max_length=4)] = "$"
    bankroll: Amount = 100
    chip: Amount = 1
    max_bet: Amount | None = None
    max_spots: Amount | None = None
    must_bet: bool = False
    on_zero: Literal["lose", "partage", "prison"] = "lose"
    same_colour_percent: Annotated[int, msgspec.Meta(ge=0, le=100)] | None = None
    top_up: bool = False
    outlast: bool = False
    resizable: bool = False
    npc_unit: Amount | None = None
    pockets: tuple[str, ...]
    colours: dict[str, tuple[str, ...]]
    payouts: dict[str, int]
    weights: dict[str, float] = {}
    calls: dict[str, dict[str, int]] = {}

    def colour_by_pocket(self) -> dict[str, str]:
        return {pocket: colour for colour, pockets in self.colours.items() for pocket in pockets}


def read_spec(path: Path) -> TableSpec:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise refused("a table file may have at most {most:,} bytes.", most=MAX_FILE_BYTES)
        return spec_from_text(decoded(content), path.stem[:40])
    except OSError as error:
        raise refused(
            "Cannot read the table file {path}: {cause}.", path=path, cause=error.strerror
        ) from None
    except RouletteError as error:
        raise RouletteError(joined([path.name, error.args[0]], ": ")) from None


def spec_from_text(text: str, default_name: str) -> TableSpec:
    return parse_spec({"name": default_name, **_values(text)})


def _values(text: str) -> dict[str, Any]:
    # Text copied from a web page brings no-break spaces, which look right and which TOML refuses.
    lines = text.replace("\xa0", " ").splitlines()
    for number, written in enumerate(lines, start=1):
        # tomllib's memory grows with the square of the parts in a dotted key.
        if written.count(".") > MAX_DOTS and not written.lstrip().startswith("#"):
            raise refused("line {number} has more than {most} dots.", number=number, most=MAX_DOTS)
    try:
        return dict(_tidy(tomllib.loads("\n".join(lines))))
    except RouletteError:
        raise
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        line = message("The line is {line!r}.", line=lines[int(place[1]) - 1].strip()[:60]) if place else ""
        hint = message('Text needs straight quotes, and so does "00". Numbers have no commas.')
        problem = message("this is not valid TOML: {cause}.", cause=str(error))
        raise RouletteError(joined([problem, line, hint])) from None


def parse_spec(values: dict[str, Any]) -> TableSpec:
    for key in ("colours", "payouts", "weights", "calls"):
        _check_entries(key, values.get(key))
    try:
        spec = msgspec.convert(values, TableSpec, strict=False)
    except msgspec.ValidationError as error:
        raise RouletteError(_plain(str(error))) from None
    for check in (_check_pockets, _check_colours, _check_payouts, _check_money, _check_weights, _check_calls):
        check(spec)
    return spec


def _tidy(value: Any, key: str = "") -> Any:
    """Forgives letter case, stray spaces, `colors`, and pockets written without quotes."""
    if isinstance(value, dict):
        keys = [name.strip().lower().replace("color", "colour") for name in value]
        if repeated := _repeated(keys):
            raise refused("`{key}` is given twice.", key=repeated)
        return {name: _tidy(item, name) for name, item in zip(keys, value.values(), strict=True)}
    if isinstance(value, list):
        return [str(item).strip() for item in value]
    return value.strip().lower() if key == "on_zero" and isinstance(value, str) else value


def _check_entries(key: str, section: Any) -> None:
    """msgspec's own message would leave out which entry of a section is wrong."""
    wanted, form = {
        "colours": (tuple[str, ...], message("a list of pockets")),
        "payouts": (int, message("a whole number")),
        "weights": (float, message("a number")),
        "calls": (
            dict[str, int],
            message("spots with their chips, such as {example}", example='{ "17/20" = 1 }'),
        ),
    }[key]
    for name, value in section.items() if isinstance(section, dict) else ():
        if name in TableSpec.__struct_fields__ and not isinstance(value, dict):
            raise refused(
                "`{name}` belongs at the top of the file, above [{key}] and every other section.",
                name=name,
                key=key,
            )
        try:
            msgspec.convert(value, wanted, strict=False)
        except msgspec.ValidationError:
            raise RouletteError(_wrong(f"{key}.{name}", form, quoted(value))) from None


def _plain(complaint: str) -> str:
    if found := re.match(r"Object missing required field (`.*`)", complaint):
        return message("the key {key} is missing.", key=found[1])
    if found := re.match(r"Object contains unknown field (`.*`)", complaint):
        keys = ", ".join(TableSpec.__struct_fields__)
        return message("{key} is not a key. The keys are {keys}.", key=found[1], keys=keys)
    problem, _, key = complaint.replace(" | null", "").removesuffix("`").partition(" - at `$.")
    if key == "on_zero":
        return message("`on_zero` must be lose, partage or prison.")
    return message("`{key}` has a wrong value. {problem}.", key=key, problem=problem)


def _wrong(key: str, form: str, value: object) -> str:
    return message("`{key}` must be {form}, not {value}.", key=key, form=form, value=value)


def _repeated(items: list[str] | tuple[str, ...]) -> str | None:
    return next((item for item, times in Counter(items).items() if times > 1), None)


def _check_pockets(spec: TableSpec) -> None:
    if repeated := _repeated(spec.pockets):
        raise refused("`pockets` lists {pocket} twice.", pocket=quoted(repeated))
    numbers = [pocket for pocket in spec.pockets if pocket not in ZEROS]
    if not MIN_NUMBERS <= len(numbers) <= MAX_NUMBERS:
        raise refused(
            "`pockets` needs {least} to {most} numbers besides its zeros.",
            least=MIN_NUMBERS,
            most=MAX_NUMBERS,
        )
    wanted = [str(number) for number in range(1, len(numbers) + 1)]
    if missing := [number for number in wanted if number not in numbers]:
        stray = next(number for number in numbers if number not in wanted)
        gap = message("`pockets` has {stray} but not {missing}.", stray=quoted(stray), missing=missing[0])
        raise RouletteError(
            joined([gap, message("Pockets are 0, 00, 000 and the numbers from 1 without a gap.")])
        )


def _check_colours(spec: TableSpec) -> None:
    for colour, pockets in spec.colours.items():
        if colour not in COLOURS:
            raise refused(
                "`colours.{colour}` is not a colour. Choose from {colours}.",
                colour=colour,
                colours=", ".join(COLOURS),
            )
        if strays := [pocket for pocket in pockets if pocket not in spec.pockets]:
            raise refused(
                "`colours.{colour}` lists {stray}, which is not in `pockets`.",
                colour=colour,
                stray=quoted(strays[0]),
            )
    coloured = [pocket for pockets in spec.colours.values() for pocket in pockets]
    if repeated := _repeated(coloured):
        raise refused("`colours` lists pocket {pocket} twice.", pocket=repeated)
    if plain := [pocket for pocket in spec.pockets if pocket not in coloured]:
        raise refused("`colours` gives pocket {pocket} no colour.", pocket=plain[0])


def _check_payouts(spec: TableSpec) -> None:
    count = len(set(spec.pockets) - set(ZEROS))
    for kind, pays in spec.payouts.items():
        key = f"payouts.{kind}"
        if kind not in KINDS:
            raise refused(
                "`{key}` is not a kind of bet. Choose from {kinds}.", key=key, kinds=", ".join(KINDS)
            )
        if not 1 <= pays <= 1000:
            raise RouletteError(_wrong(key, message("from 1 to 1,000"), pays))
        parts = equal_parts(kind)
        if count % parts:
            raise refused(
                "`{key}` needs a count of numbers that {parts} divides, not {count}.",
                key=key,
                parts=parts,
                count=count,
            )
    if "number" not in spec.payouts:
        raise refused("`{key}` is missing: every table takes bets on single numbers.", key="payouts.number")


def _check_money(spec: TableSpec) -> None:
    for key in ("bankroll", "max_bet", "npc_unit"):
        amount = getattr(spec, key)
        if amount is not None and amount % spec.chip:
            raise RouletteError(
                _wrong(key, message("a multiple of `{key}` ({chip})", key="chip", chip=spec.chip), amount)
            )
    if spec.on_zero != "lose" and spec.chip % 2:
        raise refused(
            '`{key}` must be even where `on_zero` is "{rule}", to halve a stake.',
            key="chip",
            rule=spec.on_zero,
        )


def _check_weights(spec: TableSpec) -> None:
    for pocket, weight in spec.weights.items():
        if pocket not in spec.pockets:
            raise refused("`weights.{pocket}` is not in `pockets`.", pocket=pocket)
        if not (math.isfinite(weight) and (weight == 0 or 0.001 <= weight <= 1_000_000)):
            raise RouletteError(_wrong(f"weights.{pocket}", message("0, or from 0.001 to 1,000,000"), weight))
    if not any(spec.weights.get(pocket, 1) for pocket in spec.pockets):
        raise refused("`weights` are all 0, so no pocket could come up.")


def _check_calls(spec: TableSpec) -> None:
    colours = spec.colour_by_pocket()
    spots = build_spots(colours, spec.payouts) if spec.calls else {}
    spellings = Spellings(spec.pockets, colours, spots, {})
    for call, chips in spec.calls.items():
        if bet_name(call) in spots or not chips or len(call) > 20:
            raise refused("`calls.{call}` needs a short name of its own and at least one spot.", call=call)
        for spot, count in chips.items():
            if not spellings.chips(spot):
                raise refused(
                    "`calls.{call}` names {spot}, which is not a spot here.", call=call, spot=quoted(spot)
                )
            if not 1 <= count <= 100:
                raise refused(
                    "`calls.{call}` must put 1 to 100 chips on {spot}, not {count}.",
                    call=call,
                    spot=spot,
                    count=count,
                )
