import pytest
from hypothesis import given
from hypothesis import strategies as st

from roulette import Rules, read_spins
from roulette.text.decoding import decoded


@given(st.text().filter(lambda text: text[:1] != "\ufeff"))
def test_valid_utf_8_is_never_read_as_anything_else(text):
    assert decoded(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_what_editors_and_spreadsheets_save(encoding):
    assert decoded("Relevé – 5 €\n17".encode(encoding)) == "Relevé – 5 €\n17"


@pytest.mark.parametrize("title", ["轮盘", "結果", "奖旋我试"])
def test_a_short_chinese_title(title, tmp_path):
    spins, table = tmp_path / "spins.csv", tmp_path / "table.toml"
    spins.write_text(f"{title}\nspin,result\n1,17\n2,4\n3,0\n", encoding="utf-8")
    assert title in read_spins(spins).remarks
    lines = [f'name = "{title}"', "pockets = [1, 2]", "colours.red = [1, 2]", "payouts.number = 1"]
    table.write_text("\n".join(lines), encoding="utf-8")
    assert Rules.load(table).name == title
