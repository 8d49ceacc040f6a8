"""The systems, in the order that they run in each frame."""

from systems.commentary.commentary_queue import CommentaryQueue
from systems.commentary.village_remarks import VillageRemarks
from systems.inspector.inspecting import Inspecting
from systems.play.announcements import Announcements
from systems.play.camera import Camera
from systems.play.commands import Commands
from systems.play.menus import Menus
from systems.play.walking import Walking
from systems.race.race_calling import RaceCalling
from systems.race.race_show import RaceShow
from systems.race.racing import Racing
from systems.race.rehearsal import Rehearsal
from systems.sound.menu_sounds import MenuSounds
from systems.sound.soundscape import Soundscape
from systems.speech.foresight import Foresight
from systems.speech.speaking import Speaking
from systems.speech.subtitles import Subtitles
from systems.speech.tts_flag_gating import TtsFlagGating
from systems.speech.viseme_playback import VisemePlayback
from systems.stage import System
from systems.wayfinding.beacon import Beacon
from systems.wayfinding.guiding import Guiding
from systems.world.entry_point_spawner import EntryPointSpawner
from systems.world.movement import Movement
from systems.world.read_write_sync import ReadSync, WriteSync
from systems.world.roaming import Roaming
from systems.world.scenery import Scenery
from systems.world.scheduler import Scheduler

SHOWING: tuple[type[System], ...] = (
    Movement,
    Roaming,
    RaceShow,
    ReadSync,
    EntryPointSpawner,
    Scenery,
    Camera,
)
"""These bring the scene up to date with the game state, and take no time."""

ORDER: tuple[type[System], ...] = (
    # What the player asks for.
    Commands,
    MenuSounds,
    Menus,
    Racing,
    Guiding,
    Walking,
    # Write what changed in the scene, advance the world, read it back.
    WriteSync,
    Scheduler,
    *SHOWING,
    # What is said about it.
    Announcements,
    TtsFlagGating,
    VillageRemarks,
    RaceCalling,
    CommentaryQueue,
    Speaking,
    Subtitles,
    VisemePlayback,
    Foresight,
    Rehearsal,
    # What else is heard.
    Beacon,
    Soundscape,
    # What the inspector makes of it all.
    Inspecting,
)
