import pytest

from game.headless import Headless
from tests.desktop import eventually
from tests.support import NOON, SILENT, hamlet_with, talk_to, texts

APPLIED = "The edit has been applied."


@pytest.fixture
def world(tmp_path):
    return hamlet_with(tmp_path, story='[[talk.bob]]\nsay = "Before."')


def save(game, file, text, outcome):
    game.wait(30)
    before = len(game.lines)
    file.write_text(text, encoding="utf-8")
    eventually(lambda: game.tick() or any(t.startswith(outcome) for t in texts(game)[before:]))


def test_an_edit_keeps_the_player_the_time_and_the_state_and_a_broken_one_is_explained(
    world, tmp_path
):
    with Headless(world, home=tmp_path, now=NOON, settings=SILENT) as game:
        game._game.watch()
        game.enter("farm.barn")
        game.kill("mara")
        game.skip(12 * 60)
        game.enter("green.well")
        minute, cell = game.minute, game.stage.state.player.cell

        cast = (world / "characters.toml").read_text(encoding="utf-8")
        save(game, world / "story.toml", '[[talk.bob]]\nsay = "After."', APPLIED)
        save(
            game,
            world / "characters.toml",
            f'[ann]\nname = "Ann"\nhome = "green.gate"\n{cast}',
            APPLIED,
        )
        save(game, world / "story.toml", '[[talk.bob]]\ngoto = "nowhere"', "story.toml")
        assert any('no talk "nowhere"' in text for text in game.stage.speaker.toasts.showing)

        assert minute + 90 <= game.minute < minute + 120
        assert (game.stage.state.player.cell, game.present) == (cell, {"ann", "bob"})
        assert (game.character("bob").gold, game.character("mara").alive) == (21, False)
        assert talk_to(game, "bob")[0] == "After."
    (world / "story.toml").write_text("")
    with Headless(world, home=tmp_path, now=NOON, settings=SILENT) as game:
        assert game.stage.running
        assert game.character("bob").gold == 21


def test_a_broken_edit_stays_on_screen_until_it_is_mended(world):
    with Headless(world, now=NOON, settings=SILENT) as game:
        game._game.watch()
        save(game, world / "story.toml", '[[talk.bob]]\ngoto = "nowhere"', "story.toml")
        game.wait(60)
        assert 'no talk "nowhere"' in game.stage.speaker.toasts.showing[-1]
        save(game, world / "story.toml", "", APPLIED)
        game.wait(20)
        assert game.stage.speaker.toasts.showing == ()
