"""Follows docs/tutorial.md as it is written."""

import re
import shlex
import shutil
from contextlib import chdir
from pathlib import Path

import pytest
from click.testing import CliRunner

from game.cli import main
from game.headless import Headless
from tests.support import SILENT, pick, talk_to, texts, until

PAGE = (Path(__file__).parent.parent / "docs" / "tutorial.md").read_text(encoding="utf-8")
STEP = re.compile(r"(?:`(\S+)`:\n\n)?```(sh|toml)\n(.*?)```", re.DOTALL)


def run(words):
    """`play` opens a window, so its words are only parsed."""
    if words[0] == "play":
        main.commands["play"].make_context("play", words[1:])
        return ""
    result = CliRunner().invoke(main, words)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    """The world, and what each command last printed. Every step leaves the world sound."""
    world, printed = tmp_path_factory.mktemp("tutorial") / "my_village", {}
    with chdir(world.parent):
        for file, language, text in STEP.findall(PAGE):
            if language == "toml":
                with (world / file).open("a", encoding="utf-8") as opened:
                    opened.write(f"\n{text}")
                assert run(["check", "my_village"]).startswith("No mistakes")
            else:
                commands = [shlex.split(line)[1:] for line in text.splitlines()]
                printed |= {words[0]: run(words) for words in commands}
    return world, printed


def test_nell_works_and_remembers_the_conversation(followed):
    with Headless(followed[0], settings=SILENT) as game:
        assert game.character("nell").activity == "plough"
        assert talk_to(game, "nell")[0] == "Mind the marrow, Traveller. It's sleeping."
        pick(game, "May I see it?")
        until(game, lambda: game.stage.running)
        assert "It's enormous." in texts(game)
        assert talk_to(game, "nell")[0] == "Not a word to Osric."


def test_the_rumour_reaches_osric(followed):
    world, printed = followed
    assert re.search(r'as big as a cow.": \w+ from nell', printed["simulate"])
    with Headless(world, settings=SILENT) as game:
        game.skip(48 * 60)
        said = talk_to(game, "osric")
        game.stage.screens.close_all()
        assert "marrow" in " ".join(said + talk_to(game, "osric"))


def test_the_commentator_speaks_in_the_evening(followed):
    with Headless(followed[0], settings=SILENT) as game:
        game.skip(35 * 60)
        until(game, lambda: re.search("Nell.*measur", " ".join(texts(game, "commentary"))), 15)


def test_the_deliberate_mistake_is_explained_as_the_page_says(followed, tmp_path):
    world = shutil.copytree(followed[0], tmp_path / "slip")
    cast = world / "characters.toml"
    cast.write_text(cast.read_text("utf-8").replace('"gardener"', '"gardner"'), "utf-8")
    assert "did you mean gardener?" in CliRunner().invoke(main, ["check", str(world)]).output
