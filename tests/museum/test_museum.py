import re

import pytest

from components.definitions.people import BLANK
from game.content.loader import load_world
from game.content.mistakes import WorldError
from game.headless import Headless
from systems.play.screens.away import Away
from tests.blind import BlindPlayer
from tests.museum.visitor import MUSEUM, ROOT, meters, values, visit
from tests.support import NOON, SILENT, hamlet_with, hush, pick, until


def test_the_table_of_behaviours_names_real_files_and_every_exhibit_in_its_room():
    world = load_world(MUSEUM)
    page = (ROOT / "docs" / "behaviours.md").read_text("utf-8")
    rows = re.findall(r"^\|.+?\| (.+?) \| (.+?) \|.+?\((.+?)\) \|.+?\((.+?)\) \|$", page, re.M)
    things = [thing for thing in world.things.values() if not thing.on_step]
    exhibits = {thing.name: world.levels[world.places[thing.at].level].name for thing in things}
    assert len(exhibits) == len(things)
    assert {exhibit: room for exhibit, room, _, _ in rows} == exhibits
    for _, _, source, test in rows:
        assert (ROOT / "docs" / source).is_file()
        assert "def test_" in (ROOT / "docs" / test).read_text("utf-8")


def test_every_name_fits_a_plaque():
    names = [thing.name for thing in load_world(MUSEUM).things.values()]
    assert [name for name in names if len(name) > 24] == []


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


def test_the_ledger_is_the_same_in_another_room(game):
    visit(game, "The ledger")
    before = meters(game)
    pick(game, "Read it in the World Wing")
    assert before["Bob's page"] == "task: standing, at the plinth, with 12 gold"
    assert {name for name in before if meters(game)[name] != before[name]} == {"In this room"}


def test_a_blank_human_becomes_bob(game):
    visit(game, "The blank human")
    row = game.stage.state.people.rows["bob"]
    assert game.stage.scene.crowd.looks[row] == BLANK
    pick(game, "Tell it that it is Bob.")
    until(game, lambda: game.lines[-1].speaker == "bob")
    assert game.stage.scene.crowd.looks[row] == game.stage.world.characters["bob"].looks


def test_bob_walks_in_from_the_hall_and_ploughs(game):
    visit(game, "Bob's working day")
    pick(game, "Skip to just before eight")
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
    assert meters(game)["Bob's page"] == "dead"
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
    visit(game, "The speaking trumpet")
    seen = []
    for label in ("Have Maud speak", "Have Maud speak", "Step out and back"):
        pick(game, label)
        seen += meters(game).values()
    assert seen == ["newly made", "the same as before", "none"]


def test_the_five_ways_in_which_a_request_meets_speech_and_the_menu_flag():
    cuts = {
        "Cut in": [True, False],
        "Cut in, unless it is the same": [False],
        "Wait your turn": [False, False],
        "Wait, unless it is the same": [False],
        "Give up": [False],
    }
    with Headless(MUSEUM, now=NOON) as game:
        game.tick()
        visit(game, "Five ways to butt in")
        for label, expected in cuts.items():
            before = len(game.lines)
            pick(game, label)
            hush(game)
            assert [line.cut for line in game.lines[before:] if "sheep" in line.text] == expected
            assert " count " in game.lines[-1].text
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


def test_faces_hold_poses_differ_by_table_and_say_what_is_typed_as_plain_text():
    with Headless(MUSEUM, now=NOON, settings={"speak_menus": False}) as game:

        def shapes():
            faces = game.stage.screens.top.portraits()
            return [int(mouth.weights.argmax()) for _, mouth in faces if mouth.weights.any()]

        game.tick()
        visit(game, "The mouth shapes")
        assert values(game)["Sound"] == "silence"
        for _ in range(3):
            game.press("right")
        assert values(game)["Sound"] == "sh as in ship"
        game.press("down")
        posed, names = set(), set()
        for _ in range(23):
            game.press("right")
            posed.update(shapes())
            names.add(values(game)["Basic shape"])
        assert len(posed) == len(names) == 23
        assert {"a as in cat", "a smile"} <= names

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


@pytest.mark.parametrize(
    ("story", "complaint"),
    [
        ('[readings.r]\nkind = "panel"\nmeters = { name = "A", shows = "record" }', "a record"),
        ('[readings.r]\nkind = "panel"\nsettings = "engine"', "engine"),
        ('[readings.r]\nkind = "faces"\nfaces = ["bob", "bob", "bob"]', "too long"),
        ("[events.e]\ndo.copies = 10001", "too large"),
        ("[events.e]\ndo.away = 9000", "too large"),
    ],
)
def test_a_mistake_in_a_panel_or_its_effects_is_reported(tmp_path, story, complaint):
    with pytest.raises(WorldError, match=complaint):
        load_world(hamlet_with(tmp_path, story=story))
