"""The player's abilities, from the world's files and what has happened since."""

from components.definitions.world import World
from components.state import PlayerState
from systems.translation import Translator
from systems.world.wording import word

DEFAULT_STATS = {"health": 20, "might": 3, "intelligence": 3, "speed": 3, "luck": 3}


def stats_of(world: World, player: PlayerState) -> dict[str, int]:
    """Health is the most that the player can have. Of several weapons the best counts."""
    stats = DEFAULT_STATS | world.start.stats
    for name, gain in player.gains.items():
        stats[name] = max(0, stats.get(name, 0) + gain)
    stats["might"] += max((world.items[item].might for item in player.items), default=0)
    stats["health"] = max(1, stats["health"])
    return stats


def health_of(world: World, player: PlayerState) -> int:
    return max(0, stats_of(world, player)["health"] - player.wounds)


def stat_name(tr: Translator, name: str) -> str:
    usual = {
        "health": tr("Health"),
        "might": tr("Might"),
        "intelligence": tr("Intelligence"),
        "speed": tr("Speed"),
        "luck": tr("Luck"),
    }
    return usual.get(name) or word(tr, name.capitalize())
