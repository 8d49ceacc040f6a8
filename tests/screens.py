"""Finds every screen that exists, and opens it in the world that has one of everything."""

import inspect
import pkgutil
from importlib import import_module

import systems
from components.events import Returned
from components.intents import Action
from systems.play.readings import screen_for
from systems.play.screen import Screen
from systems.play.screens.prelude import Prelude

ARGUMENTS = {
    "Away": lambda stage: [Returned(1500, True, 0, ("A bell rang.",))],
    "Chain": lambda stage: [stage.state.chronicle.news[0]],
    "Confirm": lambda stage: ["Sure?", "This cannot be undone.", print],
    "Conversation": lambda stage: ["bob"],
    "Fight": lambda stage: ["goose"],
    "KeyPrompt": lambda stage: [Action.JOURNAL],
    "Ending": lambda stage: ["All was well."],
    "Message": lambda stage: ["Title", "One text.", "Another."],
    "RaceCard": lambda stage: ["dash"],
    "Shop": lambda stage: ["stall"],
}
READINGS = {
    "OpenBook": "book",
    "NoticeBoard": "board",
    "PosterView": "poster",
    "LockDial": "lock",
    "CodeLines": "lines",
    "CodeGrid": "grid",
    "MeterPanel": "panel",
    "CommentaryDesk": "desk",
    "TalkingFaces": "faces",
}


def every_screen():
    """But for the prelude, whose page is empty."""
    for module in pkgutil.walk_packages(systems.__path__, "systems."):
        import_module(module.name)
    found, kinds = {}, [Screen]
    while kinds:
        kind = kinds.pop()
        kinds += kind.__subclasses__()
        is_base = inspect.isabstract(kind) or kind.__subclasses__()
        if kind.__module__.startswith("systems.") and not is_base and kind is not Prelude:
            found[kind.__name__] = kind
    return dict(sorted(found.items()))


def open_screen(game, kind):
    """A new screen that needs arguments fails here until it is listed above."""
    stage, name = game.stage, kind.__name__
    stage.state.player.items.update(loaf=2, cudgel=1)
    stage.simulation.effects.hear(stage.state.chronicle.news[0], "bob")
    if name in READINGS:
        screen = screen_for(stage, READINGS[name])
    elif name == "Title":
        screen = kind(stage, continued=True)
    else:
        screen = kind(stage, *ARGUMENTS.get(name, lambda stage: [])(stage))
    assert type(screen) is kind
    screen.open()
    return screen
