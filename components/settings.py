"""What the player has chosen."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from components.intents import Action

Volume = Annotated[float, Field(ge=0, le=1)]
EngineName = Literal["auto", "espeak", "system", "piper", "polly"]

KEYS: dict[Action, tuple[str, ...]] = {
    Action.UP: ("up", "w"),
    Action.DOWN: ("down", "s"),
    Action.LEFT: ("left", "a"),
    Action.RIGHT: ("right", "d"),
    Action.INTERACT: ("return", "e", "space"),
    Action.BACK: ("escape",),
    Action.STATUS: ("t",),
    Action.REPEAT: ("r",),
    Action.SPELL: ("p",),
    Action.HUSH: ("x",),
    Action.HISTORY: ("h",),
    Action.SHEET: ("c",),
    Action.INVENTORY: ("i",),
    Action.JOURNAL: ("j",),
    Action.WHERE: ("l",),
    Action.NEARBY: ("tab",),
    Action.WAIT: ("z",),
    Action.HELP: ("f1",),
    Action.INSPECTOR: ("f3",),
    Action.INSPECTOR_TEXT: ("f4",),
}
"""Keys go by position, and are named for what a US keyboard has there."""


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", validate_assignment=True, allow_inf_nan=False)

    welcomed: bool = False
    """The choices of the first run have been made."""
    language: str | None = None
    """None is the world's own."""
    engine: EngineName = "auto"
    voice: str | None = None
    """The narrator's, as engine:name."""
    screen_reader: bool = False
    rate: float = Field(default=1, ge=0.5, le=3)
    pitch: float = Field(default=0, ge=-6, le=6)
    """Semitones."""

    speak_menus: bool = True
    speak_subtitles: bool = True
    speak_missing: bool = True
    """Lines whose recording is missing, in a language that has recordings."""

    narrator_volume: Volume = 1
    dialogue_volume: Volume = 1
    overheard_volume: Volume = 0.7
    commentary_volume: Volume = 1
    sound_volume: Volume = 0.6
    overheard: bool = True
    commentary: bool = True
    mono: bool = False

    subtitle_size: float = Field(default=1, ge=0.75, le=2)
    reading_speed: int = Field(default=15, ge=5, le=40)
    """Characters a second."""
    auto_advance: bool = True
    lip_offset: int = Field(default=0, ge=-300, le=300)
    """Milliseconds by which lips run ahead of the sound."""
    viseme_table: Literal["default", "didimo"] = "default"

    game_speed: float = Field(default=1, ge=0.25, le=4)
    live_while_away: bool = True
    high_contrast: bool = False
    reduced_motion: bool = False
    keys: dict[Action, tuple[str, ...]] = Field(default_factory=dict)
    """Only those that differ from KEYS."""

    def keys_for(self, action: Action) -> tuple[str, ...]:
        return self.keys.get(action, KEYS[action])
