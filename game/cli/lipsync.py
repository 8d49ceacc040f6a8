"""hearsay lipsync"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from components.errors import HearsayError
from game.cli import files

if TYPE_CHECKING:
    from components.plan import Plan
    from components.voice import Mark

DEADLINE_SECONDS = 300


@click.command()
@click.argument("audio", type=click.Path(path_type=Path, dir_okay=False))
@click.option("--text", help="What the recording says, plain or SSML.")
@files.file_option
@files.language_option
@click.option(
    "--format",
    "style",
    type=click.Choice(["polly", "rhubarb-json", "rhubarb-tsv"]),
    default="polly",
    show_default=True,
    help="Amazon Polly's speech marks, or Rhubarb Lip Sync's mouth cues.",
)
@click.option("--out", type=files.FILE, default="-", help="Write here instead of printing.")
def lipsync(
    audio: Path, text: str | None, file: Path | None, lang: str, style: str, out: Path
) -> None:
    """Time the mouth for a recording (WAV, Ogg, MP3 or FLAC) from its text."""
    from game.voices import rhubarb_cues
    from game.voices.polly_marks import write_marks

    files.keep_apart({"AUDIO": audio, "--file": file}, {"--out": out})
    plan = files.read_plan(text, file, "--text", lang)
    with files.whole_file(out) as output:
        marks, seconds = _align(audio, plan, lang)
        if style == "polly":
            result = write_marks(marks, plan)
        elif style == "rhubarb-json":
            result = rhubarb_cues.as_json(marks, seconds, str(audio))
        else:
            result = rhubarb_cues.as_tsv(marks, seconds)
        output.write(result.encode())


def _align(audio: Path, plan: "Plan", language: str) -> "tuple[tuple[Mark, ...], float]":
    from game.voices.engine import ESPEAK
    from game.voices.worker import EngineError, Named, Worker

    worker = Worker(ESPEAK, audio.parent)
    job = Named("game.voices.recordings:align_file")
    try:
        marks, seconds = worker.call(
            job, audio.absolute(), plan, language, extra_seconds=DEADLINE_SECONDS
        )
    except EngineError as error:
        raise HearsayError(f"eSpeak NG failed: {error}. Try a shorter part.") from None
    finally:
        worker.stop()
    return marks, seconds
