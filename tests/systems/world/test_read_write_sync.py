import esper
import pytest

from components import Alive, Identity, Job, SpeechSource, Viseme
from components.definitions.people import Looks
from components.markers import EntryPoint, ReadWriteManager
from components.people import Purse
from game.headless import Headless
from tests.support import HAMLET, NOON, SILENT, hamlet_with, hush, talk_to, texts

DREAM = """
read_write = "read"
map = '''
.M.
sd.
'''
[legend]
M = { tile = "grass", manager = true }
s = { tile = "grass", place = "shore" }
d = { tile = "grass", place = "dune" }
"""


def test_a_spawned_human_has_the_traits_of_the_record(play):
    game = play()
    bob, record = game.entity("bob"), game.stage.world.characters["bob"]
    assert esper.component_for_entity(bob, Identity) == Identity("bob", "Bob")
    assert esper.component_for_entity(bob, Job) == Job("farmer", "rest", "green.cottage")
    assert esper.component_for_entity(bob, Looks) == record.looks
    assert esper.component_for_entity(bob, SpeechSource).voice == record.voice
    assert esper.has_components(bob, Alive, Viseme)


def test_a_level_has_one_manager_and_an_entry_point_for_each_place(play):
    play().tick()
    assert len(esper.get_component(ReadWriteManager)) == 1
    assert len(esper.get_component(EntryPoint)) == 4


def test_a_death_in_the_scene_is_written_by_the_next_frame(play):
    game = play()
    game.kill("bob")
    assert game.character("bob").alive
    game.tick()
    assert not game.character("bob").alive
    assert game.present == set()


@pytest.mark.parametrize(
    "then", [lambda g: g.skip(1), lambda g: g.enter("farm.lane"), Headless.save]
)
def test_skipping_leaving_and_saving_write_first(play, then):
    game = play()
    game.kill("bob")
    then(game)
    assert not game.character("bob").alive


def test_gold_given_in_the_scene_adds_to_wages_paid_in_the_world(play):
    game = play()
    esper.component_for_entity(game.entity("bob"), Purse).gold += 100
    game.skip(12 * 60)
    assert game.character("bob").gold == 12 + 100 + 9
    assert esper.component_for_entity(game.entity("bob"), Purse).gold == 121


def test_both_ways_of_spawning_give_the_same_cast(tmp_path):
    casts = []
    for mode in ("manager", "entry_points"):
        world = hamlet_with(tmp_path / mode)
        farm = world / "maps" / "farm.toml"
        farm.write_text(farm.read_text().replace('spawn = "entry_points"', f'spawn = "{mode}"'))
        with Headless(world, settings=SILENT) as game:
            game.enter("farm.lane")
            casts.append([game.skip(7) or game.present for _ in range(200)])
    assert casts[0] == casts[1]
    assert {frozenset(cast) for cast in casts[0]} >= {frozenset({"bob", "mara"}), frozenset()}


def test_fifty_returns_and_reloads_leave_one_of_each_and_none_of_the_dead(tmp_path):
    for visit in range(50):
        with Headless(HAMLET, home=tmp_path, now=NOON, settings=SILENT) as game:
            game.enter("green.gate")
            if visit == 20:
                game.kill("bob")
            game.enter("farm.lane")
            assert [one.id for _, one in esper.get_component(Identity)] == ["mara"]
            game.enter("green.gate")
            ids = [one.id for _, one in esper.get_component(Identity)]
            assert ids == (["bob"] if visit < 20 else [])


def test_the_dead_do_not_finish_their_lines(play):
    game = play()
    game.say("bob", "I feel perfectly well.")
    game.say("bob", "Never better.")
    game.tick(5)
    game.kill("bob")
    hush(game)
    assert [(line.text, line.cut) for line in game.lines if line.speaker] == [
        ("I feel perfectly well.", True)
    ]
    with pytest.raises(ValueError, match="not alive"):
        game.say("bob", "Hello?")


def test_what_happens_in_a_dream_lasts_until_the_player_leaves(tmp_path):
    world = hamlet_with(
        tmp_path,
        characters='[ghost]\nname = "Ghost"\nhome = "dream.dune"',
        story='[[talk.ghost]]\nsay = "Take this."\ndo = { gold = 50, set = "rich" }',
    )
    (world / "maps" / "dream.toml").write_text(DREAM)
    with Headless(world, home=tmp_path, now=NOON, settings=SILENT) as game:
        game.enter("dream.shore")
        talk_to(game, "ghost")
        game.kill("ghost")
        game.skip(12 * 60)
        assert (game.present, game.stage.state.player.gold) == (set(), 60)
        assert game.character("ghost").alive
        game.enter("green.gate")
        assert (game.stage.state.player.gold, game.snapshot()["flags"]) == (10, [])
        assert game.character("bob").gold == 21
        game.enter("dream.shore")
        assert game.present == {"ghost"}
        game.kill("ghost")
    with Headless(world, home=tmp_path, now=NOON, settings=SILENT) as game:
        assert game.present == {"ghost"}


def test_the_speech_object_lives_from_the_first_line_to_the_end_of_the_level(play):
    game = play()
    state = game.stage.state
    hush(game)
    assert texts(game) == ["The Green"]
    assert state.speech is None
    game.say("bob", "One.")
    first = state.speech
    game.say("bob", "Two.")
    assert first is state.speech is not None
    game.enter("farm.lane")
    assert state is game.stage.state
    assert state.speech is None
    game.say("mara", "Three.")
    assert state.speech not in (None, first)
