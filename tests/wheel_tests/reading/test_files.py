"""Text files as people save them give the spins that they hold, or a refusal that names the cause."""

import random
import warnings
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roulette import RouletteError, Rules, fairness, read_spins
from roulette.wheel_tests.reading.files import MAX_FILE_BYTES
from roulette.wheel_tests.reading.layout import Ambiguous
from tests.wheel_tests.reading.parsing import parse_spins

AMERICAN = Rules.load("american")
SHARED = Path(__file__).parents[4] / "shared" / "spins"
SPINS = ["17", "00", "0", "7", *random.Random(1).choices(AMERICAN.pockets, k=116)]
COLOURS = [AMERICAN.colours[pocket] for pocket in SPINS]
TALLY = {pocket: SPINS.count(pocket) for pocket in sorted(AMERICAN.pockets, key=int)}


def parse(text, table="american", **options):
    return parse_spins(text.encode(), Rules.load(table), **options)


def lines(template, values=SPINS):
    return "".join(
        template.format(pocket, n=n, colour=AMERICAN.colours.get(pocket), stake=(5, 10, 5)[n % 3]) + "\n"
        for n, pocket in enumerate(values, start=1)
    )


def grid(separator, width, values=SPINS):
    return "\n".join(separator.join(values[i : i + width]) for i in range(0, len(values), width))


def tally(template, counts=TALLY):
    return "".join(template.format(pocket, count) + "\n" for pocket, count in counts.items())


