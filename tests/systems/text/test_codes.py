import pytest
from hypothesis import given
from hypothesis import strategies as st

from systems.speech.planner import plan_speech, source_bytes
from systems.text.codes import cells_of
from systems.text.leaves import PAGE_CHARACTERS, leaves_of
from systems.text.pairing import pair_blocks
from systems.text.plain import plain

WORDS = st.text("abcdéřXYZ", min_size=1, max_size=9)
INKS = st.sampled_from(["\x01", "\x02", "\x05", "\x0c07", "\x0c 3", "\x0cd", "\x07012", "\x04100"])
RUBBISH = st.text("".join(map(chr, range(15))) + "0123 dcr|é", max_size=40)


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("\x0c04B\x0cduy", "Buy"),
        ("\x0b020second\x0b010first", "first second"),
        ("\t200right\t  5left", "left right"),
        ("\x03rend\x03lstart", "start end"),
        ("one\x06two", "one two"),
        ("cat\x08tr", "car"),
        ("gone\r\x01here", "here"),
        ("\x01one\r\ntwo", "one two"),
        ("cut\x0b1short\x0c", "cut short"),
        ("\x0cHello\x0712", "Hello"),
        ("Price:\t100 gold\r\nTea\t500ml\rYear\t1999", "Price: 100 gold Tea 500ml Year 1999"),
        ("\x01Speed\nLuck\nEggs\n4\n12\n30", "Speed 4, Luck 12, Eggs 30"),
        (
            "\t000Speed\t100Luck\n\t0004\t10012\x0b000\t200Eggs\n\t20030",
            "Speed 4, Luck 12, Eggs 30",
        ),
        ("\x01Speed\t0504\t100Luck\t15012", "Speed 4, Luck 12"),
        ("<speak>\x0c04B\x0cduy <emphasis>now</emphasis></speak>", "Buy now"),
    ],
)
def test_what_is_heard(text, heard):
    plan = plan_speech(text)
    assert (plan.text, plan.spoken) == (heard, heard)


@given(st.lists(st.tuples(INKS, WORDS), min_size=1))
def test_ink_never_splits_a_word(pieces):
    assert plain("".join(map("".join, pieces))) == "".join(word for _, word in pieces)


@given(st.lists(WORDS, min_size=1, max_size=12), st.randoms())
def test_the_order_of_drawing_does_not_matter(words, random):
    cells = [f"\x0b{n // 3 * 10:03}\t{n % 3 * 100:03}{word}" for n, word in enumerate(words)]
    random.shuffle(cells)
    assert plain("".join(cells)).split() == words


@given(RUBBISH)
def test_no_code_is_ever_shown_or_spoken(text):
    plan = plan_speech(text)
    assert (plan.text + plan.spoken).isprintable()
    assert all(cell.text.replace("\xa0", " ").isprintable() for cell in cells_of(text))
    assert leaves_of(text)


def test_marks_point_into_the_source_past_the_codes():
    source = "\x0c04Žluť\x0b020kůň"
    start, end = source_bytes(plan_speech(source), 5, 8)
    assert source.encode()[start:end].decode() == "kůň"


@given(st.lists(st.tuples(WORDS, WORDS), min_size=1, max_size=6), st.randoms())
def test_blocks_pair_by_position_and_else_by_order(pairs, random):
    labels, values = zip(*pairs, strict=True)
    assert pair_blocks("\n".join(labels), "\n".join(values)) == tuple(pairs)
    above = [f"\x0b000\t{n * 50:03}{word}" for n, word in enumerate(labels)]
    below = [f"\x0b010\t{n * 50:03}{word}" for n, word in enumerate(values)]
    random.shuffle(below)
    assert pair_blocks("".join(above), "".join(below)) == tuple(pairs)


def test_a_missing_value_does_not_shift_the_others():
    assert pair_blocks("\t000Speed\t100Luck", "\x0b010\t10012") == (("Speed", ""), ("Luck", "12"))


@given(st.lists(st.tuples(WORDS, st.sampled_from([" ", ". ", "\n", " \x0c03"])), min_size=1))
def test_pages_are_short_and_lose_nothing(pieces):
    text = "".join(map("".join, pieces)) * 60
    pages = [plain(page) for page in leaves_of(text)]
    assert max(map(len, pages)) <= PAGE_CHARACTERS
    assert " ".join(pages).split() == plain(text).split()


def test_an_ink_lasts_over_the_page():
    last = leaves_of("\x0c03" + "word " * 400)[-1]
    assert cells_of(last)[0].runs[0].ink.colour == 3
