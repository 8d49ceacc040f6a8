import numpy as np
import pytest
import soundfile

from components.voice import SAMPLE_RATE, Voice
from game.content.loader import WorldError, load_world
from game.headless import Headless
from game.voices.studio import Studio
from systems.speech.planner import plan_speech
from systems.talk.conversation import Conversation
from tests.support import SILENT, hamlet_with, hush, texts

TEXT = "Mama may bake a pie"
STORY = f'[[talk.bob]]\nsay = {{ text = "{TEXT}", clip = "Pie" }}'


@pytest.fixture(scope="module")
def voice_over(tmp_path_factory):
    """Two seconds of silence, and then the line."""
    studio = Studio(tmp_path_factory.mktemp("cache"), "espeak")
    clip = studio.request(plan_speech(TEXT).sentences[0][1], Voice(gender="woman")).result()
    studio.close()
    return np.concatenate([np.zeros(2 * SAMPLE_RATE, np.int16), clip.samples])


def world_with_clip(folder, name):
    world = hamlet_with(folder, story=STORY)
    (world / "clips").mkdir()
    return world, world / "clips" / name


@pytest.mark.parametrize("ending", ["wav", "ogg", "mp3", "flac"])
def test_a_recording_plays_with_lips_even_when_no_line_is_synthesised(tmp_path, voice_over, ending):
    world, file = world_with_clip(tmp_path, f"pie.{ending}")
    soundfile.write(file, voice_over, SAMPLE_RATE)
    with Headless(world, settings=SILENT) as game:
        Conversation(game.stage, "bob").open()
        closed = [game.tick() or game.mouth("bob")["phoneme_p_b_m"] > 0.9 for _ in range(200)]
        assert not any(closed[:100])
        assert any(closed[110:])
        assert (game.lines[-1].text, game.lines[-1].spoken) == (TEXT, None)


def test_an_unreadable_recording_is_subtitled_and_named(tmp_path):
    world, file = world_with_clip(tmp_path, "pie.wav")
    file.write_text("not sound")
    with Headless(world, settings=SILENT) as game:
        Conversation(game.stage, "bob").open()
        hush(game)
        assert texts(game, "dialogue") == [TEXT]
        assert any("pie.wav" in text for text in texts(game, "narrator"))


def test_an_unknown_clip_and_one_outside_the_world_are_refused(tmp_path):
    world, file = world_with_clip(tmp_path, "pies.wav")
    file.touch()
    with pytest.raises(WorldError, match="did you mean pies"):
        load_world(world)
    (tmp_path / "secret.wav").touch()
    (world / "clips" / "pie.wav").symlink_to(tmp_path / "secret.wav")
    with pytest.raises(WorldError, match="leads outside"):
        load_world(world)
