"""The kinds of sequence that direct a race. Where there is none, they just say their lines."""

from components.units import FRAME_SECONDS
from systems.commentary.sequences import Say, Script, Sequence
from systems.race.live_race import live_race
from systems.race.lookahead import holds, line_seconds, placed
from systems.race.race_words import about_runner
from systems.stage import Stage

RECAP_PLACES = 3
REPLAY_SECONDS = (-1.6, 0.5)
"""Of the race, around the winner's finish."""
REPLAY_SPEED = 0.35


class Introductions(Sequence):
    """The camera goes from runner to runner."""

    def script(self, stage: Stage) -> Script:
        yield Say(self.name, self.context)
        if not (live := live_race()) or not self.voiceline.each:
            return
        try:
            for who in live.runners:
                if who in live.runners:
                    live.direction.camera = who
                    yield Say(self.voiceline.each, about_runner(stage, live, who))
        finally:
            live.direction.camera = None


class Recap(Sequence):
    """The standings, read afresh for each line. It ends where they are about to change."""

    def script(self, stage: Stage) -> Script:
        yield Say(self.name, self.context)
        named: list[str] = []
        while (live := live_race()) and self.voiceline.each and not live.results():
            order = live.order()
            if len(named) >= min(RECAP_PLACES, len(order)):
                return
            named.append(order[len(named)])
            line = Say(self.voiceline.each, about_runner(stage, live, named[-1]))
            if not holds(live, placed(0, *named), line_seconds(stage, *line)):
                return
            yield line


class Finish(Sequence):
    """The crowd rises at the first line, and the rest are said over a slow replay."""

    def script(self, stage: Stage) -> Script:
        live = live_race()
        if live is None or not (results := live.results()):
            yield from super().script(stage)
            return
        (winner, time), direction = next(iter(results.items())), live.direction
        try:
            direction.camera, direction.cheer = winner, 1.0
            yield Say(self.name, self.context)
            # The replay's lines may name the runner-up.
            while live_race() is live and len(live.results()) < min(2, len(live.runners)):
                yield None
            direction.replay = time + REPLAY_SECONDS[0]
            self._last_moment = time + REPLAY_SECONDS[1]
            for name in self.voiceline.then:
                yield Say(name, self.context)
            while live_race() is live and direction.replay < self._last_moment:
                yield None
        finally:
            direction.camera, direction.replay, direction.cheer = None, None, 0.0

    def each_frame(self, stage: Stage) -> None:
        if (live := live_race()) and live.direction.replay is not None:
            moved = live.direction.replay + FRAME_SECONDS * REPLAY_SPEED
            live.direction.replay = min(moved, self._last_moment)
