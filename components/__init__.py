"""Plain data: components, events, the game state, and what a world folder loads into."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from components.face import Viseme
    from components.people import Alive, Identity, Job, SpeechSource
    from components.subtitle import Subtitle

__all__ = ["Alive", "Identity", "Job", "SpeechSource", "Subtitle", "Viseme"]

_MODULES = {"Subtitle": "subtitle", "Viseme": "face"}


def __getattr__(name: str) -> object:
    """Imports on first use: `hearsay --help` and the voice workers start sooner without them."""
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module(f"components.{_MODULES.get(name, 'people')}"), name)
