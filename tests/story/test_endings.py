from datetime import timedelta
from random import Random

import pytest

from components.definitions.rules import Effect
from game.headless import Headless
from tests.story.crier import Crier
from tests.support import NOON, SILENT, hush, talk_to

ENDINGS = {
    "The truth": ("The Whole Truth.", "The Truth, Too Late."),
    "A kind lie": ("The Kind Lie.", "The Ballad of Bob."),
    "A paid lie": ("Fifty Gold.", "Ill of the Dead."),
    "It was the goose": ("The Goose.", "The Goose, Without Bob."),
}


@pytest.mark.parametrize("cry", ENDINGS)
def test_each_ending_with_bob_talked_out_of_it(warned, cry):
    crier = Crier(warned, cry)
    crier.follow_journal()
    assert crier.heard(ENDINGS[cry][0])
    assert warned.character("bob").alive


@pytest.mark.parametrize("cry", ENDINGS)
def test_each_ending_with_bob_left_to_his_luck(warned, cry):
    crier = Crier(warned, cry)
    crier.visit("your bed", "the inn")
    crier.answer("Sleep until Saturday, and leave Bob")
    crier.follow_journal()
    assert crier.heard("A small light falls")
    assert crier.heard("B, O, B")
    assert crier.heard(ENDINGS[cry][1])


def test_a_rope_saves_bob_though_he_goes(warned):
    crier = Crier(warned)
    crier.buy("a rope")
    crier.visit("the winch", "the quarry")
    crier.follow_journal()
    assert crier.heard("Your rope held")
    assert crier.heard("The Whole Truth.")
    assert any("up to G" in line for line in crier.visit("Bob"))


def test_a_month_away_before_the_warning_costs_nothing(tmp_path):
    with Headless(home=tmp_path, now=NOON, settings=SILENT) as game:
        crier = Crier(game)
        crier.listen()
        crier.follow_journal(until="Ask Osric")
    with Headless(home=tmp_path, now=NOON + timedelta(days=31), settings=SILENT) as game:
        crier = Crier(game)
        crier.listen()
        crier.press("back")
        crier.follow_journal()
        assert crier.heard("The Whole Truth.")


def test_a_month_away_after_the_warning_costs_bob(warned):
    crier = Crier(warned)
    warned.now = NOON + timedelta(days=31)
    crier.listen()
    crier.press("back")
    crier.follow_journal()
    assert crier.heard("The Truth, Too Late.")


def test_a_turnip_from_the_shop_spares_the_fight():
    with Headless(now=NOON, settings=SILENT) as game:
        crier = Crier(game)
        crier.listen()
        crier.follow_journal(until="Go to the Beast")
        crier.buy("a turnip")
        crier.visit("the Beast", "the quarry")
        crier.answer("Have a turnip")
        assert crier.next_step().startswith("Go to the missing sheep")


def test_the_german_lock_asks_for_a_line_and_not_a_cell():
    with Headless(lang="de", now=NOON, settings=SILENT) as game:
        hush(game)
        game.stage.simulation.effects.apply([Effect(read="gate_lock")])
        game.tick()
        answers = {control.label for control in game.stage.screens.top.page.controls}
        assert "kettle" in answers


def test_a_lost_fight_is_no_dead_end():
    with Headless(now=NOON, settings=SILENT) as game:
        crier = Crier(game)
        crier.listen()
        crier.follow_journal(until="Go to the Beast")
        game.stage.state.player.wounds = 19
        crier.visit("the Beast")
        crier.fight()
        assert crier.heard("You land in the yard")
        crier.follow_journal()
        assert crier.heard("The Whole Truth.")


@pytest.mark.parametrize(("seed", "dead"), [(1, 6), (2, 11), (3, 16), (4, 22)])
def test_the_truth_can_be_cried_whoever_has_died(seed, dead):
    with Headless(now=NOON, settings=SILENT) as game:
        crier = Crier(game)
        crier.listen()
        for who in Random(seed).sample(sorted(game.stage.world.characters), dead):
            game.stage.simulation.effects.kill(who)
        game.wait(1)
        crier.follow_journal()
        assert any(map(crier.heard, ENDINGS["The truth"]))


def test_news_of_his_sheep_keeps_bob_at_home(warned):
    crier = Crier(warned)
    crier.follow_journal(until="Talk to Bob before Thursday")
    crier.visit("Bob")
    crier.answer("There's no need")
    crier.follow_journal()
    assert crier.heard("The Whole Truth.")


@pytest.mark.parametrize("time", [13 * 60 + 30, 15 * 60 + 5, 15 * 60 + 28, 15 * 60 + 31])
def test_from_the_line_up_on_the_journal_leads_to_the_lectern(warned, time):
    crier = Crier(warned)
    crier.follow_journal(until="sleep until Saturday")
    warned.skip(5 * 24 * 60 + time - warned.minute)
    assert "lectern" in crier.next_step()


def test_nobody_introduces_themselves_twice():
    with Headless(now=NOON, settings=SILENT) as game:
        game.skip(3 * 60)
        for who in ("hetty", "jory", "osric", "maud", "garrick", "pell", "crake", "wren", "sid"):
            game.enter(game.character(who).place)
            game.tick()
            first = talk_to(game, who)[0]
            game.stage.screens.close_all()
            assert talk_to(game, who)[0] != first
            game.stage.screens.close_all()


def test_rumours_traced_in_another_order_lead_straight_to_wren():
    with Headless(now=NOON, settings=SILENT) as game:
        game.skip(12 * 60)
        game.stage.state.flags |= {"hired", "clue_who", "clue_where", "clue_why"}
        crier = Crier(game)
        crier.listen()
        assert crier.next_step().startswith("Talk to Wren")
