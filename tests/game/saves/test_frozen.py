"""Saves written by released versions. They, and the worlds beside them, are never changed."""

import json
import shutil
from pathlib import Path

import pytest

from game.headless import Headless
from tests.support import NOON, SILENT

FROZEN = Path(__file__).parent / "frozen"


@pytest.mark.parametrize("folder", sorted(FROZEN.iterdir()), ids=lambda folder: folder.name)
def test_an_old_save_opens_whole(tmp_path, folder):
    home = shutil.copytree(folder, tmp_path / "home")
    then = json.loads((folder / "snapshot.json").read_text(encoding="utf-8"))
    with Headless(home / "world", home=home, now=NOON, settings=SILENT) as game:
        now, player = game.snapshot(), game.stage.state.player
        assert {key: now[key] for key in then} == then
        assert (player.level, player.cell, player.gold) == ("farm", (11, 3), 10)
        assert ["bob"] in player.heard.values()
        game.skip(7 * 24 * 60)
        assert game.character("bob").gold > then["characters"]["bob"]["gold"]
