"""A coded text as it is read out."""

from collections.abc import Iterator

from components.lines import Phrase
from systems.text.codes import LINE_HEIGHT, Cell, Ink, Run, is_coded
from systems.text.pairing import phrases_of

NEW_PARAGRAPH = "\n\n"


def plain(text: str) -> str:
    """Without codes, in reading order, and still in its language."""
    if not is_coded(text):
        return text
    return like(text, "".join(run.text for run in runs_of(text)).strip())


def runs_of(text: str) -> Iterator[Run]:
    """The pieces of `plain`, each with its ink and its place in the source."""
    before: list[Cell] = []
    for phrase in phrases_of(text):
        if before:
            yield _gap(_between(before, phrase), before[-1])
        for cell in phrase:
            if cell is not phrase[0]:
                yield _gap(" ", phrase[0])
            yield from cell.runs
        before = phrase


def captions_of(text: str) -> list[str]:
    """One for each line, blank or not, since buttons refer to them by number."""
    return [like(text, line.removesuffix("\r")) for line in text.split("\n")]


def like(original: str, text: str) -> str:
    """A text in the language of the one that it was made from."""
    return Phrase(text, original.language) if isinstance(original, Phrase) else text


def _between(before: list[Cell], phrase: list[Cell]) -> str:
    if len(before) > 1 and len(phrase) > 1:
        return ", "
    return NEW_PARAGRAPH if phrase[0].y - before[-1].y >= 2 * LINE_HEIGHT else " "


def _gap(text: str, after: Cell) -> Run:
    last = after.runs[-1]
    return Run(text, Ink(), last.start + len(last.text))
