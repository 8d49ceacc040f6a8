import re
from itertools import pairwise
from pathlib import Path

import pytest

from components.definitions.people import BLANK
from game.content.loader import load_world
from game.headless import Headless
from systems.play.screens.away import Away
from systems.play.things import use
from tests.blind import BlindPlayer
from tests.support import NOON, SILENT, hush, pick, texts, until

ROOT = Path(__file__).parents[2]
MUSEUM = ROOT / "levels" / "museum"


@pytest.fixture
def game():
    with Headless(MUSEUM, now=NOON, settings=SILENT) as game:
        game.tick()
        yield game


def visit(game, name):
    """Use an exhibit, and wait for its controls."""
    stage = game.stage
    id = next(id for id, thing in stage.world.things.items() if thing.name == name)
    stage.screens.close_all()
    game.enter(f"{stage.world.places[stage.world.things[id].at].level}.door")
    use(stage, id)
    until(game, lambda: stage.screens.top and stage.screens.top.page.controls)


def meters(game):
    return dict(game.stage.screens.top.page.pairs)


def values(game):
    return {control.label: control.value for control in game.stage.screens.top.page.controls}


def commentary(game, seconds):
    game.wait(seconds)
    return texts(game, "commentary")


def test_the_table_of_behaviours_names_real_files_and_every_exhibit_in_its_room():
    world = load_world(MUSEUM)
    page = (ROOT / "docs" / "behaviours.md").read_text("utf-8")
    rows = re.findall(r"^\|.+?\| (.+?) \| (.+?) \|.+?\((.+?)\) \|.+?\((.+?)\) \|$", page, re.M)
    exhibits = {
        thing.name: world.levels[world.places[thing.at].level].name
        for thing in world.things.values()
    }
    assert len(exhibits) == len(world.things)
    assert {exhibit: room for exhibit, room, _, _ in rows} == exhibits
    for _, _, source, test in rows:
        assert (ROOT / "docs" / source).is_file()
        assert "def test_" in (ROOT / "docs" / test).read_text("utf-8")


def test_every_button_of_every_panel_can_be_pressed_and_drawn(game):
    for thing in game.stage.world.things.values():
        reading = game.stage.world.readings.get(thing.do[-1].read)
        for button in (
            getattr(reading, "buttons", ()) if reading and reading.kind != "sheet" else ()
        ):
            if not any(effect.away > 168 for effect in button.do):
                visit(game, thing.name)
                pick(game, button.text)
                game.draw((640, 360))


def test_a_visit_from_the_title_leaves_no_save(tmp_path):
    with Headless(home=tmp_path, title=True, settings=SILENT | {"welcomed": True}) as game:
        pick(game, "Museum")
        visit(game, "The fatal lever")
        pick(game, "Pull the lever.")
        until(game, lambda: not game.character("bob").alive)
        game.save()
    assert list(tmp_path.rglob("*.save")) == []


def test_an_exhibit_in_another_room_is_found_by_ear(game):
    player = BlindPlayer(game)
    player.listen()
    player.walk_to("The Narration Wing")
    assert "Speed 4, Luck 12, Eggs 30" in player.use("The prize hen")


def test_a_blank_human_becomes_bob(game):
    visit(game, "The blank human")
    row = game.stage.state.people.rows["bob"]
    assert game.stage.scene.crowd.looks[row] == BLANK
    pick(game, "Give it the id bob.")
    until(game, lambda: game.lines[-1].speaker == "bob")
    assert game.stage.scene.crowd.looks[row] == game.stage.world.characters["bob"].looks


def test_bob_walks_in_from_the_hall_and_ploughs(game):
    visit(game, "Bob's working day")
    pick(game, "Jump to just before eight")
    game.tick()
    assert "bob" not in game.present
    until(game, lambda: "bob" in game.present)
    assert game.character("bob").activity == "plough"


def test_a_faked_week_away_is_lived_and_reported(game):
    visit(game, "The week-away clock")
    before = game.minute
    pick(game, "Be away for a week")
    assert game.minute - before == 7 * 24 * 60
    assert isinstance(game.stage.screens.top, Away)
    assert game.character("bob").gold == 12 + 5 * 9


