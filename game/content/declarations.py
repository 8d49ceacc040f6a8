"""Collects the ids that a world declares, before any reference to them is checked."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from components.definitions.base import MAX_ID
from components.definitions.spelling import advise, fold, nearest, quoted
from game.content.checker import NOT_A_TABLE, Checker, Entry
from game.content.files import Source
from game.content.limits import MAX_ENTRIES
from game.content.mistakes import Spot

RESERVED_CHARACTERS = ("player", "anyone", "commentator")
UNPRINTABLE = re.compile(r"[\x00-\x1f\ud800-\udfff]")


def declare(checker: Checker, kind: str, entries: list[Entry]) -> list[Entry]:
    """Put ids in scope. Returns the entries that got theirs."""
    if len(entries) > MAX_ENTRIES:
        cause = f"the world has more than {MAX_ENTRIES:,} {kind} ids"
        checker.report(Spot(entries[MAX_ENTRIES].spot.file), cause, "use fewer")
        checker.scope.unread.add((kind, ""))
        checker.is_blind = True
        return []
    declared: dict[str, Entry] = {}
    for entry in entries:
        folded = fold(entry.id)
        if not folded or len(entry.id) > MAX_ID:
            checker.report(entry.spot, "this id is empty or too long", f"use 1 to {MAX_ID} letters")
        elif UNPRINTABLE.search(entry.id):
            checker.report(entry.spot, "this id holds a control code", "retype it")
        elif kind == "character" and folded in RESERVED_CHARACTERS:
            checker.report(entry.spot, f"the id {folded} is reserved", "choose another")
        elif first := declared.get(folded):
            cause = f"this {kind} is already defined, as {quoted(first.id)} in {first.spot.file}"
            checker.report(entry.spot, cause, "rename or remove one of them")
            checker.doubt(entry.raw)
        else:
            declared[folded] = entry._replace(id=unicodedata.normalize("NFC", entry.id))
    checker.scope.ids[kind].update({folded: entry.id for folded, entry in declared.items()})
    return list(declared.values())


def declare_file(checker: Checker, kind: str, source: Source | None) -> list[Entry]:
    """Declare the ids of a file that holds one kind only."""
    if source is None:
        return []
    if source.data is None:
        checker.scope.unread.add((kind, ""))
        return []
    return declare(checker, kind, entries_of(source.data, Spot(source.file)))


def declare_tables(
    checker: Checker, kinds: Mapping[str, str], sources: Iterable[Source]
) -> dict[str, list[Entry]]:
    """Declare the ids of files that hold a table for each kind. `kinds` is by table."""
    found: dict[str, list[Entry]] = {table: [] for table in kinds}
    for source in sources:
        if source.data is None:
            checker.scope.unread.update((kind, "") for kind in kinds.values())
        for table, spot, raw in entries_of(source.data or {}, Spot(source.file)):
            if fold(table) not in kinds:
                cause = f"there is no table {quoted(table)} in this file"
                checker.report(spot, cause, advise(table, kinds))
                checker.doubt(raw)
                if meant := nearest(table, kinds):
                    checker.scope.unread.add((kinds[meant], ""))
            elif isinstance(raw, dict):
                found[fold(table)] += entries_of(raw, spot)
            else:
                checker.report(spot, NOT_A_TABLE[0], f"start each one with [{table}.ID]")
                checker.doubt(raw)
    return {table: declare(checker, kinds[table], entries) for table, entries in found.items()}


def entries_of(table: Mapping[str, object], spot: Spot) -> list[Entry]:
    return [Entry(key, spot.at(key), raw) for key, raw in table.items()]
