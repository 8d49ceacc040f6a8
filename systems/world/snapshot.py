"""The simulated world as plain data, to compare or to print."""

from typing import Any, NamedTuple

from components.chronicle import TOLD_BY_PLAYER, TOLD_BY_ROW, News
from systems.world.conditions import stage_of
from systems.world.simulation import Simulation


class Record(NamedTuple):
    alive: bool
    activity: str
    place: str
    """Where they are, or are heading."""
    gold: int


def record_of(simulation: Simulation, row: int) -> Record:
    village, people = simulation.village, simulation.state.people
    alive = bool(people.alive[row])
    return Record(
        alive,
        village.activities[people.activity[row] if alive else 0],
        village.places[people.place[row]] if alive else village.characters[row].home,
        int(people.gold[row]),
    )


def teller_of(simulation: Simulation, news: News, row: int) -> str | None:
    """Who told a character: an id, "player", or None for a witness."""
    source = int(simulation.state.chronicle.source[news.slot, row])
    if source >= TOLD_BY_ROW:
        return simulation.village.characters[source - TOLD_BY_ROW].id
    return "player" if source == TOLD_BY_PLAYER else None


def snapshot(simulation: Simulation) -> dict[str, Any]:
    state, crops = simulation.state, simulation.village.world.crops
    return {
        "minute": state.minute,
        "weather": state.weather,
        "flags": sorted(state.flags),
        "fired": sorted(state.fired),
        "characters": {
            who: record_of(simulation, row)._asdict() for who, row in state.people.rows.items()
        },
        "crops": {
            name: {"stage": stage_of(crops[name], plot), "grown": plot.grown}
            for name, plot in state.plots.items()
        },
        "stock": {shop: dict(wares) for shop, wares in state.stock.items()},
        "chronicle": [_news(simulation, news) for news in state.chronicle.news],
    }


def _news(simulation: Simulation, news: News) -> dict[str, Any]:
    chronicle = simulation.state.chronicle
    known_by = {
        simulation.village.characters[row].id: {
            "teller": teller_of(simulation, news, row),
            "version": int(chronicle.version[news.slot, row]),
        }
        for row in chronicle.source[news.slot].nonzero()[0].tolist()
    }
    return {
        "minute": news.minute,
        "kind": news.kind,
        "subject": news.subject,
        "place": news.place,
        "known_by": known_by,
    }
