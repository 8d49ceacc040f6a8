import pytest
from click.testing import CliRunner

from game.cli import main
from game.window import Window
from systems.world.snapshot import snapshot
from tests.support import hamlet_with

STORY = """
items.key = "a key"
things.hook = { at = "green.well", do.give = "key" }
events.e = { if.has = "key", do.set = "held" }
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Plays one frame in a window that nobody sees. Returns the result and the stage."""
    stages = []

    def one_frame(window):
        with window:
            window.step(1)
            stages.append(window.game.stage)

    monkeypatch.setattr(Window, "run", one_frame)
    world, environment = hamlet_with(tmp_path, story=STORY), {"HEARSAY_HOME": str(tmp_path)}
    return lambda *options: (
        CliRunner().invoke(main, ["play", str(world), *options], env=environment),
        *stages,
    )


def test_a_scene_can_be_tried_afresh_with_no_save(run, tmp_path):
    options = ("--at", "Farm.Barn", "--time", "tue 7 pm", "--flag", "Lights Out", "--item", "KEY")
    _, stage = run(*options, "--watch")
    world = snapshot(stage.simulation)
    assert (world["minute"], world["flags"]) == (43 * 60, ["held", "lights_out"])
    assert (stage.scene.level.id, stage.state.player.items) == ("farm", {"key": 1})
    assert world["characters"]["bob"]["gold"] == 30
    assert not (tmp_path / "saves").exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--at", "farm.barm"], "did you mean farm.barn"),
        (["--level", "fram"], "did you mean farm"),
        (["--item", "kye"], "did you mean key"),
        (["--time", "teatime"], "teatime"),
        (["--flag", "x", "--slot", "a"], "touches no save"),
    ],
)
def test_a_wrong_option_names_the_cause(run, options, cause):
    [result] = run(*options)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_a_flag_that_the_story_lacks_is_pointed_out(run):
    result, stage = run("--flag", "hled", "--flag", "held")
    remark = 'This world has no flag "hled"; did you mean held?'
    assert (result.stderr.strip(), stage.speaker.toasts.showing) == (remark, (remark,))
