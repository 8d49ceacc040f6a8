import re
import tempfile
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.loader import WorldError, check_world
from game.folders import DEMO
from tests.game.content.odd_worlds import odd_copy, play_a_little
from tests.support import hamlet_with
from tests.worlds import EVERYTHING

STORY = """
items.key = { name = "a key", price = 2 }
things.door = { at = "farm.barn", locked = { unless.has = "key", except = "bob" } }
events.storm = { when = "mon 23:00", if.time = "06:00-22:00", do.context = { a = 1 } }
shops.stall = { keeper = "bob", stock = { key = 1 } }
talk.bob = [{ if.dates = "dec 24", say = ["{name}", { player = "a" }], choices = "b" }]
"""
TOKEN = re.compile(r'"[^"\n]*"|\{[^{}\n]*\}|[\w#]+|\S')
VALUES = ["true", "nan", "-1", "[]", "{}", "[[1]]", "[{}]", "{ a = [] }", "2001-01-01", "08:00:00"]
VALUES += ['""', '"."', '"{"', '"\\u0000"', '"farm.lane"', '"wall"', "0x" + "f" * 5000, ""]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.randoms(use_true_random=False), st.integers(1, 3))
def test_a_mutated_world_loads_or_is_explained(random, changes):
    with tempfile.TemporaryDirectory() as temporary:
        folder = hamlet_with(Path(temporary), story=STORY)
        for _ in range(changes):
            path = random.choice(sorted(folder.rglob("*.toml")))
            text = re.sub(r"(?m)(^| +)# .*", "", path.read_text(encoding="utf-8"))
            tokens = list(TOKEN.finditer(text))
            values = [each for each in tokens if text.endswith("= ", 0, each.start())]
            old = random.choice(random.choice([tokens, values or tokens]))
            new = random.choice([random.choice(VALUES), random.choice(tokens)[0]])
            path.write_text(text[: old.start()] + new + text[old.end() :], encoding="utf-8")
        try:
            world = check_world(folder)
        except WorldError as error:
            assert error.mistakes
            assert all(each.file and each.cause and each.remedy for each in error.mistakes)
        else:
            assert {each.home for each in world.characters.values()} <= set(world.places)


@pytest.mark.parametrize("source", [EVERYTHING, DEMO / "museum"], ids=lambda path: path.name)
@settings(derandomize=True, max_examples=3, deadline=None)
@given(seed=st.integers(0, 10_000))
def test_an_odd_world_that_loads_can_be_played(source, seed):
    with tempfile.TemporaryDirectory() as temporary:
        chance = Random(seed)
        play_a_little(odd_copy(source, Path(temporary), chance, changes=10), chance)
