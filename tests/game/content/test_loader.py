import json
import re

import pytest

from components.definitions.story import Event, Remark, Talk
from components.definitions.times import When
from components.definitions.voicelines import Slot, Voiceline
from game.content.loader import load_world
from game.content.map_file import MapFile
from game.content.people import CharacterTable
from game.content.world_file import WorldFile
from tests.support import HAMLET

STORY = """
[items]
Brass_Key = "a brass key"

[things.barn_door]
at = "Farm.Barn"
locked = { unless.has = "brass key", except = "OLD-TOM", say = "Locked." }

[events.storm]
When = "mon 23:00"
if.crop.farm.field = "Ripe"
do = { set = "Lights Out", weather = "Rain" }

[[talk.Bob]]
if.any = [{ flag = "lights-out" }, { activity = "Plough" }]
say = ["Hello, {Player}.", { player = "Hello." }, { Mara = "Hush." }]
choices = [{ text = "Your key?", do.give = "brass_key", goto = "Key Talk" }]

[talk.key_talk]
say = "<speak>Take <emphasis>this</emphasis>.</speak>"
"""

WRONG_STORIES = {
    '[things.a]\nat = "farm.feild"': 'things.a.at: there is no place "farm.feild"; did you mean '
    "farm.field?",
    '[things.a]\nat = "field"': "did you mean farm.field?",
    '[rumours.a]\ntxt = "x"': "did you mean text?",
    '[event.a]\nwhen = "mon 08:00"': "did you mean events?",
    '[events.a]\nif.any = [{ none.job = "watch" }]': "if.any[1].none.job: this condition is about",
    '[things.a]\nat = "farm.barn"\nlocked.if.activity = "rest"': "nobody speaks here",
    "[events.a]\nchance = nan": "events.a.chance",
    "[events.a]\ndo.gold = true": "not numbers",
    "[events.a]\ndo.gold = 99999999999999999999": "too large",
    "[events.a]\ndo.pay = { bob = 1, Bob = 2 }": "given twice",
    '[items]\nkey = "a"\nKey = "b"': "already defined",
    '[crops.a]\nat = "farm.field"\ngrows_in = 0': "too small",
    '[talk.bob]\nsay = "{plyer}"': "did you mean player?",
    '[talk.bob]\nsay = "a { b"': "braces",
    '[talk.bob]\nsay = "<speak>a"': "SSML",
    '[talk.bob]\nsay = { marra = "a" }': "did you mean mara?",
    '[talk.bobb]\nsay = "a"': "did you mean bob?",
    f'[items]\nkey = "{"a" * 20_001}"': "at most 20000",
}


def test_the_hamlet_loads():
    world = load_world(HAMLET)
    shift = world.jobs["watch"].shifts[0]
    assert (world.id, world.start.at, world.start.time) == ("hamlet", "green.gate", 420)
    assert (shift.start, shift.end, shift.at, shift.pay) == (1320, 240, "green.gate", 6)
    assert world.weather == {"clear": 5, "cloudy": 3, "rain": 2}
    assert world.voicelines["welcome"].variants[0].parts[1] == Slot("place", "down")


def test_references_in_any_spelling_become_the_declared_ids(build):
    world = load_world(build(story=STORY))
    door, storm, (talk,) = world.things["barn_door"], world.events["storm"], world.talk["bob"]
    assert (door.at, door.name, door.locked.keyholders) == ("farm.barn", "barn door", ("old_tom",))
    assert door.locked.unless.has == ("Brass_Key",)
    assert (storm.when, storm.only_if.crop) == (When(1380, day=0), {"farm.field": "ripe"})
    assert storm.do[0].set == talk.only_if.any[0].flag == ("lights_out",)
    assert talk.only_if.any[1].activity == ("plough",)
    assert talk.say[0] == Remark(text="Hello, {player}.")
    assert [remark.speaker for remark in talk.say] == [None, "player", "mara"]
    assert talk.choices[0].goto == "key_talk"


@pytest.mark.parametrize(("story", "message"), WRONG_STORIES.items(), ids=range(len(WRONG_STORIES)))
def test_a_mistake_in_the_story_is_explained_once(build, mistakes, story, message):
    (found,) = mistakes(build(story=story))
    assert found.startswith("story.toml, ")
    assert message in found


def test_all_mistakes_come_in_one_run(build, mistakes):
    folder = build(
        ("world", "idle_rate = 1", "idle_rate = inf"),
        ("jobs", '"17:00"', '"late"'),
        ("characters", '"farmer"', '"framer"'),
        ("voicelines", "place:down", "place:dwn"),
        ("maps/farm", '"soil"', '"soyl"'),
        characters='[Player]\nname = "Me"\nhome = "farm.barn"',
    )
    assert [
        re.sub(r"line \d+, ", "", each.split(":")[0], count=1) for each in mistakes(folder)
    ] == [
        "characters.toml, bob.job",
        "characters.toml, Player",
        "jobs.toml, farmer.shifts[1].to",
        "maps/farm.toml, legend.f.tile",
        "voicelines.toml, voicelines.welcome.variants[1]",
        "world.toml, clock.idle_rate",
    ]


@pytest.mark.parametrize("name", ["<Bob>", "{x}", "a\0b", "\u200b", "[[x]]"])
def test_a_name_may_hold_anything(build, name):
    world = load_world(build(("characters", '"Bob"', json.dumps(name))))
    assert world.characters["bob"].name == name


def test_looks_follow_from_the_id_unless_given(build):
    before = load_world(HAMLET).characters
    assert [each.looks.gender for each in before.values()] == ["man", "woman", "man"]
    given = 'age = "Child"\nlooks = { top = "#f00", hair = "Curly" }\nvoice.piper = "en_GB-alba"'
    bob = load_world(build(("characters", "gold = 12", given))).characters["bob"]
    assert (bob.looks.top, bob.looks.hair, bob.looks.beard) == ((255, 0, 0), "curly", "none")
    assert (bob.looks.skin, bob.voice.seed) == (before["bob"].looks.skin, before["bob"].voice.seed)
    assert (bob.voice.age, bob.voice.names) == ("child", (("piper", "en_GB-alba"),))


def test_a_crowd_of_children_is_varied_and_beardless(build):
    child = '[c{}]\nname = "C"\nhome = "farm.barn"\nage = "child"\n'
    world = load_world(build(characters="".join(map(child.format, range(200)))))
    looks = [world.characters[f"c{n}"].looks for n in range(200)]
    assert {each.beard for each in looks} == {"none"}
    assert len({(each.skin, each.hair, each.hair_colour, each.top) for each in looks}) > 180


@pytest.mark.parametrize("model", [WorldFile, MapFile, CharacterTable, Event, Talk, Voiceline])
def test_the_models_give_json_schemas(model):
    assert model.model_json_schema()["additionalProperties"] is False


def test_a_world_needs_a_title(build, mistakes):
    (found,) = mistakes(build(("world", '"Hamlet"', '""')))
    assert found.startswith("world.toml, line 1, title: this is empty")
