"""Reads and writes the player's settings."""

import os
from pathlib import Path

from pydantic import ValidationError

from components.errors import HearsayError
from components.settings import Settings
from game.saves.disk import cause_of, flushed, keep_aside, make_folder, sync_folder
from systems.translation import Translator

MAX_SETTINGS_BYTES = 2**16


def load_settings(path: Path, tr: Translator) -> tuple[Settings, str | None]:
    """With a message for the player if the defaults had to be used instead."""
    try:
        return _read(path, tr)
    except FileNotFoundError:
        return Settings(), None
    except OSError as error:
        return Settings(), tr(
            "The settings in {file} cannot be used: {cause}. The defaults are in use.",
            file=path,
            cause=cause_of(error),
        )


def save_settings(path: Path, settings: Settings) -> None:
    """Only what differs from the defaults is written, so that better defaults reach everyone."""
    text = settings.model_dump_json(exclude_defaults=True, indent=2) + "\n"
    path = path.resolve()  # so that a link stays a link
    # Two copies of the game share the settings, so each has its own draft.
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        make_folder(path.parent)
        try:
            with flushed(draft) as file:
                file.write(text.encode())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        sync_folder(path.parent)
    except OSError as error:
        raise HearsayError(
            f"The settings could not be saved: {cause_of(error)}. "
            f"Check that {path.parent} has free space and can be written to."
        ) from error


def _read(path: Path, tr: Translator) -> tuple[Settings, str | None]:
    fault: str
    if path.stat().st_size > MAX_SETTINGS_BYTES:
        fault = tr("it is larger than {limit} bytes", limit=MAX_SETTINGS_BYTES)
    else:
        try:
            return Settings.model_validate_json(path.read_text("utf-8-sig")), None
        except UnicodeDecodeError:
            fault = tr("it is not UTF-8 text")
        except ValidationError as error:
            first = error.errors()[0]
            fault = ": ".join((*map(str, first["loc"]), first["msg"]))
    return Settings(), tr(
        "The settings file is broken ({fault}). It is kept as {file}, and the defaults are in use.",
        fault=fault,
        file=keep_aside(path, f"{path.stem}-broken").name,
    )
