"""How far the player has followed a piece of news back."""

from typing import NamedTuple

from components.chronicle import TOLD_BY_PLAYER, TOLD_BY_ROW, WITNESS, News
from components.definitions.people import PLAYER
from components.state import GameState
from systems.world.village import Village


class Link(NamedTuple):
    who: str
    version: int
    teller: str | None
    """A character, PLAYER, or None if it began with them."""


def link_of(village: Village, state: GameState, news: News, who: str) -> Link:
    at = news.slot, state.people.rows[who]
    source, version = int(state.chronicle.source[at]), int(state.chronicle.version[at])
    if source >= TOLD_BY_ROW:
        return Link(who, version, village.characters[source - TOLD_BY_ROW].id)
    return Link(who, version, PLAYER if source == TOLD_BY_PLAYER else None)


def chains_of(village: Village, state: GameState, news: News) -> list[list[Link]]:
    """Each runs from someone who told the player, back as far as the player has asked."""
    asked = state.player.heard.get(news.serial, [])
    links = {who: link_of(village, state, news, who) for who in asked}
    tellers = {link.teller for link in links.values()}
    chains = [[link] for who, link in links.items() if who not in tellers]
    for chain in chains:
        while (teller := chain[-1].teller) in links and len(chain) < len(links):
            chain.append(links[str(teller)])
    return chains


def is_traced(state: GameState, news: News) -> bool:
    """The player has had it from someone with whom it began."""
    sources = state.chronicle.source[news.slot]
    asked = state.player.heard.get(news.serial, ())
    return any(sources[state.people.rows[who]] == WITNESS for who in asked)


def version_heard(state: GameState, news: News) -> int:
    """The telling that the player heard first, or made up."""
    tellers, sources = state.player.heard.get(news.serial), state.chronicle.source[news.slot]
    if not tellers or not (sources == WITNESS).any():
        return 0
    return int(state.chronicle.version[news.slot, state.people.rows[tellers[0]]])
