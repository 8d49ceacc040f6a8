import pytest

from components.guide import Target
from game.headless import Headless
from systems.wayfinding.guiding import set_off
from tests.benchmarks.big_world import write_town
from tests.blind import BlindPlayer
from tests.support import NOON, SILENT, cell_of, hamlet_with, texts, until

GATE = '[things.bar]\nat = "farm.lane"\nname = "Bar"\nlocked = { say = "Barred." }'
TWINS = "".join(f'[{n.lower()}]\nname = "{n}"\nhome = "green.well"\n' for n in ("Ann", "Eve"))
CELLAR = """
map = '''
#######
#a.t.z#
#.....#
#######
'''
[legend]
"#" = "wall"
"." = "floor"
a = { tile = "floor", place = "foot" }
t = { tile = "floor", place = "trap", exit = "farm.field", one_way = true }
z = { tile = "floor", place = "corner" }
"""


def speakers(game):
    return [line.speaker for line in game.lines if line.channel == "dialogue"]


def labels(game):
    return [control.label for control in game.stage.screens.top.page.controls]


def test_a_blind_player_finds_bob_in_another_level_and_talks_to_him(play):
    game = play(voiced=True)
    game.skip(180)
    player = BlindPlayer(game)
    player.listen()
    assert not any(text.startswith("Bob,") for text in player.press("nearby"))
    player.choose("Close")
    player.use("Bob")
    assert "Bob's Farm" in texts(game)
    assert speakers(game)[0] == "bob"


@pytest.mark.parametrize("speed", [1, 4])
def test_someone_on_the_move_is_caught_and_kept_up_with(play, speed):
    game = play(settings={"game_speed": speed})
    until(game, lambda: cell_of(game, "bob") != (3, 2), seconds=120)
    assert BlindPlayer(game).walk_to("Bob") == "You have reached Bob."
    game.wait(10)
    game.press("interact")
    game.tick(2)
    assert game.stage.scene.level.id == "farm"
    assert speakers(game) == ["bob"]


@pytest.mark.parametrize("who", ["Ann", "Eve"])
def test_the_key_goes_to_the_one_who_was_walked_to(play, who):
    game = play(characters=TWINS)
    BlindPlayer(game).use(who)
    assert set(speakers(game)) == {who.lower()}


def test_a_lock_leaves_no_way(play):
    game = play(story=GATE)
    assert BlindPlayer(game).walk_to("Bob's Farm") == "There is no way to Bob's Farm from here."
    assert game.stage.state.player.cell == (1, 4)


def test_a_walk_goes_round_other_exits_and_never_back_through_a_one_way_exit(tmp_path):
    world = hamlet_with(tmp_path)
    (world / "maps" / "cellar.toml").write_text(f'name = "Cellar"\n{CELLAR}')
    settings = world / "world.toml"
    settings.write_text(settings.read_text().replace("green.gate", "cellar.foot"))
    with Headless(world, now=NOON, settings=SILENT) as game:
        player = BlindPlayer(game)
        assert player.walk_to("corner") == "You have reached corner."
        assert player.walk_to("trap") == "You have reached Bob's Farm."
        assert player.walk_to("Cellar").startswith("There is no way")


def test_an_exit_that_one_stands_on_can_be_taken(play):
    game = play()
    game.enter("farm.lane")
    assert BlindPlayer(game).walk_to("lane") == "You have reached The Green."


def test_a_key_stops_the_walk(play):
    game = play()
    game.press("nearby")
    BlindPlayer(game).find("east road")
    game.press("interact")
    game.tick(30)
    game.press("hush")
    stopped = game.stage.state.player.cell
    game.wait(3)
    assert game.stage.state.player.cell == stopped != (1, 4)


def test_an_unheard_of_death_is_not_given_away(play):
    game = play()
    game.stage.simulation.effects.kill("mara")
    assert BlindPlayer(game).walk_to("Mára") == "There is no sign of Mára here."


def test_the_dead_whom_the_player_knows_of_are_not_listed(play):
    game = play()
    game.kill("bob")
    player = BlindPlayer(game)
    player.press("nearby")
    player.choose("Elsewhere")
    assert labels(game)[:-2] == ["Bob's Farm", "Mára"]


def test_where_am_i(play):
    game = play()
    game.press("right")
    assert BlindPlayer(game).press("where")[:4] == [
        "The Green",
        "Nearest place: gate, 1 step west.",
        "Underfoot: path.",
        "You face east.",
    ]


def test_the_beacon_alone_leads_to_another_level_even_in_mono(play):
    game = play(settings={"mono": True})
    keys = {"north": "up", "south": "down", "east": "right", "west": "left"}
    player, heard = BlindPlayer(game), game.stage.sounds.history
    player.press("nearby")
    player.choose("Only set the beacon")
    player.choose("Elsewhere")
    player.choose("Mára")
    for _ in range(30):
        if "You have reached Mára." in texts(game):
            break
        ping = next(one.name for one in reversed(heard) if one.name.startswith("beacon"))
        game.press(keys[ping.removeprefix("beacon_")])
        game.tick()
    assert "You have reached Mára." in texts(game)
    assert {one.pan for one in heard} == {0}


def test_a_click_on_someone_walks_there_and_talks(play):
    game = play()
    game.draw()
    game.click(*game._view._scene.pixel_of(*cell_of(game, "bob")))
    until(game, lambda: speakers(game) == ["bob"], seconds=5)
    assert game.stage.state.player.cell != (1, 4)


def test_a_crowd_is_listed_a_page_at_a_time(tmp_path):
    with Headless(write_town(tmp_path / "town", 100, homes=10), settings=SILENT) as game:
        player = BlindPlayer(game)
        player.press("nearby")
        listed = labels(game)
        while "More" in labels(game):
            player.choose("More")
            listed += labels(game)
        assert len({label for label in listed if label.startswith("Villager")}) == 100


def test_nearby_names_an_unnamed_exit_and_a_things_place_once(tmp_path):
    world = hamlet_with(tmp_path, story='things.pump = { at = "green.well", name = "The well" }')
    file = world / "maps" / "green.toml"
    file.write_text(file.read_text().replace('place = "east_road", ', ""))
    farm = world / "maps" / "farm.toml"
    farm.write_text(farm.read_text().replace(', exit = "green.east_road"', ""))
    with Headless(world, settings=SILENT) as game:
        game.press("nearby")
        labels = [control.label for control in game.stage.screens.top.page.controls]
    assert "exit to Bob's Farm" in labels
    assert [label for label in labels if "well" in label] == ["The well"]


def test_the_talk_key_goes_after_someone_followed_through_a_door(play):
    game = play()
    game.skip(60)
    set_off(game.stage, Target("person", "bob", "Bob"), beacon=False)
    until(game, lambda: game.stage.guide.arrived)
    until(game, lambda: "bob" not in game.present)
    game.press("interact")
    until(game, lambda: any(line.speaker == "bob" for line in game.lines), seconds=10)
