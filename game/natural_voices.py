"""The download of the natural voices, as the menus see it."""

from pathlib import Path

import game.voices.natural as natural
from systems.translation import Translator


class NaturalVoices:
    megabytes = natural.SIZE_MEGABYTES

    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._download: natural.Download | None = None

    @property
    def installed(self) -> bool:
        return natural.installed(self._cache)

    @property
    def progress(self) -> float | None:
        return self._download.fraction if self._download else None

    def start(self) -> None:
        if self._download is None and not self.installed:
            self._download = natural.Download(self._cache)
            self._download.start()

    def take_outcome(self, tr: Translator) -> str | None:
        """What to tell the player, once the download has ended."""
        if self._download is None or self._download.running:
            return None
        error = self._download.error
        self.close()
        if error:
            return tr("The natural voices did not arrive. {cause} Retry in Settings.", cause=error)
        return tr("The natural voices are ready.")

    def close(self) -> None:
        if self._download:
            self._download.close()
        self._download = None
