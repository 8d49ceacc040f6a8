"""Finds names that are the author's to choose, but that nearly mean something to the game."""

from collections.abc import Collection

from components.definitions.built_in_lines import RACE_LINES, VILLAGE_LINES
from components.definitions.spelling import fold, nearest
from components.definitions.voicelines import Voiceline
from components.definitions.world import World
from game.content.checker import Checker
from game.content.mistakes import Spot

DRAWN_WEATHER = ("clear", "cloudy", "rain", "storm", "fog", "snow")
LIKENESS = 0.8


def advise_on_names(checker: Checker, world: World) -> None:
    for kind in world.weather:
        if meant := _nearly(kind, DRAWN_WEATHER, world.weather):
            cause = "this weather is neither seen nor heard"
            checker.advise(Spot("world.toml", "weather").at(kind), cause, f"did you mean {meant}?")
    for id, spot, _, definition in checker.checked:
        unused = isinstance(definition, Voiceline) and ("voiceline", id) not in checker.scope.used
        if unused and (meant := _nearly(id, [*VILLAGE_LINES, *RACE_LINES], world.voicelines)):
            checker.advise(spot, "nothing asks for this voiceline", f"did you mean {meant}?")


def _nearly(name: str, known: Collection[str], taken: Collection[str]) -> str | None:
    free = [each for each in known if each not in taken]
    return None if fold(name) in known else nearest(name, free, LIKENESS)
