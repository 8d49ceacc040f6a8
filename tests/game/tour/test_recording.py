import sys

import av
import numpy as np
import pytest
from click.testing import CliRunner

from game.cli import main

MEET = '{ walk = "Bob" }, { say = "Here is Bob." }, { press = "interact", hear = "pie" }'
MOUTH = np.s_[692:722, 266:306]
BAND = np.s_[:76]


def tour(*arguments):
    return CliRunner().invoke(main, ["tour", *map(str, arguments)], catch_exceptions=False)


def test_a_recording_has_captions_and_speech_in_step_with_the_lips(toured, tmp_path):
    toured(MEET)
    film = tmp_path / "tour.mp4"
    assert tour("--record", film).exit_code == 0
    with av.open(film) as container:
        assert [stream.codec_context.name for stream in container.streams] == ["h264", "aac"]
        greys = (frame.to_ndarray(format="gray") for frame in container.decode(video=0))
        parts = [(grey[MOUTH].copy(), grey[BAND].mean()) for grey in greys]
    with av.open(film) as container:
        sound = np.hstack([frame.to_ndarray() for frame in container.decode(audio=0)]).mean(axis=0)
    mouths, bands = map(np.array, zip(*parts, strict=True))
    assert len(sound) / 44_100 == pytest.approx(len(mouths) / 30, abs=0.1)
    assert np.ptp(bands) > 0.3

    # Bob's line fills the last seconds. His mouth is darkest when he is loudest.
    loudness = sound[: len(sound) // 1470 * 1470].reshape(-1, 1470).std(axis=1)
    opening = -mouths.mean(axis=(1, 2))
    line = np.arange(len(mouths) - 70, len(mouths) - 11)
    fits = {lag: np.corrcoef(opening[line], loudness[line + lag])[0, 1] for lag in range(-9, 10)}
    best = max(fits, key=fits.get)
    assert abs(best) <= 1 and fits[best] > 0.5, fits
    assert {path.name for path in tmp_path.glob("home/*")} <= {"cache"}


def test_a_failed_recording_leaves_an_older_file_alone(toured, tmp_path):
    toured('{ walk = "Atlantis" }')
    film = tmp_path / "films" / "tour.mp4"
    film.parent.mkdir()
    film.write_text("older")
    result = tour("--record", film)
    assert result.exit_code == 1
    assert "Meeting Bob" in result.output
    assert [path.read_text() for path in film.parent.iterdir()] == ["older"]


@pytest.mark.parametrize(
    ("name", "remedy"), [("tour.avi", "End the name in .mp4"), ("no/tour.mp4", "another place")]
)
def test_a_bad_name_is_refused(toured, tmp_path, name, remedy):
    toured(MEET)
    result = tour("--record", tmp_path / name)
    assert result.exit_code == 1
    assert remedy in result.output


def test_without_av_it_names_the_extra(toured, tmp_path, monkeypatch):
    toured(MEET)
    monkeypatch.setitem(sys.modules, "av", None)
    for module in ("game.tour.video", "game.tour.recording"):
        monkeypatch.delitem(sys.modules, module, raising=False)
    result = tour("--record", tmp_path / "tour.mp4")
    assert result.exit_code == 1
    assert "--extra video" in result.output
    assert not (tmp_path / "tour.mp4").exists()
