"""The voicelines that the game itself asks for, each with the variables that it gives."""

from components.definitions.people import PLAYER

ALWAYS_GIVEN = {"player": PLAYER}

_ONE = ("name", "their", "position")
_TWO = ("leader", "trailer", "position")
_RESULT = ("winner", "second", "their", "time", "margin", "streak", "odds")
_NEWS = ("name", "player", "rumour", "teller")

VILLAGE_LINES = {
    "level_entered": ("level",),
    "shift_began": ("name", "place", "activity"),
    "weather_changed": ("weather",),
    "death_seen": ("name",),
    # Said by a villager as the player passes.
    "villager_greets": ("name", "player"),
    "villager_has_news": ("name", "player"),
    "villager_retells": _NEWS,
    # Said by a villager in conversation.
    "news_told": _NEWS,
    "news_seen": _NEWS,
    "news_returned": _NEWS,
    "news_unknown": _NEWS,
    "news_surprises": _NEWS,
    "news_stale": _NEWS,
}

RACE_LINES = {
    "lineup": ("race", "runners", "laps"),
    "marks": (),
    "race_start": (),
    "early_leader": _ONE,
    "lead_change": _TWO,
    "overtake": _TWO,
    "neck_and_neck": _TWO,
    "pulling_away": (*_TWO, "gap"),
    "stumble": _ONE,
    "recovers": _ONE,
    "surge": _ONE,
    "tiring": _ONE,
    "comeback": _ONE,
    "last_place": _ONE,
    "player_position": _ONE,
    "lap": (*_ONE, "laps", "time"),
    "final_lap": _ONE,
    "home_straight": _TWO,
    "standings": (),
    "colour": ("weather", "race"),
    "winner": _RESULT,
    "photo_finish": _RESULT,
    "runner_up": _RESULT,
    "winning_run": _RESULT,
    "upset": _RESULT,
    "last_home": _ONE,
}

EACH_RUNNER = (*_ONE, "home", "odds", "streak")
"""What a sequence gives to the voiceline that it says for `each` runner."""
