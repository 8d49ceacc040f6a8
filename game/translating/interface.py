"""Finds the interface's texts in the source. Run it to refresh assets/locales."""

import ast
import re
from collections.abc import Iterator

import polib

from game.content.tiles import catalogue
from game.folders import ASSETS
from game.languages import LOCALES, TRANSLATED
from game.translating.catalogues import summary, update

PACKAGES = ("systems", "game")
TRANSLATORS = ("tr", "_tr")
MAY_TRANSLATE = re.compile(r"tr(\.count)?\(")
"""Most files have no text, and parsing them is slow."""


def interface_entries(context: str | None = None) -> list[polib.POEntry]:
    """An empty entry for each text, with the file in which it first stands."""
    root = ASSETS.parent
    entries: dict[str, polib.POEntry] = {}
    for path in (path for name in PACKAGES for path in sorted((root / name).rglob("*.py"))):
        where = path.relative_to(root).as_posix()
        for one, *many in texts_in(path.read_text("utf-8")):
            entry = polib.POEntry(msgid=one, msgctxt=context, comment=where)
            entry.msgid_plural = "".join(many)
            entries.setdefault(one, entry)
    for tile in catalogue().tiles.values():
        entry = polib.POEntry(msgid=tile.name, msgctxt=context, comment="assets/tiles.toml")
        entries.setdefault(tile.name, entry)
    return list(entries.values())


def texts_in(source: str) -> Iterator[list[str]]:
    """The literal of each tr("..."), and the two of each tr.count("...", "...", n)."""
    if not MAY_TRANSLATE.search(source):
        return
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        called = ast.unparse(call.func)
        if called.removesuffix(".count").rpartition(".")[2] in TRANSLATORS:
            arguments = call.args[: 2 if called.endswith(".count") else 1]
            if texts := [str(each.value) for each in arguments if isinstance(each, ast.Constant)]:
                yield texts


def refresh() -> None:
    for language in TRANSLATED:
        path = LOCALES / f"{language}.po"
        print(summary(path, update(path, language, interface_entries())))


if __name__ == "__main__":
    refresh()
