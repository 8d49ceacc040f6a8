"""Finds rules that can never apply, whatever happens."""

from collections.abc import Mapping

from components.definitions.level import Level
from components.definitions.rules import Condition, Guarded
from components.definitions.story import Thing
from game.content.checker import Checker

ALL_MUST_HOLD = ("flag", "alive", "dead", "happened", "heard", "traced", "knows")


def check_idle_rules(checker: Checker, levels: Mapping[str, Level]) -> None:
    places = {place.id: place for level in levels.values() for place in level.places}
    for entry, part in checker.parts():
        rule = part.definition
        if isinstance(rule, Guarded) and (cause := _contradiction(rule)):
            checker.report(entry.spot_of(part), cause, "change one of the conditions")
        if isinstance(rule, Thing) and rule.on_step and (place := places.get(rule.at)):
            walkable = levels[place.level].walkable
            if not any(walkable[y, x] for x, y in place.cells):
                cause = f"nobody can step into {place.id}"
                checker.report(entry.spot_of(part, "on_step"), cause, "give it a tile to walk on")


def _contradiction(rule: Guarded) -> str | None:
    wanted = rule.only_if
    if wanted and (both := sorted(set(wanted.alive) & set(wanted.dead))):
        return f"this never applies, as {both[0]} cannot be both alive and dead"
    if rule.unless and _implies(wanted or Condition(), rule.unless):
        return "this never applies, as unless holds whenever if does"
    return None


def _implies(one: Condition, other: Condition) -> bool:
    def covers(key: str) -> bool:
        ours, theirs = getattr(one, key), getattr(other, key)
        if key in ALL_MUST_HOLD:
            return set(ours) >= set(theirs)
        return key in one.model_fields_set and bool(ours == theirs)

    return all(map(covers, other.model_fields_set))
