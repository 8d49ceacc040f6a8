"""Makes exits work both ways."""

from collections import defaultdict
from dataclasses import replace

from components.definitions.level import Level, Place
from game.content.checker import Checker
from game.content.maps import Draft


def link_levels(checker: Checker, drafts: dict[str, Draft]) -> dict[str, Level]:
    ways_back: dict[str, list[str]] = defaultdict(list)
    for draft in drafts.values():
        for place in draft.level.places:
            if place.exit == place.id:
                checker.report(draft.spot(place), "this exit leads to itself", "name another place")
            elif place.exit and place.id not in draft.one_way:
                ways_back[place.exit].append(place.id)

    def linked(place: Place) -> Place:
        ways = ways_back[place.id]
        if place.exit or not ways:
            return place
        if len(ways) > 1:
            checker.report(
                drafts[place.level].spot(place),
                f"both {ways[0]} and {ways[1]} lead to {place.id}, so the way back is unclear",
                "give it an exit of its own, or add one_way = true to all but one of them",
            )
        return replace(place, exit=ways[0])

    return {
        id: replace(draft.level, places=tuple(map(linked, draft.level.places)))
        for id, draft in drafts.items()
    }
