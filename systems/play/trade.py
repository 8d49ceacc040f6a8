"""Buying and selling. The keeper takes the money."""

from components.definitions.rules import Effect
from components.definitions.world import World
from systems.world.simulation import Simulation


def selling_price(world: World, item: str) -> int:
    return world.items[item].price // 2


def buy(simulation: Simulation, shop: str, item: str) -> bool:
    price, state = simulation.village.world.items[item].price, simulation.state
    possible = state.player.gold >= price and state.stock[shop].get(item, 0) > 0
    if possible:
        _exchange(simulation, shop, item, 1, price)
    return possible


def sell(simulation: Simulation, shop: str, item: str) -> None:
    if item in simulation.state.player.items:
        _exchange(simulation, shop, item, -1, -selling_price(simulation.village.world, item))


def _exchange(simulation: Simulation, shop: str, item: str, bought: int, paid: int) -> None:
    keeper = simulation.village.world.shops[shop].keeper
    deal = Effect(
        give=(item,) * max(0, bought),
        take=(item,) * max(0, -bought),
        gold=-paid,
        pay={keeper: paid} if keeper else {},
        stock={shop: {item: -bought}},
    )
    simulation.effects.apply([deal])
