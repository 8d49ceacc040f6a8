import re

from hypothesis import given
from hypothesis import strategies as st

from components.race import Pace
from game.headless import Headless
from systems.play.screens.race_card import RaceCard
from systems.race.live_race import live_race
from systems.race.stewards import finishing_times
from systems.race.timeline import run_race
from tests.race_day import WEEK, at_the_races, last_winner, to_lineup, watch
from tests.support import NOON, SILENT, hush, pick, texts, until


def test_a_race_is_the_same_watched_or_not_and_becomes_gossip():
    with at_the_races() as watcher, Headless(now=NOON, settings=SILENT) as absent:
        to_lineup(watcher)
        winner = watch(watcher)
        absent.skip(watcher.minute - absent.minute)
        assert absent.snapshot() == watcher.snapshot()
        assert last_winner(absent) == winner
        absent.skip(2 * 24 * 60)
        [race] = (news for news in absent.snapshot()["chronicle"] if news["kind"] == "race")
        assert any(link["teller"] for link in race["known_by"].values())


def test_a_reserve_runs_for_the_dead_and_a_runner_who_dies_does_not_win():
    with at_the_races() as game:
        game.stage.simulation.effects.kill("wren")
        to_lineup(game)
        live = live_race()
        assert ("wren" in live.runners, "bob" in live.runners) == (False, True)
        times = finishing_times(game.stage.world, game.stage.state, live.heat)
        first, second, *_ = sorted(times, key=times.get)
        game.wait(60)
        game.kill(first)
        assert watch(game) == second


def test_a_bet_pays_its_odds_even_in_the_players_absence():
    with at_the_races() as game:
        to_lineup(game)
        live = live_race()
        times = finishing_times(game.stage.world, game.stage.state, live.heat)
        winner = min(times, key=times.get)
        name, gold = game.stage.world.characters[winner].name, game.stage.state.player.gold
        RaceCard(game.stage, "saturday").open()
        pick(game, f"Bet 5 gold on {name}")
        game.enter("square.gate")
        game.skip(WEEK)
        hush(game)
        assert game.stage.state.player.gold == gold + 5 * live.odds[winner]
        assert f"Your bet on {name} pays {5 * (live.odds[winner] + 1)} gold." in texts(game)


def enter_the_race(game):
    game.skip(4 * 24 * 60)
    game.stage.screens.close_all()
    RaceCard(game.stage, "saturday").open()
    pick(game, "Run in the race")
    pick(game, "Wait for the race")
    game.wait(1)


def test_saving_the_sprint_for_the_bell_wins_and_sprinting_at_once_does_not():
    with at_the_races() as wise, at_the_races() as rash:
        enter_the_race(rash)
        rash.press("up")
        assert watch(rash) != "player"

        enter_the_race(wise)
        gold = wise.stage.state.player.gold
        until(wise, lambda: live_race().lap_of("player") == 3, seconds=100)
        wise.press("up")
        wise.press("status")
        assert re.match(r"Sprint, stamina \d\d%, Lap 3 of 3, .*Crier", texts(wise)[-1])
        assert watch(wise) == "player"
        assert wise.stage.state.player.gold == gold + 15


def test_a_race_in_progress_survives_a_reload(tmp_path):
    with at_the_races(home=tmp_path) as game:
        enter_the_race(game)
        game.press("down")
        game.wait(50)
        before = game.stage.scene.scoreboard
    with Headless(home=tmp_path, now=NOON, settings=SILENT) as game:
        assert game.stage.scene.scoreboard == before
        assert live_race().heat.player.pace is Pace.JOG


@given(st.integers(0, 2**32), st.integers(2, 12))
def test_everyone_finishes_in_time_and_never_goes_backwards(seed, size):
    for run in run_race(seed, 0, tuple(map(str, range(size)))).values():
        progress = [moment.progress for moment in run.moments]
        assert 50 < run.finish < 70
        assert progress == sorted(progress)
        assert all(0 <= moment.stamina <= 1 for moment in run.moments)
