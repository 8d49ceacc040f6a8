import pytest

from game.headless import Headless
from systems.play.screens.journal import Chain
from tests.support import NOON, SILENT, hamlet_with

WOLF = """
[rumours.wolf]
text = "a wolf took a sheep"
chain = ["mara", "bob"]
becomes = [{ text = "two wolves took a sheep" }]
"""


@pytest.mark.parametrize(
    ("asked", "names"),
    [(["bob"], ["", "Mára", "Bob", "You"]), (["bob", "mara"], ["Mára", "Bob", "You"])],
)
def test_faces_run_from_the_source_or_a_gap_to_the_player(tmp_path, asked, names):
    with Headless(hamlet_with(tmp_path, story=WOLF), now=NOON, settings=SILENT) as game:
        news = game.stage.state.chronicle.about("wolf")[0]
        for who in asked:
            game.stage.simulation.effects.hear(news, who)
        mine, bobs = Chain(game.stage, news).page.controls[:2]

    assert [teller.name for teller in mine.trail] == names
    assert [teller.looks is None for teller in mine.trail] == [not name for name in names]
    assert [teller.name for teller in mine.trail if teller.lit] == ["Bob", "You"]
    assert [teller.name for teller in bobs.trail if teller.lit] == ["Mára", "Bob"]
    assert bobs.hint == "Two wolves took a sheep."


def test_the_journal_key_works_in_the_pause_menu_that_lists_it(play):
    game = play()
    game.press("back")
    game.press("journal")
    assert game.stage.screens.top.page.title == "Journal"
