"""The state in which a new game opens."""

from collections import Counter

import numpy as np

from components.definitions.rules import Effect
from components.definitions.world import Visit, World
from components.state import GameState, People, PlayerState, Plot
from components.units import MINUTES_PER_WEEK, TICKS_PER_MINUTE
from systems.event_queue import Post
from systems.world.chronicler import empty_chronicle
from systems.world.contents import all_of
from systems.world.simulation import Simulation, ignore
from systems.world.standing_room import standing_room
from systems.world.village import Village


def blank_state(village: Village) -> GameState:
    """Everyone is at home, and nothing has happened yet."""
    world, cast = village.world, village.characters
    people = People(
        rows={who.id: row for row, who in enumerate(cast)},
        alive=np.array([who.alive for who in cast], np.bool_),
        gold=np.array([who.gold for who in cast], np.int64),
        origin=np.zeros(len(cast), np.int32),
        place=np.zeros(len(cast), np.int32),
        activity=np.zeros(len(cast), np.int32),
    )
    for routine in village.routines:
        people.origin[routine.rows] = routine.spots[None]
    level, cell = village.atlas.locate(village.atlas.anchor(world.start.at))
    items = dict(Counter(world.start.items))
    return GameState(
        tick=world.start.time * TICKS_PER_MINUTE,
        people=people,
        player=PlayerState(level.id, cell, gold=world.start.gold, items=items),
        chronicle=empty_chronicle(world),
        weather=next(iter(world.weather)),
        plots={name: Plot() for name in world.crops},
        stock={name: dict(shop.stock) for name, shop in world.shops.items()},
    )


def found(village: Village) -> Simulation:
    """A new game. Its opening events wait for `prepare`."""
    simulation = Simulation(village, blank_state(village))
    simulation.roster.review(village.routines)
    simulation.roster.arrive()
    for rumour in opening_rumours(village.world):
        simulation.chronicler.start_rumour(rumour)
    return simulation


def prepare(simulation: Simulation, visit: Visit, listener: Post) -> None:
    """What happens before a later start happens unheard."""
    state, atlas = simulation.state, simulation.village.atlas
    simulation.effects.apply([Effect(set=visit.flags, give=visit.items)])
    minutes = 0 if visit.time is None else visit.time - state.minute
    simulation.listener = ignore if minutes else listener
    simulation.settle()
    simulation.advance((minutes if minutes > 0 else minutes % MINUTES_PER_WEEK) * TICKS_PER_MINUTE)
    simulation.listener = listener
    if visit.at:
        cell, facing = standing_room(simulation, visit.at)
        level, state.player.cell = atlas.locate(cell)
        state.player.level = level.id
        state.player.facing = state.player.facing if facing is None else facing


def opening_rumours(world: World) -> list[str]:
    started = {name for effect in all_of(Effect, world) for name in (*effect.rumour, *effect.cry)}
    return [name for name, one in world.rumours.items() if not (name in started or one.invent)]
