"""What the village does by itself: wages, crops, shops, weather and events."""

from collections import defaultdict
from random import Random

import numpy as np

from components.definitions.people import REST, Shift
from components.definitions.story import Crop, Event
from components.events import EventFired
from components.state import GameState, Plot
from components.units import MINUTES_PER_DAY
from systems.event_queue import Post
from systems.world.calendar import is_due
from systems.world.chronicler import Chronicler
from systems.world.conditions import Facts, stage_of
from systems.world.effects import Effects
from systems.world.roster import Roster
from systems.world.village import Village


class Automation:
    def __init__(
        self,
        village: Village,
        state: GameState,
        roster: Roster,
        effects: Effects,
        chronicler: Chronicler,
        post: Post,
    ) -> None:
        self._village = village
        self._world = village.world
        self._state = state
        self._roster = roster
        self._effects = effects
        self._chronicler = chronicler
        self._post = post
        self._facts = Facts(village, state)
        self._events_at: dict[int | None, list[str]] = defaultdict(list)
        for name, event in self._world.events.items():
            self._events_at[event.when.time % MINUTES_PER_DAY if event.when else None].append(name)

    def pay_wages(self, time: int) -> None:
        people = self._state.people
        worked: dict[int, Shift] = {}
        for routine in self._village.changing.get(time, ()):
            shift = self._roster.shift_of(routine)
            if shift is None or shift.end % MINUTES_PER_DAY != time:
                continue
            workers = self._roster.legs[routine].workers
            workers = workers[people.alive.take(workers)]
            people.gold[workers] += shift.pay
            if shift.do and len(workers):
                worked[id(shift)] = shift
        for shift in worked.values():
            self._effects.apply(shift.do)

    def tend_crops(self) -> None:
        people = self._state.people
        for name, crop in self._world.crops.items():
            plot = self._state.plots[name]
            if not plot.tended_today:
                there = (people.place == self._village.place_numbers[crop.at]).nonzero()[0]
                busy = np.unique(people.activity[there][people.alive[there]]).tolist()
                doing = {self._village.activities[activity] for activity in busy} - {REST}
                plot.tended_today = bool(doing.intersection(crop.work) if crop.work else doing)

    def turn_the_day(self) -> None:
        for name, crop in self._world.crops.items():
            self._grow(name, crop, self._state.plots[name])
        self._trade()
        kinds = self._world.weather
        [weather] = self._chance("weather").choices(list(kinds), list(kinds.values()))
        self._effects.set_weather(weather)

    def fire_events(self, time: int | None) -> bool:
        """Fire those set for a time of day, or with None those that only wait on conditions."""
        fired = False
        for name in self._events_at.get(time, ()):
            event = self._world.events[name]
            if name not in self._state.fired and self._is_ready(name, event):
                if event.once or not event.when:
                    self._state.fired.add(name)
                self._post(EventFired(name))
                self._effects.apply(event.do)
                fired = True
        return fired

    def _is_ready(self, name: str, event: Event) -> bool:
        if event.when and not is_due(self._world.calendar, event.when, self._state.minute):
            return False
        if not self._facts.allow(event):
            return False
        return event.chance == 1 or self._chance(f"event {name}").random() < event.chance

    def _chance(self, purpose: str) -> Random:
        """The same for a whole day, however the day is cut up and however often it is asked."""
        return Random(f"{self._world.seed} {self._state.minute // MINUTES_PER_DAY} {purpose}")

    def _grow(self, name: str, crop: Crop, plot: Plot) -> None:
        if not plot.tended_today:
            plot.neglected += 1
            if plot.neglected == crop.fails_in:
                plot.grown = 0
                self._chronicler.record("failed_crop", name, crop.at)
            return
        stage = stage_of(crop, plot)
        plot.grown = 0 if stage in ("ripe", "weeds") else plot.grown + 1
        plot.neglected, plot.tended_today = 0, False
        if stage == "ripe":
            for shop, wares in crop.harvest.items():
                for item, count in wares.items():
                    self._effects.add_stock(shop, item, count)
            self._chronicler.record("harvest", name, crop.at)

    def _trade(self) -> None:
        for name, shop in self._world.shops.items():
            if shop.keeper and not self._facts.test("alive", (shop.keeper,)):
                continue
            for item, count in shop.sells.items():
                self._effects.add_stock(name, item, -count)
            for item, count in shop.restock.items():
                room = shop.stock.get(item, count) - self._state.stock[name].get(item, 0)
                self._effects.add_stock(name, item, max(0, min(count, room)))
