from tests.support import hush, pick, texts

STORE = """
items.bun = { name = "a bun", price = 6, heals = 5 }
items.axe = { name = "an axe", price = 2, might = 4, about = "Sharp." }
shops.stall = { keeper = "bob", stock = { bun = 2, axe = 1 } }
things.stall = { at = "green.gate", do.shop = "stall" }
"""


def in_shop(play):
    game = play(story=STORE)
    game.press("interact")
    game.tick()
    return game


def test_buying_moves_gold_and_goods_and_is_said_back(play):
    game = in_shop(play)
    pick(game, "a bun")
    hush(game)
    player = game.stage.state.player
    assert (player.gold, player.items, game.character("bob").gold) == (4, {"bun": 1}, 18)
    assert texts(game)[-4:] == ["a bun", "Your gold 4", "6 gold, 1 left", "You get a bun."]


def test_what_is_too_dear_or_sold_out_is_refused(play):
    game = in_shop(play)
    for item in ("a bun", "a bun", "an axe", "an axe"):
        pick(game, item)
    hush(game)
    assert {"You cannot afford that.", "That is sold out."} <= set(texts(game))
    assert (game.stage.state.player.gold, game.snapshot()["stock"]["stall"]) == (
        2,
        {"bun": 1, "axe": 0},
    )


def test_selling_gives_half_the_price(play):
    game = in_shop(play)
    for label in ("a bun", "Trade", "a bun"):
        pick(game, label)
    assert (game.stage.state.player.gold, game.stage.state.player.items) == (7, {})


def test_the_inventory_is_read_when_opened_and_when_it_changes_only(play):
    game = in_shop(play)
    for label in ("a bun", "an axe", "Leave"):
        pick(game, label)
    game.stage.state.player.wounds = 7
    game.press("inventory")
    pick(game, "a bun")
    game.press("sheet")
    game.wait(5)
    assert [text for text in texts(game) if text.startswith("You carry")] == [
        "You carry: a bun, an axe.",
        "You carry: an axe.",
    ]
    assert "Health 18 of 20, Might 7, Intelligence 3, Speed 3, Luck 3, Gold 2" in texts(game)
