"""For each limit: a file, what to add to it, and words of the refusal."""

from components.definitions.base import MAX_TEXT
from game.content.limits import MAX_ENTRIES, MAX_MAP_SIDE, MAX_TEXT_FILE_BYTES

NEARLY_A_FILE = MAX_TEXT_FILE_BYTES - 10_000  # bytes


def _map(width, height):
    return "map = '''\n" + ("." * width + "\n") * height + "'''"


def _crowd():
    return "".join(f'[v{n}]\nname = "V"\nhome = "farm.barn"\n' for n in range(MAX_ENTRIES))


PAST_LIMITS = {
    "file size": ("story", lambda: "#" * MAX_TEXT_FILE_BYTES, "the file is over"),
    "map size": ("maps/big", lambda: _map(MAX_MAP_SIDE + 1, MAX_MAP_SIDE), "wide or high"),
    "map size, by far": ("maps/big", lambda: _map(999, NEARLY_A_FILE // 1000), "wide or high"),
    "characters": ("characters", _crowd, "character ids"),
    "nesting": ("story", lambda: "a." * 40 + "b = 1", "nested"),
    "nesting of keys": ("story", lambda: "a." * 100_000 + "b = 1", "nested"),
    "nesting of tables": ("story", lambda: "a = {" * 5000, "nested"),
    "text length": ("story", lambda: f'items.a = "{"a" * (MAX_TEXT + 1)}"', "too long"),
    "text length, by far": ("story", lambda: f'items.a = "{"a" * NEARLY_A_FILE}"', "too long"),
}
