import json
import os
import subprocess
import sys
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
import soundfile
from click.testing import CliRunner

from game.cli import main
from game.voices.studio import Studio
from tests.game.voices import listening

SSML = '\ufeff<speak>Café <mark name="smile"/>open.\r\n<s>Bob <break/>pays.</s></speak>'
PLAIN = "\ufeffCafé open.\r\n\r\nBob pays.\r\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HEARSAY_HOME", str(tmp_path / "home"))
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")


def hearsay(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def parsed(lines):
    return [json.loads(line) for line in lines.splitlines()]


def contents():
    return {path: path.read_bytes() for path in Path().iterdir()}


def process(*arguments, **environment):
    command = [sys.executable, "-c", "from game.cli import main; main()", *arguments]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


@pytest.mark.parametrize("source", [SSML, PLAIN], ids=["ssml", "plain"])
def test_offsets_count_the_bytes_of_the_file(source):
    Path("t").write_bytes(source.encode())
    said = parsed(hearsay("say", "--file", "t", "--out", "a.wav", "--marks", "-"))
    aligned = parsed(hearsay("lipsync", "a.wav", "--file", "t"))
    expected = ["Café open.", "Café", "open", "Bob pays.", "Bob", "pays"]
    if source is SSML:
        expected[:4] = [
            'Café <mark name="smile"/>open.',
            "Café",
            '<mark name="smile"/>',
            "open",
            "Bob <break/>pays.",
        ]
    for marks in (said, aligned):
        quoted = [source.encode()[m["start"] : m["end"]].decode() for m in marks if "start" in m]
        assert quoted == expected
        assert all(a["time"] <= b["time"] for a, b in pairwise(marks))
        assert marks[-1]["value"] == "sil"
        assert marks[-1]["time"] < soundfile.info("a.wav").duration * 1000
    times = [[m["time"] for m in marks if m["type"] == "word"] for marks in (said, aligned)]
    assert times[0] == pytest.approx(times[1], abs=120)


def test_the_marks_are_those_that_the_game_plays(tmp_path):
    printed = parsed(hearsay("say", "Bob pays me.", "--marks", "-"))[1:]
    with closing(Studio(tmp_path, "espeak")) as studio:
        played = listening.say(studio, "Bob pays me.").marks
    assert [(m["time"], m["type"], m["value"]) for m in printed] == [m[:3] for m in played]


def test_rhubarbs_cues_cover_the_audio_in_both_formats():
    hearsay("say", "Bob, five.", "--out", "a.wav")
    asked = ("lipsync", "a.wav", "--text", "Bob, five.", "--format")
    document = json.loads(hearsay(*asked, "rhubarb-json"))
    hearsay(*asked, "rhubarb-tsv", "--out", "a.tsv")
    cues, duration = document["mouthCues"], document["metadata"]["duration"]
    assert duration == pytest.approx(soundfile.info("a.wav").duration, abs=0.01)
    assert (cues[0]["start"], cues[-1]["end"]) == (0, duration)
    assert all(a["end"] == b["start"] and a["value"] != b["value"] for a, b in pairwise(cues))
    assert "".join(cue["value"] for cue in cues).replace("X", "") == "AEAGDG"
    assert Path("a.tsv").read_text().endswith(f"\n{duration:.2f}\tX\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("say", "either TEXT or --file"),
        ("say Hi --file t", "either TEXT or --file"),
        ("say ... --out a.wav", "nothing to say"),
        ("say <speak>Hi --out a.wav", "malformed at line 1"),
        ("say caf\udce9 --out a.wav", "not UTF-8"),
        ("say --file latin --out a.wav", "latin is not UTF-8"),
        ("say --file missing --out a.wav", "missing cannot be read"),
        ("say --file t --marks ./t", "--marks and --file are both"),
        ("say Hi --out new --marks new", "--marks and --out are both"),
        ("say Hi --out a.mp3", "End the name in .wav"),
        ("say Hi --out no/a.wav --marks new", "a.wav cannot be written"),
        ("say Hi --out a.wav --marks no/m", "m cannot be written"),
        ("say Hi --out a.wav --voice nobody", 'no voice "nobody"'),
        ("say Hi --out a.wav --voice fr", "Add --lang fr"),
        ("say Hi --out a.wav --lang xx", 'no language "xx"'),
        ("say Hi --out a.wav --lang fo", 'no language "fo"'),
        ("say Hi --out a.wav --engine piper", "--download"),
        ("say Hi --out a.wav --engine system --voice nobody", "nobody"),
        ("say --file late --out a.wav --marks new", 'no language "xx"'),
        ("lipsync a.wav", "either --text or --file"),
        ("lipsync a.wav --text Hi --out a.wav", "--out and AUDIO are both"),
        ("lipsync a.wav --text Hi --lang xx --out new", 'no language "xx"'),
        ("lipsync t --text Hi --out new", "cannot be read as audio"),
    ],
    ids=ascii,
)
def test_a_failure_is_explained_and_changes_no_file(arguments, message):
    Path("t").write_text("Hi")
    Path("latin").write_bytes(b"caf\xe9")
    Path("late").write_text('<speak>Hi. <s xml:lang="xx">Ho.</s></speak>')
    soundfile.write("a.wav", np.zeros(100), 8000)
    before = contents()
    result = CliRunner().invoke(main, arguments.split(), catch_exceptions=False)
    assert result.exit_code
    assert message in result.stderr
    assert contents() == before


def test_with_no_output_every_sentence_is_played_aloud():
    result = process("say", "Hi. Bob.", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE="heard")
    hearsay("say", "Hi. Bob.", "--out", "a.wav")
    heard = np.fromfile("heard", np.int16)[::2] / 32_768
    assert (result.returncode, result.stdout) == (0, "")
    assert np.sum(heard**2) == pytest.approx(np.sum(soundfile.read("a.wav")[0] ** 2), rel=0.1)


def test_with_no_audio_device_it_says_so():
    result = process("say", "Hi", SDL_AUDIODRIVER="none")
    assert result.returncode == 1
    assert "no audio device" in result.stderr
