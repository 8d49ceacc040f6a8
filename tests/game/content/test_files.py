import unicodedata
from dataclasses import replace

import pytest

from game.content.loader import load_world
from tests.game.content.past_limits import PAST_LIMITS
from tests.support import HAMLET

SAVED_AS = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "indented": lambda text: text.replace("\n", "\n    "),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "capitals": lambda text: text.replace('"grass"', '"Grass"').replace("mon-fri", "Mon–Fri"),
    "TOML times": lambda text: text.replace('"08:00"', "08:00:00"),
}
SLIPS = {
    "from = 22:00": "a time needs quotes",
    "name = “Bob”": "curly quotes",
    "[mára]": "a key with accents",
    "[old tom]": "a key with spaces",
    'a = { b = "c",\n d = 1 }': "one line",
    "alive = False": "true or false",
    "```toml": "Markdown",
    "name = Bob": "a text needs quotes",
    "name\xa0= 1": "special space",
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_the_way_a_file_is_saved_changes_nothing(build, way):
    folder = build()
    for path in folder.rglob("*.toml"):
        path.write_bytes(SAVED_AS[way](path.read_text(encoding="utf-8")).encode())
    assert repr(replace(load_world(folder), folder=str(HAMLET))) == repr(load_world(HAMLET))


@pytest.mark.parametrize("line", SLIPS)
def test_a_slip_in_the_syntax_is_explained(build, mistakes, line):
    (found,) = mistakes(build(story=line))
    assert found.startswith("story.toml, line 2, column ")
    assert SLIPS[line] in found


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1250"])
def test_another_encoding_is_named_as_the_cause(build, mistakes, encoding):
    path = build() / "characters.toml"
    path.write_text(path.read_text(encoding="utf-8"), encoding=encoding)
    (found,) = mistakes(path.parent)
    assert "not UTF-8" in found


@pytest.mark.parametrize("name", ["jobs", "maps/green"])
def test_a_broken_file_does_not_make_references_to_it_wrong(build, mistakes, name):
    assert len(mistakes(build(**{name: "???"}))) == 1


@pytest.mark.parametrize("name", ["character.toml", "characters.toml.txt"])
def test_a_misnamed_file_is_reported(build, mistakes, name):
    folder = build()
    (folder / "characters.toml").rename(folder / name)
    assert mistakes(folder) == [f"{name}: this file is not read; did you mean characters.toml?"]


def test_story_files_join_and_may_not_repeat_an_id(build, mistakes):
    folder = build(story='items.key = "a key"')
    (folder / "story").mkdir()
    (folder / "story" / "._more.toml").write_bytes(b"\xff")
    (folder / "story" / "more.toml").write_text('items.egg = "an egg"')
    assert list(load_world(folder).items) == ["key", "egg"]
    (folder / "story" / "more.toml").write_text('items.KEY = "an egg"')
    assert 'already defined, as "key" in story.toml' in mistakes(folder)[0]


def test_a_link_out_of_the_folder_is_refused(build, mistakes, tmp_path):
    folder = build()
    (tmp_path / "other.toml").write_text('items.key = "a key"')
    (folder / "story.toml").symlink_to(tmp_path / "other.toml")
    assert "leads outside" in mistakes(folder)[0]


def test_a_missing_folder_or_world_file_is_reported(mistakes, tmp_path):
    assert "not a folder" in mistakes(tmp_path / "nowhere")[0]
    assert "world.toml: this file is missing" in mistakes(tmp_path)[0]


@pytest.mark.parametrize("limit", PAST_LIMITS)
def test_a_file_past_a_limit_is_refused(build, mistakes, limit):
    file, write, says = PAST_LIMITS[limit]
    (found,) = mistakes(build(**{file: write()}))
    assert says in found


def test_names_ids_and_folders_may_be_in_any_case_and_script(build, tmp_path):
    folder = build(characters='["Старый Иван"]\nname = "伊万"\nhome = "ŽITNÉ-POLE.Kůlna"')
    name = unicodedata.normalize("NFD", "Žitné pole.TOML")
    (folder / "maps" / name).write_text(
        'map = "ků"\nlegend.k.place = "kůlna"\nlegend."ů" = "Grass"', "utf-8"
    )
    (folder / "maps").rename(folder / "Maps")
    (folder / "world.toml").rename(folder / "World.toml")
    world = load_world(folder.rename(tmp_path / "Můj [svět] 村"))
    assert world.characters["Старый Иван"].home == "Žitné pole.kůlna"
