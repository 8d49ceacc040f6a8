import pytest
from click.testing import CliRunner

from game.cli import main
from game.folders import DEMO
from tests.support import hamlet_with

KEY = 'items.key = "a key"\n'
LOCK = '{ unless.has = "key", except = ["bob", "mara"] }'
GATE = f'things.gate = {{ at = "green.east_road", locked = {LOCK} }}\n'
GIVEN_HERE = 'things.pail = { at = "green.well", do.give = "key" }\n'
GIVEN_BEHIND = 'things.hay = { at = "farm.barn", do.give = "key" }\n'


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)))


def advice(world):
    result = run("check", world)
    assert result.exit_code == 0, result.output
    return result.stderr.splitlines()[1:]


@pytest.mark.parametrize(
    ("story", "cause"),
    [
        (GATE + GIVEN_BEHIND, '"key" opens this, and can only be had behind it'),
        (GATE.replace("green.east_road", "farm.lane") + GIVEN_BEHIND, "only be had behind it"),
        (GATE.replace("unless", "if") + GIVEN_HERE, "write unless.has"),
        ('things.gate = { at = "green.cottage", locked = {} }', "can step round green.cottage"),
    ],
)
def test_a_doubtful_lock_is_pointed_out_but_not_refused(tmp_path, story, cause):
    [line] = advice(hamlet_with(tmp_path, story=KEY + story))
    assert line.startswith("  story.toml, line 3, things.gate.locked: ")
    assert cause in line


@pytest.mark.parametrize(
    "story",
    [
        GATE + GIVEN_HERE,
        GATE + GIVEN_HERE + GIVEN_BEHIND,
        GATE + GIVEN_BEHIND + 'events.kidnap.do.go = "farm.field"',
        GATE + 'talk.bob = { say = "Here.", do.give = "key" }',
        GIVEN_HERE
        + 'things.chest = { at = "green.cottage", say = "Socks.", locked.unless.has = "key" }',
    ],
)
def test_a_sound_lock_draws_no_remark(tmp_path, story):
    assert advice(hamlet_with(tmp_path, story=KEY + story)) == []


def test_a_folder_that_is_nearly_one_that_is_read_is_pointed_out(tmp_path):
    world = hamlet_with(tmp_path)
    for name in ("sprite", "notes"):
        (world / name).mkdir()
    assert advice(world) == ["  sprite: this folder is not read; did you mean sprites?"]


def test_the_tiles_and_sounds_can_be_listed():
    assert ["water", "~", "no"] in [
        line.split() for line in run("list", "tiles").output.split("\n")
    ]
    assert "step_grass" in run("list", "sounds").output.split("\n")


@pytest.mark.parametrize(
    ("additions", "meant"),
    [
        ({"world": "[weather]\nclear = 1\nstormy = 1\ncalm = 1"}, "storm"),
        ({"voicelines": '[voicelines.shift_begins]\nvariants = "Off we go."'}, "shift_began"),
    ],
)
def test_a_name_that_nearly_means_something_is_pointed_out(tmp_path, additions, meant):
    [line] = advice(hamlet_with(tmp_path, **additions))
    assert line.endswith(f"did you mean {meant}?")


def test_a_lock_that_keeps_someone_from_work_is_pointed_out(tmp_path):
    story = KEY + GIVEN_HERE + GATE.replace('["bob", "mara"]', '"mara"')
    [line] = advice(hamlet_with(tmp_path, story=story))
    assert line.endswith('bob cannot get between home and work; add except = "bob"')


def test_the_demo_draws_no_remark():
    assert advice(DEMO) == []
