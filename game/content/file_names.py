"""The names of a world's files and folders, and the slips that are made in them."""

from typing import NamedTuple

from components.definitions.spelling import fold, nearest

FILES = ("world", "characters", "jobs", "voicelines", "story", "tiles")
FOLDER_LIKENESS = 0.8
FILE_UNREAD, FOLDER_UNREAD = "this file is not read", "this folder is not read"
FOLDERS = (
    "maps",
    "story",
    "tiles",
    "sprites",
    "portraits",
    "sounds",
    "clips",
    "pictures",
    "locales",
)
STORY_TABLES = (
    "items",
    "things",
    "events",
    "rumours",
    "talk",
    "crops",
    "shops",
    "enemies",
    "races",
    "steps",
    "notes",
    "readings",
    "editions",
)


class Stray(NamedTuple):
    meant: str
    """Its proper path in the world's folder."""
    cause: str
    remedy: str


def stray(name: str) -> Stray | None:
    """What is wrong with the name of something in a world's folder, if that is certain."""
    stem, dot, ending = fold(name).partition(".")
    if not dot and stem not in FOLDERS and nearest(stem, ["maps"]):
        return Stray("maps", FOLDER_UNREAD, "did you mean maps?")
    if ending not in ("toml", "toml.txt", "toml.toml"):
        return None
    if stem in STORY_TABLES:
        return Stray(f"story/{stem}", FILE_UNREAD, "move it into the folder story")
    meant = "story" if stem == "stories" else nearest(stem, FILES)
    if meant and (stem, ending) != (meant, "toml"):
        return Stray(f"{meant}.toml", FILE_UNREAD, f"did you mean {meant}.toml?")
    return None


def folder_meant(name: str) -> str | None:
    return nearest(name, FOLDERS, FOLDER_LIKENESS)
