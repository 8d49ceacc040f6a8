"""Tests conditions against the game state."""

from collections.abc import Callable
from typing import Any

from components.chronicle import UNAWARE
from components.definitions.rules import Condition, CropStage, Guarded
from components.definitions.story import Crop
from components.definitions.times import Hours
from components.state import GameState, Plot
from components.units import MINUTES_PER_DAY
from systems.world.calendar import day_fits, within
from systems.world.tracing import is_traced
from systems.world.village import Village


class Facts:
    """Answers questions about a state. Each `_is_KEY` tests the condition key of that name."""

    def __init__(self, village: Village, state: GameState, speaker: str | None = None) -> None:
        self._village = village
        self._state = state
        self._speaker = speaker

    def allow(self, guard: Guarded) -> bool:
        if guard.only_if is not None and not self.hold(guard.only_if):
            return False
        return guard.unless is None or not self.hold(guard.unless)

    def hold(self, condition: Condition) -> bool:
        return all(self.test(key, getattr(condition, key)) for key in condition.model_fields_set)

    def test(self, key: str, value: object) -> bool:
        answer: Callable[[Any], bool] = getattr(self, f"_is_{key}")
        return answer(value)

    def locked(self) -> frozenset[str]:
        things = self._village.world.things
        return frozenset(
            name
            for name, lock in self._village.locks.items()
            if self.allow(things[name]) and self.allow(lock)
        )

    def _is_any(self, conditions: tuple[Condition, ...]) -> bool:
        return any(map(self.hold, conditions))

    def _is_none(self, conditions: tuple[Condition, ...]) -> bool:
        return not self._is_any(conditions)

    def _is_flag(self, flags: tuple[str, ...]) -> bool:
        return self._state.flags.issuperset(flags)

    def _is_alive(self, characters: tuple[str, ...]) -> bool:
        people = self._state.people
        return all(people.alive[people.rows[who]] for who in characters)

    def _is_dead(self, characters: tuple[str, ...]) -> bool:
        return not any(self._is_alive((who,)) for who in characters)

    def _is_at(self, places: dict[str, str]) -> bool:
        people = self._state.people
        return self._is_alive(tuple(places)) and all(
            self._village.places[people.place[people.rows[who]]] == place
            for who, place in places.items()
        )

    def _is_time(self, hours: Hours) -> bool:
        return within(hours, self._state.minute)

    def _is_days(self, days: frozenset[int]) -> bool:
        return self._state.minute // MINUTES_PER_DAY % 7 in days

    def _is_dates(self, dates: frozenset[tuple[int, int]]) -> bool:
        day = self._state.minute // MINUTES_PER_DAY
        return day_fits(self._village.world.calendar, day, None, dates)

    def _is_weather(self, kinds: tuple[str, ...]) -> bool:
        return self._state.weather in kinds

    def _is_crop(self, stages: dict[str, str]) -> bool:
        crops = self._village.world.crops
        now = {crop.at: stage_of(crop, self._state.plots[name]) for name, crop in crops.items()}
        return all(now.get(place, "bare") == stage for place, stage in stages.items())

    def _is_stock(self, wares: dict[str, str]) -> bool:
        return all(self._state.stock[shop].get(item, 0) > 0 for shop, item in wares.items())

    def _is_known_to(self, rumours: dict[str, str]) -> bool:
        others = ((Facts(self._village, self._state, who), one) for who, one in rumours.items())
        return all(facts.test("knows", (rumour,)) for facts, rumour in others)

    def _is_happened(self, rumours: tuple[str, ...]) -> bool:
        return all(map(self._state.chronicle.about, rumours))

    def _is_has(self, items: tuple[str, ...]) -> bool:
        return all(self._state.player.items.get(item, 0) >= items.count(item) for item in items)

    def _is_gold(self, gold: int) -> bool:
        return self._state.player.gold >= gold

    def _is_heard(self, rumours: tuple[str, ...]) -> bool:
        chronicle, heard = self._state.chronicle, self._state.player.heard
        return all(any(news.serial in heard for news in chronicle.about(one)) for one in rumours)

    def _is_traced(self, rumours: tuple[str, ...]) -> bool:
        about = self._state.chronicle.about
        return all(any(is_traced(self._state, news) for news in about(one)) for one in rumours)

    def _is_knows(self, rumours: tuple[str, ...]) -> bool:
        if self._speaker is None:
            return False
        chronicle = self._state.chronicle
        sources = chronicle.source[:, self._state.people.rows[self._speaker]]
        return all(
            any(sources[news.slot] != UNAWARE for news in chronicle.about(one)) for one in rumours
        )

    def _is_job(self, jobs: tuple[str, ...]) -> bool:
        characters = self._village.world.characters
        return self._speaker is not None and characters[self._speaker].job in jobs

    def _is_gender(self, gender: str) -> bool:
        characters = self._village.world.characters
        return self._speaker is not None and characters[self._speaker].looks.gender == gender

    def _is_streak(self, wins: int) -> bool:
        return (
            self._speaker is not None and self._state.chronicle.wins_running(self._speaker) >= wins
        )

    def _is_activity(self, activities: tuple[str, ...]) -> bool:
        if self._speaker is None:
            return False
        people = self._state.people
        return self._village.activities[people.activity[people.rows[self._speaker]]] in activities


def stage_of(crop: Crop, plot: Plot) -> CropStage:
    if plot.neglected >= crop.fails_in:
        return "weeds"
    if plot.grown >= crop.grows_in:
        return "ripe"
    return "growing" if plot.grown else "bare"
