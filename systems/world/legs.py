"""A leg is one walk by all the members of a routine: from where they stood, to where they are due.

Village life repeats, so each leg is planned once and looked up from then on.
"""

from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from components.definitions.people import REST
from components.definitions.world import World
from systems.world.atlas import Atlas
from systems.world.path_tree import Cells
from systems.world.routines import Routine

LEGS_PER_ROUTINE = 48
STOPS_PER_LEG = 16


@dataclass(slots=True, eq=False)
class Leg:
    origins: Cells
    goals: Cells
    places: NDArray[np.int32]
    activities: NDArray[np.int32]
    workers: NDArray[np.intp]
    """The rows of those who can reach the shift."""
    locked: frozenset[str]
    parties: list[tuple[int, NDArray[np.intp]]]
    """The root of a path tree, with the members who walk by it."""
    longest: int
    """No route has more steps."""
    stops: dict[int, Cells] = field(default_factory=dict)


class Legs:
    def __init__(self, world: World, atlas: Atlas, routines: list[Routine]) -> None:
        self._world = world
        self._atlas = atlas
        self.places = tuple(world.places)
        self._place_numbers = {place: number for number, place in enumerate(self.places)}
        named = (shift.activity for routine in routines for shift in routine.shifts)
        self.activities = tuple(dict.fromkeys((REST, *named)))
        self.plan = lru_cache(LEGS_PER_ROUTINE * len(routines))(self._plan)

    def routes(self, leg: Leg) -> Cells:
        """By step and member: the cell reached."""
        walks = [
            (who, self._atlas.tree(root, leg.locked).routes(leg.origins[who], leg.goals[who]))
            for root, who in leg.parties
        ]
        routes = np.tile(leg.goals, (max((len(walk) for _, walk in walks), default=1), 1))
        for who, walk in walks:
            routes[: len(walk), who] = walk
        return routes

    def cells_after(self, leg: Leg, steps: int) -> Cells:
        if steps >= leg.longest:
            return leg.goals
        if steps not in leg.stops:
            if len(leg.stops) == STOPS_PER_LEG:
                leg.stops.clear()
            leg.stops[steps] = self.routes(leg)[: steps + 1][-1].copy()
        return leg.stops[steps]

    def _plan(
        self,
        routine: Routine,
        shift: int | None,
        hub: str | None,
        packed_origins: bytes,
        locked: frozenset[str],
    ) -> Leg:
        origins = np.frombuffer(packed_origins, np.int32)
        idle = np.zeros(len(origins), np.int32)
        leg = Leg(origins, origins.copy(), routine.homes.copy(), idle, routine.rows, locked, [], 0)
        duty = None if shift is None else routine.shifts[shift]
        everyone = np.arange(len(origins))

        workers = everyone[:0]
        if duty and duty.at:
            workers = self._send(leg, everyone, routine.spots[duty.at], hub)
            leg.places[workers] = self._place_numbers[duty.at]
        others = np.setdiff1d(everyone, workers, assume_unique=True)
        at_home = self._send(leg, others, routine.spots[None], hub)
        for member in np.setdiff1d(others, at_home, assume_unique=True):
            leg.places[member] = self._nearest_place(int(origins[member]), leg.places[member])

        if duty:
            workers = workers if duty.at else at_home
            leg.activities[workers] = self.activities.index(duty.activity)
        leg.workers = routine.rows[workers]
        return leg

    def _send(
        self, leg: Leg, members: NDArray[np.intp], spots: Cells, hub: str | None
    ) -> NDArray[np.intp]:
        """Route members to their spots. Returns those who can get there."""
        there = leg.origins[members] == spots[members]
        sent = [members[there]]
        waiting = members[~there & ~np.isin(spots[members], self._atlas.shut_cells(leg.locked))]
        root = self._atlas.anchor(hub) if hub else None
        while len(waiting):
            # The hub's tree serves all but those whom a lock has cut off from it.
            root = int(spots[waiting[0]]) if root is None else root
            tree = self._atlas.tree(root, leg.locked)
            party = waiting[tree.joins(leg.origins[waiting], spots[waiting])]
            if len(party):
                leg.goals[party] = spots[party]
                leg.parties.append((root, party))
                steps = tree.depth[leg.origins[party]] + tree.depth[spots[party]]
                leg.longest = max(leg.longest, int(steps.max()))
                sent.append(party)
            waiting, root = waiting[tree.depth[spots[waiting]] < 0], None
        return np.concatenate(sent)

    def _nearest_place(self, number: int, fallback: int) -> int:
        level, (x, y) = self._atlas.locate(number)
        distances = (
            (abs(x - px) + abs(y - py), self._place_numbers[place.id])
            for place in level.places
            for px, py in place.cells
        )
        return min(distances, default=(0, fallback))[1]
