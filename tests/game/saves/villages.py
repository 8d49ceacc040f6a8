"""A small village with something of everything in it, and ways to compare two games."""

from contextlib import closing
from dataclasses import fields
from datetime import UTC, datetime

from components.units import MINUTES_PER_DAY, TICKS_PER_MINUTE
from game.content.loader import load_world
from game.saves.slot import Slot
from systems.translation import Translator
from systems.world.founding import found
from systems.world.snapshot import snapshot
from systems.world.village import Village
from systems.world.wording import news_text
from tests.support import hamlet_with

NOW = datetime(2030, 5, 1, 12, tzinfo=UTC)
DAY = MINUTES_PER_DAY * TICKS_PER_MINUTE
TR = Translator("en")

CHARACTERS = "".join(
    f'[{name}]\nname = "{name}"\njob = "farmer"\nhome = "green.cottage"\n\n'
    for name in ("ann", "cat", "dan", "eve")
)
STORY = """
[items]
key = "a key"
loaf = "a loaf"

[things.barn_door]
at = "farm.barn"
locked = { if.flag = "barred" }

[events.bell]
when = "daily 12:00"
do.rumour = "bell"

[events.gift]
do = { give = "key", set = "barred", gold = 5 }

[rumours.bell]
text = "the bell rang"
at = "farm.field"

[rumours.wolf]
text = "there is a wolf"
known_by = "ann"
becomes = { text = "there are ten wolves", chance = 1 }

[crops.wheat]
at = "farm.field"
grows_in = 1
harvest.bakery.loaf = 2

[shops.bakery]
stock.loaf = 3
"""


def village_in(folder, *edits):
    """Each edit is (file, old text, new text); "*" is every file."""
    world = hamlet_with(folder, characters=CHARACTERS, story=STORY)
    for name, old, new in edits:
        paths = [path for path in world.rglob(f"{name}.toml") if old in path.read_text("utf-8")]
        assert paths, old
        for path in paths:
            path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    return Village(load_world(world))


def played(village, days=3):
    """Eve is dead, the player has heard everything, and the farmers are on their way to work."""
    simulation = found(village)
    simulation.settle()
    simulation.effects.kill("eve")
    simulation.advance(days * DAY + 62 * TICKS_PER_MINUTE + 17)
    for news in simulation.state.chronicle.news:
        simulation.effects.hear(news, "ann")
    return simulation


def opened(folder, village, name="main"):
    return closing(Slot(folder, village, name, TR))


def file_in(folder, name):
    return folder / "hamlet" / "main" / name


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.save")}


def everything(simulation):
    state, village = simulation.state, simulation.village
    plain = (one.name for one in fields(state) if one.name not in ("people", "chronicle"))
    return {
        "snapshot": snapshot(simulation),
        "news": state.chronicle.news,
        "origins": state.people.origin.tolist(),
        "routes": [village.legs.routes(leg).tolist() for leg in simulation.roster.legs.values()],
        **{name: getattr(state, name) for name in plain},
    }


def live_on(simulation, days=3):
    """Use all that a save restores, as the game would."""
    state, world = simulation.state, simulation.village.world
    x, y = state.player.cell
    assert world.levels[state.player.level].walkable[y, x]
    assert simulation.village.atlas.walkable[state.people.origin].all()
    assert state.weather in world.weather
    assert set(state.player.items) <= set(world.items)
    assert set(state.player.heard) <= {news.serial for news in state.chronicle.news}
    for news in state.chronicle.news:
        news_text(TR, world, news, int(state.chronicle.version[news.slot].max()))
    everything(simulation)
    simulation.advance(days * DAY)
    everything(simulation)
