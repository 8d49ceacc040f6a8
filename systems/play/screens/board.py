"""A notice board. Each of its channels is set every frame, and heard only when it changes."""

from components.definitions.readings import Board, Channel
from components.page import Control, Page, Paper
from components.units import FRAME_SECONDS
from systems.play.screen import Screen
from systems.speech.utterance import Lane
from systems.stage import Stage
from systems.translation import fill, join
from systems.world import wording
from systems.world.calendar import clock_text


class NoticeBoard(Screen):
    def __init__(self, stage: Stage, board: Board) -> None:
        super().__init__(stage)
        self._board = board
        self._turns = [0] * len(board.channels)
        self._seconds = [0.0] * len(board.channels)
        """For which each channel's text has stood while the narrator was quiet."""

    def build(self) -> Page:
        controls = (Control(self.tr("Close"), self.close),)
        name = self.tr.of(self._board.name)
        return Page(name, self._texts(), controls=controls, paper=Paper.NOTICES)

    def update(self) -> None:
        if self.heard and not self.stage.speaker.arbiter.first(Lane.NARRATOR):
            self._cycle()
        if self._texts() != self.page.texts:
            self.refresh()

    def _cycle(self) -> None:
        """One channel turns at a time, so that its text is up while it is spoken."""
        for index, channel in enumerate(self._board.channels):
            self._seconds[index] += FRAME_SECONDS
            reading = (
                len(self._text(channel, self._turns[index])) / self.stage.settings.reading_speed
            )
            if channel.every and self._seconds[index] >= max(channel.every, reading):
                self._seconds[index] = 0
                self._turns[index] += 1
                return

    def _texts(self) -> tuple[str, ...]:
        return tuple(filter(None, map(self._text, self._board.channels, self._turns)))

    def _text(self, channel: Channel, turn: int) -> str:
        notices = list(filter(self.stage.simulation.facts().allow, channel.texts))
        if not notices:
            return ""
        text = fill(self.tr.of(notices[turn % len(notices)].text), self._variables())
        return join((self.tr.of(channel.name), text), ": ")

    def _variables(self) -> dict[str, object]:
        tr, stage, state = self.tr, self.stage, self.stage.state
        return {
            "time": clock_text(state.minute),
            "day": wording.weekday(tr, state.minute),
            "weather": wording.weather(tr, state.weather),
            "place": tr.of(stage.scene.level.name),
            "player": tr.of(stage.world.player.name),
            "gold": state.player.gold,
        }