LISTS = {
    "one a line": lines("{}"),
    "header and CRLF": ("Number\n" + lines("{}")).replace("\n", "\r\n"),
    "old Mac line ends": lines("{}").replace("\n", "\r"),
    "unknown header": "x\n" + lines("{}"),
    "title, header and empty rows": "Class 4B, 12 March\n\nWheel 3\nResult\n\n" + lines("{}\n"),
    "date as title": "12/03/2026\n" + lines("{}"),
    "comments": "# wheel 3\n" + lines("{}", SPINS[:60]) + "# after lunch\n" + lines("{}", SPINS[60:]),
    "two files joined": "Number\n" + lines("{}", SPINS[:60]) + "Number\n" + lines("{}", SPINS[60:]),
    "decimal point": lines("{}.0"),
    "decimal comma": "Zahl\n" + lines("{},0"),
    "padded": "\n".join(pocket if pocket == "0" else pocket.zfill(2) for pocket in SPINS),
    "quoted": lines('"{}"'),
    "kept as text": lines("'{}"),
    "as a formula": lines('="{}"'),
    "trailing commas": lines("{},,"),
    "one line": ",".join(SPINS),
    "one line under a title": "Our wheel, on Monday\n" + " ".join(SPINS),
    "python list": str(SPINS),
    "commas": grid(", ", 10),
    "semicolons": grid(";", 7),
    "tabs": grid("\t", 12),
    "bars": grid(" | ", 12),
    "spaces": "Wheel 3\n" + grid("  ", 9),
    "dashes": grid(" - ", 9),
    "two a line": grid(",", 2),
    "title over a grid": "Spins\n" + grid(",", 10),
    "title that starts with a number": "30 March spins\n" + grid(" ", 10),
    "mixed separators": grid(",", 10).replace(",", " ", 3).replace(",", ";", 1),
    "with its colour": lines("{} {colour}"),
    "colour first": lines("{colour},{}"),
    "many with colours": grid(", ", 6, [f"{p} {c}" for p, c in zip(SPINS, COLOURS, strict=True)]),
    "numbered": lines("{n},{}"),
    "numbered list": lines("{n}. {}"),
    "initials": "N,R1\n" + lines("{n},{}"),
    "hyphens": grid("-", 10),
    "markdown": "| spin | result |\n|---|--:|\n" + lines("| {n} | {} |"),
    "zeros in words": lines("{}", [{"0": "Zero", "00": "double zero"}.get(p, p) for p in SPINS]),
    "code fence": "```csv\n" + lines("{}") + "```",
    "full stop": ", ".join(SPINS) + ".",
    "sentences": lines("Spin {n}: {}"),
    "numbered under a header": "spin,number,colour\n" + lines("{n},{},{colour}"),
    "numbering called count": "count,result\n" + lines("{n},{}"),
    "beside stakes": "Stake;Winning number\n" + lines("{stake},50;{}"),
    "beside whole stakes": "bet,pocket\n" + lines("{stake},{}"),
    "between a path and an id": "file,label,id\n" + lines("img/{n}.png,{},{stake}"),
    "times": "when,x\n" + lines("2026-03-12 10:15:00,{}"),
    "notes": "spin,result,note\n" + lines('{n},{},"slow,\nthen fast"'),
    "details above": "Teacher,Ms Lee\nRoom,12\n\nname,result\n" + lines("Al,{}"),
    "separator line": "sep=;\nspin;result\n" + lines("{n};{}"),
    "total below": "spin,result\n" + lines("{n},{}") + "Total,120\n",
    "pandas series": ",0\n" + "".join(f"{n},{pocket}\n" for n, pocket in enumerate(SPINS)),
    "sideways": f"Spin,{','.join(map(str, range(1, 121)))}\nResult,{','.join(SPINS)}",
}
TALLIES = {
    "header": "pocket,count\n" + tally("{},{}"),
    "no header": tally("{}\t{}"),
    "lined up": "Pocket number   Times seen\n" + tally("{:<16}{}"),
    "counts called n": "pocket,n\n" + tally("{},{}"),
    "counts called spins": "Number,Spins\n" + tally("{},{}"),
    "scientific": "pocket,count\n" + tally("{},{:.2E}").replace("0.00E+00", "0"),
    "tally marks": "number,tally\n" + tally("{},{}", {p: "|" * n for p, n in TALLY.items()}),
    "colons": tally("{}: {}"),
    "unknown header": "a;b\n" + tally("{};{}"),
    "counts first": "Frequency,Number\n" + tally("{1},{0}"),
    "by frequency, without the unseen": tally("{},{}", dict(Counter(SPINS).most_common())),
    "more columns": "Number,Observed count,Expected count\n" + tally("{},{}.0,3.16"),
    "total": "Our tally\npocket,count\n" + tally("{},{}") + "Total,120\n",
    "blank for none": "pocket,count\n" + tally("{},{}").replace(",0\n", ",\n"),
    "sideways": f"{','.join(TALLY)}\n{','.join(map(str, TALLY.values()))}",
    "sideways with names": f"Pocket,{','.join(TALLY)}\nCount,{','.join(map(str, TALLY.values()))}",
}


@pytest.mark.parametrize("shape", LISTS)
def test_lists(shape):
    assert list(parse(LISTS[shape])) == SPINS


@pytest.mark.parametrize("shape", TALLIES)
def test_tallies(shape):
    spins = parse(TALLIES[shape])
    assert (len(spins), Counter(spins), spins.order) == (120, Counter(SPINS), None)


@pytest.mark.parametrize(
    "text", ["spin\n" + lines("{colour}"), grid(" ", 20, [c[0].upper() for c in COLOURS])]
)
def test_colour_words_alone(text):
    spins = parse(text)
    assert spins.colours_only
    assert list(spins) == COLOURS


@pytest.mark.parametrize(
    "text",
    [
        "Red,44\nBlack,49\nGreen,7",
        "colour,number\nred,44\nblack,49\ngreen,7",
        "red,black,green\n44,49,7",
        "Rouge 44\nNoir 49\nVert 7",
    ],
)
def test_tally_of_colours(text):
    assert parse(text).counts == {"red": 44, "black": 49, "green": 7}


