"""Names each sound, and plays it."""

from functools import partial

from components.page import Control, Page, Role
from systems.play.screen import Screen
from systems.stage import Stage
from systems.translation import Translator
from systems.wayfinding.beacon import PINGS


class SoundLesson(Screen):
    says_picks = False

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._loop: tuple[int, str] | None = None

    @property
    def loops(self) -> dict[str, float]:
        """A loop that was picked plays while it has the focus."""
        return {self._loop[1]: 1.0} if self._loop and self._loop[0] == self.focus else {}

    def build(self) -> Page:
        tr, play = self.tr, self.stage.sounds.play
        pans = dict(PINGS.values())
        controls = (
            *(
                Control(label, partial(play, name, pans.get(name, 0.0)), Role.ITEM)
                for name, label in _short_sounds(tr).items()
            ),
            *(
                Control(label, partial(self._start_loop, name), Role.ITEM)
                for name, label in _loops(tr).items()
            ),
            Control(tr("Close"), self.close),
        )
        advice = tr("Pick a sound to hear it. The beacon quickens as you get nearer.")
        return Page(tr("Learn the sounds"), (advice,), controls=controls)

    def _start_loop(self, name: str) -> None:
        self._loop = self.focus, name


def _short_sounds(tr: Translator) -> dict[str, str]:
    return {
        "beacon_north": tr("Beacon, high: go north, which is up"),
        "beacon_south": tr("Beacon, low: go south, which is down"),
        "beacon_east": tr("Beacon, rising: go east, which is right"),
        "beacon_west": tr("Beacon, falling: go west, which is left"),
        "arrival": tr("You have arrived"),
        "bump": tr("Something is in the way"),
        "exit": tr("Going through an exit"),
        "step_grass": tr("A step on grass"),
        "step_dirt": tr("A step on earth"),
        "step_stone": tr("A step on stone"),
        "step_wood": tr("A step on wood"),
        "step_sand": tr("A step on sand"),
        "step_carpet": tr("A step on carpet"),
        "coin": tr("Gold changes hands"),
        "item": tr("An item changes hands"),
        "hit": tr("A blow lands"),
        "block": tr("A blow is blocked"),
        "race_start": tr("A race starts"),
        "race_last_lap": tr("The last lap begins"),
        "race_step": tr("Your stride: it quickens with your pace"),
        "breath_light": tr("Light breath: you have stamina to spare"),
        "breath_heavy": tr("Heavy breath: you are tiring"),
        "stamina_low": tr("Stamina is nearly gone: slow down"),
        "stamina_spent": tr("You are out of breath"),
        "place_gained": tr("You gain a place"),
        "place_lost": tr("You lose a place"),
        "menu_move": tr("Moving in a menu"),
        "menu_pick": tr("Picking in a menu"),
    }


def _loops(tr: Translator) -> dict[str, str]:
    return {
        "birds": tr("Outdoors by day"),
        "crickets": tr("Outdoors at night"),
        "rain": tr("Rain"),
        "indoors": tr("Indoors"),
        "crowd": tr("The crowd at a race"),
        "cheering": tr("Cheering: the finish is near"),
    }
