import esper
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.definitions.rules import Guarded
from components.people import Purse
from game.headless import Headless
from game.view.inspector.colours import BACKING
from game.view.ui.theme import WARM
from systems.inspector.inspection import Topic
from systems.inspector.reasons import Reasons
from systems.inspector.report import Tone
from systems.inspector.switch import show_topic
from systems.order import ORDER
from tests.support import (
    HAMLET,
    NOON,
    SILENT,
    cell_of,
    hamlet_with,
    pick,
    stand_by,
    talk_to,
    texts,
    until,
)
from tests.worlds import EVERYTHING

REASONS = {
    'if.flag = "saw_wick"': "if.flag saw_wick: not set",
    'if.alive = "bob"\nif.dead = "mara"': "if.dead mara: alive",
    'unless.alive = "bob"': "unless.alive bob: alive",
    'if.has = ["key", "key"]': "if.has key, key: 0 held",
    'if.has = "key"': "if.has key: not held",
    'if.at.bob = "farm.field"': "if.at bob = farm.field: at green.cottage",
    'if.time = "22:00-04:00"': "if.time 22:00-04:00: it is 07:00",
    'if.days = "tue-fri"': "if.days tue-fri: it is mon",
    'if.dates = "dec 24"': "if.dates dec 24: it is apr 2",
    'if.weather = ["rain", "cloudy"]': "if.weather rain, cloudy: it is clear",
    'if.crop."farm.field" = "ripe"': "if.crop farm.field = ripe: it is bare",
    'if.stock.stall = "key"': "if.stock stall = key: 0 in stock",
    'if.known_to.mara = "well"': "if.known_to mara = well: not known",
    'if.heard = "well"': "if.heard well: not heard",
    'if.traced = "well"': "if.traced well: not traced",
    'unless.happened = "well"': "unless.happened well: has started",
    'unless.knows = "well"': "unless.knows well: known",
    'if.job = "watch"': "if.job watch: it is farmer",
    'if.activity = "plough"': "if.activity plough: it is rest",
    "if.streak = 2": "if.streak 2: it is 0",
    "if.any = [{ gold = 50 }]": "if.any[1].gold 50: the player has 10",
    "if.none = [{ gold = 50 }, { gold = 5 }]": "if.none[2].gold 5: the player has 10",
    "unless = {}": "unless: empty, so it always holds",
}
STORY = """
items.key = "a key"
rumours.well = { text = "the well is haunted", known_by = "bob" }
crops.corn.at = "farm.field"
shops.stall.stock.key = 0
things.wick = { at = "green.well", if.flag = "lit" }
events.bell = { when = "daily 23:00", if.flag = "lit" }
[things.chest]
at = "green.gate"
locked.unless.has = "key"
do = { set = ["lit", "saw_wick"], give = "key" }
[[talk.bob]]
say = "Morning."
choices = [{ text = "A light?", if.flag = "lit" }, "Bye."]
[[talk.bob]]
say = "Never said."
""" + "".join(f'[[talk.bob]]\nsay = "Hm."\n{condition}\n' for condition in REASONS)

LEAVES = st.fixed_dictionaries(
    {},
    optional={
        "gold": st.sampled_from([5, 50]),
        "alive": st.just(("bob",)),
        "flag": st.just(("x",)),
    },
)
CONDITIONS = st.recursive(
    LEAVES,
    lambda inner: st.dictionaries(st.sampled_from(["any", "none"]), st.lists(inner, max_size=3)),
    max_leaves=6,
)


@pytest.fixture
def game(tmp_path):
    with Headless(hamlet_with(tmp_path, story=STORY), now=NOON, settings=SILENT) as game:
        yield game


def rows(game, topic):
    show_topic(game.stage, topic)
    game.tick()
    return {row.label: row for section in game.stage.inspection.sections for row in section.rows}


def test_one_key_steps_through_every_page_and_off_with_the_clock_running(game):
    before, seen = game.stage.state.tick, []
    for _ in Topic:
        game.press("inspector")
        seen.append(game.stage.inspection.topic)
    game.press("inspector")
    assert seen == list(Topic)
    assert game.stage.inspection is None
    assert game.stage.state.tick > before
    assert texts(game)[-1] == "Inspector off."


def test_it_names_the_key_that_fails_and_the_actual_value(game):
    stand_by(game, "bob")
    found = rows(game, Topic.CONDITIONS)
    assert found["bob[1] “Morning.”"].value == "yes"
    assert found["bob[1].choices[1] “A light?”"].details == ("if.flag lit: not set",)
    assert found["bob[2] “Never said.”"].details == ("bob[1] comes first",)
    assert found["plough at farm.field"].details == ("mon-fri 08:00-17:00: it is mon 07:00",)
    for number, reason in enumerate(REASONS.values(), 3):
        assert found[f"bob[{number}] “Hm.”"].details == (reason,)


def test_there_is_a_reason_exactly_when_a_rule_does_not_apply(game):
    simulation = game.stage.simulation

    @settings(derandomize=True, max_examples=80, deadline=None)
    @given(st.fixed_dictionaries({}, optional={"if": CONDITIONS, "unless": CONDITIONS}))
    def check(written):
        guard = Guarded.model_validate(written)
        assert bool(Reasons(simulation).against(guard)) != simulation.facts().allow(guard)

    check()


