import shutil

import pytest

from game.headless import Headless
from tests.story.crier import Crier
from tests.support import NOON, SILENT


@pytest.fixture(scope="session")
def warned_save(tmp_path_factory):
    """A game played until the sheep are found, with Bob still meaning to go."""
    home = tmp_path_factory.mktemp("warned")
    with Headless(home=home, now=NOON, settings=SILENT) as game:
        crier = Crier(game)
        crier.listen()
        crier.follow_journal(until="Talk to Bob before Thursday")
    return home


@pytest.fixture
def warned(warned_save, tmp_path):
    home = shutil.copytree(warned_save, tmp_path / "home")
    with Headless(home=home, now=NOON, settings=SILENT) as game:
        Crier(game).listen()
        yield game