@pytest.mark.parametrize("written", ['"1,234"', "1.234", "1 234", "1\u202f234", "1'234", "1234.0"])
def test_counts_in_thousands(written):
    assert parse(f"pocket,count\n5,{written}\n9,987").counts == {"5": 1234, "9": 987}


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252", "mac_roman", "shift_jis"]
)
def test_encodings(encoding, tmp_path):
    path = tmp_path / "wheel.csv"
    path.write_text("Relevé\nÉlève;Numéro\n" + lines("Zoë;{}"), encoding=encoding, errors="replace")
    assert list(read_spins(path, "american")) == SPINS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1\n2\n\n37\n4", "Line 4: '37' is not on this wheel"),
        ("37\n1\n2", "Line 1: '37'"),
        ("1O\n1\n2", "Line 1: '1O'"),
        ("-1\n1\n2", "Line 1: '-1'"),
        ("Number\nvoid\n1\n2", "Line 2: 'void'"),
        ("void\n2\nvoid", "Line 3: 'void'"),
        ("pocket,count,pocket,count\n1,5,19,6\n2,7,20,4", "side by side"),
        ("1\n2\nvoid", "Line 3: 'void'"),
        ("1\n17.5\n2", "Line 2: '17.5'"),
        (lines("{}") + "17,5\n", "Line 121: '17,5'"),
        ("1,2,x,4,5", "Line 1: 'x'"),
        ("x,9,3,4\n5,6,7,8", "Line 1: 'x'"),
        (grid(",", 10) + "\n4,99", "Line 13: '99'"),
        ("a,b\n1,void\n" + lines("{n},{}"), "Line 2: 'void'"),
        ("spin,result\n1,40\n2,41\n3,5", "Line 2: '40'"),
        ("spin,result\n" + lines("{n},{}", SPINS * 9) + "1081,N/A", "Line 1,082: 'N/A'"),
        ("1\n000", "Line 2: '000'"),
        ("17 black, 17 red, 5 red", "Line 1: 'red' is a colour among numbers"),
        ("17\nred\n5", "Line 2: 'red' is a colour among numbers"),
        ("red\nblue\nblack", "Line 2: 'blue' is not on this wheel, whose colours"),
        ("pocket,count\n1,5\n37,2", "Line 3: '37'"),
        ("pocket,count\n1,5\n2,-3", "Line 3: a count must be a whole number"),
        ("pocket,count\n1,5\n2,2.5", "Line 3: a count must be a whole number"),
        ("pocket,count\n1,5\n2,7\n1,4", "Line 4: .* 1 is listed twice"),
        ("pocket,count\n1,5\n2,7\nTotal,13", "Line 4: the total is 13, but the counts above add up to 12"),
        ("pocket,count\n1,987\n3,990\n2,1,234", "Line 4: there are more cells than headings"),
        ("pocket,count\n1,5.000\n2,7.000", "units or thousands"),
        ("pocket,count\n1,5000000000", "at most 1,000,000,000"),
        ("pocket,count\n1,950\n2,\n3,1020", "Line 3: the count is missing"),
        ("pocket,count\n1,\n2,\n3,", "Line 2: the count is missing"),
        ("spin,pocket\n1,\n2,\n3,", "no spins"),
        ("pocket,count\n1,0\n2,0", "no spins"),
        ('spin,result,note\n1,5,"oops\n2,7,\n3,9,\n', "Line 2 has a quotation mark"),
        ("", "no pocket numbers or colours"),
        ("Number\n\n", "no pocket numbers or colours.*'Number'"),
        ("\x89PNG\0\0\0", "not a text file"),
    ],
)
def test_a_bad_value_is_named_with_its_line(text, message):
    with pytest.raises(RouletteError, match=message):
        parse(text)


def test_double_zero_is_never_read_as_zero():
    with pytest.raises(RouletteError, match=r"Line 2: '00' is not on this wheel.*American"):
        parse("5\n00\n0", "european")


