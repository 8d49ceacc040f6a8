"""What the narrator says of a page."""

from collections.abc import Iterator

from components.page import Layout, Page, Role
from systems.translation import Translator, join


def reading(tr: Translator, page: Page, focus: int) -> Iterator[str]:
    """A page that has just opened, in reading order."""
    yield from _fixed_texts(page)
    if page.controls:
        yield describe(tr, page, focus)


def changes(tr: Translator, before: tuple[Page, int], now: tuple[Page, int]) -> Iterator[str]:
    """Only what is new on a page that has been heard."""
    (old_page, old_focus), (page, focus) = before, now
    if page is not old_page:
        heard = set(_fixed_texts(old_page))
        yield from (text for text in _fixed_texts(page) if text not in heard)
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


def _fixed_texts(page: Page) -> Iterator[str]:
    yield from filter(None, (page.title, *page.texts))
    if page.pairs:
        yield join(join(pair, " ") for pair in page.pairs)
