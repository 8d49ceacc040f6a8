"""The one simulation, for time on screen, off screen and while the game is closed.

It steps from one fixed boundary to the next and does nothing in between. So advancing by A and
then by B gives exactly the same world as advancing by A + B.
"""

from copy import deepcopy
from dataclasses import replace

from components.state import GameState
from components.units import MINUTES_PER_DAY, TICKS_PER_MINUTE
from systems.event_queue import Post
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
        """Counts the boundaries passed, so that views know when to look again."""
        self.roster = Roster(village, state, self._post)
        self.gossip = Gossip(village.world, state)
        self.chronicler = Chronicler(village, state, self.gossip, self._post)
        self.effects = Effects(village, state, self.chronicler, self._post)
        self._automation = Automation(
            village, state, self.roster, self.effects, self.chronicler, self._post
        )

    def facts(self, speaker: str | None = None) -> Facts:
        return Facts(self.village, self.state, speaker)

    def fork(self) -> "Simulation":
        """A copy in which anything may happen."""
        return Simulation(self.village, deepcopy(replace(self.state, speech=None)))

    def advance(self, ticks: int) -> None:
        state = self.state
        end = state.tick + ticks
        while (boundary := self._next_boundary() * TICKS_PER_MINUTE) <= end:
            state.tick = boundary
            self._cross_boundary()
        state.tick = end

    def settle(self) -> None:
        """Let shifts, locks and events answer each other until nothing more happens."""
        time = self.state.minute % MINUTES_PER_DAY
        conditional = self.village.conditional
        self.roster.review([*self.village.changing.get(time, ()), *conditional])
        fired = self._automation.fire_events(time)
        while self._automation.fire_events(None) or fired:
            self.roster.review(conditional)
            fired = False
        self._automation.tend_crops()
        self.state.disturbed = False
        self.revision += 1

    def _next_boundary(self) -> int:
        minute = self.state.minute
        return minute + 1 if self.state.disturbed else self.village.boundary_after(minute)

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
