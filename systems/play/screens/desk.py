"""A commentary desk: the level's queue plays on while it is open, and shows its timers."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from components.definitions.panels import Desk, PanelButton
from components.page import Control, Page, Role
from components.units import FRAME_SECONDS
from systems.commentary.voicelines import Call
from systems.play.screens.controls import ControlScreen
from systems.speech.utterance import Utterance
from systems.stage import Stage
from systems.translation import join

LOOK_EVERY_FRAMES = 12


class CommentaryDesk(ControlScreen):
    def __init__(self, stage: Stage, desk: Desk) -> None:
        super().__init__(stage, desk)
        self._desk = desk
        self._held = False
        self._written = ""
        self._frames = 0

    @property
    def plays_commentary(self) -> bool:
        return not self._held

    def open(self) -> None:
        self.stage.commentator.outputs.append(self._write_down)
        super().open()

    def close(self) -> None:
        outputs = self.stage.commentator.outputs
        if self._write_down in outputs:
            outputs.remove(self._write_down)
        super().close()

    def first_controls(self) -> Iterator[Control]:
        tr = self.tr
        if self._desk.hold:
            label, state = tr("Make the commentator wait"), tr("on") if self._held else tr("off")
            yield Control(label, self._switch, Role.SWITCH, state, self._held)

    def last_controls(self) -> Iterator[Control]:
        if self._desk.scribe:
            written = self._written or self.tr("nothing")
            yield Control(self.tr("Written down"), role=Role.ITEM, value=written)

    def control_for(self, button: PanelButton) -> Control:
        name = next((effect.comment for effect in button.do if effect.comment), None)
        control = super().control_for(button)
        return replace(control, value=join(self._state_of(name))) if name else control

    def update(self) -> None:
        super().update()
        self.stage.scene.seconds += FRAME_SECONDS
        self._frames += 1
        if self._frames % LOOK_EVERY_FRAMES == 0 and not self.stage.flags.say_menu:
            self._show_timers()

    def _show_timers(self) -> None:
        """They are heard when their button gets the focus, and not at every tick."""
        if _values(page := self.build()) != _values(self.page):
            self._page, self.heard = page, (page, self.focus)

    def _state_of(self, name: str) -> Iterator[str]:
        tr, queue, now = self.tr, self.stage.commentator.queue, self.stage.scene.seconds
        if priority := self.stage.world.voicelines[name].priority:
            yield tr("importance {number}", number=priority)
        for sequence, count, since in queue.listing(len(self.stage.world.voicelines)):
            if sequence.name == name:
                yield tr("{number} waiting", number=count)
                if sequence.expires:
                    left = ceil(since + sequence.expires - now)
                    yield tr.count("stale in {n} second", "stale in {n} seconds", left)
        if name in queue.cooldowns:
            left = ceil(queue.cooldowns[name] - now)
            yield tr.count("rests for {n} second", "rests for {n} seconds", left)

    def _switch(self) -> None:
        self._held = not self._held

    def _write_down(self, stage: Stage, call: Call, utterance: Utterance) -> None:
        self._written = call.text


def _values(page: Page) -> list[str]:
    return [control.value for control in page.controls]
