"""Fits a saved chronicle to today's world."""

from collections.abc import Container
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from components.chronicle import TOLD_BY_ROW, WITNESS, News, NewsKind
from components.definitions.world import World
from game.saves.ground import Ground
from game.saves.schema import Saved
from systems.world.gossip import TOPICS, Rows


def restore_chronicle(saved: Saved, world: World, ground: Ground, rows: Rows) -> None:
    """`rows` has today's row for each saved character, or -1."""
    chronicle, player = saved.state.chronicle, saved.state.player
    kept = _within(len(chronicle.source), [one for one in saved.news if _makes_sense(one, world)])
    old_slots = sorted(news.slot for news in kept)
    slots = {old: new for new, old in enumerate(old_slots)}
    serials = _serials(kept)
    chronicle.news = [
        replace(
            one, serial=serials[one.serial], slot=slots[one.slot], place=ground.place(one.place)
        )
        for one in kept
    ]
    player.heard = {
        serials[serial]: [who for who in tellers if who in world.characters]
        for serial, tellers in player.heard.items()
        if serial in serials
    }

    same_cast = saved.outline.characters == list(world.characters)
    stayed, columns = rows >= 0, rows[rows >= 0]
    tellers = np.concatenate([np.arange(TOLD_BY_ROW), rows + TOLD_BY_ROW])
    for old, news in zip(kept, chronicle.news, strict=True):
        source = saved.source[old.slot]
        version = saved.version[old.slot].clip(max=_last_version(news, world))
        if same_cast:
            chronicle.source[news.slot], chronicle.version[news.slot] = source, version
        else:
            chronicle.source[news.slot, columns] = tellers[_bypass(source, stayed)[stayed]]
            chronicle.version[news.slot, columns] = version[stayed]


def _makes_sense(news: News, world: World) -> bool:
    """A kind that is not listed is about nothing that an author can remove."""
    subjects: dict[NewsKind, Container[str]] = {
        "rumour": world.rumours,
        "death": world.characters,
        "race": {*world.characters, "player"} if news.kind == "race" else (),
        "harvest": world.crops,
        "failed_crop": world.crops,
    }
    return news.kind not in subjects or news.subject in subjects[news.kind]


def _within(capacity: int, news: list[News]) -> list[News]:
    """Forget as the chronicler does: the oldest first, but never a rumour's latest telling."""
    latest = set({one.subject: one.serial for one in news if one.kind == "rumour"}.values())
    spare = [one.serial for one in news if one.serial not in latest]
    forgotten = set(spare[: max(0, len(news) - capacity)])
    return [one for one in news if one.serial not in forgotten]


def _serials(news: list[News]) -> dict[int, int]:
    """From old to new. Gossip takes a topic's age from its serial, so topics may have no gaps."""
    return {
        one.serial: news[-1].serial - age if age < TOPICS else one.serial
        for age, one in enumerate(reversed(news))
    }


def _last_version(news: News, world: World) -> int:
    return len(world.rumours[news.subject].becomes) if news.kind == "rumour" else 0


def _bypass(source: NDArray[np.unsignedinteger], stayed: NDArray[np.bool_]) -> NDArray[np.intp]:
    """Whoever heard it from someone now gone has it as that person had it."""
    gone = np.concatenate([np.zeros(TOLD_BY_ROW, np.bool_), ~stayed])
    chain = source.astype(np.intp)
    # Each pass doubles the length of chain that is bridged.
    for _ in range(len(chain).bit_length()):
        orphans = gone[chain].nonzero()[0]
        if not len(orphans):
            return chain
        chain[orphans] = chain[chain[orphans] - TOLD_BY_ROW]
    chain[gone[chain]] = WITNESS
    return chain
