import numpy as np
import pytest
import soundfile
from click.testing import CliRunner

from game.cli import main
from game.content.loader import WorldError, check_world, load_visited, load_world
from game.folders import DEMO
from game.headless import Headless
from tests.support import HAMLET, SILENT, hamlet_with
from tests.worlds import BUSY, EVERYTHING

BOB = 'talk.bob = { say = "Hi.", goto = "a" }\n'
SPOILT = {
    'events.a.do.set = "gate_open"\nevents.b.if.flag = "gate_opne"': "did you mean gate_open?",
    'events.a.unless.any = [{ flag = "x" }]': 'unless.any[1].flag: the flag "x" is tested',
    'events.a = { if.flag = "x", do.set = "x" }': "in a circle",
    'items.key = "a key"\nevents.a.if.has = "key"': "never given or sold",
    'items.key = "a"\nshops.a.stock.key = 0\nevents.a.if.stock.a = "key"': "shop never has",
    'rumours.r = "x"\nevents.a = { if.happened = "r", do.rumour = "r" }': "in a circle",
    'rumours.r = "x"\nevents.a.if.heard = "r"': "nobody can ever know",
    'talk.bob = { if.activity = "plugh", say = "a" }': "did you mean plough?",
    'crops.a = { at = "farm.field", work = "plugh" }': "did you mean plough?",
    'events.a.if.crop.farm.field = "ripe"': "no crop grows",
    'events.a.if = { alive = "bob", dead = "bob" }': "both alive and dead",
    'things.a = { at = "farm.barn", locked.unless = {} }': "things.a.locked: this never applies",
    'talk.bob = [{ say = "a" }, { if.gold = 1, say = "b" }]': "talk.bob[1] always comes first",
    "talk.bob = [{ if.gold = 1 }, { if.gold = 1 }]": "talk.bob[1] always comes first",
    'talk.secret = { say = "a", choices = [{ text = "b", goto = "secret" }, "c"] }': "nothing lead",
    'talk.bob.do.talk = "bob"': "opens itself",
    BOB + "talk.a = []": "has nothing that can be said",
    BOB + 'talk.a = { say = "a", choices = { text = "b", goto = "a" } }': "no way out",
    BOB + 'talk.a = [{ if.gold = 1, goto = "a" }, { say = "b" }]': "nothing said",
    BOB + 'rumours.r = "x"\ntalk.a = [{ say = "a" }, { asked = "r" }]': "nobody is asked here",
}
SOUND = [
    'events.a.if.flag = "x"\nthings.a = { at = "farm.barn", locked.do.set = "X" }',
    'items.key = "a"\nshops.a.restock.key = 1\nevents.a.if.has = "key"',
    'rumours.r = { text = "x", invent = true }\nevents.a.if.known_to.bob = "r"',
    'events.a = { unless.flag = "x", do.set = "x" }',
    'events.a = { if.any = [{ flag = "x" }, { gold = 1 }], do.set = "x" }',
    'talk.bob = { if.activity = "rest", say = "a" }',
    'rumours.r = "x"\ntalk.bob = [{ say = "a" }, { asked = "r" }, { told = "r" }]',
    BOB + 'talk.a = { say = "a", choices = { text = "b", if.gold = 1, goto = "a" } }',
    BOB + 'talk.a = { say = "a", choices = { text = "b", do.wait = 1, goto = "a" } }',
]


def found_in(folder):
    with pytest.raises(WorldError) as caught:
        check_world(folder)
    return [str(mistake) for mistake in caught.value.mistakes]


@pytest.mark.parametrize(("story", "message"), SPOILT.items(), ids=range(len(SPOILT)))
def test_a_spoilt_story_loads_but_fails_the_check(build, story, message):
    folder = build(story=story)
    load_world(folder)
    (found,) = found_in(folder)
    assert found.startswith("story.toml, line ")
    assert message in found


@pytest.mark.parametrize("story", SOUND, ids=range(len(SOUND)))
def test_what_might_work_raises_no_alarm(build, story):
    check_world(build(story=story))


@pytest.mark.parametrize(
    "broken",
    ['events.b = { do.set = "x", chance = 2 }', 'event.b.do.set = "x"', 'a = "x" ???'],
)
def test_what_a_broken_entry_may_set_is_not_missed_but_the_rest_is(build, broken):
    folder = build(story='events.a.if.flag = ["x", "y"]')
    (folder / "story").mkdir()
    (folder / "story" / "more.toml").write_text(broken)
    missed, _ = found_in(folder)
    assert '"y" is tested but never set' in missed


def test_a_walled_place_is_found_although_another_map_is_broken(build):
    folder = build(("maps/farm", '"soil"', '"soyl"'))
    (folder / "maps" / "cave.toml").write_text(
        'map = "a#b"\n[legend]\n"#" = "wall"\na.exit = "green.well"\nb.place = "vault"'
    )
    walled, _ = found_in(folder)
    assert "nobody can reach cave.vault" in walled


def test_an_inner_world_is_checked_with_the_flags_of_its_visit(build):
    folder = build(world='[visits.a]\nworld = "Žitná Ves"\nflags = "Given"')
    inner = hamlet_with(folder, story='events.a.if.flag = ["given", "other"]')
    inner.rename(folder / "žitná ves")
    (found,) = found_in(folder)
    assert found.startswith('žitná ves/story.toml, line 2, events.a.if.flag: the flag "other"')
    world = load_world(folder)
    assert load_visited(world, world.visits["a"]).events


def test_a_world_that_holds_itself_is_checked_once(build):
    folder = build(world='[visits.a]\nworld = "again"')
    (folder / "again").symlink_to(folder)
    check_world(folder)


def test_recordings_and_their_marks_are_read(build):
    clips = build() / "clips"
    clips.mkdir()
    (clips / "a.ogg").write_text("no sound")
    soundfile.write(clips / "b.wav", np.zeros(800), 8000)
    (clips / "b.jsonl").write_text("{")
    audio, marks = found_in(clips.parent)
    assert audio.startswith("clips/a.ogg: this cannot be read as audio")
    assert marks.startswith("clips/b.jsonl: these speech marks")


@pytest.mark.parametrize(
    "starter",
    [
        'things.a = { at = "farm.barn", locked.do.rumour = "r" }',
        'readings.a = { kind = "panel", buttons = { text = "a", then.rumour = "r" } }',
    ],
)
def test_a_rumour_waits_for_its_effect_wherever_that_stands(build, starter):
    with Headless(build(story=f'rumours.r = "x"\n{starter}'), settings=SILENT) as game:
        assert not game.stage.state.chronicle.about("r")


@pytest.mark.parametrize("folder", [DEMO, HAMLET, EVERYTHING, BUSY], ids=lambda path: path.name)
def test_the_command_passes_a_sound_world_in_one_line(folder):
    result = CliRunner().invoke(main, ["check", str(folder)])
    assert (result.exit_code, result.stdout.count("\n")) == (0, 1), result.output


def test_the_command_lists_every_kind_of_mistake_and_fails(build):
    folder = build(("jobs", '"17:00"', '"late"'), story='events.a.if.flag = "x"')
    result = CliRunner().invoke(main, ["check", str(folder)])
    assert result.exit_code == 1
    assert "has 2 mistakes" in result.output
