from game.headless import Headless
from tests.support import NOON, SILENT, talk_to
from tests.worlds import BUSY

DAY = 24 * 60
PAIR = '[ann]\nname = "Ann"\nhome = "green.well"\n[cal]\nname = "Cal"\nhome = "green.well"'


def news_of(game, subject):
    return next(news for news in game.snapshot()["chronicle"] if news["subject"] == subject)


def test_bob_dies_his_field_goes_to_weed_and_the_news_comes_round(tmp_path):
    def visit():
        return Headless(home=tmp_path, now=NOON, settings=SILENT)

    with visit() as game:
        game.enter("farm.lane")
        game.skip(13 * 60 - game.minute)
        game.kill("bob")
        game.tick()
        witnesses = set(news_of(game, "bob")["known_by"])
        game.enter("square.gate")
        game.enter("farm.lane")
        assert "bob" not in game.present
    with visit() as game:
        assert "bob" not in game.present
        game.skip(5 * DAY)
        assert game.stage.scene.crops["farm.field"][0] == "weeds"
        game.enter("square.gate")
        known_by = news_of(game, "bob")["known_by"]
        who = min(game.present & known_by.keys() - witnesses)
        teller = game.stage.world.characters[known_by[who]["teller"]].name
        assert witnesses
        assert any(teller in line and "Bob is dead" in line for line in talk_to(game, who))
        game.stage.screens.close_all()
        assert not any("Bob is dead" in line for line in talk_to(game, who))


def test_news_passes_only_between_people_who_meet(play):
    game = play(characters=PAIR, story='[rumours.pig]\nknown_by = "ann"\ntext = "a pig flew"')
    game.skip(4 * DAY)
    assert news_of(game, "pig")["known_by"] == {
        "ann": {"teller": None, "version": 0},
        "cal": {"teller": "ann", "version": 0},
    }
    game.skip(DAY)
    assert news_of(game, "pig")["known_by"].keys() == {"ann", "cal", "bob"}


def test_a_story_changes_in_the_telling(play):
    game = play(
        characters=PAIR,
        story="""
        [rumours.pig]
        known_by = "ann"
        text = "a pig jumped"
        becomes = { text = "a pig flew", chance = 1 }
        """,
    )
    game.skip(60)
    assert "Ann told me that a pig flew." in talk_to(game, "cal")


def test_every_chain_leads_back_to_a_witness_and_only_drifts_forwards():
    with Headless(BUSY, settings=SILENT) as game:
        game.skip(20 * DAY)
        chronicle = game.snapshot()["chronicle"]
    longest = 0
    for known_by in (news["known_by"] for news in chronicle):
        for who in known_by:
            chain = [who]
            while teller := known_by[chain[-1]]["teller"]:
                assert teller not in chain
                assert known_by[chain[-1]]["version"] - known_by[teller]["version"] in (0, 1)
                chain.append(teller)
            assert known_by[chain[-1]]["version"] == 0
            longest = max(longest, len(chain))
    assert longest >= 3


def test_the_dead_neither_tell_nor_hear(play):
    game = play(characters=PAIR, story='[rumours.pig]\nknown_by = "ann"\ntext = "a pig flew"')
    game.kill("ann")
    game.skip(7 * DAY)
    assert news_of(game, "pig")["known_by"].keys() == {"ann"}
    assert news_of(game, "ann")["known_by"].keys() == {"cal", "bob"}


def test_a_death_that_nobody_saw_is_found_by_whoever_comes_by(play):
    shift = '{ from = "15:00", to = "16:30", activity = "call", at = "green.cottage" }'
    game = play(characters=f'[ann]\nname = "Ann"\nhome = "green.well"\nshifts = {shift}')
    game.kill("bob")
    game.skip(7 * 60)
    assert news_of(game, "bob")["known_by"] == {}
    game.skip(60)
    assert news_of(game, "bob")["known_by"] == {"ann": {"teller": None, "version": 0}}


def test_the_chronicle_is_bounded_but_keeps_the_latest_of_each_rumour():
    with Headless(BUSY, settings=SILENT) as game:
        game.skip(300 * DAY)
        chronicle = game.snapshot()["chronicle"]
    assert len(chronicle) == 64 + 3
    assert (chronicle[0]["subject"], chronicle[1]["minute"] > 200 * DAY) == ("old", True)
    assert "mara" in chronicle[0]["known_by"]


def test_the_player_does_not_forget_a_rumour_that_keeps_recurring():
    with Headless(BUSY, settings=SILENT) as game:
        game.skip(20)
        assert any("haunted" in text for text in talk_to(game, "ann"))
        game.skip(300 * DAY)
        assert game.stage.simulation.facts().test("heard", ("ghost",))
