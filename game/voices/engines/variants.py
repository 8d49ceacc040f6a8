"""The names of the built-in engine's voices."""

from pathlib import Path

import espeakng_loader


def variant_names(_engine: object) -> list[str]:
    folder = Path(espeakng_loader.get_data_path()) / "voices/!v"
    return sorted(file.name.lower() for file in folder.iterdir())
