"""The base of every screen."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from components.intents import Action
from components.page import Page, Role
from components.subtitle import Subtitle
from systems.speech.arbiter import Meet
from systems.speech.spelling_out import name_of, spelt

if TYPE_CHECKING:
    from systems.play.cues import Cue
    from systems.stage import Stage


class Screen(ABC):
    """A screen only builds its page. The menu system, the narrator and the view do the rest."""

    pauses_speech: ClassVar[bool] = True
    says_picks: ClassVar[bool] = True
    before_play: ClassVar[bool] = False
    """The world's events wait while it is open."""
    takes_any_key: ClassVar[bool] = False
    of_scene: ClassVar[bool] = False

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.tr = stage.tr
        self.focus = 0
        self.heard: tuple[Page, int] | None = None
        """The page and the focus when the narrator last looked."""
        self.reminder: Subtitle | None = None
        """A line that has been heard, and stays in view."""
        self._page: Page | None = None

    @abstractmethod
    def build(self) -> Page: ...

    @property
    def page(self) -> Page:
        if self._page is None:
            self._page = self.build()
            self.focus = max(0, min(self.focus, len(self._page.controls) - 1))
        return self._page

    @property
    def typing(self) -> bool:
        controls = self.page.controls
        return bool(controls) and controls[self.focus].role is Role.FIELD

    @property
    def plays_commentary(self) -> bool:
        """Behind most screens the commentator waits."""
        return False

    def refresh(self) -> None:
        """Build the page again, and have what has changed spoken."""
        self._page = None
        self.stage.flags.say_menu = True

    def open(self) -> None:
        self.stage.screens.push(self)

    def close(self) -> None:
        self.stage.screens.remove(self)

    def coming_lines(self) -> Iterable["Cue"]:
        """What characters may say next, the likeliest first."""
        return ()

    def update(self) -> None:  # noqa: B027
        """Called in each frame in which the screen is on top."""

    def handle(self, action: Action) -> bool:
        """Return True to keep an action from the menu system."""
        if action is Action.BACK:
            self.close()
        return action is Action.BACK

    def type(self, text: str) -> None:  # noqa: B027
        """Called with what is typed while a field has the focus."""

    def take_key(self, key: str) -> None:  # noqa: B027
        """Called with the name of each key pressed, if the screen `takes_any_key`."""

    def edited(self, value: str, typed: str, longest: int) -> str:
        """A field's value after some typing, which is echoed."""
        if typed == "\b":
            gone = name_of(self.tr, value[-1]) if value else self.tr("nothing")
            echo, value = str(self.tr("{letter} deleted", letter=gone)), value[:-1]
        else:
            taken = "".join(filter(str.isprintable, typed))[: longest - len(value)]
            echo, value = spelt(self.tr, taken) or self.tr("full"), value + taken
        self.stage.speaker.narrate(echo, Meet.INTERRUPT)
        self.refresh()
        return value
