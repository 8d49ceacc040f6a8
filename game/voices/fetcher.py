"""The download's own process: fetches each missing file, verifies it, and moves it into place."""

import hashlib
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from filelock import FileLock
from huggingface_hub import hf_hub_download
from huggingface_hub.utils.tqdm import tqdm

from components.errors import HearsayError
from game.voices.natural import FILES, REPOSITORY, SIZE_BYTES, SIZE_MEGABYTES, File, folder_in

ALMOST = 0.99
"""The most that is shown until all is verified."""


class Fetcher:
    def __init__(self, cache: Path) -> None:
        self._folder = folder_in(cache)
        self._drafts = self._folder / "unfinished"
        self._arrived_bytes = 0.0
        self._work = ThreadPoolExecutor(1).submit(self._fetch_all)

    def progress(self) -> float:
        """Exactly 1 when the voices are installed. Raises what stopped the download."""
        if not self._work.done():
            return min(self._arrived_bytes / SIZE_BYTES, ALMOST)
        error = self._work.exception()
        if error is None:
            return 1.0
        if isinstance(error, HearsayError):
            raise error
        if isinstance(error, OSError) and error.errno:
            raise HearsayError(
                f"{error.strerror}. They need {SIZE_MEGABYTES} MB in {self._folder}. "
                "See to that, and try again"
            )
        raise HearsayError("the server did not send them. Check the connection, and try again")

    def _fetch_all(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        # A second game waits here, and then finds the files in place.
        with FileLock(self._folder / "download.lock"):
            shutil.rmtree(self._drafts, ignore_errors=True)
            try:
                for file in FILES:
                    if _is_whole(self._folder / file.name, file):
                        self._arrived_bytes += file.size
                    else:
                        self._fetch(file)
            finally:
                shutil.rmtree(self._drafts, ignore_errors=True)

    def _fetch(self, file: File) -> None:
        draft = hf_hub_download(
            REPOSITORY, file.remote, local_dir=self._drafts, token=False, tqdm_class=self._meter()
        )
        if not _is_whole(Path(draft), file):
            raise HearsayError(f"{file.name} arrived damaged. Try again")
        Path(draft).replace(self._folder / file.name)

    def _meter(self) -> type[tqdm]:
        fetcher = self

        class Meter(tqdm):
            def update(self, n: Any = 1) -> None:
                fetcher._arrived_bytes += n

        return Meter


def _is_whole(path: Path, file: File) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest() == file.sha256
