"""A player who only hears `game.lines` and only presses keys."""

import re

POSITION = re.compile(r", (\d+) of (\d+)(\.|$)")
WALK_ENDS = ("You have reached", "There is no way", "There is no sign")
SETTLE_FRAMES = 10


class BlindPlayer:
    """It understands the English interface."""

    def __init__(self, game):
        self._press, self._tick, self._lines = game.press, game.tick, game.lines

    def press(self, action):
        """Press a key and listen to the end. Returns what was said."""
        before = len(self._lines)
        self._press(action)
        self.listen()
        return self._since(before)

    def listen(self, seconds=600):
        """Wait until nothing has been said for a moment. Returns the lines that began meanwhile."""
        before, silent = len(self._lines), 0
        for _ in range(seconds * 60):
            self._tick()
            silent = 0 if self._speaking() else silent + 1
            if silent == SETTLE_FRAMES:
                return self._since(before)
        raise AssertionError(f"the talk never ended: {self._since(before)}")

    def find(self, words):
        """Go down the open menu to the entry that starts so. Returns it as spoken, or None."""
        heard = []
        while (entry := self._focused()) not in heard:
            if entry.startswith(words):
                return entry
            heard.append(entry)
            self._press("down")
            self._tick()
        return None

    def choose(self, words):
        """Pick the entry that starts so, and listen to the end."""
        assert self.find(words), f"no entry starts with {words!r}: {self._since(-30)}"
        return self.press("interact")

    def walk_to(self, name, seconds=300):
        """Find it under Nearby or Elsewhere, and be led there. Returns how the walk ended."""
        self.press("nearby")
        if not self._find_in_pages(f"{name},"):
            self.choose("Elsewhere")
            assert self._find_in_pages(f"{name},"), f"{name} is not listed: {self._since(-30)}"
        before = len(self._lines)
        self._press("interact")
        for _ in range(seconds * 60):
            if ends := [text for text in self._since(before) if text.startswith(WALK_ENDS)]:
                return ends[0]
            self._tick()
        raise AssertionError(f"the walk to {name} never ended: {self._since(before)}")

    def use(self, name):
        """Walk to a person or a thing, press the interact key, and listen to the end."""
        assert self.walk_to(name) == f"You have reached {name}."
        return self.press("interact")

    def _find_in_pages(self, words):
        while not self.find(words):
            if not self.find("More, button"):
                return False
            self.press("interact")
        return True

    def _speaking(self):
        """A line that a menu has put on hold does not count."""
        for line in reversed(self._lines[-5:]):
            if line.end is None:
                return True
            if POSITION.search(line.text):
                break
        return False

    def _focused(self):
        return next(line.text for line in reversed(self._lines) if POSITION.search(line.text))

    def _since(self, index):
        return [line.text for line in self._lines[index:]]
