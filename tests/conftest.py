import os
from contextlib import ExitStack
from itertools import count

import pytest
from hypothesis import settings

from game.headless import Headless
from tests.support import NOON, SILENT, hamlet_with

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("quick")


@pytest.fixture
def play(tmp_path):
    """Opens the hamlet with additions to its files. Voices are off unless `voiced`."""
    with ExitStack() as stack:
        copies = count()

        def open_game(*, voiced=False, settings=None, **additions):
            world = hamlet_with(tmp_path / f"world{next(copies)}", **additions)
            chosen = ({} if voiced else SILENT) | (settings or {})
            return stack.enter_context(Headless(world, now=NOON, settings=chosen))

        yield open_game
