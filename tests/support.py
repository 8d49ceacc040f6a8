"""What many tests need."""

import os
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from systems.talk.conversation import Conversation
from systems.world.levels import travel

NOON = datetime(2030, 6, 3, 12, tzinfo=UTC)
SILENT = {"speak_menus": False, "speak_subtitles": False}
"""Settings with which no voice worker is started."""
HAMLET = Path(__file__).parent / "worlds" / "hamlet"


def hamlet_with(folder, **additions):
    """Copy the hamlet, and add to its files: story="..." is appended to story.toml."""
    world = shutil.copytree(HAMLET, folder / "hamlet")
    for name, text in additions.items():
        with (world / f"{name}.toml").open("a", encoding="utf-8") as file:
            file.write(f"\n{text}\n")
    return world


def need(available, what):
    """Skip a test that lacks a program or a download, except in CI, where it must run."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def until(game, happened, seconds=60):
    """Tick until something has happened."""
    for _ in range(seconds * 60):
        if happened():
            return
        game.tick()
    raise AssertionError(f"it did not happen within {seconds} s; lines: {texts(game)}")


def hush(game):
    """Tick until all that there is to say has been said."""
    game.tick()
    until(game, lambda: game.stage.speaker.arbiter.quiet, seconds=900)


def texts(game, channel=None):
    return [line.text for line in game.lines if channel in (None, line.channel)]


def cell_of(game, who):
    row, crowd = game.stage.state.people.rows[who], game.stage.scene.crowd
    return float(crowd.x[row]), float(crowd.y[row])


def stand_by(game, who):
    """Put the player on the tile of someone in the scene."""
    x, y = cell_of(game, who)
    stage = game.stage
    travel(stage, stage.simulation.village.atlas.number(stage.scene.level.id, (round(x), round(y))))


def talk_to(game, who):
    """Open a conversation and listen until it ends or offers a choice. Returns what was said."""
    hush(game)
    before = len(game.lines)
    game.entity(who)
    Conversation(game.stage, who).open()
    game.tick()
    screens = game.stage.screens
    until(game, lambda: screens.top is None or screens.top.page.controls)
    return [line.text for line in game.lines[before:] if line.channel == "dialogue"]


def pick(game, label):
    """Move the focus to a control by key, and press it."""
    screen = game.stage.screens.top
    labels = [control.label for control in screen.page.controls]
    assert label in labels, labels
    while labels[screen.focus] != label:
        game.press("down" if screen.page.columns == 1 else "right")
    game.press("interact")
