"""From a running game to the parts of a save, and back."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.chronicle import TOLD_BY_ROW, News
from components.state import GameState
from game.saves.archive import Parts, require
from game.saves.schema import (
    MAX_NUMBER,
    PERSON,
    VERSION,
    Absent,
    Header,
    Outline,
    Saved,
    adapter,
    from_json,
    plain_state,
    source_type,
    to_json,
)
from systems.world.founding import blank_state
from systems.world.roster import LONG_AGO
from systems.world.simulation import Simulation
from systems.world.village import Village


def pack(
    simulation: Simulation, name: str, now: datetime, outline: Outline, absent: Absent
) -> Parts:
    """The parts share no memory with the game, so it may go on while they are written."""
    state, world = simulation.state, simulation.village.world
    header = Header(VERSION, world.id, name, now.astimezone(UTC), state.minute, state.player.level)
    model = plain_state()
    plain = model.model_construct(**{key: getattr(state, key) for key in model.model_fields})
    chronicle, used = state.chronicle, len(state.chronicle.news)
    return {
        "header.json": to_json(Header, header),
        "state.json": to_json(model, plain),
        "news.json": to_json(list[News], chronicle.news),
        "outline.json": to_json(Outline, outline),
        "absent.json": to_json(Absent, absent),
        "people.bin": _people_of(simulation).tobytes(),
        "source.bin": _copy_as(chronicle.source[:used], source_type(len(world.characters))),
        "version.bin": chronicle.version[:used].tobytes(),
    }


def prepare_formats() -> None:
    """Pydantic takes most of a frame to build these, so the first autosave must not have to."""
    for kind in (Header, plain_state(), list[News], Outline, Absent):
        adapter(kind)


def unpack(parts: Mapping[str, bytes], village: Village) -> Saved:
    """Raises DamagedError for anything that the game cannot have written."""
    state = blank_state(village)
    for key, value in from_json(plain_state(), parts["state.json"]):
        setattr(state, key, value)
    outline = from_json(Outline, parts["outline.json"])
    news = from_json(list[News], parts["news.json"])
    cast = len(outline.characters)
    saved = Saved(
        header=from_json(Header, parts["header.json"]),
        state=state,
        news=news,
        outline=outline,
        absent=from_json(Absent, parts["absent.json"]),
        people=_table(parts["people.bin"], PERSON, 1, cast)[0],
        source=_table(parts["source.bin"], source_type(cast), len(news), cast),
        version=_table(parts["version.bin"], np.dtype(np.uint8), len(news), cast),
    )
    require(saved.header.saved_at.utcoffset() == timedelta(), "a date that is not in UTC")
    _check_state(state)
    _check_people(saved)
    _check_news(saved)
    return saved


def _people_of(simulation: Simulation) -> NDArray[np.void]:
    people, atlas = simulation.state.people, simulation.village.atlas
    table = np.empty(len(people.alive), PERSON)
    table["alive"] = people.alive
    table["gold"] = people.gold
    table["level"] = atlas.level_of[people.origin]
    table["x"] = atlas.x[people.origin]
    table["y"] = atlas.y[people.origin]
    return table


def _copy_as(table: NDArray[Any], kind: np.dtype[Any]) -> memoryview:
    return table.astype(kind).ravel().view(np.uint8).data


def _table(content: bytes, kind: np.dtype[Any], rows: int, columns: int) -> NDArray[Any]:
    require(len(content) == rows * columns * kind.itemsize, "a table of the wrong size")
    return np.frombuffer(content, kind).reshape(rows, columns)


def _check_state(state: GameState) -> None:
    counts = [state.tick, state.player.gold, *state.player.cell, *state.player.items.values()]
    counts += (count for wares in state.stock.values() for count in wares.values())
    counts += (days for plot in state.plots.values() for days in (plot.grown, plot.neglected))
    require(all(0 <= count <= MAX_NUMBER for count in counts), "a number out of range")
    departures = (duty.departed for duty in state.duties.values())
    require(all(LONG_AGO <= time <= state.tick for time in departures), "a walk out of time")


def _check_people(saved: Saved) -> None:
    cast, gold = saved.outline.characters, saved.people["gold"]
    require(len(set(cast)) == len(cast), "a character twice")
    require((saved.people["level"] < len(saved.outline.levels)).all(), "an unknown level")
    require(((gold >= -MAX_NUMBER) & (gold <= MAX_NUMBER)).all(), "gold out of range")
    require(saved.source.max(initial=0) < TOLD_BY_ROW + len(cast), "an unknown teller")


def _check_news(saved: Saved) -> None:
    serials = [-1, *(news.serial for news in saved.news), MAX_NUMBER]
    slots = sorted(news.slot for news in saved.news)
    require(all(older < newer for older, newer in pairwise(serials)), "news out of order")
    require(slots == list(range(len(slots))), "news without a row of its own")
    require(all(0 <= news.minute <= saved.state.minute for news in saved.news), "news out of time")
