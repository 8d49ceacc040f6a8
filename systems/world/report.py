"""An author's account of a stretch of time: what happened, and how things stand."""

from collections.abc import Iterator

from components.events import (
    EventFired,
    NewsBroke,
    NoticeGiven,
    StoryEnded,
    WeatherChanged,
)
from systems.translation import Translator
from systems.world import wording
from systems.world.conditions import stage_of
from systems.world.simulation import Simulation
from systems.world.snapshot import record_of


class Report:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._world = simulation.village.world
        self._tr = Translator(self._world.language)
        self._happenings: list[str] = []

    def note(self, event: object) -> None:
        match event:
            case EventFired(name):
                text = f"event: {name}"
            case NewsBroke(news):
                text = f"news: {wording.news_text(self._tr, self._world, news)}"
            case WeatherChanged(weather):
                text = f"weather: {weather}"
            case NoticeGiven(notice):
                text = f"notice: {notice}"
            case StoryEnded(ending):
                text = f"ending: {ending}"
            case _:
                return
        self._happenings.append(f"{self._now()}  {text}")

    def lines(self) -> Iterator[str]:
        world, state = self._world, self._simulation.state
        yield from self._happenings
        yield f"\n{world.title}, {self._now()}, {state.weather}"
        for row, who in enumerate(world.characters.values()):
            record = record_of(self._simulation, row)
            doing = f"{record.activity} at {record.place}" if record.alive else "dead"
            yield f"  {who.name}: {doing}, {record.gold} gold"
        for name, crop in world.crops.items():
            yield f"  crop {name}: {stage_of(crop, state.plots[name])}"
        for name, wares in state.stock.items():
            yield f"  shop {name}: " + ", ".join(f"{n} {item}" for item, n in wares.items())
        for news in state.chronicle.news:
            knowers = state.people.alive[state.chronicle.source[news.slot].nonzero()].sum()
            yield f'  "{wording.news_text(self._tr, world, news)}": known to {knowers}'
        if state.flags:
            yield "  flags: " + ", ".join(sorted(state.flags))

    def _now(self) -> str:
        return wording.dated(self._tr, self._simulation.state.minute)
