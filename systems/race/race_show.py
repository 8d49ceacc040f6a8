"""Puts a race on the track: the runners, the camera and the scoreboard."""

import esper

from components.definitions.people import PLAYER
from components.race import Pace, Scoreboard
from components.scene import facing_along
from systems.play.player import player_figure
from systems.race.formation import TRACK_WIDTH_TILES, Spot, distances, formation
from systems.race.live_race import LiveRace, live_race
from systems.race.running import LINEUP_SECONDS, LONGEST_SECONDS
from systems.speech.speaking import persona_of
from systems.stage import Stage, System

WALK_SECONDS = 4
"""To the line before the race, and away from it after."""
GLANCE_SECONDS = 0.1
"""Whoever will have moved on by then is walking."""


class RaceShow(System):
    def process(self) -> None:
        scene = self.stage.scene
        live = self._find()
        scene.scoreboard = scoreboard(self.stage, live) if live else None
        scene.spotlight = None
        if live is None:
            return
        seconds = live.seconds if live.direction.replay is None else live.direction.replay
        now, soon = formation(live, seconds), distances(live, seconds + GLANCE_SECONDS)
        spots = {who: self._place(live, who, now[who], now[who].along != soon[who]) for who in now}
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

    def _place(self, live: LiveRace, who: str, spot: Spot, running: bool) -> tuple[float, float]:
        crowd, rows = self.stage.scene.crowd, self.stage.state.people.rows
        if who == PLAYER:
            home_x, home_y = map(float, self.stage.state.player.cell)
        else:
            home_x, home_y = crowd.x.item(rows[who]), crowd.y.item(rows[who])
        x, y, dx, dy = live.course.spot(spot.along / live.course.tiles, spot.aside)
        # They walk to the line from where their schedule has them, and back again.
        on_track = min(1.0, *(edge / WALK_SECONDS for edge in _edges(live.seconds)))
        if on_track < 1:
            dx, dy = (x - home_x, y - home_y) if live.seconds < 0 else (home_x - x, home_y - y)
        x, y = home_x + (x - home_x) * on_track, home_y + (y - home_y) * on_track
        facing, walking = facing_along(dx, dy), running or on_track < 1

        if who == PLAYER:
            figure = player_figure()
            figure.x, figure.y, figure.facing, figure.walking = x, y, facing, walking
        else:
            row = rows[who]
            crowd.x[row], crowd.y[row] = x, y
            crowd.facing[row], crowd.walking[row] = facing, walking
        return x, y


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
    gauge = None
    if stride and stride.finish is None:
        gauge = pace_name(stage, stride.pace, spent=stride.spent), stride.stamina
    return Scoreboard(
        title,
        tuple(persona_of(stage, who).name for who in order),
        order.index(marked) if marked in order else None,
        gauge,
        replay,
    )


def pace_name(stage: Stage, pace: Pace, *, spent: bool) -> str:
    tr = stage.tr
    return tr("Out of breath") if spent else (tr("Jog"), tr("Run"), tr("Sprint"))[pace]


def _edges(seconds: float) -> tuple[float, float]:
    """How long since the line-up began, and until the result."""
    return max(0.0, seconds + LINEUP_SECONDS), max(0.0, LONGEST_SECONDS - seconds)
