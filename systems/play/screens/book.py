"""A sign, a book or a sheet, a page at a time."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from components.definitions.readings import Book, Button
from components.lines import Phrase
from components.page import Control, Page
from systems.play.cues import told
from systems.play.screen import Screen
from systems.stage import Stage
from systems.text.leaves import leaves_of
from systems.text.pairing import pair_blocks
from systems.text.plain import captions_of, like

Leaf = tuple[str, ...]
"""The texts of one page."""


class Paged(Screen):
    def __init__(self, stage: Stage, title: str, leaves: list[Leaf]) -> None:
        super().__init__(stage)
        self._title = title
        self._leaves = leaves
        self._number = 0

    @property
    def on_last_page(self) -> bool:
        return self._number == len(self._leaves) - 1

    def build(self) -> Page:
        tr, count = self.tr, len(self._leaves)
        title = self._title
        controls = [Control(tr("Close"), self.close)]
        if count > 1:
            number = self._number + 1
            title = tr("{title}, page {number} of {count}", title=title, number=number, count=count)
        if self._number:
            controls.append(Control(tr("Previous page"), partial(self._turn, -1)))
        if not self.on_last_page:
            controls.insert(0, Control(tr("Next page"), partial(self._turn, 1)))
        texts = tuple(filter(None, self._leaves[self._number]))
        return Page(title, texts, controls=tuple(controls))

    def _turn(self, step: int) -> None:
        self._number += step
        self.focus, self.heard = 0, None


class OpenBook(Paged):
    """Its table and its buttons stand on the last page."""

    def __init__(self, stage: Stage, book: Book) -> None:
        super().__init__(stage, stage.tr.of(book.name), leaves_in(stage, book))
        self._book = book

    def build(self) -> Page:
        page = super().build()
        if not self.on_last_page:
            return page
        labels, values = self.tr.of(self._book.labels), self.tr.of(self._book.values)
        pairs = tuple((like(labels, name), value) for name, value in pair_blocks(labels, values))
        return replace(page, pairs=pairs, controls=(*self._buttons(), *page.controls))

    def _buttons(self) -> Iterator[Control]:
        captions = captions_of(self.tr.of(self._book.captions))
        originals = captions_of(Phrase(self._book.captions, self.stage.world.language))
        # A translation that has lost a line would put its captions on the wrong buttons.
        captions = captions if len(captions) == len(originals) else originals
        for button in filter(self.stage.simulation.facts().allow, self._book.buttons):
            yield Control(captions[button.caption - 1], partial(self._press, button))

    def _press(self, button: Button) -> None:
        self.close()
        self.stage.simulation.effects.apply(button.do)


def leaves_in(stage: Stage, book: Book) -> list[Leaf]:
    text = told(stage, book.text)
    if book.language and stage.tr.of(book.text) == book.text:
        text = Phrase(text, book.language)
    return [(leaf,) for leaf in leaves_of(text)]
