"""What a world declares, against which its references are checked as they are read."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from components.definitions.spelling import BadValueError, fold, nearest, quoted, remedy_for

# Near misses are sought among this many ids in all, or a large broken world would take hours.
MAX_COMPARISONS = 100_000

LISTED = ("tile", "sound")
HOW_TO_DECLARE = {
    "character": "add it to characters.toml",
    "clip": "put a .wav, .ogg, .mp3 or .flac file of that name in the folder clips",
    "edition": "add it under [editions] in story.toml",
    "enemy": "add it under [enemies] in story.toml",
    "item": "add it under [items] in story.toml",
    "job": "add it to jobs.toml",
    "place": "write level.place, for a place in the legend of a map",
    "reading": "add it under [readings] in story.toml",
    "race": "add it under [races] in story.toml",
    "rumour": "add it under [rumours] in story.toml",
    "shop": "add it under [shops] in story.toml",
    "sound": "choose one from `hearsay list sounds`, or put its file in the folder sounds",
    "talk": "add it as [[talk.ID]] in story.toml",
    "thing": "add it under [things] in story.toml",
    "tile": "choose one from `hearsay list tiles`, or draw it in tiles/NAME.png",
    "voiceline": "add it under [voicelines] in voicelines.toml",
    "weather": "add it under [weather] in world.toml",
}


@dataclass
class Scope:
    """The validation context of every definition that comes from a file."""

    check_speech: Callable[[str], object]
    """Raises HearsayError for a text that cannot be spoken."""
    ids: defaultdict[str, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))
    """By kind, then by folded id: the id as it was declared."""
    unread: set[tuple[str, str]] = field(default_factory=set)
    """(kind, level or "") whose file is broken, so that references to it cannot be judged."""
    used: set[tuple[str, str]] = field(default_factory=set)
    """The (kind, id) that something refers to."""
    meant: set[str] = field(default_factory=set)
    """The folded ids that a misspelt reference was probably meant for."""
    words: dict[str, str] = field(default_factory=dict)
    """The first spelling of each word that needs no declaration."""
    spot: Any = None
    """Where the definition that is being checked stands."""
    comments: list[tuple[str, tuple[str, ...], Any]] = field(default_factory=list)
    """Each voiceline that an effect asks for, with the variables it gives and its spot."""
    has_speaker: bool = False
    _comparisons: int = 0

    def find(self, kind: str, word: str) -> str | None:
        return self.ids[kind].get(fold(word))

    def resolve(self, kind: str, word: str) -> str:
        """The id that `word` refers to."""
        if (id := self.find(kind, word)) is not None:
            return id
        level = fold(word).partition(".")[0]
        if {(kind, ""), (kind, level)} & self.unread:
            return word
        candidates = self.candidates(kind)
        if meant := nearest(word, candidates):
            self.meant.add(fold(meant))
        remedy = remedy_for(meant, candidates, HOW_TO_DECLARE[kind])
        if meant and kind in LISTED:
            remedy += f" `hearsay list {kind}s` names the others."
        raise BadValueError(f"there is no {kind} {quoted(word)}", remedy)

    def candidates(self, kind: str) -> list[str]:
        """The ids among which to seek a near miss."""
        if self._comparisons > MAX_COMPARISONS:
            return []
        self._comparisons += len(self.ids[kind])
        return list(self.ids[kind].values())
