from hypothesis import given
from hypothesis import strategies as st

from systems.speech.paging import ROW_CHARACTERS, Pager


@given(st.lists(st.text("ab.ř", min_size=1, max_size=100), max_size=40))
def test_pages_hold_all_the_text_in_two_short_rows(words):
    pager = Pager(" ".join(words))
    pages = [pager.rows]
    while not pager.on_last_page:
        pager.turn(15)
        pages.append(pager.rows)
    rows = [row for page in pages for row in page]
    assert "".join(rows).replace(" ", "") == "".join(words)
    assert max(map(len, pages)) <= 2
    assert max(map(len, rows)) <= ROW_CHARACTERS


def test_a_last_page_is_more_than_a_scrap():
    pager = Pager(
        "It is only what Doctor Sorrel says, mind, but somebody in the village has two marriages."
    )
    assert pager.last_rows == ("has two marriages.",)
