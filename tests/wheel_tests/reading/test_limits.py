"""Each limit in docs/teachers/fairness.md: the limit itself is read, and one more is refused."""

import io
import json
import zipfile
from itertools import cycle, islice

import pytest

from roulette import RouletteError, Rules, fairness, read_spins
from roulette.wheel_tests.reading.files import spin_reader
from tests.wheel_tests.reading.test_workbooks import rewritten, workbook

EUROPEAN = Rules.load("european")
slow = pytest.mark.slow


def nested(depth):
    return ('{"a":' * (depth - 1) + '{"spins":[17,4]}' + "}" * (depth - 1)).encode()


def with_keys(count):
    return json.dumps([{"pocket": 17} | {f"key {n}": "x" for n in range(1, count)}] * 2).encode()


def wheels(count):
    return ("wheel,result\n" + "".join(f"north {n},17\nnorth {n},4\n" for n in range(count))).encode()


def spanning(rows):
    """A sheet whose rectangle has 1,000 columns."""
    far = f'<row r="{rows}"><c r="ALL{rows}" t="str"><v> </v></c></row></sheetData>'.encode()
    sheet = workbook(Spins=[["result"], [17], [4]])
    return rewritten(sheet, "sheet1.xml", lambda xml: xml.replace(b"</sheetData>", far))


def unpacking_to(size):
    sheet = workbook(Spins=[["result"], [17], [4]])
    spaces = size - sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(sheet)).infolist())
    return rewritten(sheet, "sheet1.xml", lambda xml: xml + b" " * spaces)


@pytest.mark.parametrize(
    ("content", "limit", "options", "spins", "cause"),
    [
        (nested, 20, {}, 2, "more than 20 levels"),
        (with_keys, 500, {}, 2, "more than 500 different keys"),
        (wheels, 50, {"by": "wheel"}, 100, "more than 50 wheels"),
        (lambda n: f"colour,count\nred,{n - 1}\nblack,1".encode(), 10**9, {}, 10**9, "at most 1,000,000,000"),
        pytest.param(spanning, 20_000, {"column": 1}, 2, "20,000,000 cells", marks=slow),
        pytest.param(unpacking_to, 200_000_000, {}, 2, "limit is 200 MB", marks=slow),
        pytest.param(
            lambda n: json.dumps([17] * (n - 1)).encode(), 5_000_000, {}, 4_999_999, "5,000,000", marks=slow
        ),
    ],
)
def test_the_contents_of_a_file(content, limit, options, spins, cause):
    assert sum(map(len, spin_reader(content(limit), EUROPEAN, **options).read().values())) == spins
    with pytest.raises(RouletteError, match=cause):
        spin_reader(content(limit + 1), EUROPEAN, **options).read()


@slow
def test_fifty_megabytes_of_the_shortest_spins(tmp_path):
    path = tmp_path / "spins.txt"
    path.write_bytes(b"1 7 3 9 2 0 8 4 6 5\n" * 2_500_000)
    assert read_spins(path).counts["7"] == 2_500_000
    with path.open("ab") as file:
        file.write(b"1")
    with pytest.raises(RouletteError, match="limit is 50 MB"):
        read_spins(path)


@slow
def test_a_list_in_python():
    assert fairness(islice(cycle(EUROPEAN.pockets), 25_000_000)).n == 25_000_000
    with pytest.raises(RouletteError, match="at most 25,000,000"):
        fairness(islice(cycle(EUROPEAN.pockets), 25_000_001))
