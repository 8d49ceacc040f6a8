"""Races on the demo's track."""

from contextlib import contextmanager

from game.folders import DEMO
from game.headless import Headless
from systems.race.live_race import live_race
from tests.support import NOON, SILENT, until

LINEUP = (5 * 24 + 13) * 60 + 24
WEEK = 7 * 24 * 60


@contextmanager
def at_the_races(world=DEMO, settings=SILENT, **options):
    with Headless(world, now=NOON, settings=settings, **options) as game:
        game.enter("fairground.lane")
        yield game


def to_lineup(game, early=0):
    game.skip((LINEUP - early - game.minute) % WEEK)
    game.stage.screens.close_all()


def watch(game, each_frame=lambda live: None):
    """To the result. Returns the winner."""
    game.tick()
    live = live_race()
    until(game, lambda: live_race() is not live or each_frame(live), seconds=200)
    return last_winner(game)


def last_winner(game):
    races = [news for news in game.stage.state.chronicle.news if news.kind == "race"]
    return races[-1].subject
