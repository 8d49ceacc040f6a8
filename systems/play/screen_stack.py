"""The open screens. Only the top one is drawn, heard and given input."""

from systems.play.screen import Screen


class ScreenStack:
    def __init__(self) -> None:
        self.all: list[Screen] = []

    @property
    def top(self) -> Screen | None:
        return self.all[-1] if self.all else None

    def push(self, screen: Screen) -> None:
        self.all.append(screen)

    def remove(self, screen: Screen) -> None:
        if screen in self.all:
            self.all.remove(screen)
        if self.top:
            self.top.refresh()

    def close_scene(self) -> None:
        """Close the screens that are about someone in the scene, who may be there no longer."""
        for screen in [screen for screen in self.all if screen.of_scene]:
            screen.close()

    def close_all(self) -> None:
        for screen in self.all[::-1]:
            screen.close()
