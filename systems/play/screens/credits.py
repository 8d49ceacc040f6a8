"""Who and what made the world and the game."""

from components.definitions.readings import Book
from systems.play.editions import reading_of
from systems.play.screens.book import Leaf, Paged, leaves_in
from systems.stage import Stage
from systems.translation import Translator

WORLD_CREDITS = "credits"
"""The id of the book in which a world gives its own."""


class Credits(Paged):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, stage.tr("Credits"), [*_of_world(stage), _of_game(stage.tr)])


def _of_world(stage: Stage) -> list[Leaf]:
    if WORLD_CREDITS not in stage.world.readings:
        return []
    book = reading_of(stage, WORLD_CREDITS)
    return leaves_in(stage, book) if isinstance(book, Book) else []


def _of_game(tr: Translator) -> Leaf:
    return (
        tr("Hearsay's code and art are under the MIT licence."),
        tr("The built-in voice is eSpeak NG, and the natural voices are spoken by Piper."),
        tr("The lettering is Fira Sans, under the SIL Open Font Licence."),
        tr("It runs on Python, pygame-ce, esper, NumPy, SciPy, pydantic and ONNX Runtime."),
        tr("It also uses pyttsx3, soundfile, soxr, polib, AnyAscii, Click and other libraries."),
    )
