"""Who is on which shift, and where that has them walking."""

from collections.abc import Iterable

import numpy as np

from components.definitions.people import Shift
from components.definitions.world import Calendar
from components.events import ShiftBegan
from components.state import Duty, GameState
from systems.event_queue import Post
from systems.world.calendar import covers
from systems.world.conditions import Facts
from systems.world.legs import Leg
from systems.world.path_tree import Cells
from systems.world.routines import Routine
from systems.world.village import Village

LONG_AGO = -(10**12)
"""A departure, in ticks, from which everyone has arrived."""
MOST_PASSES = 16
"""Conditions that contradict each other would never come to rest."""


def shift_in_force(calendar: Calendar, facts: Facts, routine: Routine, minute: int) -> int | None:
    """The index of the first shift that covers the minute and is allowed. None is rest."""
    for index, shift in enumerate(routine.shifts):
        if covers(calendar, shift, minute) and facts.allow(shift):
            return index
    return None


class Roster:
    def __init__(self, village: Village, state: GameState, post: Post) -> None:
        self._village = village
        self._state = state
        self._post = post
        self._facts = Facts(village, state)
        self.legs: dict[Routine, Leg] = {}
        for routine in village.routines:
            duty = state.duties.get(routine.id, Duty(None, None, LONG_AGO))
            self._set_off(routine, duty, state.people.origin[routine.rows])

    def shift_of(self, routine: Routine) -> Shift | None:
        index = self._state.duties[routine.id].shift
        return None if index is None else routine.shifts[index]

    def review(self, routines: Iterable[Routine]) -> None:
        """Send off those whose shift has changed, and everyone if a lock has.

        Shifts and locks can ask where people are, so one change may bring on another.
        """
        for _ in range(MOST_PASSES):
            if not self._review_once(routines):
                return
            routines = self._village.conditional

    def steps_taken(self, routine: Routine) -> int:
        strides = self._village.strides
        return strides(self._state.tick) - strides(self._state.duties[routine.id].departed)

    def cells(self) -> Cells:
        """By row: the last cell that their route has brought each to, dead or alive."""
        cells = np.zeros(len(self._village.characters), np.int32)
        for routine, leg in self.legs.items():
            cells[routine.rows] = self._village.legs.cells_after(leg, self.steps_taken(routine))
        return cells

    def next_leg(self, routine: Routine, minute: int) -> Leg:
        """The leg that would begin at a later minute, if nothing else changed first."""
        duty, index = self._state.duties[routine.id], self._shift_in_force(routine, minute)
        hub = (None if index is None else routine.shifts[index].at) or duty.hub
        leg = self.legs[routine]
        if index == duty.shift:
            return leg
        return self._village.legs.plan(routine, index, hub, leg.goals.tobytes(), leg.locked)

    def arrive(self) -> None:
        """Put everyone where they are heading, as when a new game opens."""
        duties = self._state.duties
        for name, duty in duties.items():
            duties[name] = Duty(duty.shift, duty.hub, LONG_AGO)

    def _review_once(self, routines: Iterable[Routine]) -> bool:
        state = self._state
        locked = self._facts.locked() if self._village.locks else state.locked
        changed = rerouted = locked != state.locked
        state.locked, minute = locked, state.minute
        for routine in self._village.routines if rerouted else routines:
            duty = state.duties[routine.id]
            index = self._shift_in_force(routine, minute)
            if index == duty.shift and not rerouted:
                continue
            changed = True
            shift = None if index is None else routine.shifts[index]
            hub = (shift and shift.at) or duty.hub
            origins = self._village.legs.cells_after(self.legs[routine], self.steps_taken(routine))
            self._set_off(routine, Duty(index, hub, state.tick), origins)
            if shift and index != duty.shift:
                self._post(ShiftBegan(routine.rows, shift))
        return changed

    def _shift_in_force(self, routine: Routine, minute: int) -> int | None:
        return shift_in_force(self._village.world.calendar, self._facts, routine, minute)

    def _set_off(self, routine: Routine, duty: Duty, origins: Cells) -> None:
        locked = self._state.locked - routine.keys
        leg = self._village.legs.plan(routine, duty.shift, duty.hub, origins.tobytes(), locked)
        self.legs[routine] = leg
        self._state.duties[routine.id] = duty
        people = self._state.people
        people.origin[routine.rows] = origins
        people.place[routine.rows] = leg.places
        people.activity[routine.rows] = leg.activities
