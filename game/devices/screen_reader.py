"""The player's own screen reader, through the extra `screenreader`."""

from contextlib import suppress

from components.errors import HearsayError


class ScreenReader:
    """A reader can be closed at any moment, so no failure of it reaches the game."""

    def __init__(self) -> None:
        try:
            import prism
        except ImportError:
            raise HearsayError(
                "Screen readers need an extra. In the game's folder, run: "
                "uv run --extra screenreader hearsay"
            ) from None
        self._failure = prism.PrismError
        try:
            self._context = prism.Context()
            self._backend = self._context.create_best()
        except prism.PrismError as error:
            raise HearsayError(f"No screen reader answers: {error}. Start one first.") from None
        self.knows_when_done: bool = self._backend.features.supports_is_speaking

    @property
    def speaking(self) -> bool:
        with suppress(self._failure):
            return self.knows_when_done and self._backend.speaking
        return False

    def speak(self, text: str) -> bool:
        """Goes to a braille display too. False if the reader did not take it."""
        with suppress(self._failure):
            self._backend.output(text)
            return True
        return False

    def stop(self) -> None:
        with suppress(self._failure):
            self._backend.stop()
