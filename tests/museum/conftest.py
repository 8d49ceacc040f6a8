import pytest

from game.headless import Headless
from tests.museum.visitor import MUSEUM
from tests.support import NOON, SILENT


@pytest.fixture
def game():
    with Headless(MUSEUM, now=NOON, settings=SILENT) as game:
        game.tick()
        yield game
