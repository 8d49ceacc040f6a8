"""Saves without end, and prints the tick of each save once it is on the disk."""

import sys
from pathlib import Path

from game.content.loader import load_world
from systems.world.village import Village
from tests.game.saves.villages import NOW, opened


def main():
    world, saves = map(Path, sys.argv[1:])
    with opened(saves, Village(load_world(world))) as slot:
        simulation = slot.load().simulation
        while True:
            simulation.advance(1)
            slot.save(simulation, NOW)
            print(simulation.state.tick, flush=True)


if __name__ == "__main__":
    main()
