"""Takes the README's pictures from the real game: python -m tests.screenshots"""

from pathlib import Path

import pygame

from game.headless import Headless
from systems.play.screens.journal import Chain
from systems.talk.conversation import Conversation
from systems.world.levels import travel
from systems.world.tracing import link_of
from tests.race_day import to_lineup
from tests.support import NOON, SILENT, cell_of, hush, pick, until

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
DAY = 24 * 60  # minutes
RACE_START = 14 * 60  # minutes into the day
RACE_SECONDS = 26
STEPS_INTO_INN = 7
OPEN_MOUTH = 0.6  # the weight of a blendshape


def title(game):
    game.tick()
    pick(game, "Built-in voices")
    game.wait(2)


def conversation(game):
    arrive(game, "square.well", hour=10)
    who = min(game.present, key=lambda one: (distance(game, one), one))
    x, y = map(round, cell_of(game, who))
    travel(game.stage, game.stage.simulation.village.atlas.number("square", (x - 1, y)))
    Conversation(game.stage, who).open()
    game.wait(1.5)
    until(game, lambda: game.subtitle and max(game.mouth(who).values()) > OPEN_MOUTH)


def race(game):
    arrive(game, "fairground.stand", hour=12)
    to_lineup(game)
    until(game, lambda: game.minute % DAY >= RACE_START)
    game.wait(RACE_SECONDS)
    until(game, lambda: game.subtitle)


def inn(game):
    arrive(game, "inn.door", hour=20.5)
    for _ in range(STEPS_INTO_INN):
        game.press("up")


def journal(game):
    """The longest chain of the story, followed to one link short of its source."""
    arrive(game, "square.well", hour=10)
    stage = game.stage
    name, rumour = max(stage.world.rumours.items(), key=lambda pair: len(pair[1].chain))
    news = stage.state.chronicle.about(name)[-1]
    who = rumour.chain[-1]
    while teller := link_of(stage.simulation.village, stage.state, news, who).teller:
        stage.simulation.effects.hear(news, who)
        who = teller
    hush(game)
    Chain(stage, news).open()
    game.tick()
    game.press("down")


def arrive(game, place, hour):
    game.skip((round(hour * 60) - game.minute) % DAY)
    game.enter(place)
    for _ in range(2):
        game.stage.screens.close_all()
        hush(game)
    until(game, lambda: not game.stage.speaker.toasts.showing)


def distance(game, who):
    return pygame.Vector2(cell_of(game, who)).distance_to(game.stage.state.player.cell)


def main():
    PICTURES.mkdir(exist_ok=True)
    for scene in (title, conversation, race, inn, journal):
        settings = SILENT | {"speak_subtitles": scene is conversation}
        with Headless(now=NOON, settings=settings, title=scene is title) as game:
            scene(game)
            path = PICTURES / f"{scene.__name__}.png"
            pygame.image.save(game.draw(), path)
            print(path)


if __name__ == "__main__":
    main()
