"""Says which key of a condition decides it, and what the value is instead."""

from collections.abc import Iterable, Iterator
from typing import Any

from components.definitions.rules import Condition, Guarded
from components.units import MINUTES_PER_DAY
from systems.inspector.times import dates_text, day_text, days_text, span_text
from systems.world.calendar import clock_text, date_of
from systems.world.conditions import stage_of
from systems.world.simulation import Simulation
from systems.world.snapshot import record_of

STATES = {
    "flag": ("not set", "set"),
    "alive": ("dead", "alive"),
    "dead": ("alive", "dead"),
    "happened": ("has not started", "has started"),
    "heard": ("not heard", "heard"),
    "traced": ("not traced", "traced"),
    "knows": ("not known", "known"),
    "known_to": ("not known", "known"),
}
"""For the keys that are only false or true."""
ALTERNATIVES = ("weather", "job", "activity")
"""One member of these lists is enough, so the list holds or fails as a whole."""


class Reasons:
    """`Facts` gives every verdict, so a reason cannot disagree with the game."""

    def __init__(self, simulation: Simulation, speaker: str | None = None) -> None:
        self._simulation = simulation
        self._state = simulation.state
        self._world = simulation.village.world
        self._speaker = speaker
        self._facts = simulation.facts(speaker)

    def against(self, guard: Guarded) -> tuple[str, ...]:
        """Why it does not apply. Empty if it does."""
        return self._explain(guard, applies=False)

    def in_favour(self, guard: Guarded) -> tuple[str, ...]:
        return self._explain(guard, applies=True)

    def _explain(self, guard: Guarded, *, applies: bool) -> tuple[str, ...]:
        parts = (("if", guard.only_if, applies), ("unless", guard.unless, not applies))
        return tuple(
            reason
            for path, condition, verdict in parts
            if condition is not None and self._facts.hold(condition) == verdict
            for reason in self._deciding(path, condition)
        )

    def _deciding(self, path: str, condition: Condition) -> Iterator[str]:
        """The keys that fail or, if the condition holds, all of them."""
        holds = self._facts.hold(condition)
        if not condition.model_fields_set:
            yield f"{path}: empty, so it always holds"
        for key, value in condition:
            if key not in condition.model_fields_set or self._facts.test(key, value) != holds:
                continue
            if not value and isinstance(value, tuple | dict):
                yield f"{path}.{key}: empty"
            elif key in ("any", "none"):
                yield from self._deciding_members(f"{path}.{key}", value)
            else:
                for part in _parts(key, value):
                    if self._facts.test(key, part) == holds:
                        actual = STATES[key][holds] if key in STATES else self._actual(key, part)
                        yield f"{path}.{key} {_written(key, part)}: {actual}"

    def _deciding_members(self, path: str, members: tuple[Condition, ...]) -> Iterator[str]:
        one_holds = self._facts.test("any", members)
        for number, member in enumerate(members, 1):
            if self._facts.hold(member) == one_holds:
                yield from self._deciding(f"{path}[{number}]", member)

    def _actual(self, key: str, part: Any) -> str:
        state, day = self._state, self._state.minute // MINUTES_PER_DAY
        match key:
            case "at":
                record = record_of(self._simulation, state.people.rows[next(iter(part))])
                return f"at {record.place}" if record.alive else "dead"
            case "time":
                return f"it is {clock_text(state.minute)}"
            case "days":
                return f"it is {day_text(day)}"
            case "dates":
                today = date_of(self._world.calendar, day)
                return f"it is {dates_text([(today.month, today.day)])}"
            case "weather":
                return f"it is {state.weather}"
            case "crop":
                crops = self._world.crops.items()
                now = {crop.at: stage_of(crop, state.plots[name]) for name, crop in crops}
                return f"it is {now.get(next(iter(part)), 'bare')}"
            case "stock":
                [(shop, item)] = part.items()
                return f"{state.stock[shop].get(item, 0)} in stock"
            case "has":
                count = state.player.items.get(part[0], 0)
                return f"{count} held" if len(part) > 1 else "held" if count else "not held"
            case "gold":
                return f"the player has {state.player.gold}"
        return self._of_speaker(key, self._speaker) if self._speaker else "nobody speaks"

    def _of_speaker(self, key: str, speaker: str) -> str:
        who = self._world.characters[speaker]
        actual = {
            "job": who.job or "none",
            "gender": who.looks.gender,
            "activity": record_of(self._simulation, self._state.people.rows[speaker]).activity,
            "streak": self._state.chronicle.wins_running(speaker),
        }
        return f"it is {actual[key]}"


def _parts(key: str, value: object) -> Iterable[object]:
    """The pieces of a value that hold or fail by themselves."""
    if isinstance(value, dict):
        return ({name: wanted} for name, wanted in value.items())
    if type(value) is tuple and key not in ALTERNATIVES:
        return ((name,) * value.count(name) for name in dict.fromkeys(value))
    return (value,)


def _written(key: str, part: Any) -> str:
    match key:
        case "time":
            return span_text(*part)
        case "days":
            return days_text(part)
        case "dates":
            return dates_text(part)
    if isinstance(part, dict):
        return ", ".join(f"{name} = {wanted}" for name, wanted in part.items())
    return ", ".join(part) if isinstance(part, tuple) else str(part)
