import errno
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from game.cli import main
from game.content.loader import load_world
from game.headless import Headless
from tests.support import SILENT, talk_to, until


def new(*words):
    return CliRunner().invoke(main, ["new", *map(str, words)])


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("name", ["Žabí ves", "村 🐸", "Bob's {x} $HOME #1", "ID OF", "-x"])
def test_the_title_is_the_folders_name_and_the_printed_command_works(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printed = new("--", name).output
    assert load_world(tmp_path / name).title == name
    check = next(line for line in printed.splitlines() if "hearsay check" in line)
    assert CliRunner().invoke(main, shlex.split(check)[1:]).output.startswith("No mistakes")


@pytest.mark.skipif("sys.platform == 'win32'")
def test_quotes_and_control_codes_in_a_name_break_nothing(tmp_path):
    new(folder := tmp_path / 'a "b" \\n\nc\x7f')
    assert load_world(folder).title == 'A "b" \\n c'


def test_two_worlds_of_one_name_have_their_own_saves(tmp_path):
    folders = [tmp_path / "a" / "vale", tmp_path / "b" / "vale"]
    for folder in folders:
        new(folder)
    assert len({load_world(folder).id for folder in folders}) == 2


def test_the_story_can_be_finished_in_a_folder_that_was_empty(tmp_path):
    (tmp_path / ".git").mkdir()
    new(tmp_path)
    with Headless(tmp_path, settings=SILENT) as game:
        game.enter("village.reeds")
        game.press("interact")
        until(game, lambda: "spoon" in game.stage.state.player.items and game.stage.running)
        assert talk_to(game, "hattie")[0].startswith("My spoon!")


@pytest.mark.parametrize("target", ["", "notes.txt", "notes.txt/world"])
def test_nothing_is_overwritten(target, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    before = contents(tmp_path)
    result = new(tmp_path / target)
    assert (result.exit_code, contents(tmp_path)) == (1, before)
    assert "Name a" in result.output


def test_a_full_disk_leaves_nothing_behind(tmp_path, monkeypatch):
    write = Path.write_text

    def fill_up(path, *arguments, **options):
        if path.name == "story.json":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, *arguments, **options)

    monkeypatch.setattr(Path, "write_text", fill_up)
    assert "No space left" in new(tmp_path / "deep" / "vale").output
    assert contents(tmp_path) == {}


def test_schemas_are_refreshed_only_if_they_are_hearsays(tmp_path):
    assert "no world.toml" in new("--schemas", tmp_path).output
    new(tmp_path)
    fresh, story = contents(tmp_path), tmp_path / "schemas" / "story.json"
    story.write_text(story.read_text().replace("rumours", "old"))
    (tmp_path / "schemas" / "map.json").unlink()
    assert (new("--schemas", tmp_path).exit_code, contents(tmp_path)) == (0, fresh)
    story.write_text("{}")
    assert (new("--schemas", tmp_path).exit_code, story.read_text()) == (1, "{}")


def test_every_file_names_a_schema_that_is_there(tmp_path):
    new(tmp_path)
    for path in tmp_path.rglob("*.toml"):
        first = path.read_text(encoding="utf-8").splitlines()[0]
        assert (path.parent / first.removeprefix("#:schema ")).is_file()
