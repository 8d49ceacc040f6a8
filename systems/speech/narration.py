"""What the narrator says of a page."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from components.page import Layout, Page, Role
from systems.text.plain import plain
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
    parts = (plain(control.label), role, plain(control.value), _position(tr, page, focus))
    return join((join(parts), plain(control.hint)), ". ")


def _position(tr: Translator, page: Page, focus: int) -> str:
    if page.columns == 1:
        return tr("{index} of {count}", index=focus + 1, count=len(page.controls))
    row, column = divmod(focus, page.columns)
    if not page.headings:
        return tr("row {row}, column {column}", row=row + 1, column=column + 1)
    rows, columns = page.headings
    if row >= len(rows):
        return ""
    return tr("row {row}, column {column}", row=plain(rows[row]), column=plain(columns[column]))


def _texts(page: Page) -> list[str]:
    return [text for text in (page.title, *page.texts) if text]


def _new_texts(old: list[str], new: list[str]) -> Iterator[str]:
    """By position as well as by wording, so a log that says the same thing twice is heard twice."""
    for change, _, _, start, end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if change != "equal":
            yield from new[start:end]


def _pairs(pairs: Iterable[tuple[str, str]]) -> Iterator[str]:
    if text := join(join(map(plain, pair), " ") for pair in pairs):
        yield text
