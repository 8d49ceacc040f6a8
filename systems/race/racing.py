"""The player as a runner. Up and down set the pace; the course steers."""

from dataclasses import replace

from components.guide import Guide
from components.intents import Action
from components.race import Pace, Stride
from systems.play.hero import stats_of
from systems.play.player import player_figure
from systems.race.live_race import LiveRace, live_race
from systems.race.running import STEP_SECONDS, step
from systems.race.timeline import CHASE
from systems.stage import System

FORM_PER_SPEED = 0.004
BASE_FORM = 1.0
MOST_STEPS_AT_ONCE = 8
"""After a longer gap the player has been elsewhere, and is out of the race."""
FORECAST_STEPS = 40
"""Longer than any line of commentary."""

CHANGES: dict[object, int] = {Action.UP: 1, Action.RIGHT: 1, Action.DOWN: -1, Action.LEFT: -1}


class Racing(System):
    def process(self) -> None:
        stage, live = self.stage, live_race()
        if not (live and (stride := live.heat.player) and stage.running):
            return
        for intent in stage.input.intents:
            if intent in CHANGES and stride.finish is None:
                stride.pace = Pace(max(Pace.JOG, min(Pace.SPRINT, stride.pace + CHANGES[intent])))
                stage.sounds.play("menu_move")
        stage.input.intents, stage.input.held, stage.guide.step = [], None, None
        if stage.guide.arrived:
            stage.guide = Guide()
        self._run(live, stride)

    def _run(self, live: LiveRace, stride: Stride) -> None:
        """One step ahead of the clock, so that there is a next position to move towards."""
        due = int(live.seconds / STEP_SECONDS) + 1 if live.seconds >= 0 else 0
        if due - stride.steps > MOST_STEPS_AT_ONCE and stride.finish is None:
            live.heat.player = None
            figure = player_figure()
            figure.x, figure.y = self.stage.state.player.cell
            self.stage.speaker.notify(self.stage.tr("You have dropped out of the race."))
            return
        if stride.steps < due:
            self._advance(live, stride, due)
            self._advance(live, replace(stride), due + FORECAST_STEPS)

    def _advance(self, live: LiveRace, stride: Stride, steps: int) -> None:
        speed, runners = stats_of(self.stage.world, self.stage.state.player)["speed"], live.runners
        live.note(stride)
        while stride.steps < steps:
            lead = max(live.progress(who, stride.steps * STEP_SECONDS) for who in runners)
            chase = 1 + CHASE * (lead - stride.progress)
            step(stride, (BASE_FORM + speed * FORM_PER_SPEED) * chase)
            live.note(stride)
