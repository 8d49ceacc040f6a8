"""The shifts and routes of the villagers nearest the player."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from components.definitions.people import REST, Shift
from components.units import MINUTES_PER_WEEK, TICKS_PER_MINUTE
from systems.inspector.report import Point, Row, Section, section
from systems.inspector.times import moment_text, span_text
from systems.stage import Stage
from systems.world.conditions import Facts
from systems.world.legs import Leg
from systems.world.path_tree import Cells
from systems.world.roster import shift_in_force
from systems.world.routines import Routine
from systems.world.snapshot import record_of
from systems.world.village import next_of, times_of

MOST_PEOPLE = 24


def nearest(stage: Stage, *, dead_too: bool = False) -> list[int]:
    """Rows of the crowd, the nearest first."""
    crowd, (x, y) = stage.scene.crowd, stage.state.player.cell
    rows = (crowd.in_level if dead_too else crowd.here).nonzero()[0]
    distances = abs(crowd.x[rows] - x) + abs(crowd.y[rows] - y)
    return list(rows[distances.argsort()[:MOST_PEOPLE]].tolist())


def point_of(stage: Stage, row: int) -> Point:
    return stage.scene.crowd.x.item(row), stage.scene.crowd.y.item(row)


class Schedules:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._village = stage.simulation.village
        self.routines = {
            row: routine for routine in self._village.routines for row in routine.rows.tolist()
        }
        self._walk = lru_cache(4 * MOST_PEOPLE)(self._plan_walk)

    def sections(self) -> Iterator[Section]:
        stage, rows = self._stage, nearest(self._stage)
        here = len(stage.scene.entities)
        title = "In this level" if len(rows) == here else f"The nearest {len(rows)} of {here:,}"
        away = (stage.state.people.alive & ~stage.scene.crowd.here).nonzero()[0]
        elsewhere = away[: MOST_PEOPLE - len(rows)].tolist()
        routines = {self.routines[row] for row in (*rows, *elsewhere)}
        changes = {routine: self._next_change(routine) for routine in routines}
        yield section(title, (self._row(row, changes) for row in rows), "nobody")
        if elsewhere:
            title = f"Elsewhere: {len(away):,}"
            yield section(title, (self._row(row, changes) for row in elsewhere))

    def route(self, row: int) -> tuple[Point, ...]:
        """What is left of it, as far as it stays in this level."""
        atlas, ahead = self._village.atlas, self._ahead(row)
        level = atlas.levels.index(self._stage.scene.level)
        here = ahead[np.logical_and.accumulate(atlas.level_of[ahead] == level)]
        cells = zip(atlas.x[here].tolist(), atlas.y[here].tolist(), strict=True)
        return (point_of(self._stage, row), *cells)

    def _row(self, row: int, changes: dict[Routine, str]) -> Row:
        simulation, routine = self._stage.simulation, self.routines[row]
        record, shift = record_of(simulation, row), simulation.roster.shift_of(routine)
        steps = len(self._ahead(row))
        where = f"{steps} steps from {record.place}" if steps else f"at {record.place}"
        value = f"{shift.activity} {span_text(shift.start, shift.end)}" if shift else REST
        if shift and record.activity != shift.activity:
            where += ", and cannot reach the shift"
        return Row(self._village.characters[row].id, value, details=(where, changes[routine]))

    def _ahead(self, row: int) -> Cells:
        roster, routine = self._stage.simulation.roster, self.routines[row]
        leg, step = roster.legs[routine], roster.steps_taken(routine)
        return self._walk(leg, row)[step + 1 :] if step < leg.longest else leg.goals[:0]

    def _plan_walk(self, leg: Leg, row: int) -> Cells:
        [member] = (self.routines[row].rows == row).nonzero()
        for root, party in leg.parties:
            if member[0] in party:
                tree = self._village.atlas.tree(root, leg.locked)
                return tree.routes(leg.origins[member], leg.goals[member])[:, 0]
        return leg.goals[:0]

    def _next_change(self, routine: Routine) -> str:
        """If nothing but the clock moves."""
        current, minute = self._stage.simulation.roster.shift_of(routine), self._stage.state.minute
        edges, end = times_of(routine), minute + MINUTES_PER_WEEK
        while edges and (minute := next_of(edges, minute)) <= end:
            if (shift := self._shift_at(routine, minute)) is not current:
                duty = f"{shift.activity} at {shift.at or 'home'}" if shift else REST
                return f"next {moment_text(minute)}: {duty}"
        return "no change within a week"

    def _shift_at(self, routine: Routine, minute: int) -> Shift | None:
        facts = Facts(self._village, replace(self._stage.state, tick=minute * TICKS_PER_MINUTE))
        index = shift_in_force(self._stage.world.calendar, facts, routine, minute)
        return None if index is None else routine.shifts[index]
