"""Changes a world's values and wires its effects together at random, then plays it."""

import datetime
import json
import shutil
import tomllib
from random import Random

from components.definitions.rules import Effect
from components.intents import Action
from game.content.loader import WorldError, load_world
from game.headless import Headless
from systems.world.contents import all_of
from tests.random_player import ACTIONS
from tests.support import NOON, SILENT

TEXTS = ["", " ", "...", "\0", "\u200b", "<speak></speak>", "{{", "\r\f", "ř" * 500, "a | b"]
NUMBERS = [0, 1, 2, -1, 12, 1440, 0.02, 1_000_000]
ID_KEYS = {
    "go": "places",
    "talk": "talk",
    "read": "readings",
    "shop": "shops",
    "fight": "enemies",
    "race": "races",
    "comment": "voicelines",
    "give": "items",
    "take": "items",
    "rumour": "rumours",
    "cry": "rumours",
    "hear": "rumours",
    "kill": "characters",
    "slay": "characters",
    "blank": "characters",
    "identify": "characters",
}
PLAIN_EFFECTS = [{"wait": 1}, {"wait": 1440}, {"sleep": "07:00"}, {"away": 2}, {"heal": -100}]
PLAIN_EFFECTS += [{"gain": {"health": -100, "speed": -9, "luck": -9}}, {"end": "The end."}]
PLAIN_EFFECTS += [{"say": "", "language": "xx"}, {"narrate": " "}, {"say": "{teller} {rumour}"}]


def odd_copy(source, folder, chance: Random, changes):
    """Each change is kept only if the world still loads."""
    folder = shutil.copytree(source, folder / "odd")
    world = load_world(folder)
    for _ in range(changes):
        story = chance.choice(sorted([*folder.glob("story.toml"), *folder.glob("story/*")]))
        wiring = chance.random() < 0.5
        path = story if wiring else chance.choice(sorted(folder.rglob("*.toml")))
        before = path.read_text(encoding="utf-8")
        data = tomllib.loads(before)
        if wiring:
            _wire(data, world, chance)
        else:
            _alter(data, chance)
        text = "\n".join(f"{_toml(key)} = {_toml(value)}" for key, value in data.items())
        path.write_text(text, encoding="utf-8")
        try:
            world = load_world(folder)
        except WorldError:
            path.write_text(before, encoding="utf-8")
    return folder


def play_a_little(folder, chance: Random):
    with Headless(folder, settings=SILENT, now=NOON) as game:
        # The download and the player's screen reader are outside the game.
        game.stage.host.natural_voices.start = lambda: None
        game.stage.host.change_setting = lambda name, value: None
        effects = list(all_of(Effect, game.stage.world))
        for _ in range(6):
            game.stage.simulation.effects.apply([chance.choice(effects)] if effects else [])
            for _ in range(40):
                game._frame(chance.choice([*ACTIONS, *[Action.INTERACT] * 10]))
                game.tick(chance.choice((0, 0, 5)))
            game.skip(chance.choice([1, 600, 3000]))
        game.draw()


def _effect(world, chance):
    key, table = chance.choice(list(ID_KEYS.items()))
    ids = list(getattr(world, table))
    named = {key: chance.choice(ids)} if ids else {}
    return named | (chance.choice(PLAIN_EFFECTS) if chance.random() < 0.4 else {})


def _wire(data, world, chance):
    do = [_effect(world, chance) for _ in range(chance.randint(1, 3))]
    at = chance.choice([world.start.at, *world.places])
    table, entry = chance.choice(
        [
            ("events", {}),
            ("events", {"when": "daily 07:01"}),
            ("things", {"at": at, "on_step": chance.random() < 0.5}),
            ("talk", {"say": chance.choice(TEXTS)}),
        ]
    )
    holders = [holder for holder, key in _slots(data) if key == "do"]
    if holders and chance.random() < 0.3:
        chance.choice(holders)["do"] = do
    else:
        data.setdefault(table, {})[f"odd{chance.randrange(1000)}"] = {**entry, "do": do}


def _alter(data, chance):
    slots = list(_slots(data))
    if not slots:
        return
    holder, key = chance.choice(slots)
    old = holder[key]
    if chance.random() < 0.2:
        del holder[key]
    elif isinstance(old, bool):
        holder[key] = not old
    elif isinstance(old, int | float):
        holder[key] = chance.choice(NUMBERS)
    elif isinstance(old, str):
        others = [each[name] for each, name in slots if name == key]
        holder[key] = chance.choice(chance.choice([TEXTS, others]))
    else:
        holder[key] = [] if isinstance(old, list) else {}


def _slots(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from _slots(value)


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_toml(key)} = {_toml(one)}" for key, one in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    return json.dumps(value, ensure_ascii=False)
