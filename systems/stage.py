"""What the systems share, and the base of every system."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

import esper

from components.definitions.world import Visit, World
from components.guide import Guide
from components.intents import Action, Input
from components.lines import SpeechFlags
from components.scene import Scene
from components.settings import Settings
from components.state import GameState
from systems.commentary.commentator import Commentator
from systems.event_queue import EventQueue
from systems.inspector.inspection import Inspection
from systems.play.screen_stack import ScreenStack
from systems.ports import NaturalVoices
from systems.sound.sounds import Sounds
from systems.speech.speaker import Speaker
from systems.translation import Translator
from systems.world.simulation import Simulation


class SavedGame(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def minute(self) -> int: ...

    @property
    def level(self) -> str: ...


class Host(Protocol):
    """What a menu may ask of the shell."""

    @property
    def natural_voices(self) -> NaturalVoices: ...

    def change_setting(self, name: str, value: object) -> None: ...

    def save(self) -> bool:
        """False if it failed; the player has then been told why."""

    @property
    def slot(self) -> str | None:
        """None on a visit."""

    def slots(self) -> Sequence[SavedGame]: ...

    def open_slot(self, name: str, *, copy: bool) -> None:
        """Go on in another slot: with this game if `copy`, or else with the one that is there."""

    def languages(self) -> dict[str, str]:
        """By code, each in its own name."""

    def voice_names(self) -> tuple[str, ...]:
        """As engine:name. There are none until the engines have answered."""

    def start_over(self) -> None: ...

    def visit(self, visit: Visit) -> None: ...

    def quit(self) -> None:
        """End a visit, or else the game."""

    def key_name(self, action: Action) -> str: ...


@dataclass(eq=False)
class Stage:
    world: World
    settings: Settings
    tr: Translator
    host: Host
    speaker: Speaker
    sounds: Sounds
    commentator: Commentator
    events: EventQueue
    simulation: Simulation
    """The one on show. In a dream it is a copy."""
    waking: Simulation | None = None
    """The true one, while the player is in a dream."""
    scene: Scene = field(init=False)
    screens: ScreenStack = field(default_factory=ScreenStack)
    flags: SpeechFlags = field(default_factory=SpeechFlags)
    guide: Guide = field(default_factory=Guide)
    input: Input = field(default_factory=Input)
    inspection: Inspection | None = None
    """None while the inspector is off."""

    @property
    def state(self) -> GameState:
        return self.simulation.state

    @property
    def running(self) -> bool:
        """Any screen stops game time, so listening costs nothing."""
        return self.screens.top is None

    def entity_of(self, who: str) -> int | None:
        """None for the player, and for a character who is not in the scene."""
        row = self.state.people.rows.get(who)
        return None if row is None else self.scene.entities.get(row)


class System(esper.Processor):
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
