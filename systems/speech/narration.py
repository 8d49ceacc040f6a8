"""What the narrator says of a page."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from components.page import Layout, Page, Role
from systems.translation import Translator, join


def reading(tr: Translator, page: Page, focus: int) -> Iterator[str]:
    """A page that has just opened, in reading order."""
    yield from _texts(page)
    yield from _pairs(page.pairs)
    if page.controls:
        yield describe(tr, page, focus)


def changes(tr: Translator, before: tuple[Page, int], now: tuple[Page, int]) -> Iterator[str]:
    """Only what is new on a page that has been heard."""
    (old_page, old_focus), (page, focus) = before, now
    if page is not old_page:
        yield from _new_texts(_texts(old_page), _texts(page))
        yield from _pairs(pair for pair in page.pairs if pair not in old_page.pairs)
    if not page.controls:
        return
    control = page.controls[focus]
    old = old_page.controls[old_focus] if old_page.controls else None
    if old is None or (old_focus, old.label) != (focus, control.label):
        yield describe(tr, page, focus)
    elif old.value != control.value and control.role is not Role.FIELD:
        yield control.value


def describe(tr: Translator, page: Page, focus: int) -> str:
    """Name, role, value and position."""
    control = page.controls[focus]
    role = {
        Role.BUTTON: "" if page.layout is Layout.CONVERSATION else tr("button"),
        Role.SWITCH: tr("switch"),
        Role.SLIDER: tr("slider"),
        Role.CHOICE: tr("choice"),
        Role.FIELD: tr("text field"),
        Role.ITEM: "",
    }[control.role]
    if page.columns > 1:
        row, column = divmod(focus, page.columns)
        position = tr("row {row}, column {column}", row=row + 1, column=column + 1)
    else:
        position = tr("{index} of {count}", index=focus + 1, count=len(page.controls))
    return join((join((control.label, role, control.value, position)), control.hint), ". ")


def _texts(page: Page) -> list[str]:
    return [text for text in (page.title, *page.texts) if text]


def _new_texts(old: list[str], new: list[str]) -> Iterator[str]:
    """By position as well as by wording, so a log that says the same thing twice is heard twice."""
    for change, _, _, start, end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if change != "equal":
            yield from new[start:end]


def _pairs(pairs: Iterable[tuple[str, str]]) -> Iterator[str]:
    if text := join(join(pair, " ") for pair in pairs):
        yield text