def test_the_mouse_picks_the_subject(game):
    game.press("inspector")
    game.draw()
    game.hover(*game._view._scene.pixel_of(*cell_of(game, "bob")))
    assert "bob[1] “Morning.”" in rows(game, Topic.CONDITIONS)


def test_hidden_things_locks_and_waiting_events(game):
    found = rows(game, Topic.STORY)
    assert found["wick"].details == ("if.flag lit: not set", "at green.well")
    assert found["chest.locked"][1:4] == ("shut", Tone.BAD, ("unless.has key: not held",))
    assert found["bell"][1:4] == ("daily 23:00", Tone.BAD, ("if.flag lit: not set",))
    game.stage.simulation.effects.apply(game.stage.world.things["chest"].do)
    found = rows(game, Topic.STORY)
    assert "wick" not in found
    assert "lit, saw_wick" in found
    assert found["chest.locked"].details == ("unless.has key: held",)


def test_writes_and_reads_are_logged_and_flash(game):
    game.press("inspector")
    esper.component_for_entity(game.entity("bob"), Purse).gold += 3
    game.kill("bob")
    game.tick()
    inspection = game.stage.inspection
    assert [one.what for one in inspection.log] == ["gold +3", "alive = false", "dead: removed"]
    assert [flash.tone for flash in inspection.ground.flashes] == [Tone.WRITE]
    game.wait(2)
    assert not inspection.ground.flashes


def test_the_route_drawn_is_the_one_walked(game):
    assert rows(game, Topic.SCHEDULES)["bob"].details[1] == "next mon 08:00: plough at farm.field"
    game.skip(60)
    assert rows(game, Topic.SCHEDULES)["bob"].value == "plough 08:00-17:00"
    [route], walked = game.stage.inspection.ground.routes, []
    while "bob" in game.present:
        walked.append(tuple(map(round, cell_of(game, "bob"))))
        game.tick()
    assert list(dict.fromkeys(walked))[1:] == list(route[1:])


def test_speech_object_flags_and_visemes():
    with Headless(HAMLET, now=NOON, settings={"speak_menus": False}) as game:
        game.enter("farm.lane")
        assert rows(game, Topic.SPEECH)["speech object"].value == "empty"
        game.skip(180)
        game.press("status")
        game.wait(1)
        flag = rows(game, Topic.SPEECH)["say_status"]
        assert flag.details == ("raised 1.0 s ago, lowered 1.0 s ago",)
        game.say("bob", "Mamma mia.")
        until(game, lambda: game.mouth("bob")["phoneme_p_b_m"] > 0.5)
        found = rows(game, Topic.SPEECH)
        assert found["speech object"].value == "made"
        assert found["p_b_m"].bar == game.mouth("bob")["phoneme_p_b_m"]


def test_the_queue_with_its_timers(game):
    game.comment("overtake", leader="bob", trailer="mara")
    until(game, lambda: game.stage.commentator.queue.cooldowns)
    for _ in range(3):
        game.comment("overtake", leader="bob", trailer="mara")
    game.wait(1)
    found = rows(game, Topic.COMMENTARY)
    assert found["overtake (3)"].value == "priority 5"
    assert found["overtake (3)"].details == ("expires in 3.0 s", "held back by its cooldown")
    assert found["overtake"].value == "9.0 s"


def test_every_system_is_timed(game):
    game.press("inspector")
    game.tick()
    assert {system.__name__ for system in ORDER} <= set(rows(game, Topic.TIMES))


def test_the_same_facts_are_read_out_from_the_pause_menu(game):
    stand_by(game, "bob")
    game.press("back")
    pick(game, "Inspector as text")
    for _ in range(2):
        game.press("down")
    assert "if.flag lit: not set" in texts(game)[-1]


def test_it_changes_nothing_in_the_world():
    def play(inspected):
        with Headless(EVERYTHING, now=NOON, settings=SILENT) as game:
            for topic in Topic:
                show_topic(game.stage, topic if inspected else None)
                game.skip(59)
                game.comment("overtake", leader="bob", trailer="mara")
                game.wait(2)
                game.draw()
            return game.snapshot(), texts(game)

    assert play(inspected=True) == play(inspected=False)


@pytest.mark.parametrize("size", [(1280, 720), (320, 200)])
def test_a_conversation_stands_beside_every_page(game, size):
    stand_by(game, "bob")
    talk_to(game, "bob")
    for topic in Topic:
        rows(game, topic)
        frame = game.draw(size)
        panel, paper = (
            pygame.mask.from_threshold(frame, colour, (1, 1, 1)).connected_component()
            for colour in (BACKING, WARM.paper)
        )
        assert paper.get_bounding_rects()[0].right < panel.get_bounding_rects()[0].left


def test_turning_a_page_cuts_no_line_short():
    with Headless(HAMLET, now=NOON) as game:
        game.say("bob", "Morning, and a fine one it is too.")
        game.wait(0.5)
        [line] = [line for line in game.lines if line.speaker == "bob"]
        game.press("inspector")
        until(game, lambda: line.end)
        assert not line.cut