def test_slain_bob_stays_dead_his_field_fails_and_maud_says_who_told_her(game):
    visit(game, "The fatal lever")
    pick(game, "Pull the lever.")
    until(game, lambda: not game.character("bob").alive)
    visit(game, "The fatal lever")
    pick(game, "Go out and come back.")
    until(game, lambda: meters(game))
    assert meters(game)["Bob"] == "dead"
    assert "Bob" not in meters(game)["In this room"]
    visit(game, "The grapevine")
    pick(game, "Let two days pass, and ask Maud")
    until(game, lambda: game.lines[-1].text.startswith("Hetty told me that Bob"))
    visit(game, "The almanac")
    pick(game, "Let a week pass")
    assert meters(game)["His field"] == "weeds"


def test_both_ways_of_spawning_give_the_same_cast_and_a_dream_is_forgotten(game):
    visit(game, "The manager's roll call")
    assert meters(game) == {"In this room": "Pip, Dot"}
    pick(game, "Follow them next door")
    assert game.stage.scene.level.spawn == "entry_points"
    assert meters(game) == {"In this room": "Pip, Dot"}
    visit(game, "The dream lever")
    pick(game, "Do away with the king")
    assert meters(game)["The Turnip King"] == "dead"
    pick(game, "Wake up and dream again")
    assert meters(game)["The Turnip King"] != "dead"


def test_the_speech_object_is_made_reused_and_destroyed(game):
    visit(game, "The speech object")
    seen = []
    for label in ("Have Maud speak", "Have Maud speak", "Leave and come back"):
        pick(game, label)
        seen += meters(game).values()
    assert seen == ["newly made", "the same as before", "none"]


def test_the_five_ways_in_which_a_request_meets_speech_and_the_menu_flag():
    cuts = {
        "Interrupt": [True, False],
        "Interrupt, no repeat": [False],
        "Queue": [False, False],
        "Queue, no repeat": [False],
        "Drop": [False],
    }
    with Headless(MUSEUM, now=NOON) as game:
        game.tick()
        visit(game, "Five ways to butt in")
        for label, expected in cuts.items():
            before = len(game.lines)
            pick(game, label)
            hush(game)
            assert [line.cut for line in game.lines[before:] if "sheep" in line.text] == expected
        visit(game, "The patient menu")
        hush(game)
        pick(game, "Count")
        frames, readings = map(int, meters(game).values())
        assert (frames > 100, readings) == (True, 1)


def test_a_recording_is_played_and_a_missing_one_is_synthesised():
    with Headless(MUSEUM, now=NOON, settings={"speak_menus": False}) as game:
        game.tick()
        visit(game, "The gramophone")
        synthesised = []
        for label in list(values(game))[:-1]:
            pick(game, label)
            game.wait(0.5)
            assert game.stage.speaker.arbiter.speaking.playback
            synthesised.append(game.lines[-1].spoken is not None)
        assert synthesised == [False, False, True, True]


def test_settings_that_are_tried_are_put_back_and_never_stored(tmp_path):
    with Headless(MUSEUM, home=tmp_path, settings=SILENT) as game:
        game.tick()
        visit(game, "The three switches")
        pick(game, "Speak lines whose recording is missing")
        assert not game.stage.settings.speak_missing
        game.press("back")
        assert game.stage.settings.speak_missing
        visit(game, "The early lips")
        pick(game, "Lips ahead")
        assert game.stage.settings.lip_offset == 20
    with Headless(MUSEUM, home=tmp_path, settings=SILENT) as game:
        assert game.stage.settings.lip_offset == 0


def test_a_lock_can_be_opened_in_another_edition(game):
    answers = []
    for label in ("The usual lock", "The German edition's lock"):
        visit(game, "The strongbox")
        pick(game, label)
        answers.append(set(values(game)))
    assert "74" in answers[0] - answers[1]
    assert "otter" in answers[1] - answers[0]


