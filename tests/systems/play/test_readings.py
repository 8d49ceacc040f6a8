import shutil
from contextlib import ExitStack

import pytest

from components.definitions.rules import Effect
from game.headless import Headless
from systems.play.screens.title import Title
from systems.play.things import use
from tests.support import HAMLET, NOON, SILENT, hush, pick, texts

EVERYTHING = HAMLET.parent / "everything"


@pytest.fixture
def read():
    with ExitStack() as stack:

        def open_reading(id, world=EVERYTHING, settings=SILENT, **options):
            game = stack.enter_context(Headless(world, now=NOON, settings=settings, **options))
            game.stage.simulation.effects.apply([Effect(read=id)])
            hush(game)
            return game

        yield open_reading


def said(game, action):
    game.press(action)
    hush(game)
    return game.lines[-1].text


def test_a_thing_opens_its_sign_and_no_code_is_heard():
    with Headless(EVERYTHING, now=NOON, settings=SILENT) as game:
        game.enter("green.well")
        use(game.stage, "signpost")
        hush(game)
        assert texts(game)[-3:-1] == ["Signpost", "Beware of the goose Farm half a mile east"]
        assert texts(game).count("Signpost") == 1


def test_a_book_is_heard_to_its_end(read):
    game = read("book")
    assert "year 20" not in " ".join(texts(game))
    said(game, "interact")
    assert all(" ".join(texts(game)).count(f"year {n} ") == 1 for n in range(1, 21))


def test_a_sheet_pairs_its_values_and_finds_its_captions(read):
    game = read("sheet")
    assert texts(game)[-2:] == ["Speed 4, Luck 12, Eggs 30", "Feed her, button, 1 of 3"]
    said(game, "interact")
    assert game.stage.state.flags == {"fed"}


def test_a_board_says_only_what_changes_and_cuts_nothing_off(read):
    game = read("board", settings={})
    game.stage.state.flags.add("gate_open")
    game.wait(9)
    heard = texts(game)
    for once in ("Time: Monday, 07:00", "Gate: shut", "Gate: open"):
        assert heard.count(once) == 1
    lost = [text for text in heard if text.startswith("Lost")]
    assert lost[:3] == ["Lost: One hen.", "Lost: One boot, left.", "Lost: One hen."]
    assert not any(line.cut for line in game.lines)


@pytest.mark.parametrize(("lang", "start"), [("en", "Eat more"), ("cs", "Jezte")])
def test_a_poster_is_read_in_the_players_language(read, lang, start):
    assert texts(read("poster", lang=lang))[-2].startswith(start)


def test_a_grid_says_its_headings(read):
    game = read("grid")
    assert said(game, "right") == "42, row Fox, column Moon"
    assert said(game, "up") == "42, row Fox, column Moon"
    assert said(game, "down") == "25, row Owl, column Moon"
    assert said(game, "down") == "Close, button"


def test_the_lock_is_solved_by_ear(read):
    game = read("lock")
    place = texts(game)[-2].removeprefix("What is in ").removesuffix("?")
    cell = said(game, "interact")
    for _ in range(6):
        cell = cell if cell.endswith(place) else said(game, "right")
    said(game, "back")
    pick(game, cell.partition(",")[0])
    assert game.stage.state.flags == {"gate_open"}


def test_the_lock_is_solved_by_mouse(read):
    game = read("lock")
    assert "What is in row Owl, column Sun?" in texts(game)
    for y in range(100, 700, 30):
        game.hover(640, y)
        if game.lines[-1].text.startswith("63,"):
            game.click(640, y)
            break
    assert game.stage.state.flags == {"gate_open"}


def test_a_locked_thing_asks_and_a_wrong_answer_leaves_it_shut(play):
    game = play(
        story="""
        things.gate = { at = "green.well", locked = { unless.flag = "open", do.read = "dial" } }
        readings.words = { kind = "lines", lines = ["heron", "kettle"] }
        readings.dial = { kind = "lock", sheet = "words", right.set = "open", wrong.set = "no" }
        """
    )
    game.tick()
    use(game.stage, "gate")
    hush(game)
    pick(game, "kettle" if "What is on line 1?" in texts(game) else "heron")
    assert game.stage.state.flags == {"no"}


def test_an_edition_changes_the_sheet(read, tmp_path):
    assert "heron" in texts(read("grid", lang="de"))[-1]
    world = shutil.copytree(EVERYTHING, tmp_path / "world")
    settings = world / "world.toml"
    settings.write_text('edition = "de"\n' + settings.read_text())
    assert texts(read("lock", world))[-2].startswith("What is on line")


def test_the_credits_are_the_worlds_and_then_the_games():
    with Headless(EVERYTHING, now=NOON, settings=SILENT) as game:
        Title(game.stage, continued=False).open()
        pick(game, "Credits")
        hush(game)
        assert "This hamlet was made for the tests." in texts(game)
        said(game, "interact")
        assert "eSpeak NG" in " ".join(texts(game))
