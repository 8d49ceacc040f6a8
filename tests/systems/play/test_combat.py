from itertools import pairwise

import pytest

from tests.support import hush, pick, texts, until

ARENA = """
things.den = { at = "green.gate", do.fight = "wolf" }
[enemies.wolf]
name = "The wolf"
health = %d
might = %d
win.set = "won"
lose = { set = "lost", go = "farm.barn" }
"""


def in_fight(play, health=12, might=2, more="", **options):
    game = play(story=ARENA % (health, might) + more, **options)
    game.press("interact")
    game.tick()
    return game


def turn(game, label):
    pick(game, label)
    until(game, lambda: game.stage.running or game.stage.screens.top.page.controls)


def fight_on(game, choose=lambda page: "Attack"):
    while (page := game.stage.screens.top.page).controls[0].label != "Continue":
        turn(game, choose(page))
    turn(game, "Continue")
    game.tick()


def test_the_fight_waits_for_each_line_to_be_spoken(play):
    game = in_fight(play, voiced=True)
    hush(game)
    before = len(game.lines)
    turn(game, "Attack")
    hush(game)
    lines = game.lines[before:]
    assert [lines[0].text, lines[1].text[:8]] == ["Attack", "Round 1."]
    assert any(line.text.startswith("The wolf ") for line in lines)
    assert all(line.spoken and not line.cut for line in lines)
    assert all(a.end <= b.start for a, b in pairwise(lines))


def test_without_narration_it_waits_for_reading_and_a_key_hurries_it(play):
    game = in_fight(play)
    pick(game, "Attack")
    game.wait(0.5)
    assert len(game.stage.screens.top.page.texts) == 1
    game.press("interact")
    assert len(game.stage.screens.top.page.texts) == 2


def test_a_blow_like_the_last_is_still_spoken(play):
    game = in_fight(play, health=999, might=0)
    for _ in range(8):
        turn(game, "Attack")
    answers = [text for text in texts(game) if text.startswith(("The wolf hits", "The wolf winds"))]
    assert len(answers) == 8


@pytest.mark.parametrize(("health", "might", "flag"), [(9, 1, "won"), (999, 9, "lost")])
def test_winning_and_losing_have_their_effects(play, health, might, flag):
    game = in_fight(play, health, might)
    fight_on(game)
    assert game.snapshot()["flags"] == [flag]
    assert game.stage.scene.level.id == ("farm" if flag == "lost" else "green")
    assert game.stage.state.player.wounds < 20


def test_heeding_the_warning_saves_health(play):
    rash, wary = in_fight(play, 40, 1), in_fight(play, 40, 1)
    fight_on(rash)
    fight_on(wary, lambda page: "Defend" if "winds up" in "".join(page.texts[-1:]) else "Attack")
    assert wary.snapshot()["flags"] == ["won"]
    assert wary.stage.state.player.wounds < rash.stage.state.player.wounds


def test_beating_a_character_kills_them(play):
    game = in_fight(play, 3, more='character = "bob"')
    fight_on(game)
    assert (game.character("bob").alive, game.present) == (False, set())
