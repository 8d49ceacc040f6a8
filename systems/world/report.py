"""An author's account of a stretch of time: what happened, and how things stand."""

from collections.abc import Iterator

import numpy as np

from components.chronicle import News
from components.definitions.people import REST, Shift
from components.events import (
    EventFired,
    NewsBroke,
    NoticeGiven,
    ShiftBegan,
    StoryEnded,
    WeatherChanged,
)
from systems.translation import Translator
from systems.world import wording
from systems.world.conditions import stage_of
from systems.world.gossip import Rows
from systems.world.simulation import Simulation
from systems.world.snapshot import record_of
from systems.world.tracing import link_of

MOST_NAMED = 8


class Report:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._world = simulation.village.world
        self._tr = Translator(self._world.language)
        self._happenings: list[str] = []
        self._locked_out: dict[int, str] = {}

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
            case ShiftBegan(rows, shift):
                self._note_absentees(rows, shift)
                return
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
            yield f"  {who.name}: {doing}, {record.gold} gold{self._locked_out.get(row, '')}"
        for name, crop in world.crops.items():
            yield f"  crop {name}: {stage_of(crop, state.plots[name])}"
        for name, wares in state.stock.items():
            yield f"  shop {name}: " + ", ".join(f"{n} {item}" for item, n in wares.items())
        for news in state.chronicle.news:
            knowers = state.people.alive[state.chronicle.source[news.slot].nonzero()].sum()
            yield f'  "{wording.news_text(self._tr, world, news)}": known to {knowers}'
            yield from self._tellings(news)
        if state.flags:
            yield "  flags: " + ", ".join(sorted(state.flags))

    def _note_absentees(self, rows: Rows, shift: Shift) -> None:
        people = self._simulation.state.people
        if shift.activity != REST and self._simulation.state.locked:
            for row in rows[(people.activity[rows] == 0) & people.alive[rows]].tolist():
                self._locked_out[row] = f"; was locked out of {shift.at or 'home'} (see `except`)"

    def _tellings(self, news: News) -> Iterator[str]:
        """Each version of a rumour, and who told it to whom."""
        village, state = self._simulation.village, self._simulation.state
        rows = (
            state.chronicle.source[news.slot].nonzero()[0]
            if news.kind == "rumour"
            else np.empty(0, int)
        )
        versions = state.chronicle.version[news.slot, rows]
        for version in np.unique(versions).tolist():
            knowers = rows[versions == version]
            links = (
                link_of(village, state, news, village.characters[row].id)
                for row in knowers[:MOST_NAMED]
            )
            names = [f"{one.who} from {one.teller}" if one.teller else one.who for one in links]
            more = ", …" if len(knowers) > MOST_NAMED else ""
            text = wording.news_text(self._tr, self._world, news, version)
            yield f'    "{text}": {", ".join(names)}{more}'

    def _now(self) -> str:
        return wording.dated(self._tr, self._simulation.state.minute)
