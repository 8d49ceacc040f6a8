"""Finds the player's entity."""

import esper

from components.people import Walker
from components.scene import Figure


def player_body() -> tuple[Figure, Walker]:
    return esper.get_components(Figure, Walker)[0][1]


def player_figure() -> Figure:
    return player_body()[0]
