"""The one simulation, for time on screen, off screen and while the game is closed.

It steps from one fixed boundary to the next and does nothing in between. So advancing by A and
then by B gives exactly the same world as advancing by A + B.
"""

from copy import deepcopy
from dataclasses import replace

from components.state import GameState
from components.units import MINUTES_PER_DAY, TICKS_PER_MINUTE
from systems.event_queue import Post
from systems.race.stewards import Stewards
from systems.world.automation import Automation
from systems.world.chronicler import Chronicler
from systems.world.conditions import Facts
from systems.world.effects import Effects
from systems.world.gossip import Gossip
from systems.world.roster import Roster
from systems.world.village import Village


def ignore(event: object) -> None:
    """Listens to a simulation that nobody watches."""


class Simulation:
    def __init__(self, village: Village, state: GameState) -> None:
        self.village = village
        self.state = state
        self.listener: Post = ignore
        self.revision = 0
        """Counts the times that the village has reacted, so that a view knows to look again."""
        self.roster = Roster(village, state, self._post)
        self.gossip = Gossip(village.world, state)
        self.chronicler = Chronicler(village, state, self.gossip, self._post)
        self.effects = Effects(village, state, self.chronicler, self._post)
        self._stewards = Stewards(village, state, self.effects, self.chronicler, self._post)
        self._automation = Automation(
            village, state, self.roster, self.effects, self.chronicler, self._post
        )

    def facts(self, speaker: str | None = None) -> Facts:
        return Facts(self.village, self.state, speaker)

    def fork(self) -> "Simulation":
        """A copy in which anything may happen."""
        return Simulation(self.village, deepcopy(replace(self.state, speech=None)))

    def advance(self, ticks: int) -> None:
        state, village = self.state, self.village
        end = state.tick + ticks
        boundary = village.boundary_after(state.minute) * TICKS_PER_MINUTE
        if state.disturbed:
            stride = village.stride_after(state.tick)
            if stride < boundary and stride <= end:
                state.tick = stride
                self._react()
        while boundary <= end:
            state.tick = boundary
            self._cross_boundary()
            boundary = village.boundary_after(state.minute) * TICKS_PER_MINUTE
        state.tick = end

    def settle(self) -> None:
        """Begin the shifts and fire the events that are due in this minute."""
        time = self.state.minute % MINUTES_PER_DAY
        self._stewards.declare_results()
        self.roster.review([*self.village.changing.get(time, ()), *self.village.conditional])
        self._stewards.line_up()
        self._automation.fire_events(time)
        self._react()

    def _react(self) -> None:
        """Let shifts, locks and events answer each other until nothing more happens."""
        fired = True
        while fired:
            if self.state.disturbed:
                self.roster.review(self.village.conditional)
            fired = self._automation.fire_events(None)
        self._automation.tend_crops()
        self.state.disturbed = False
        self.revision += 1

    def _cross_boundary(self) -> None:
        time = self.state.minute % MINUTES_PER_DAY
        self._automation.pay_wages(time)
        if time == 0:
            self._automation.turn_the_day()
        self.settle()
        if time % self.village.world.gossip.every == 0:
            self.chronicler.notice_traces()
            self.gossip.hold_round()

    def _post(self, event: object) -> None:
        self.listener(event)
