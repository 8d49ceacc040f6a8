import json
import tomllib

import pytest
from jsonschema import Draft7Validator

from game.content.file_names import STORY_TABLES
from game.content.new_world import TEMPLATE
from game.content.schemas import schemas
from game.folders import DEMO
from tests.support import HAMLET

FILES = {
    "map": ["maps/*.toml"],
    "story": ["story.toml", "story/*.toml"],
    "picture": ["pictures/*.toml"],
}


@pytest.fixture(scope="module")
def made():
    return json.loads(json.dumps(schemas()))


def errors(schema, text):
    data = json.loads(json.dumps(tomllib.loads(text), default=str))
    return [f"{e.json_path}: {e.message[:200]}" for e in Draft7Validator(schema).iter_errors(data)]


@pytest.mark.parametrize("world", [HAMLET, DEMO, DEMO / "museum", TEMPLATE], ids=lambda w: w.name)
def test_sound_worlds_validate(world, made):
    for kind, schema in made.items():
        for pattern in FILES.get(kind, [f"{kind}.toml"]):
            for path in world.glob(pattern):
                assert errors(schema, path.read_text(encoding="utf-8")) == [], path


@pytest.mark.parametrize(
    ("kind", "text", "right", "wrong"),
    [
        ("world", 'title = "A"\nstart.at = "a.b"', "title", "titel"),
        ("world", 'title = "A"\nstart = { at = "a.b", gold = 3 }', "3", '"lots"'),
        ("map", 'map = "."\nlegend = { a = "tree", b.place = "x" }', "place", "plaec"),
        ("characters", 'bob = { name = "B", home = "a.b", looks.hat = "cap" }', "cap", "kap"),
        ("jobs", 'cook.shifts = { activity = "bake", from = "8 am" }', "from", "form"),
        ("story", 'talk.bob = { say = { player = "Hi" }, if.flag = "x" }', "flag", "falg"),
        ("story", 'talk.bob = [{ say = ["Hi", { player = "Ho" }] }]', '"Ho"', "4"),
        ("story", 'items = { key = "a key", bun.heals = 2 }', "items", "itmes"),
        ("story", 'readings.a = { kind = "poster", picture = "x" }', "poster", "book"),
        ("voicelines", 'voicelines.a = { variants = "Hi", cuts_in = true }', "true", '"yes"'),
        ("tiles", "deck.walkable = true", "walkable", "walkabel"),
    ],
)
def test_a_short_form_passes_and_a_slip_does_not(kind, text, right, wrong, made):
    assert errors(made[kind], text) == []
    assert errors(made[kind], text.replace(right, wrong))


def test_every_table_of_the_story_is_there(made):
    assert set(made["story"]["properties"]) == set(STORY_TABLES)


def test_every_schema_is_sound_and_every_key_is_described(made):
    bare = set()
    for schema in made.values():
        Draft7Validator.check_schema(schema)
        for name, shape in {"": schema, **schema.get("$defs", {})}.items():
            keys = shape.get("anyOf", [shape])[-1].get("properties", {})
            bare |= {f"{name}.{key}" for key, value in keys.items() if "description" not in value}
    assert bare == set(), "give each a docstring, or a line in assets/key_help.toml"
