import pytest

from tests.game.saves.villages import village_in


@pytest.fixture(scope="session")
def village(tmp_path_factory):
    return village_in(tmp_path_factory.mktemp("world"))
