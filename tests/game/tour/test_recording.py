import sys

import av
import numpy as np
import pytest
from click.testing import CliRunner
from scipy.signal import correlate

from components.voice import SAMPLE_RATE
from game.cli import main
from game.headless import Headless

MEET = '{ walk = "Bob" }, { say = "Here is Bob." }, { press = "interact", hear = "pie" }'
MOUTH = np.s_[692:722, 266:306]
BAND = np.s_[:72, 340:]


def tour(*arguments):
    return CliRunner().invoke(main, ["tour", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def truth(monkeypatch):
    """Before each frame: Bob's mouth, and the clip that he is speaking, with its position."""
    frames, play = [], Headless.frame

    def note_and_play(game, given):
        line = game.stage.speaker.arbiter.in_world()
        heard = line and line.playback and (line.clip, line.playback.position)
        frames.append((list(game.mouth("bob").values()), heard))
        play(game, given)

    monkeypatch.setattr(Headless, "frame", note_and_play)
    return frames


def test_a_recording_has_captions_and_speech_in_step_with_the_lips(toured, tmp_path, truth):
    toured(MEET)
    film = tmp_path / "tour.mp4"
    assert tour("--record", film).exit_code == 0
    with av.open(film) as container:
        assert [stream.codec_context.name for stream in container.streams] == ["h264", "aac"]
        greys = (frame.to_ndarray(format="gray") for frame in container.decode(video=0))
        mouths, captions = np.array([(grey[MOUTH].mean(), grey[BAND].std()) for grey in greys]).T
    with av.open(film) as container:
        sound = np.hstack([frame.to_ndarray() for frame in container.decode(audio=0)]).mean(axis=0)
    assert len(sound) / 44_100 == pytest.approx(len(mouths) / 30, abs=0.1)
    assert captions[-1] > 5
    assert {path.name for path in tmp_path.glob("home/*")} <= {"cache"}

    speaking = [frame for frame, (_, heard) in enumerate(truth) if heard]
    clip, position = truth[speaking[-1]][1]
    found = correlate(sound[::2], clip.samples / 1.0, "full").argmax() - len(clip.samples)
    assert found / SAMPLE_RATE == pytest.approx(speaking[-1] / 60 - position, abs=0.005)

    # One picture early or late, the weights explain only about half of what the mouth does.
    frames = [frame for frame in speaking if frame % 2 == 0]
    weights = np.array([[*truth[frame][0], 1] for frame in frames])
    drawn = mouths[np.array(frames) // 2]
    explained = weights @ np.linalg.lstsq(weights, drawn)[0]
    assert drawn.std() > 5
    assert np.var(drawn - explained) < 0.1 * np.var(drawn)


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
