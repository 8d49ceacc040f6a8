from typing import get_args

from components.settings import EngineName
from game.content.people import VoiceTable
from game.voices.engine import ENGINES
from game.voices.names import AUTO, ENGINE_NAMES


def test_every_engine_can_be_chosen_by_a_player_and_by_an_author():
    assert tuple(ENGINES) == ENGINE_NAMES
    assert get_args(EngineName) == (AUTO, *ENGINE_NAMES)
    assert set(ENGINE_NAMES) <= set(VoiceTable.model_fields)
