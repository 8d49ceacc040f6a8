"""The sequences that wait to be played. A plain object, for any loop and any clock."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush, nlargest
from itertools import count
from random import Random
from typing import Generic, Protocol, TypeVar

SLACK = 64
"""Stale heap entries that are put up with, over as many as there are live ones."""


class Queued(Protocol):
    name: str
    priority: int
    expires: float
    cooldown: float


S = TypeVar("S", bound=Queued)


@dataclass(slots=True, eq=False)
class _Waiting(Generic[S]):
    sequence: S
    index: int
    """In its group; -1 once it has left."""
    since: float


@dataclass(slots=True, eq=False)
class _Group(Generic[S]):
    """All that wait with one name and priority. A cooldown sets them aside in one step."""

    members: list[_Waiting[S]] = field(default_factory=list)
    ticket: int = -1
    """Names its one live entry in the heap."""
    chosen: int = 0
    """The member that plays if that entry wins."""


class SequenceQueue(Generic[S]):
    """Ties are a race of exponential clocks, one for each group and as fast as it is large.

    Such a clock has no memory, so every tied sequence has the same chance at every pick.
    """

    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._tickets = count()
        self.clear()

    def clear(self) -> None:
        self._groups: dict[str, dict[int, _Group[S]]] = {}
        self._ready: list[tuple[int, float, int, _Group[S]]] = []
        self._race_time: dict[int, float] = defaultdict(float)
        self._deadlines: list[tuple[float, int, _Waiting[S]]] = []
        self._cooling: dict[str, float] = {}
        self._wakings: list[tuple[float, str]] = []
        self._size = self._group_count = 0

    def __len__(self) -> int:
        return self._size

    @property
    def cooldowns(self) -> Mapping[str, float]:
        """When each name that is cooling down may play again."""
        return self._cooling

    def listing(self, most: int) -> list[tuple[S, int, float]]:
        """The groups of highest priority: one member, how many wait, and when that one came."""
        groups = (pair for named in self._groups.values() for pair in named.items())
        best = (group.members for _, group in nlargest(most, groups, key=lambda pair: pair[0]))
        return [(members[-1].sequence, len(members), members[-1].since) for members in best]

    def enqueue(self, sequence: S, now: float) -> None:
        self.tidy(now)
        group = self._groups.setdefault(sequence.name, {}).setdefault(sequence.priority, _Group())
        waiting = _Waiting(sequence, len(group.members), now)
        group.members.append(waiting)
        self._size += 1
        self._group_count += len(group.members) == 1
        self._enter(sequence.name, sequence.priority, group)
        if sequence.expires:
            heappush(self._deadlines, (now + sequence.expires, next(self._tickets), waiting))

    def best(self, now: float) -> S | None:
        """The one that `pick` would give."""
        group = self._best_group(now)
        return group.members[group.chosen].sequence if group else None

    def drop_best(self, now: float) -> None:
        """Remove the one that `best` gives."""
        self.pick(now)

    def pick(self, now: float) -> S | None:
        if (group := self._best_group(now)) is None:
            return None
        negated, finish, _, _ = heappop(self._ready)
        self._race_time[-negated] = finish
        waiting = group.members[group.chosen]
        sequence = waiting.sequence
        self._remove(waiting)
        return sequence

    def ended(self, sequence: S, now: float) -> None:
        """Start the cooldown of its name."""
        until = now + sequence.cooldown
        if until > self._cooling.get(sequence.name, now):
            self._cooling[sequence.name] = until
            heappush(self._wakings, (until, sequence.name))
            for group in self._groups.get(sequence.name, {}).values():
                group.ticket = -1

    def tidy(self, now: float) -> None:
        """Drop what has expired, wake what has cooled, and keep the heaps in proportion."""
        while self._deadlines and self._deadlines[0][0] < now:
            if (waiting := heappop(self._deadlines)[2]).index >= 0:
                self._remove(waiting)
        while self._wakings and self._wakings[0][0] <= now:
            until, name = heappop(self._wakings)
            if self._cooling.get(name) == until:
                del self._cooling[name]
                for priority, group in self._groups.get(name, {}).items():
                    self._enter(name, priority, group)
        if len(self._ready) > 2 * self._group_count + SLACK:
            self._ready = [entry for entry in self._ready if entry[2] == entry[3].ticket]
            heapify(self._ready)
        if len(self._deadlines) > 2 * self._size + SLACK:
            self._deadlines = [entry for entry in self._deadlines if entry[2].index >= 0]
            heapify(self._deadlines)

    def _best_group(self, now: float) -> _Group[S] | None:
        self.tidy(now)
        while self._ready:
            _, _, ticket, group = self._ready[0]
            if ticket == group.ticket:
                return group
            heappop(self._ready)
        return None

    def _enter(self, name: str, priority: int, group: _Group[S]) -> None:
        group.ticket = -1
        if group.members and name not in self._cooling:
            group.ticket = next(self._tickets)
            group.chosen = self._chance.randrange(len(group.members))
            finish = self._race_time[priority] + self._chance.expovariate(len(group.members))
            heappush(self._ready, (-priority, finish, group.ticket, group))

    def _remove(self, waiting: _Waiting[S]) -> None:
        name, priority = waiting.sequence.name, waiting.sequence.priority
        group = self._groups[name][priority]
        last = group.members.pop()
        if last is not waiting:
            group.members[waiting.index], last.index = last, waiting.index
        waiting.index = -1
        # Its deadline stays in the heap for a while, and must not keep the sequence alive.
        del waiting.sequence
        self._size -= 1
        self._enter(name, priority, group)
        if not group.members:
            self._group_count -= 1
            del self._groups[name][priority]
            if not self._groups[name]:
                del self._groups[name]
