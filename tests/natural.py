"""The real natural voices, for tests."""

import os
from pathlib import Path

from huggingface_hub import hf_hub_download, try_to_load_from_cache

from game.voices import natural
from tests.support import need


def hub_file(remote):
    """From the Hugging Face cache. Only CI downloads what is not there."""
    path = try_to_load_from_cache(natural.REPOSITORY, remote)
    if not isinstance(path, str) and os.environ.get("CI"):
        path = hf_hub_download(natural.REPOSITORY, remote, token=False)
    need(isinstance(path, str), f"the natural voices: hf download {natural.REPOSITORY} {remote}")
    return Path(path).resolve()


def cache_with_voices(folder):
    """Make a folder into a cache in which the natural voices are installed."""
    voices = natural.folder_in(folder)
    voices.mkdir(parents=True, exist_ok=True)
    for file in natural.FILES:
        if not (voices / file.name).exists():
            (voices / file.name).symlink_to(hub_file(file.remote))
    return folder
