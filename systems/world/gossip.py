"""Passes news between people whose schedules have them in one place.

In a round, everyone listens to one other person there, and learns the newest thing that this
person knows and they do not. What each knows of the newest topics is one bit each of an integer.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.chronicle import TOLD_BY_ROW, UNAWARE, News
from components.definitions.world import World
from components.state import GameState

TOPICS = 64
"""Older news is still known, but no longer passed on."""
CACHED_ROWS = 400_000

Rows = NDArray[np.intp]


class _Company(NamedTuple):
    """The people who are not alone, lined up place by place."""

    rows: Rows
    first: Rows
    """For each, where in the line their place begins."""
    others: NDArray[np.float32]
    position: Rows


class Gossip:
    def __init__(self, world: World, state: GameState) -> None:
        self._world = world
        self._state = state
        people = len(state.people.alive)
        self._known = np.zeros(people, np.uint64)
        self._slots = np.zeros(TOPICS, np.intp)
        """By age, newest first."""
        versions = 1 + max((len(rumour.becomes) for rumour in world.rumours.values()), default=0)
        self._drift = np.zeros((TOPICS, versions), np.float32)
        """By age and version: the chance that a telling changes it."""
        self._company = lru_cache(min(256, CACHED_ROWS // (people + 1)))(_line_up)
        for news in self.topics():
            self.introduce(news)
            self._known |= (state.chronicle.source[news.slot] != UNAWARE) & self._spreads(news)

    def topics(self) -> list[News]:
        return self._state.chronicle.news[-TOPICS:]

    def introduce(self, news: News) -> None:
        """Make the chronicle's newest entry a topic."""
        self._known <<= 1
        self._slots[1:], self._drift[1:] = self._slots[:-1], self._drift[:-1]
        self._slots[0], self._drift[0] = news.slot, 0
        if news.kind == "rumour":
            chances = [step.chance for step in self._world.rumours[news.subject].becomes]
            self._drift[0, : len(chances)] = chances

    def inform(self, news: News, rows: Rows, source: int, version: int = 0) -> None:
        """Those who know already keep their first source, so a chain never loops."""
        chronicle = self._state.chronicle
        rows = rows[chronicle.source[news.slot, rows] == UNAWARE]
        chronicle.source[news.slot, rows] = source
        chronicle.version[news.slot, rows] = version
        age = chronicle.news[-1].serial - news.serial
        if age < TOPICS and self._spreads(news):
            self._known[rows] |= np.uint64(1 << age)

    def hold_round(self) -> None:
        people, known = self._state.people, self._known
        if not known.any():
            return
        company = self._company(people.place.tobytes(), people.alive.tobytes())
        chance = np.random.default_rng([self._world.seed % 2**64, self._state.minute])
        draws = chance.random(len(company.rows), np.float32)
        picks = company.first + (draws * company.others).astype(np.intp)
        picks += picks >= company.position

        ours = known.take(company.rows)
        fresh = ours.take(picks) & ~ours
        learners = fresh.astype(np.bool_).nonzero()[0]
        newest = fresh.take(learners)
        newest &= -newest
        listeners = company.rows.take(learners)
        known[listeners] = ours.take(learners) | newest
        ages = np.bitwise_count(newest - np.uint64(1)).astype(np.intp)
        self._retell(ages, company.rows.take(picks.take(learners)), listeners, chance)

    def _spreads(self, news: News) -> bool:
        return news.kind != "rumour" or not self._world.rumours[news.subject].secret

    def _retell(self, ages: Rows, tellers: Rows, to: Rows, chance: np.random.Generator) -> None:
        chronicle = self._state.chronicle
        starts = self._slots.take(ages) * len(self._known)
        versions = chronicle.version.take(starts + tellers)
        drift = self._drift.take(ages * self._drift.shape[1] + versions)
        versions += chance.random(len(ages), np.float32) < drift
        chronicle.version.put(starts + to, versions)
        chronicle.source.put(starts + to, tellers + TOLD_BY_ROW)


def _line_up(packed_places: bytes, packed_alive: bytes) -> _Company:
    rows = np.frombuffer(packed_alive, np.bool_).nonzero()[0]
    places = np.frombuffer(packed_places, np.int32)[rows]
    counts = np.bincount(places)
    together = counts[places] > 1
    rows = rows[together][places[together].argsort(kind="stable")]
    counts = counts[counts > 1]
    first = np.repeat(counts.cumsum() - counts, counts)
    others = np.repeat(counts - 1, counts).astype(np.float32)
    return _Company(rows, first, others, np.arange(len(rows)))
