"""Fits a save to today's world. If the world is as it was, nothing here changes anything."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from components.definitions.world import World
from components.state import Duty, GameState, Plot
from game.saves.ground import NOWHERE, Ground
from game.saves.recollection import restore_chronicle
from game.saves.schema import Absent, Absentee, Outline, Saved
from systems.translation import Translator
from systems.world.founding import opening_rumours
from systems.world.gossip import Rows
from systems.world.simulation import Simulation
from systems.world.village import Village


class Restored(NamedTuple):
    simulation: Simulation
    absent: Absent
    notices: list[str]


def restore(saved: Saved, village: Village, outline: Outline, tr: Translator) -> Restored:
    state, world = saved.state, village.world
    ground = Ground(village, saved.outline, outline)
    rows = np.array([state.people.rows.get(who, -1) for who in saved.outline.characters], np.intp)
    absent = Absent(_restore_people(saved, ground, rows), _restore_items(saved, world))
    moved = ground.settle_player(state.player)
    restore_chronicle(saved, world, ground, rows)
    _restore_duties(state, village, ground)
    _restore_surroundings(state, village)

    simulation = Simulation(village, state)
    notices: list[str] = []
    if saved.outline != outline:
        _adjust(simulation)
        notices.append(tr("The world has been edited since you saved. Your game carries on in it."))
    if moved:
        level = tr.of(world.levels[state.player.level].name)
        notices.append(tr("The spot where you stood is gone. You are now in {level}.", level=level))
    return Restored(simulation, absent, notices)


def _restore_people(saved: Saved, ground: Ground, rows: Rows) -> dict[str, Absentee]:
    """Newcomers, and those whose ground is gone, stay at home. Returns whoever is missing."""
    people = saved.state.people
    absent = {}
    for who, record in saved.absent.characters.items():
        if who in people.rows:
            people.alive[people.rows[who]], people.gold[people.rows[who]] = record
        else:
            absent[who] = record
    for row in np.flatnonzero(rows < 0):
        person = saved.people[row]
        absent[saved.outline.characters[row]] = Absentee(bool(person["alive"]), int(person["gold"]))

    table, rows = saved.people[rows >= 0], rows[rows >= 0]
    people.alive[rows] = table["alive"]
    people.gold[rows] = table["gold"]
    cells = ground.cells(table)
    people.origin[rows] = np.where(cells == NOWHERE, people.origin[rows], cells)
    return absent


def _restore_items(saved: Saved, world: World) -> dict[str, int]:
    """Returns those that the world no longer has."""
    owned = Counter(saved.state.player.items) + Counter(saved.absent.items)
    saved.state.player.items = {item: owned[item] for item in owned if item in world.items}
    return {item: owned[item] for item in owned if item not in world.items}


def _restore_duties(state: GameState, village: Village, ground: Ground) -> None:
    duties = {}
    for routine in village.routines:
        if duty := state.duties.get(routine.id):
            shift = duty.shift if duty.shift in range(len(routine.shifts)) else None
            hub = ground.place(duty.hub)
            if shift is not None:
                hub = routine.shifts[shift].at or hub
            duties[routine.id] = Duty(shift, hub, duty.departed)
    state.duties = duties


def _restore_surroundings(state: GameState, village: Village) -> None:
    """Flags and fired events all stay: they do no harm, and matter again if an edit is undone."""
    world = village.world
    state.locked = state.locked.intersection(village.locks)
    if state.weather not in world.weather:
        state.weather = next(iter(world.weather))
    state.heats = {
        name: heat
        for name, heat in state.heats.items()
        if name in world.races and all(who in world.characters for who in heat.runners)
    }
    bets = state.player.bets.items()
    state.player.bets = {name: bet for name, bet in bets if bet.on in world.characters}
    state.plots = {name: state.plots.get(name, Plot()) for name in world.crops}
    shelves = {name: shop.stock | state.stock.get(name, {}) for name, shop in world.shops.items()}
    state.stock = {
        name: {item: count for item, count in wares.items() if item in world.items}
        for name, wares in shelves.items()
    }


def _adjust(simulation: Simulation) -> None:
    """Begin what the edit has made due. Events wait for the next minute, when someone listens."""
    simulation.roster.review(simulation.village.routines)
    for rumour in opening_rumours(simulation.village.world):
        if not simulation.state.chronicle.about(rumour):
            simulation.chronicler.start_rumour(rumour)
    simulation.state.disturbed = True