def test_ambiguous_columns_are_named_and_can_be_chosen():
    text = "Monday,Tuesday,note\n" + lines(
        "{},ok", [f"{a},{b}" for a, b in zip(SPINS[::2], SPINS[1::2], strict=True)]
    )
    with pytest.raises(Ambiguous, match=r"column 'Monday' or column 'Tuesday'.*column="):
        parse(text)
    assert list(parse(text, column="tuesday")) == list(parse(text, column=2)) == SPINS[1::2]
    assert list(parse(text, column="all")) == SPINS
    with pytest.raises(RouletteError, match=r"no column 'Friday'.*'Monday'"):
        parse(text, column="Friday")


@pytest.mark.parametrize(
    "text",
    [lines("{stake},{}"), lines("{n},{}", SPINS[:10]), "stake,colour\n" + lines("{stake},{colour}")],
    ids=["stakes with no header", "tally or numbered spins", "stakes beside colours"],
)
def test_other_doubts_are_not_guessed(text):
    with pytest.raises(Ambiguous):
        parse(text)
    assert list(parse(text, column=2))[:3] in (SPINS[:3], COLOURS[:3])


@pytest.mark.parametrize("count", range(1, 40))
def test_a_short_log_is_not_taken_for_a_tally(count):
    text = "Spin,Pocket,Colour,Staked\n" + lines("{n},'{},{colour},{stake}", SPINS[:count])
    assert list(parse(text)) == list(parse(text, column="Pocket")) == SPINS[:count]


def test_numbers_that_match_their_colours_could_be_a_tally():
    with pytest.raises(Ambiguous, match="add the header 'colour, count'"):
        parse("red,18\nblack,17")
    assert list(parse("red,18\nblack,17", column=2)) == ["18", "17"]
    assert len(parse("colour,count\nred,18\nblack,17")) == 35


def test_pockets_in_order_are_not_taken_for_row_numbers():
    record = list(TALLY) * 3
    for header, template in (("number,colour", "{},{colour}"), ("spin,number", "{n},{}")):
        assert list(parse(f"{header}\n{lines(template, record)}")) == record


def test_a_tally_with_several_counts():
    text = "pocket,Monday,Tuesday\n" + tally("{},{},2")
    with pytest.raises(Ambiguous, match=r"tally.*'Monday' or column 'Tuesday'"):
        parse(text)
    assert parse(text, column="Monday").counts == TALLY


def test_naming_the_pockets_of_a_tally_keeps_it_a_tally():
    assert parse(TALLIES["header"], column="pocket").counts == TALLY


def test_what_was_left_out_is_said():
    spins = parse("Monday\nspin,result\n1,5\n2,\n3,9\n4,0")
    assert (
        spins.source
        == "Read column 'result'. Took lines 1, 2 as titles, headers or totals. 1 line is blank there."
    )


@pytest.mark.parametrize("as_tally", [False, True])
def test_merged_zeros_are_warned_of(as_tally, tmp_path):
    record = random.Random(2).choices(AMERICAN.pockets, k=1000)
    path = tmp_path / "wheel.csv"
    text = tally("{},{}", Counter(record)) if as_tally else lines("{}", record)
    path.write_text(text)
    with warnings.catch_warnings(action="error"):
        read_spins(path, "american")
    path.write_text(text.replace("00", "0"))
    with pytest.warns(UserWarning, match="spreadsheet has probably merged"):
        spins = read_spins(path, "american")
    assert len(spins) == 1000
    assert fairness(spins).verdict.startswith("Check the record first")


def test_a_single_zero_record_at_a_double_zero_table():
    spins = parse(lines("{}", Rules.load("european").pockets * 20))
    assert "single-zero wheel" in spins.warnings[0]


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    path = tmp_path / "huge.csv"
    with path.open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(RouletteError, match="limit is 50 MB"):
        read_spins(path)


def test_a_path_that_cannot_be_read(tmp_path):
    for path in (tmp_path / "missing.csv", tmp_path):
        with pytest.raises(RouletteError, match="Cannot read"):
            read_spins(path)


def test_a_very_long_line_loses_nothing():
    assert list(parse(",".join(SPINS * 2000))) == SPINS * 2000


