"""The text that `say` and `lipsync` read, and the files that they write."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations
from pathlib import Path
from typing import IO, TYPE_CHECKING

import click

from components.errors import HearsayError

if TYPE_CHECKING:
    from components.plan import Plan

STANDARD_STREAM = Path("-")
MAX_BYTES_A_CHARACTER = 4
FILE = click.Path(path_type=Path, dir_okay=False, readable=False, allow_dash=True)

file_option = click.option("--file", type=FILE, help="Read the text from a UTF-8 file, or -.")
language_option = click.option(
    "--lang", default="en", metavar="CODE", show_default=True, help="The language, such as de."
)


def read_plan(text: str | None, file: Path | None, text_name: str, lang: str) -> "Plan":
    from systems.speech.planner import MAX_CHARACTERS, plan_speech

    if (text is None) == (file is None):
        raise click.UsageError(f"Give either {text_name} or --file, and not both.")
    try:
        if file:
            text = _read(file, MAX_CHARACTERS * MAX_BYTES_A_CHARACTER)
        # Bytes of an argument that are not UTF-8 arrive as surrogates, which cannot be encoded.
        plan = plan_speech((text or "").encode().decode(), language=lang)
    except UnicodeError:
        raise HearsayError(f"{file or 'The text'} is not UTF-8. Convert it to UTF-8.") from None
    if not plan.sentences:
        raise HearsayError("The text has nothing to say. Give at least one word.")
    return plan


def _read(file: Path, most_bytes: int) -> str:
    """With any byte-order mark and CRLF left in, since the marks' offsets count them."""
    try:
        with click.open_file(file, "rb") as stream:
            data: bytes = stream.read(most_bytes + 1)
    except OSError as error:
        raise HearsayError(f"{file} cannot be read ({error.strerror}). Check the name.") from None
    if len(data) > most_bytes:
        raise HearsayError(f"{file} has over {most_bytes:,} bytes. Split it into parts.")
    return data.decode()


def keep_apart(inputs: dict[str, Path | None], outputs: dict[str, Path | None]) -> None:
    """Refuse an output that would overwrite an input or another output."""
    read = {name: path for name, path in inputs.items() if path != STANDARD_STREAM}
    given = [(name, path) for name, path in (read | outputs).items() if path]
    for (name, path), (output, other) in combinations(given, 2):
        if output in outputs and _same(path, other):
            raise HearsayError(f"{output} and {name} are both {other}. Give {output} another name.")


def _same(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)


@contextmanager
def whole_file(path: Path) -> Iterator[IO[bytes]]:
    """A file to write in, which reaches `path` only if the block ends well."""
    is_stream = path == STANDARD_STREAM or (path.exists() and not path.is_file())
    try:
        with _to_stream(path) if is_stream else _to_file(Path(os.path.realpath(path))) as draft:
            yield draft
    except BrokenPipeError:
        # Whoever was reading has had enough, as `head` does.
        raise click.exceptions.Exit(1) from None
    except OSError as error:
        raise HearsayError(
            f"{path} cannot be written ({error.strerror}). Choose another place."
        ) from None


@contextmanager
def _to_stream(path: Path) -> Iterator[IO[bytes]]:
    with click.open_file(path, "wb") as stream, tempfile.TemporaryFile() as draft:
        yield draft
        draft.seek(0)
        shutil.copyfileobj(draft, stream)
        stream.flush()


@contextmanager
def _to_file(path: Path) -> Iterator[IO[bytes]]:
    if path.exists():
        # Replacing a file would ignore its being read-only.
        path.open("ab").close()
    with tempfile.TemporaryDirectory(prefix=".hearsay-", dir=path.parent) as folder:
        draft = Path(folder) / path.name
        with draft.open("wb") as file:
            yield file
        draft.replace(path)
