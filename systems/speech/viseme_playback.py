"""Moves the mouth of whoever speaks, by the position of their audio."""

from components.definitions.people import PLAYER
from components.face import Viseme
from components.voice import Clip
from systems.play.player import player_figure
from systems.speech.utterance import Utterance
from systems.speech.viseme_player import VisemePlayer
from systems.speech.viseme_tables import TABLES
from systems.stage import Stage, System


class VisemePlayback(System):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._utterance: Utterance | None = None
        self._clip: Clip | None = None
        self._player = VisemePlayer(())

    def process(self) -> None:
        utterance = self.stage.speaker.arbiter.in_world()
        if utterance is not self._utterance:
            self._rest()
            self._utterance = utterance
        if utterance is None:
            return

        settings = self.stage.settings
        if utterance.clip is not self._clip:
            self._clip = utterance.clip
            marks = self._clip.marks if self._clip else ()
            table = TABLES[settings.viseme_table]
            self._player = VisemePlayer(marks, table, self._player.final_mood)
        position = utterance.playback.position if utterance.playback else 0.0
        self._player.pose(position + settings.lip_offset / 1000, utterance.viseme)
        self._show(utterance.line.speaker, utterance.viseme)

    def _rest(self) -> None:
        self._clip, self._player = None, VisemePlayer(())
        if self._utterance:
            self._player.pose(0.0, self._utterance.viseme)
            self._show(self._utterance.line.speaker, self._utterance.viseme)
        self.stage.scene.crowd.mouths.clear()

    def _show(self, who: str | None, viseme: Viseme) -> None:
        rows = self.stage.state.people.rows
        if who == PLAYER:
            player_figure().mouth = viseme.group
        elif who in rows:
            self.stage.scene.crowd.mouths[rows[who]] = viseme.group