@pytest.mark.skipif(not SHARED.is_dir(), reason="needs the recorded spins beside the repository")
@pytest.mark.parametrize(
    ("name", "count", "p_value"),
    [("betfair-live-1", 512, 0.8384), ("bitcasino-2", 1461, 0.0395), ("tracker-data1.txt", 511, 0.2187)],
)
def test_recorded_wheels(name, count, p_value):
    """The p-values are those of scipy.stats.chisquare."""
    test = fairness(read_spins(SHARED / name, "european"), "european")
    assert (test.n, round(test.p_value, 4)) == (count, p_value)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.randoms(use_true_random=True), st.integers(1, 300), st.integers(1, 40), st.sampled_from(",;\t |"))
def test_any_grid_of_random_spins_is_read_whole_or_asked_about(generator, count, width, separator):
    spins = generator.choices(AMERICAN.pockets, k=count)
    text = grid(separator, width, spins)
    try:
        found = parse(text)
    except Ambiguous:
        found = parse(text, column="all")
    assert list(found) == spins


@settings(max_examples=500, deadline=None, derandomize=True)
@given(
    st.lists(
        st.sampled_from([*'0123,,;\t\n\n\n "#.-²', "red", "count", "result", "Total", "17"]), max_size=30
    ),
    st.sampled_from([None, None, 1, "2", "all", "count"]),
)
def test_any_text_gives_spins_or_a_refusal(pieces, column):
    try:
        spins = parse("".join(pieces), column=column)
    except RouletteError as error:
        assert str(error).endswith(".")
    else:
        assert len(spins) > 0


def by_colour(header, order, separator=";", spins=SPINS, before=""):
    """One spin a row, in the column of its colour."""
    rows = (
        before.format(n=n) + separator.join(p if AMERICAN.colours[p] == colour else "" for colour in order)
        for n, p in enumerate(spins, start=1)
    )
    return "\n".join([header.replace(";", separator), *rows]) + "\n"


BLACK_FIRST = ("black", "green", "red")


@pytest.mark.parametrize("column", [None, "all"])
@pytest.mark.parametrize("separator", ";,\t")
@pytest.mark.parametrize("count", [4, 12, 120])
@pytest.mark.parametrize(
    ("header", "order"),
    [
        ("N;Z;R", BLACK_FIRST),
        ("Noir;Zero;Rouge", BLACK_FIRST),
        ("Noir;Zéro;Rouge", BLACK_FIRST),
        ("Tisch 2\nS;0;R", BLACK_FIRST),
        ("B;G;R", BLACK_FIRST),
        ("Red;Black;Green", ("red", "black", "green")),
    ],
)
def test_one_spin_a_row_in_the_column_of_its_colour(header, order, count, separator, column):
    spins = parse(by_colour(header, order, separator, SPINS[:count]), column=column)
    assert (list(spins), spins.warnings) == (SPINS[:count], ())


def test_columns_of_colours_may_be_numbered_and_mark_a_change_of_dealer():
    assert list(parse(by_colour("Coup;N;Z;R", BLACK_FIRST, before="{n};"))) == SPINS
    assert list(parse(by_colour("N;Z;R", BLACK_FIRST).replace("\n;0;\n", "\n;0;\n;--;\n"))) == SPINS


def test_columns_of_colours_with_no_zero_yet_or_a_slip():
    assert list(parse("N;Z;R\n17;;\n;;32\n;;1\n2;;\n")) == ["17", "32", "1", "2"]
    with pytest.raises(RouletteError, match="Line 122: '71' is not on this wheel"):
        parse(by_colour("N;Z;R", BLACK_FIRST) + "71;;\n")


@pytest.mark.parametrize("header", ["N;Z;R", "Noir;Zero;Rouge"])
@pytest.mark.parametrize("mark", "1x")
def test_ticks_under_the_colours_are_not_read_as_pockets(header, mark):
    with pytest.raises(RouletteError):
        parse(header + f"\n{mark};;\n;;{mark}\n;;{mark}\n;{mark};" * 10)
