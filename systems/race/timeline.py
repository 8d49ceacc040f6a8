"""The villagers' whole race, computed from its seed. The player's running does not touch it."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from components.race import Pace, Stride
from systems.race.running import (
    STAMINA_PER_SECOND,
    USUAL_SECONDS,
    step,
)

TALENT_SPREAD = 0.005
DAY_SPREAD = 0.014
HASTE_SPREAD = 0.15
"""Some go off this much faster and fade, others close from behind. It strings the field out."""
SURGE_CHANCE = 0.018  # each step
SURGE_STEPS = (8, 18)
BREATHER_CHANCE = 0.008
STUMBLE_CHANCE = 0.0016
STUMBLE_STEPS = 5
STUMBLE_SPEED = 0.35
CHASE = 0.15
"""Speed gained for each whole race of distance behind the leader. It keeps stragglers in touch."""


class Moment(NamedTuple):
    progress: float
    stamina: float
    pace: Pace
    spent: bool
    stumbling: bool


@dataclass(frozen=True, slots=True)
class Run:
    moments: list[Moment]
    """One for each step, from the start until the last runner is home."""
    finish: float


class _Runner:
    def __init__(self, talent: float, haste: float, chance: Random) -> None:
        self.stride = Stride()
        self.moments = [Moment(0.0, 1.0, Pace.RUN, spent=False, stumbling=False)]
        self._chance = chance
        self._form = talent + chance.uniform(-DAY_SPREAD, DAY_SPREAD)
        self._haste = haste
        self._daring = chance.uniform(0.8, 1.3)
        self._effort_steps = self._stumble_steps = 0

    def advance(self, lead: float) -> None:
        stride = self.stride
        stride.pace = self._choose_pace()
        if stride.finish is None and stride.steps > 12 and self._chance.random() < STUMBLE_CHANCE:
            self._stumble_steps = STUMBLE_STEPS
        stumbling = self._stumble_steps > 0
        self._stumble_steps -= stumbling
        form = self._form * (1 + CHASE * (lead - stride.progress))
        form *= 1 + self._haste * (1 - 2 * stride.progress)
        step(stride, form * STUMBLE_SPEED if stumbling else form)
        moment = Moment(stride.progress, stride.stamina, stride.pace, stride.spent, stumbling)
        self.moments.append(moment)

    def _choose_pace(self) -> Pace:
        stride, chance = self.stride, self._chance
        if stride.finish is not None:
            return Pace.JOG
        sprint_seconds = stride.stamina / -STAMINA_PER_SECOND[Pace.SPRINT]
        if (1 - stride.progress) * USUAL_SECONDS < sprint_seconds * self._daring * 1.2:
            return Pace.SPRINT
        if self._effort_steps:
            self._effort_steps -= 1
            return stride.pace
        roll = chance.random()
        if roll >= SURGE_CHANCE + BREATHER_CHANCE:
            return Pace.RUN
        self._effort_steps = chance.randint(*SURGE_STEPS)
        return Pace.SPRINT if roll < SURGE_CHANCE else Pace.JOG


def talent_of(seed: int, who: str) -> float:
    return 1 + Random(f"{seed} talent {who}").uniform(-TALENT_SPREAD, TALENT_SPREAD)


def odds_of(seed: int, runners: list[str]) -> dict[str, int]:
    """So many to one, from each runner's talent against the field's."""
    weights = {who: 2 ** ((talent_of(seed, who) - 1) / TALENT_SPREAD * 0.9) for who in runners}
    return {who: max(1, round(0.85 * sum(weights.values()) / w) - 1) for who, w in weights.items()}


@lru_cache(4)
def run_race(seed: int, start: int, runners: tuple[str, ...]) -> dict[str, Run]:
    chance = Random(f"{seed} {start} runners")
    hastes = np.linspace(-HASTE_SPREAD, HASTE_SPREAD, len(runners)).tolist()
    chance.shuffle(hastes)
    field = [_Runner(talent_of(seed, who), hastes.pop(), chance) for who in runners]
    while any(runner.stride.finish is None for runner in field):
        lead = max(runner.stride.progress for runner in field)
        for runner in field:
            runner.advance(lead)
    return {
        who: Run(runner.moments, runner.stride.finish or 0.0)
        for who, runner in zip(runners, field, strict=True)
    }
