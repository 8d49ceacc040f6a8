import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from components.errors import HearsayError
from tests.game.saves.villages import NOW, everything, opened, played, village_in

KILLS = int(os.environ.get("HEARSAY_KILLS", "3"))
LONGEST_LIFE_SECONDS = 0.03
ROOT = Path(__file__).parents[3]


def test_a_killed_process_loses_no_finished_save(tmp_path):
    village, saves = village_in(tmp_path), tmp_path / "saves"
    reference = played(village)
    with opened(saves, village) as slot:
        slot.save(reference, NOW)
    command = [sys.executable, "-m", "tests.game.saves.saver", tmp_path / "hamlet", saves]
    chance, cut_short = Random(1), 0
    for _ in range(KILLS):
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as saver:
            try:
                first = saver.stdout.readline()
                with pytest.raises(HearsayError, match="another copy"):
                    opened(saves, village)
                time.sleep(chance.uniform(0, LONGEST_LIFE_SECONDS))
            finally:
                saver.kill()
            finished = int((first + saver.stdout.read()).split()[-1])
        with opened(saves, village) as slot:
            loaded = slot.load()
        assert loaded.simulation.state.tick in (finished, finished + 1)
        reference.advance(loaded.simulation.state.tick - reference.state.tick)
        assert everything(loaded.simulation) == everything(reference)
        cut_short += bool(loaded.notices)
    assert not list(saves.rglob("damaged-*"))
    print(f"{cut_short} of {KILLS} kills left an unfinished file")
