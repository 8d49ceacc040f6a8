import os
from collections import Counter
from itertools import pairwise

import pytest

from components.definitions.voicelines import Slot
from components.race import Stride
from systems.race.live_race import live_race
from systems.race.race_words import ordinal
from systems.race.stewards import finishing_times
from systems.race.timeline import run_race
from tests.race_day import at_the_races, to_lineup, watch
from tests.support import SILENT, pick, texts

RACES = int(os.environ.get("HEARSAY_RACES", "5"))
LEADS = {"early_leader", "lead_change", "lap", "final_lap", "pulling_away", "home_straight"}
WINS = {"winner", "photo_finish"}


def falsehoods(stage, call):
    """Holds what is said against the scoreboard, apart from the caller's own tests."""
    parts = stage.world.voicelines[call.name].variants[call.variant].parts
    said = {
        p.name: piece.text for p, piece in zip(parts, call.pieces, strict=True) if type(p) is Slot
    }
    rows, live = stage.scene.scoreboard.rows, live_race()
    subject = said.get("name") or said.get("leader") or said.get("winner")
    claims = []
    if subject and call.name in LEADS | WINS | {"neck_and_neck"}:
        claims.append(rows[0] == subject)
    if subject and "position" in said:
        claims.append(ordinal(stage.tr, rows.index(subject) + 1) == said["position"])
    if subject and "trailer" in said:
        claims.append(rows.index(subject) < rows.index(said["trailer"]))
    if "second" in said:
        claims.append(rows[1] == said["second"])
    if call.name in ("last_place", "last_home"):
        claims.append(rows[-1] == subject)
    if call.name in LEADS | WINS:
        claims.append(bool(live.results()) == (call.name in WINS))
    if call.name == "final_lap":
        claims.append(stage.scene.scoreboard.title == "Lap 3 of 3")
    return [] if all(claims) else [(call.text, rows)]


def hold_to_the_board(game):
    """Watches a race. Returns the lines, and those that were false in any frame of theirs."""
    said, false = [], {}

    def listen(stage, call, utterance):
        said.append((call, utterance))

    def check(live):
        for call, utterance in said[-1:]:
            if not utterance.over:
                false.update(falsehoods(game.stage, call))

    game.stage.commentator.outputs.append(listen)
    watch(game, check)
    game.stage.commentator.outputs.remove(listen)
    return [call for call, _ in said], list(false.items())


def test_no_line_is_false_no_variant_repeats_and_the_winner_is_called_at_once():
    calls, false, delays = [], [], []

    def listen(stage, call, utterance):
        if live := live_race():
            calls.append(call)
            false.extend(falsehoods(stage, call))
            if call.name in WINS:
                times = finishing_times(stage.world, stage.state, live.heat)
                delays.append(live.seconds - min(times.values()))

    with at_the_races() as game:
        game.stage.commentator.outputs.append(listen)
        for _ in range(RACES):
            to_lineup(game)
            false += hold_to_the_board(game)[1]
        world = game.stage.world
    assert false == []
    assert len(delays) == RACES
    assert all(0 <= delay < 1 for delay in delays)
    kinds = Counter(call.name for call in calls)
    assert len(kinds) >= 20
    for name in (name for name in kinds if len(world.voicelines[name].variants) > 1):
        variants = [call.variant for call in calls if call.name == name]
        assert all(a != b for a, b in pairwise(variants))


@pytest.mark.parametrize(
    "settings", [SILENT | {"reading_speed": 8}, {"speak_menus": False, "rate": 0.7}]
)
def test_lines_stay_true_for_a_slow_reader_or_voice_and_a_player_who_runs(settings):
    with at_the_races(settings=settings) as game:
        to_lineup(game)
        live_race().heat.player = Stride()
        calls, false = hold_to_the_board(game)
    assert false == []
    assert len([call for call in calls if call.name in LEADS | {"player_position"}]) >= 3


@pytest.fixture(scope="module")
def watched():
    """One race, frame by frame."""
    frames = []
    with at_the_races() as game:
        to_lineup(game)

        def note(live):
            direction, scene = live.direction, game.stage.scene
            frames.append(
                (live.seconds, direction.camera, direction.replay, direction.cheer, scene.camera)
            )

        runners = live_race().runners
        yield game, runners, watch(game, note), frames


def test_introductions_take_the_camera_from_runner_to_runner(watched):
    _, runners, _, frames = watched
    shots = {who: camera for seconds, who, _, _, camera in frames if seconds < 0 and who}
    assert list(shots) == runners
    assert len(set(shots.values())) == len(runners) == 6


def test_the_finish_raises_the_crowd_and_is_replayed_slowly(watched):
    _, _, winner, frames = watched
    replay = [frame for frame in frames if frame[2] is not None]
    assert {(who, cheer) for _, who, _, cheer, _ in replay} == {(winner, 1)}
    assert (replay[60][2] - replay[0][2]) == pytest.approx(0.35)
    assert frames[-1][1:4] == (None, None, 0)


def test_the_first_race_that_anyone_sees_changes_hands(watched):
    game, runners, _, _ = watched
    runs = run_race(game.stage.world.seed, game.stage.state.player.logged_race, tuple(runners))
    leaders = [max(runs, key=lambda who: runs[who].moments[at].progress) for at in range(40, 220)]
    assert sum(one != other for one, other in pairwise(leaders)) >= 3


def test_the_journal_keeps_the_call(watched):
    game = watched[0]
    called = game.stage.state.player.race_log
    game.press("journal")
    pick(game, "Race log")
    assert [control.label for control in game.stage.screens.top.page.controls][:-1] == called
    assert len(called) > 20
    assert set(called) <= set(texts(game, "commentary"))


def test_a_winning_run_is_drawn_from_the_chronicle():
    with at_the_races() as game:
        to_lineup(game)
        live = live_race()
        times = finishing_times(game.stage.world, game.stage.state, live.heat)
        winner = min(times, key=times.get)
        for who in ("bob", winner, winner):
            game.stage.simulation.chronicler.record("race", who, None)
        watch(game)
        their = "her" if game.stage.world.characters[winner].looks.gender == "woman" else "his"
        assert f"That is {their} third win running!" in texts(game)


def test_the_commentator_can_be_switched_off():
    with at_the_races(settings=SILENT | {"commentary": False}) as game:
        to_lineup(game)
        game.wait(45)
        assert texts(game, "commentary") == []


def test_an_untranslated_call_stays_in_one_language():
    calls = []
    with at_the_races(lang="cs") as game:
        game.stage.commentator.outputs.append(lambda stage, call, line: calls.append(call))
        to_lineup(game)
        game.wait(70)
    assert any("first" in call.text or "second" in call.text for call in calls)
    assert {piece.text.language for call in calls for piece in call.pieces} == {"en"}
