"""hearsay say"""

from contextlib import ExitStack, closing
from pathlib import Path

import click

from components.errors import HearsayError
from game.cli.files import FILE, file_option, keep_apart, language_option, read_plan, whole_file
from game.voices.names import ENGINE_NAMES


@click.command()
@click.argument("text", required=False)
@file_option
@click.option(
    "--engine",
    type=click.Choice(ENGINE_NAMES),
    default="espeak",
    show_default=True,
    help="Who speaks.",
)
@click.option("--voice", metavar="NAME", help="One of those that `hearsay voices` lists.")
@language_option
@click.option("--out", type=FILE, metavar="F.wav", help="Write the audio here.")
@click.option("--marks", type=FILE, metavar="F.jsonl", help="Write speech marks here, or to -.")
def say(
    text: str | None,
    file: Path | None,
    engine: str,
    voice: str | None,
    lang: str,
    out: Path | None,
    marks: Path | None,
) -> None:
    """Speak plain text or SSML: aloud, or into audio and Amazon Polly's speech marks."""
    from components.voice import Voice
    from game.folders import Home
    from game.voices.polly_marks import write_marks
    from game.voices.recital import play_aloud, recite, record

    keep_apart({"--file": file}, {"--out": out, "--marks": marks})
    if out and out.suffix.lower() not in ("", ".wav"):
        raise HearsayError(f"The audio is WAV, and {out} is not named so. End the name in .wav.")
    plan = read_plan(text, file, "TEXT", lang)
    chosen = Voice(lang, names=((engine, voice),) if voice else ())
    with ExitStack() as stack:
        clips = stack.enter_context(closing(recite(plan, engine, chosen, Home.of_user().cache)))
        if not out and not marks:
            play_aloud(clips)
            return
        marks_file = stack.enter_context(whole_file(marks)) if marks else None
        found = record(plan, clips, stack.enter_context(whole_file(out)) if out else None)
        if marks_file:
            marks_file.write(write_marks(found, plan).encode())
            # A full disk must show before the audio is put in place.
            marks_file.flush()
