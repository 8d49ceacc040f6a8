"""Writes a world to begin from, and its schemas, without harming what is there."""

import json
import re
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from secrets import token_hex

from components.definitions.spelling import spaced
from components.errors import HearsayError
from game.content.schemas import SIGNATURE, schemas
from game.folders import ASSETS

TEMPLATE = ASSETS / "new_world"
ID_BYTES = 5
NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def create_world(folder: Path) -> None:
    """Hidden files, such as .git, do not count against an empty folder."""
    if folder.exists() and not (folder.is_dir() and _is_empty(folder)):
        raise HearsayError(f"{folder} is already in use. Name a new folder, or an empty one.")
    files = {
        path.relative_to(TEMPLATE).as_posix(): path.read_text(encoding="utf-8")
        for path in TEMPLATE.rglob("*.toml")
    }
    files["world.toml"] = (
        files["world.toml"]
        .replace("ID_OF_THE_WORLD", f"world-{token_hex(ID_BYTES)}")
        .replace('"TITLE_OF_THE_WORLD"', json.dumps(_title(folder), ensure_ascii=False))
    )
    _create_all(folder, files | _schema_files())


def refresh_schemas(folder: Path) -> None:
    if not (folder / "world.toml").is_file():
        raise HearsayError(f"{folder} has no world.toml. Name the folder of a world.")
    files = _schema_files()
    for path in (folder / name for name in files):
        if path.is_symlink() or path.parent.is_symlink() or (path.exists() and not _is_ours(path)):
            raise HearsayError(f"{path} was not written by Hearsay. Move it away, and try again.")
    drafts = {f"{name}.{token_hex(ID_BYTES)}": name for name in files}
    _create_all(folder, {draft: files[name] for draft, name in drafts.items()})
    for draft, name in drafts.items():
        (folder / draft).replace(folder / name)


def _is_empty(folder: Path) -> bool:
    return all(path.name.startswith(".") for path in folder.iterdir())


def _is_ours(path: Path) -> bool:
    return path.is_file() and SIGNATURE.encode() in path.read_bytes()


def _title(folder: Path) -> str:
    name = spaced(NOT_TEXT.sub(" ", folder.resolve().name)).strip() or "My world"
    return name[0].title() + name[1:]


def _schema_files() -> dict[str, str]:
    return {
        f"schemas/{kind}.json": json.dumps(schema, indent=1) + "\n"
        for kind, schema in schemas().items()
    }


def _create_all(folder: Path, files: Mapping[str, str]) -> None:
    """All or none. It fails rather than replace a file."""
    try:
        with ExitStack() as undo:
            for name, text in files.items():
                path = folder / name
                for parent in reversed(path.parents):
                    if not parent.exists():
                        parent.mkdir()
                        undo.callback(parent.rmdir)
                path.touch(exist_ok=False)
                undo.callback(path.unlink)
                path.write_text(text, encoding="utf-8")
            undo.pop_all()
    except OSError as error:
        raise HearsayError(
            f"Nothing was written to {folder} ({error.strerror}). "
            "Name a folder that you may write in, on a disk with room."
        ) from error
