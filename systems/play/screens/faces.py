"""Large faces that say the panel's lines, hold a pose, or say what is typed."""

from collections.abc import Iterator

from components.definitions.panels import Face, Faces
from components.definitions.people import Looks
from components.face import BLENDSHAPES, Viseme
from components.lines import Phrase
from components.page import Control, Role
from components.voice import Clip, Mark
from systems.play.screens.controls import ControlScreen
from systems.speech.speaking import say
from systems.speech.utterance import Lane
from systems.speech.viseme_player import VisemePlayer
from systems.speech.viseme_tables import SILENCE, TABLES
from systems.stage import Stage
from systems.translation import join

LONGEST_TEXT = 200
POSE_MILLISECONDS = 1000
VISEMES = {
    SILENCE: "", "p": "pop", "t": "ten", "S": "ship", "T": "thin", "f": "five", "k": "king",
    "i": "see", "r": "red", "s": "sun", "u": "moon", "@": "about", "a": "father", "e": "day",
    "E": "bed", "o": "go", "O": "law", "l": "leaf", "J": "jam",
}  # fmt: skip
"""Polly's, each with an English word that has it."""


class TalkingFaces(ControlScreen):
    def __init__(self, stage: Stage, faces: Faces) -> None:
        super().__init__(stage, faces)
        self._faces = faces
        self._typed = ""
        self._viseme = 0
        self._shape = 0
        self._shows_shape = False
        self._clip: Clip | None = None
        self._players: dict[str, VisemePlayer] = {}

    def portraits(self) -> list[tuple[Looks, Viseme]]:
        characters = self.stage.world.characters
        return [(characters[face.who].looks, self._mouth(face)) for face in self._faces.faces]

    def first_controls(self) -> Iterator[Control]:
        tr = self.tr
        if self._faces.typing:
            yield Control(tr("Your words"), self._say_typed, Role.FIELD, self._typed)
        if self._faces.poses:
            viseme, word = list(VISEMES.items())[self._viseme]
            sound = join((viseme, Phrase(word, "en")))
            shape = BLENDSHAPES[self._shape].removeprefix("phoneme_").replace("_", " ")
            yield Control(tr("Viseme"), None, Role.CHOICE, sound, adjust=self._step_viseme)
            yield Control(tr("Blendshape"), None, Role.CHOICE, shape, adjust=self._step_shape)

    def type(self, text: str) -> None:
        self._typed = self.edited(self._typed, text, LONGEST_TEXT)

    def _say_typed(self) -> None:
        """As a phrase it is never taken for SSML."""
        self.stage.speaker.arbiter.clear(Lane.DIALOGUE)
        if self._typed.strip():
            say(self.stage, self._faces.faces[0].who, Phrase(self._typed, self.tr.language))

    def _step_viseme(self, step: int) -> None:
        self._viseme, self._shows_shape = (self._viseme + step) % len(VISEMES), False

    def _step_shape(self, step: int) -> None:
        self._shape, self._shows_shape = (self._shape + step) % len(BLENDSHAPES), True

    def _mouth(self, face: Face) -> Viseme:
        settings, mouth = self.stage.settings, Viseme()
        line = self.stage.speaker.arbiter.in_world()
        if line is None or line.line.speaker != face.who:
            return self._pose(face.table or settings.viseme_table)
        if face.table is None:
            return line.viseme
        if line.clip is not self._clip:
            self._clip, self._players = line.clip, {}
        if line.clip and line.playback:
            if face.table not in self._players:
                self._players[face.table] = VisemePlayer(line.clip.marks, TABLES[face.table])
            position = line.playback.position + settings.lip_offset / 1000
            self._players[face.table].pose(position, mouth)
        return mouth

    def _pose(self, table: str) -> Viseme:
        mouth = Viseme()
        if self._shows_shape:
            mouth.weights[self._shape] = 1
            return mouth
        held = list(VISEMES)[self._viseme]
        marks = [Mark(0, "viseme", held), Mark(2 * POSE_MILLISECONDS, "viseme", SILENCE)]
        VisemePlayer(marks, TABLES[table]).pose(POSE_MILLISECONDS / 1000, mouth)
        return mouth
