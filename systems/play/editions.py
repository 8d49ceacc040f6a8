"""Which reading stands behind an id, in the edition being played."""

from components.definitions.readings import Reading
from components.definitions.spelling import fold
from systems.speech.words import base_language
from systems.stage import Stage


def reading_of(stage: Stage, id: str) -> Reading:
    """The edition is the one that the world names, or else the one named for the language."""
    world, language = stage.world, stage.tr.language
    editions = {fold(name): edition for name, edition in world.editions.items()}
    names = [world.edition] if world.edition else [language, base_language(language)]
    swaps = next((editions[name].readings for name in map(fold, names) if name in editions), {})
    return world.readings[swaps.get(id, id)]
