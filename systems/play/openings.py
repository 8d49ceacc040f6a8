"""The screens that have a key of their own."""

from collections.abc import Callable

from components.intents import Action
from systems.inspector.screen import InspectorText
from systems.play.screen import Screen
from systems.play.screens.help import Help
from systems.play.screens.history import History
from systems.play.screens.inventory import Inventory
from systems.play.screens.journal import Journal
from systems.play.screens.nearby import Nearby
from systems.play.screens.sheet import Sheet
from systems.play.screens.waiting import Waiting
from systems.play.screens.where import Where
from systems.stage import Stage

Openings = dict[Action, Callable[[Stage], Screen]]

WHILE_WALKING: Openings = {
    Action.NEARBY: Nearby,
    Action.WHERE: Where,
    Action.JOURNAL: Journal,
    Action.INVENTORY: Inventory,
    Action.SHEET: Sheet,
    Action.WAIT: Waiting,
}
ANYWHERE: Openings = {
    Action.HISTORY: History,
    Action.HELP: Help,
    Action.INSPECTOR_TEXT: InspectorText,
}
