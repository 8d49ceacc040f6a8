import pytest

from components.face import BLENDSHAPES
from systems.speech.viseme_tables import TABLES, group_of

POLLY = "ptSTfkirsu@aeEoOlJ"


def test_the_default_table_shows_every_viseme():
    assert set(POLLY) <= set(TABLES["default"])
    assert "".join(map(group_of, POLLY)) == "ABBBGBBBBFCDCCEEHB"


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_tables_name_real_blendshapes_and_read_both_spellings(table):
    assert set(table.values()) <= set(BLENDSHAPES)
    for polly, didimo in zip("ST@EO", ["SS", "TT", "&", "EE", "OO"], strict=True):
        assert table[polly] == table[didimo]
        assert group_of(polly) == group_of(didimo)


@pytest.mark.parametrize("name", ["sil", "", "P", "no such"])
def test_silence_and_unknown_names_are_at_rest(name):
    assert group_of(name) == "X"
    assert all(name not in table for table in TABLES.values())
