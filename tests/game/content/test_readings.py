import codecs
import struct

import pytest

from game.content.loader import WorldError, load_world
from game.folders import ASSETS
from tests.support import hamlet_with

PNG = (ASSETS / "pictures" / "turnip.png").read_bytes()
POSTER = 'kind = "poster"\npicture = "own"'


def world_with(folder, reading, files):
    world = hamlet_with(folder, story=f"[readings.it]\n{reading}")
    for name, data in files.items():
        (world / name).parent.mkdir(exist_ok=True)
        (world / name).write_bytes(data)
    return world


@pytest.mark.parametrize(
    ("encoding", "data", "text"),
    [
        ("kamenicky", b"\x80\xa9\x93\xab\xad\xe1", "ČřôŔ§ß"),
        ("kamenicky-de", b"\x84\x93", "äß"),
        ("Kamenicky_PL", b"\x80\x85\x91\x92", "ąóŻŽ"),
    ],
)
def test_the_codecs(encoding, data, text):
    assert data.decode(encoding) == text
    assert text.encode(encoding) == data
    assert "".join(codecs.iterdecode((bytes([byte]) for byte in data), encoding)) == text
    assert b"".join(codecs.iterencode(text, encoding)) == data
    assert "€".encode(encoding, "replace") == b"?"


@pytest.mark.parametrize(
    ("encoding", "text"),
    [("kamenicky", "Čau\nBobe"), ("cp852", "Čau|Bobe"), ("utf-16", "Čau|Bobe")],
)
def test_a_book_comes_from_a_file(tmp_path, encoding, text):
    reading = f'file = "texts/a.txt"\nencoding = "{encoding}"'
    world = world_with(tmp_path, reading, {"texts/a.txt": "Čau|Bobe".encode(encoding)})
    assert load_world(world).readings["it"].text == text


@pytest.mark.parametrize(
    ("reading", "files", "message"),
    [
        ('file = "a.txt"', {"a.txt": b"abc\xff"}, "a.txt, offset 3: the byte 0xFF"),
        ('file = "a.txt"', {"a.txt": b"a" * 20_001}, "more than 20,000"),
        ('file = "a.txt"', {}, "cannot be read"),
        ('file = "../a.txt"', {"../a.txt": b"a"}, "outside the world"),
        *(
            (f'file = "a.txt"\nencoding = "{name}"', {"a.txt": b"61"}, "not a text encoding")
            for name in ("hex", "rot13", "unicode_escape", "undefined", "nonsense")
        ),
        ('kind = "postre"', {}, "did you mean poster"),
        ('captions = "One"\nbuttons.caption = 2', {}, "no caption 2"),
        ('kind = "lock"\nsheet = "it"', {}, "not a code sheet"),
        ('kind = "lines"\nlines = ["a"]', {}, "too short"),
        ('kind = "grid"\ncolumns = ["a", "b"]\nrows = "c"\ncells = [["1"]]', {}, "do not match"),
        ('kind = "board"\nchannels.texts = "{tiem}"', {}, "did you mean time"),
        (POSTER, {}, "no picture"),
        (POSTER, {"pictures/own.png": PNG}, "no text"),
        (POSTER, {"pictures/own.png": PNG, "pictures/own.toml": b"en = 3"}, "must be one text"),
        (POSTER, {"pictures/own.png": b"GIF89a"}, "not a PNG"),
        (POSTER, {"pictures/own.png": PNG[:80]}, "damaged"),
        (POSTER, {"pictures/own.png": PNG[:16] + struct.pack(">II", 9000, 9)}, "9000 by 9"),
    ],
)
def test_mistakes_are_explained(tmp_path, reading, files, message):
    with pytest.raises(WorldError, match=message):
        load_world(world_with(tmp_path, reading, files))


def test_a_link_out_of_the_world_is_refused(tmp_path):
    world = world_with(tmp_path, 'file = "a.txt"', {"../secret.txt": b"a"})
    (world / "a.txt").symlink_to(tmp_path / "secret.txt")
    with pytest.raises(WorldError, match="outside the world"):
        load_world(world)
