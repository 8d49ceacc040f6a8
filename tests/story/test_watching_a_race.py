import pytest

from components.guide import Target
from game.headless import Headless
from systems.play.status import status_of
from systems.race.live_race import live_race
from systems.wayfinding.guiding import set_off
from tests.race_day import at_the_races, last_winner, to_lineup
from tests.support import NOON, SILENT, hush, pick, texts, until


@pytest.fixture
def watching():
    with Headless(now=NOON, settings=SILENT, title=True) as game:
        game.tick()
        pick(game, "Built-in voices")
        pick(game, "Watch a race")
        yield game


def test_the_talk_key_skips_the_commentator_and_starts_no_conversation(watching):
    until(watching, lambda: watching.subtitle)
    watching.press("interact")
    assert watching.stage.running
    assert next(line.cut for line in watching.lines if line.channel == "commentary")


def test_it_is_not_the_storys_race_and_offers_the_next(watching):
    watching.skip(120)
    until(watching, lambda: watching.stage.screens.top and watching.stage.screens.top.page.controls)
    assert "choose Leave" in texts(watching, "dialogue")[-1]
    winner = last_winner(watching)
    pick(watching, "Watch next week's.")
    until(watching, live_race)
    with at_the_races() as story:
        to_lineup(story)
        story.skip(130)
        assert last_winner(story) != winner


def test_a_race_days_away_is_not_waited_for_by_the_first_key():
    with at_the_races() as game:
        hush(game)
        game.stage.simulation.effects.apply(game.stage.world.things["bookmaker"].do)
        game.tick()
        wait = game.stage.screens.top.page.controls[-2]
        assert (wait.label, wait.value) == ("Wait for the race", "5 days, 6 hours")


def test_a_runner_is_out_of_reach_of_the_stall_and_walks_on_after_the_result():
    with at_the_races() as game:
        stage = game.stage
        stage.state.player.entered.add("saturday")
        set_off(stage, Target("thing", "bookmaker", "the stall"), beacon=False)
        until(game, lambda: stage.guide.arrived)
        to_lineup(game)
        game.wait(2)
        assert (status_of(stage).prompt, stage.guide.target) == ("", None)
        until(game, lambda: live_race().heat.player.finish, seconds=120)
        game.tick()
        assert stage.scene.scoreboard.gauge is None
        set_off(stage, Target("thing", "lectern", "the lectern"), beacon=False)
        until(game, lambda: "You have reached the lectern." in texts(game))
        assert live_race() is None
