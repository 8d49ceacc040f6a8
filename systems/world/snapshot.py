"""The simulated world as plain data, to compare or to print."""

from typing import Any, NamedTuple

from components.chronicle import News
from systems.world.conditions import stage_of
from systems.world.simulation import Simulation
from systems.world.tracing import link_of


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
    village, state = simulation.village, simulation.state
    rows = state.chronicle.source[news.slot].nonzero()[0].tolist()
    links = (link_of(village, state, news, village.characters[row].id) for row in rows)
    known_by = {who: {"teller": teller, "version": version} for who, version, teller in links}
    return {
        "minute": news.minute,
        "kind": news.kind,
        "subject": news.subject,
        "place": news.place,
        "known_by": known_by,
    }
