"""Finds conditions that wait for what never comes. Only what is certain is reported."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from components.definitions.nesting import Part
from components.definitions.people import REST
from components.definitions.rules import Effect, Guarded
from components.definitions.spelling import nearest, quoted
from components.definitions.story import Rumour
from game.content.checker import Checked, Checker
from game.content.needs import Kind, Need, needs_of, supplies_of

MAX_NEAR_MISSES = 100_000  # comparisons in all
NEVER: dict[Kind, tuple[str, str]] = {
    "flag": ("the flag {} is tested but never set", "set it in an effect, with do.set"),
    "item": ("the item {} is needed but never given or sold", "use do.give, a shop or start.items"),
    "ware": ("this shop never has {}", "add it to the shop's stock"),
    "rumour": ("the rumour {} is tested but never started", "start it with do.rumour"),
    "knowledge": ("nobody can ever know the rumour {}", "give it known_by or at, or use do.hear"),
    "activity": ("no shift has the activity {}", "give it to a shift, or remove it here"),
    "crop": ("no crop grows at {}", "add one under [crops], or name another place"),
}
FREELY_NAMED = ("flag", "activity", "crop")
CIRCLE = "{} never comes about, as all that would bring it waits in a circle"

Sources = dict[Need, list[set[Need]]]
"""For each way to come by something, all that it waits for."""


def check_plot(checker: Checker, given_flags: Collection[str]) -> None:
    """`given_flags` are set by a visit from the world around this one."""
    sources = _sources(checker)
    for need in [Need("activity", REST), *(Need("flag", flag) for flag in given_flags)]:
        sources[need] = [set()]
    tests = [
        (entry, part, key, need)
        for entry, part in checker.parts()
        for key, need in needs_of(part.definition)
        if not checker.is_in_doubt(need.name)
    ]
    reached = _reached(sources, {need for *_, need in tests if need in sources})
    budget = MAX_NEAR_MISSES
    for entry, part, key, need in tests:
        if need not in sources:
            budget -= len(sources)
            cause, remedy = _never(need, sources if budget > 0 else ())
            checker.report(entry.spot_of(part, key), cause, remedy)
        elif need not in reached:
            remedy = "loosen one of the conditions, or add another way to it"
            checker.report(entry.spot_of(part, key), CIRCLE.format(quoted(need.name)), remedy)


def _never(need: Need, supplied: Collection[Need]) -> tuple[str, str]:
    cause, remedy = NEVER[need.kind]
    names = [each.name for each in supplied if each.kind == need.kind]
    if need.kind in FREELY_NAMED and (meant := nearest(need.name, names)):
        remedy = f"did you mean {meant}?"
    return cause.format(quoted(need.name)), remedy


def _sources(checker: Checker) -> Sources:
    sources: Sources = {}
    for entry, part in checker.parts():
        for need in supplies_of(part.definition, entry.id):
            sources.setdefault(need, []).append(set(_awaited(part)))
    for entry in _self_starting(checker):
        sources[Need("rumour", entry.id)] = [set()]
    return sources


def _self_starting(checker: Checker) -> Iterator[Checked]:
    """The rumours that are there from the start, or that the player can make up."""
    effects = [
        part.definition for _, part in checker.parts() if isinstance(part.definition, Effect)
    ]
    started = {name for effect in effects for name in (*effect.rumour, *effect.cry)}
    for entry in checker.checked:
        rumour = entry.definition
        if isinstance(rumour, Rumour) and (rumour.invent or entry.id not in started):
            yield entry


def _awaited(part: Part) -> Iterator[Need]:
    """Needs that another choice could meet are left out: a bare plot, or one of many activities."""
    for outer in part.around:
        if isinstance(outer, Guarded) and outer.only_if:
            for _, need in needs_of(outer.only_if):
                if need.kind in ("flag", "item", "rumour", "knowledge"):
                    yield need
                if need.kind == "knowledge":
                    yield Need("rumour", need.name)


def _reached(sources: Sources, open_questions: set[Need]) -> set[Need]:
    """All else is taken as given, so that one mistake does not echo through the story."""
    waiting: dict[Need, list[tuple[Need, set[Need]]]] = defaultdict(list)
    ready = []
    for need, ways in sources.items():
        for awaited in (way & open_questions for way in ways):
            for each in awaited:
                waiting[each].append((need, awaited))
            if not awaited:
                ready.append(need)
    for met in ready:
        for need, awaited in waiting.pop(met, ()):
            awaited.remove(met)
            if not awaited:
                ready.append(need)
    return set(ready)
