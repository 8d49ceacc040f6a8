import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import espeakng_loader
import pytest

from components.errors import HearsayError
from components.voice import Voice
from game.voices.engine import ESPEAK
from game.voices.studio import Studio
from game.voices.worker import PACKAGE_ROOT
from systems.ports import Urgency
from tests.game.voices.faults import faulty
from tests.game.voices.listening import say, sentence, shapes

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture
def open_studio(tmp_path):
    opened = []

    def make(**engines):
        opened.append(Studio(tmp_path, next(iter(engines)), engines))
        return opened[-1]

    yield make
    for studio in opened:
        studio.close()


def wait_until(condition):
    for _ in range(2000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize(
    ("fault", "cause"), [("hang", "no answer"), ("die", "died"), ("raise", "out of breath")]
)
def test_the_third_line_is_spoken_after_the_second_fails(open_studio, fault, cause):
    studio = open_studio(moody=faulty(deadline=1))
    futures = [studio.request(sentence(text), Voice()) for text in ("one", fault, "three")]
    assert [future.result(60) is not None for future in futures] == [True, False, True]
    (problem,) = studio.take_problems()
    assert cause in problem


def test_another_engine_takes_over_and_a_hopeless_one_is_left_alone(open_studio, tmp_path):
    studio = open_studio(moody=faulty(), espeak=ESPEAK)
    assert all(say(studio, "raise") for _ in range(5))
    assert len((tmp_path / "said").read_text().split()) == 3
    (problem,) = studio.take_problems()
    assert problem.endswith("The built-in voice speaks instead.")
    studio.choose("moody")
    say(studio, "again")
    assert "again" in (tmp_path / "said").read_text()


def test_with_no_engine_one_message_says_why(open_studio):
    studio = open_studio(first=faulty("missing"), second=faulty("missing"))
    studio.warm_up()
    assert [say(studio, "Hi") for _ in range(3)] == [None] * 3
    (problem,) = studio.take_problems()
    assert "a library is missing" in problem and "subtitles" in problem


def test_aiff_plays_and_an_empty_file_falls_back(open_studio):
    studio = open_studio(system=faulty("odd_files"), espeak=ESPEAK)
    assert "p" in shapes(say(studio, "Bob"))
    assert studio.take_problems() == []
    assert say(studio, "empty")
    assert "made no sound" in studio.take_problems()[0]


def test_urgent_work_comes_first_and_cancelled_work_never(open_studio, tmp_path):
    studio = open_studio(moody=faulty())
    under_way = studio.request(sentence("wait"), Voice())
    wait_until((tmp_path / "said").exists)
    last = studio.request(sentence("ahead"), Voice(), Urgency.AHEAD)
    studio.request(sentence("next"), Voice(), Urgency.NEXT)
    assert all(studio.request(sentence("skipped"), Voice()).cancel() for _ in range(20))
    studio.request(sentence("now"), Voice())
    assert under_way.cancel()
    (tmp_path / "go").touch()
    assert last.result(60)
    assert (tmp_path / "said").read_text().split() == ["wait", "now", "next", "ahead"]


@linux_only
def test_closing_ends_a_stuck_worker_and_answers_everyone(open_studio, tmp_path):
    studio = open_studio(moody=faulty(deadline=60), espeak=ESPEAK)
    futures = [studio.request(sentence(text), Voice()) for text in ("hang", "two")]
    wait_until((tmp_path / "said").exists)
    studio.close()
    assert [future.result(0) for future in futures] == [None, None]
    assert say(studio, "late") is None
    assert not is_running((tmp_path / "pid").read_text())
    assert studio.take_problems() == []


@linux_only
def test_a_stuck_worker_does_not_outlive_a_killed_game(tmp_path):
    script = (
        "import pathlib, sys\n"
        "from game.voices.studio import Studio\n"
        "from tests.game.voices import faults, listening\n"
        "studio = Studio(pathlib.Path(sys.argv[1]), 'a', {'a': faults.faulty(deadline=60)})\n"
        "listening.say(studio, 'hang')"
    )
    with subprocess.Popen([sys.executable, "-c", script, tmp_path], cwd=PACKAGE_ROOT) as game:
        wait_until((tmp_path / "said").exists)
        game.kill()
    wait_until(lambda: not is_running((tmp_path / "pid").read_text()))


def test_a_users_own_modules_do_not_reach_the_worker(open_studio, tmp_path, monkeypatch):
    for name in ("game.py", "numpy.py"):
        (tmp_path / name).write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert say(open_studio(espeak=ESPEAK), "Hi")


@pytest.mark.parametrize("engine", ["espeak", "system"])
def test_a_very_long_data_path(tmp_path, monkeypatch, engine):
    deep = tmp_path / ("é" * 100) / ("x" * 60)
    shutil.copytree(Path(espeakng_loader.__file__).parent, deep / "espeakng_loader")
    monkeypatch.setitem(os.environ, "PYTHONPATH", str(deep))
    studio = Studio(tmp_path, engine)
    clip, problems = say(studio, "Hi"), studio.take_problems()
    studio.close()
    assert clip and not problems


def test_the_game_loads_no_engine_and_starts_no_thread(tmp_path):
    script = (
        "import pathlib, sys, threading\n"
        "from game.voices.studio import Studio\n"
        "Studio(pathlib.Path())\n"
        "print(threading.active_count(), *{'scipy', 'pyttsx3', 'soundfile'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=PACKAGE_ROOT).strip() == b"1"


def test_an_unknown_engine_is_refused(tmp_path):
    with pytest.raises(HearsayError, match="auto, espeak, system"):
        Studio(tmp_path, "parrot")
