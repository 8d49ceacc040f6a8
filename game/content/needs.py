"""What conditions wait for, and what supplies it."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from components.definitions.base import Definition
from components.definitions.people import Shift
from components.definitions.races import Race
from components.definitions.readings import CodeLock
from components.definitions.rules import Condition, Effect
from components.definitions.story import Crop, Rumour, Shop
from components.definitions.world import Start, Visit
from systems.race.fixtures import ACTIVITY as RACING

Kind = Literal["flag", "item", "ware", "rumour", "knowledge", "activity", "crop"]


class Need(NamedTuple):
    kind: Kind
    name: str
    shop: str = ""


KINDS: dict[str, Kind] = {
    "flag": "flag",
    "has": "item",
    "happened": "rumour",
    "heard": "knowledge",
    "traced": "knowledge",
    "knows": "knowledge",
    "activity": "activity",
    "crop": "crop",
}


def needs_of(part: Definition) -> Iterator[tuple[str, Need]]:
    """Each with the key that names it."""
    if isinstance(part, Condition):
        for key, kind in KINDS.items():
            yield from ((key, Need(kind, name)) for name in getattr(part, key))
        yield from (("known_to", Need("knowledge", name)) for name in part.known_to.values())
        yield from (("stock", Need("ware", item, shop)) for shop, item in part.stock.items())
    elif isinstance(part, Crop):
        yield from (("work", Need("activity", name)) for name in part.work)
    elif isinstance(part, CodeLock) and part.item:
        yield "item", Need("item", part.item)


def supplies_of(part: Definition, id: str) -> Iterator[Need]:
    """`id` is that of the entry in which it stands."""
    match part:
        case Effect():
            yield from (Need("flag", name) for name in part.set)
            yield from (Need("item", name) for name in part.give)
            yield from _wares(part.stock)
            yield from (Need("rumour", name) for name in (*part.rumour, *part.hear, *part.cry))
            yield from (Need("knowledge", name) for name in (*part.hear, *part.cry))
        case Start():
            yield from (Need("item", name) for name in part.items)
        case Visit() if not part.world:
            yield from (Need("flag", name) for name in part.flags)
            yield from (Need("item", name) for name in part.items)
        case Shop():
            yield from _wares({id: part.stock})
            yield from _wares({id: part.restock})
        case Crop():
            yield Need("crop", part.at)
            yield from _wares(part.harvest)
        case Rumour() if part.at or part.known_by or part.chain or part.invent:
            yield Need("knowledge", id)
        case Shift():
            yield Need("activity", part.activity)
        case Race():
            yield Need("activity", RACING)


def _wares(shops: Mapping[str, Mapping[str, int]]) -> Iterator[Need]:
    for shop, wares in shops.items():
        for item in (item for item, count in wares.items() if count > 0):
            yield Need("item", item)
            yield Need("ware", item, shop)
