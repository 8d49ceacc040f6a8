"""Puts a race on the track: the runners, the camera and the scoreboard."""

import esper

from components.definitions.people import PLAYER
from components.race import Pace, Scoreboard
from components.scene import facing_along
from systems.play.player import player_figure
from systems.race.live_race import LiveRace, live_race
from systems.race.running import LINEUP_SECONDS, LONGEST_SECONDS
from systems.speech.speaking import persona_of
from systems.stage import Stage, System

TRACK_WIDTH_TILES = 2.2
STAGGER_TILES = 1.3
"""Runners wait one behind another, so that each can be seen, and close up for the start."""
WALK_SECONDS = 4
"""To the line before the race, and away from it after."""
RUN_OUT_TILES = 2.0
"""How far runners carry on past the finish, at the least."""


class RaceShow(System):
    def process(self) -> None:
        scene = self.stage.scene
        live = self._find()
        scene.scoreboard = scoreboard(self.stage, live) if live else None
        scene.spotlight = None
        if live is None:
            return
        spots = {who: self._place(live, who, lane) for lane, who in enumerate(live.runners)}
        self._clear_the_track(live)
        watched = live.direction.camera
        if watched is None and live.seconds > -WALK_SECONDS:
            watched = PLAYER if live.heat.player else next(iter(live.order()), None)
        scene.spotlight = spots.get(watched or "")

    def _find(self) -> LiveRace | None:
        stage, heats = self.stage, self.stage.state.heats
        for entity, live in esper.get_component(LiveRace):
            if heats.get(live.id) is not live.heat:
                esper.delete_entity(entity, immediate=True)
                self._stand_down(live)
        for name, heat in heats.items():
            race = stage.world.races[name]
            if not live_race() and stage.world.places[race.course[0]].level == stage.scene.level.id:
                esper.create_entity(LiveRace(name, race, heat, stage.world, stage.state))
        return live_race()

    def _clear_the_track(self, live: LiveRace) -> None:
        """Reserves step aside."""
        crowd, rows = self.stage.scene.crowd, self.stage.state.people.rows
        off_track = min(1.0, *(edge / WALK_SECONDS for edge in _edges(live.seconds)))
        reserves = (who for who in live.race.runners if who not in live.heat.runners)
        for number, row in enumerate(rows[who] for who in reserves):
            x, y, _, _ = live.course.spot(number / live.course.tiles, -TRACK_WIDTH_TILES)
            crowd.x[row] += (x - crowd.x[row]) * off_track
            crowd.y[row] += (y - crowd.y[row]) * off_track

    def _stand_down(self, live: LiveRace) -> None:
        if live.heat.player:
            figure = player_figure()
            figure.x, figure.y = self.stage.state.player.cell

    def _place(self, live: LiveRace, who: str, lane: int) -> tuple[float, float]:
        seconds = live.seconds if live.direction.replay is None else live.direction.replay
        progress = live.progress(who, seconds)
        standing_back = lane * STAGGER_TILES * max(0.0, min(1.0, -(seconds + 1) / 3))
        stop = 1 + (RUN_OUT_TILES + lane * 0.7) / live.course.tiles
        along = min(progress, stop) - standing_back / live.course.tiles
        aside = (lane / max(1, len(live.runners) - 1) - 0.5) * TRACK_WIDTH_TILES
        x, y, dx, dy = live.course.spot(along, aside)
        running = seconds > 0 and progress < min(stop, live.progress(who, seconds + 0.1))
        # They walk to the line from where their schedule has them, and back again.
        on_track = min(1.0, *(edge / WALK_SECONDS for edge in _edges(live.seconds)))

        if who == PLAYER:
            figure, (home_x, home_y) = player_figure(), self.stage.state.player.cell
            figure.x, figure.y = home_x + (x - home_x) * on_track, home_y + (y - home_y) * on_track
            figure.facing, figure.walking = facing_along(dx, dy), running or on_track < 1
            return figure.x, figure.y
        crowd, row = self.stage.scene.crowd, self.stage.state.people.rows[who]
        crowd.x[row] += (x - crowd.x[row]) * on_track
        crowd.y[row] += (y - crowd.y[row]) * on_track
        crowd.facing[row] = facing_along(dx, dy)
        crowd.walking[row] = on_track < 1 or running
        return crowd.x.item(row), crowd.y.item(row)


def scoreboard(stage: Stage, live: LiveRace) -> Scoreboard:
    tr, order, replay = stage.tr, live.order(), live.direction.replay is not None
    if replay:
        title = tr("Replay")
    elif live.seconds < 0 or not order:
        title = tr.of(live.race.name)
    elif live.results():
        title = tr("Result")
    else:
        title = tr("Lap {lap} of {laps}", lap=live.lap_of(order[0]), laps=live.race.laps)
    bet, stride = stage.state.player.bets.get(live.id), live.heat.player
    marked = PLAYER if stride else bet and bet.on
    return Scoreboard(
        title,
        tuple(persona_of(stage, who).name for who in order),
        order.index(marked) if marked in order else None,
        (pace_name(stage, stride.pace, spent=stride.spent), stride.stamina) if stride else None,
        replay,
    )


def pace_name(stage: Stage, pace: Pace, *, spent: bool) -> str:
    tr = stage.tr
    return tr("Out of breath") if spent else (tr("Jog"), tr("Run"), tr("Sprint"))[pace]


def _edges(seconds: float) -> tuple[float, float]:
    """How long since the line-up began, and until the result."""
    return max(0.0, seconds + LINEUP_SECONDS), max(0.0, LONGEST_SECONDS - seconds)
