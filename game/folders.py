"""Where the game's own files and the player's files are."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import platformdirs

_ROOT = Path(__file__).resolve().parent.parent
ASSETS = _ROOT / "assets"
DEMO = _ROOT / "levels"


@dataclass(frozen=True)
class Home:
    """The player's folders."""

    saves: Path
    settings: Path
    cache: Path

    @classmethod
    def inside(cls, folder: Path) -> Self:
        return cls(folder / "saves", folder / "settings.json", folder / "cache")

    @classmethod
    def of_user(cls) -> Self:
        if folder := os.environ.get("HEARSAY_HOME"):
            return cls.inside(Path(folder).expanduser())
        user = platformdirs.PlatformDirs("hearsay", appauthor=False)
        return cls(
            user.user_data_path / "saves",
            user.user_config_path / "settings.json",
            user.user_cache_path,
        )
