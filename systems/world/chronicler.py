"""Writes news into the chronicle, and forgets the oldest to make room."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from components.chronicle import TOLD_BY_ROW, UNAWARE, WITNESS, Chronicle, News, NewsKind
from components.definitions.world import World
from components.events import NewsBroke
from components.state import GameState
from systems.event_queue import Post
from systems.world.gossip import Gossip
from systems.world.village import Village

LEAVES_TRACES: tuple[NewsKind, ...] = ("death", "harvest", "failed_crop")


def empty_chronicle(world: World) -> Chronicle:
    shape = (world.gossip.memory + len(world.rumours), len(world.characters))
    return Chronicle(np.zeros(shape, np.uint32), np.zeros(shape, np.uint8))


class Chronicler:
    def __init__(self, village: Village, state: GameState, gossip: Gossip, post: Post) -> None:
        self._village = village
        self._state = state
        self._gossip = gossip
        self._post = post

    def start_rumour(self, name: str) -> News:
        rumour = self._village.world.rumours[name]
        people = self._state.people
        chain = [people.rows[who] for who in rumour.chain if people.alive[people.rows[who]]]
        sources = (*rumour.known_by, *(self._village.characters[row].id for row in chain[:1]))
        news = self.record("rumour", name, rumour.at, sources)
        for step, (teller, row) in enumerate(pairwise(chain), 1):
            version = min(step, len(rumour.becomes))
            self._gossip.inform(news, np.array([row]), TOLD_BY_ROW + teller, version)
        return news

    def record(
        self, kind: NewsKind, subject: str, place: str | None, known_by: Iterable[str] = ()
    ) -> News:
        chronicle, people = self._state.chronicle, self._state.people
        serial = chronicle.news[-1].serial + 1 if chronicle.news else 0
        news = News(serial, self._state.minute, kind, subject, place, self._free_slot())
        chronicle.news.append(news)
        self._gossip.introduce(news)

        witnesses = self._present_at(place)
        for who in known_by:
            witnesses[people.rows[who]] = people.alive[people.rows[who]]
        self._gossip.inform(news, witnesses.nonzero()[0], WITNESS)
        news.unnoticed = kind in LEAVES_TRACES and not witnesses.any()
        self._post(NewsBroke(news))
        return news

    def notice_traces(self) -> None:
        for news in self._gossip.topics():
            if news.unnoticed and (finders := self._present_at(news.place)).any():
                self._gossip.inform(news, finders.nonzero()[0], WITNESS)
                news.unnoticed = False

    def _present_at(self, place: str | None) -> NDArray[np.bool_]:
        people = self._state.people
        number = self._village.place_numbers[place] if place else -1
        return people.alive & np.equal(people.place, number)

    def _free_slot(self) -> int:
        chronicle = self._state.chronicle
        if len(chronicle.news) < len(chronicle.source):
            return len(chronicle.news)
        # A story can wait on a rumour for ever, so the latest telling of each is kept.
        latest = {news.subject: news for news in chronicle.news if news.kind == "rumour"}
        oldest = next(news for news in chronicle.news if latest.get(news.subject) is not news)
        chronicle.news.remove(oldest)
        chronicle.source[oldest.slot] = UNAWARE
        chronicle.version[oldest.slot] = 0
        heard = self._state.player.heard
        if heard.pop(oldest.serial, None) is not None and oldest.kind == "rumour":
            heard.setdefault(latest[oldest.subject].serial, [])
        return oldest.slot
