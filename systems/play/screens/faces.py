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

LONGEST_TEXT = 200
POSE_MILLISECONDS = 1000
VISEMES = {
    SILENCE: None, "p": ("p", "pop"), "t": ("t", "ten"), "S": ("sh", "ship"),
    "T": ("th", "thin"), "f": ("f", "five"), "k": ("k", "king"), "i": ("ee", "see"),
    "r": ("r", "red"), "s": ("s", "sun"), "u": ("oo", "moon"), "@": ("a", "about"),
    "a": ("ah", "father"), "e": ("ay", "day"), "E": ("e", "bed"), "o": ("oh", "go"),
    "O": ("aw", "law"), "l": ("l", "leaf"), "J": ("j", "jam"),
}  # fmt: skip
"""Polly's, each with its sound as English spells it, and a word that has it."""
SHAPES = {
    "aa": ("ah", "father"), "ae_ax_ah": ("a", "cat"), "ao": ("aw", "law"), "aw": ("ow", "cow"),
    "ay": ("y", "my"), "d_t_n": ("t", "ten"), "er": ("er", "her"), "ey_eh_uh": ("e", "bed"),
    "f_v": ("f", "five"), "h": ("h", "hat"), "k_g_ng": ("k", "king"), "l": ("l", "leaf"),
    "ow": ("oh", "go"), "oy": ("oy", "boy"), "p_b_m": ("p", "pop"), "r": ("r", "red"),
    "s_z": ("s", "sun"), "sh_ch_jh_zh": ("sh", "ship"), "th_dh": ("th", "thin"),
    "w_uw": ("oo", "moon"), "y_iy_ih_ix": ("ee", "see"),
}  # fmt: skip
"""The same for the blendshapes of speech."""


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
            sound, shape = self._sound_name(), self._shape_name()
            yield Control(tr("Sound"), None, Role.CHOICE, sound, adjust=self._step_viseme)
            yield Control(tr("Basic shape"), None, Role.CHOICE, shape, adjust=self._step_shape)

    def type(self, text: str) -> None:
        self._typed = self.edited(self._typed, text, LONGEST_TEXT)

    def _say_typed(self) -> None:
        """As a phrase it is never taken for SSML."""
        self.stage.speaker.arbiter.clear(Lane.DIALOGUE)
        if self._typed.strip():
            say(self.stage, self._faces.faces[0].who, Phrase(self._typed, self.tr.language))

    def _sound_name(self) -> str:
        example = list(VISEMES.values())[self._viseme]
        return self._as_in(*example) if example else self.tr("silence")

    def _shape_name(self) -> str:
        name = BLENDSHAPES[self._shape].removeprefix("phoneme_")
        moods = {"smile": self.tr("a smile"), "frown": self.tr("a frown")}
        return moods.get(name) or self._as_in(*SHAPES[name])

    def _as_in(self, sound: str, word: str) -> str:
        return self.tr("{sound} as in {word}", sound=Phrase(sound, "en"), word=Phrase(word, "en"))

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