def test_the_commentator_notices_the_weather_and_has_the_name_from_the_world_file(game):
    visit(game, "The weather machine")
    pick(game, "Make fog")
    assert "fog" in commentary(game, 0.5)[0]
    assert game.stage.speaker.arbiter.in_world().caption.name == "The Commentator"


def test_no_variant_comes_twice_running(game):
    visit(game, "Never the same twice")
    for _ in range(3):
        pick(game, "Five compliments")
    said = commentary(game, 45)
    assert len(said) == 15
    assert all(one != other for one, other in pairwise(said))


@pytest.mark.parametrize(
    ("exhibit", "button", "openings"),
    [
        ("Fill in the blanks", "Hob and forty geese", ["Here comes Hob, carrying 40 geese."]),
        ("Up and down", "Rising", ["Could it be Ivy?"]),
        ("The three-line story", "Tell the story", ["Once", "She got", "It was"]),
        ("The heckler", "A story and a goose", ["Once", "Goose!"]),
        ("The heckler", "A story and big news", ["Once", "Big news!"]),
    ],
)
def test_a_desk_plays_its_lines(game, exhibit, button, openings):
    visit(game, exhibit)
    pick(game, button)
    said = commentary(game, 15)
    assert [text[: len(start)] for text, start in zip(said, openings, strict=True)] == openings


def test_a_held_queue_shows_its_timers_and_plays_by_priority(game):
    visit(game, "The queue")
    for label in ("Hold the commentator", "Small talk", "An advert", "An advert", "A hiccup"):
        pick(game, label)
    pick(game, "Big news")
    heard = len(game.lines)
    game.wait(2.5)
    assert values(game)["A hiccup"] == "priority 5, 1 waiting, expiry 4"
    game.wait(4)
    assert len(game.lines) == heard
    pick(game, "Hold the commentator")
    assert [text[:4] for text in commentary(game, 9)] == ["Big ", "Do v", "Nice"]
    assert values(game)["An advert"].startswith("priority 3, 1 waiting, cooldown")
    assert commentary(game, 9)[3:] == ["Do visit the gift shop."]


def test_a_flood_blocks_nothing_and_a_level_change_empties_the_queue(game):
    visit(game, "The flood")
    pick(game, "Ten thousand drips")
    game.wait(2)
    pick(game, "Big news")
    assert [text[:4] for text in commentary(game, 1)] == ["Drip", "Big "]
    assert len(game.stage.commentator.queue) == 9999
    visit(game, "The clean slate")
    pick(game, "Step out and back")
    assert meters(game) == {"Lines waiting": "0"}


def test_a_third_output_writes_down_what_is_subtitled(game):
    visit(game, "The scribe")
    pick(game, "Say something")
    game.wait(0.5)
    assert values(game)["Written down"] == game.subtitle


def test_the_little_race_is_introduced_and_replayed(game):
    visit(game, "The little race")
    pick(game, "Start a race")
    until(game, lambda: game.lines[-1].text.startswith("Once more, slowly"), seconds=150)
    assert texts(game, "commentary")[0].startswith("Welcome to the Museum Sprint")


def test_faces_hold_poses_differ_by_table_and_say_what_is_typed_as_plain_text():
    with Headless(MUSEUM, now=NOON, settings={"speak_menus": False}) as game:

        def shapes():
            faces = game.stage.screens.top.portraits()
            return [int(mouth.weights.argmax()) for _, mouth in faces if mouth.weights.any()]

        game.tick()
        visit(game, "The mouth shapes")
        game.press("down")
        posed = set()
        for _ in range(23):
            game.press("right")
            posed.update(shapes())
        assert len(posed) == 23

        visit(game, "The twins")
        pick(game, "Play the line")
        until(game, lambda: len(set(shapes())) == 2, seconds=3)

        visit(game, "The wax cylinder")
        pick(game, "Play the recording")
        until(game, shapes, seconds=3)
        assert game.lines[-1].spoken is None

        visit(game, "The speaking box")
        game.type("<speak>{oops")
        game.press("interact")
        until(game, shapes, seconds=3)
        assert (game.lines[-1].speaker, game.lines[-1].text) == ("ada", "<speak>{oops")
