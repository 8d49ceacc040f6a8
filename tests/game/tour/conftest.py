from importlib import import_module

import pytest

from tests.support import hamlet_with

TALK = '[[talk.bob]]\nsay = "Mama may bake a plum pie. Pa, papa, bah, pa, bah, papa!"'
WAY_IN = """
name = "Way in"
[[stops]]
name = "Title"
steps = [{ say = "Hello.", pick = "New game" }]
"""


@pytest.fixture
def toured(tmp_path, monkeypatch):
    """Makes the hamlet, with one more stop after the way in, the world that is toured."""

    def make(steps):
        world = hamlet_with(tmp_path / "world", story=TALK)
        (world / "tour").mkdir()
        (world / "tour" / "0-entrance.toml").write_text(WAY_IN)
        stop = f'name = "Green"\n[[stops]]\nname = "Meeting Bob"\nsteps = [{steps}]'
        (world / "tour" / "1-green.toml").write_text(stop)
        monkeypatch.setattr(import_module("game.cli.tour"), "DEMO", world)
        monkeypatch.setenv("HEARSAY_HOME", str(tmp_path / "home"))
        return world

    return make
