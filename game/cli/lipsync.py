"""hearsay lipsync"""

import os
from contextlib import chdir
from pathlib import Path

import click

from components.errors import HearsayError
from game.cli import files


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
    # Before numpy loads: its pool of threads would cost more to start than it saves here.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from components.voice import SAMPLE_RATE
    from game.voices import rhubarb_cues
    from game.voices.audio_files import read_wave
    from game.voices.engines.espeak import Espeak
    from game.voices.polly_marks import write_marks
    from game.voices.recordings import aligned_marks

    files.keep_apart({"AUDIO": audio, "--file": file}, {"--out": out})
    plan = files.read_plan(text, file, "--text")
    wave = read_wave(audio)
    seconds = len(wave) / SAMPLE_RATE
    with files.whole_file(out) as output:
        # No frame waits here, so eSpeak needs no worker. It changes the working folder.
        with chdir("."):
            try:
                marks = aligned_marks(Espeak(Path()), wave, plan, lang)
            except (HearsayError, OSError) as error:
                raise HearsayError(f"eSpeak NG cannot align {audio}: {error}") from None
        if style == "polly":
            result = write_marks(marks, plan)
        elif style == "rhubarb-json":
            result = rhubarb_cues.as_json(marks, seconds, str(audio))
        else:
            result = rhubarb_cues.as_tsv(marks, seconds)
        output.write(result.encode())
