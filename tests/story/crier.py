"""A player of the demo who hears only `game.lines`, and does what the journal says."""

import re

from tests.blind import POSITION, BlindPlayer

LEVELS = {
    "the square": "The Square",
    "the farm": "Bob's Farm",
    "the inn": "The Tattling Goose",
    "the Village Stores": "The Village Stores",
    "the quarry": "The Quarry",
    "the fairground": "The Fairground",
}
NAME = r"((?:[A-Z]\w+ )?[A-Z]\w+)"
MOST_STEPS = 45
PAUSE_FRAMES = 6


class Crier(BlindPlayer):
    def __init__(self, game, cry="The truth", *, hurried=True):
        """A hurried player skips each line of a conversation."""
        super().__init__(game)
        self._cry, self._hurried = cry, hurried
        self.steps = []

    def heard(self, words):
        return any(words in line.text for line in self._lines)

    def next_step(self):
        said = " ".join(self.press("journal"))
        self.press("back")
        return said.partition("Next: ")[2]

    def follow_journal(self, until="life goes on"):
        """Stops before the step that has these words."""
        for _ in range(MOST_STEPS):
            self.steps.append(step := self.next_step())
            if until in step:
                return
            self._obey(step)
        raise AssertionError(f"the journal leads nowhere: {self.steps[-3:]} {self._since(-20)}")

    def answer(self, words):
        assert self.find(words), f"no entry starts with {words!r}: {self._since(-30)}"
        return self.converse()

    def converse(self):
        """Press the talk key, and go on until there is a menu or silence."""
        before, quiet = len(self._lines), 0
        self._press("interact")
        while quiet < PAUSE_FRAMES:
            self._tick()
            talking = any(
                line.channel == "dialogue" and line.end is None for line in self._lines[before:]
            )
            quiet = 0 if talking or self._speaking() else quiet + 1
            if talking and self._hurried:
                self._press("interact")
        return self._since(before)

    def visit(self, name, level=None):
        if level:
            self._enter(LEVELS[level])
        assert (ended := self.walk_to(name)) == f"You have reached {name}.", (
            ended,
            self._since(-9),
        )
        return self.converse()

    def tell(self, name, words):
        self.visit(name)
        self.answer("Tell")
        self._leave(self.answer(words))

    def wait(self, words):
        self.press("wait")
        self.choose(words)

    def buy(self, item):
        self.visit("the counter", "the Village Stores")
        self.choose(item)
        self.choose("Leave")

    def _obey(self, step):
        if found := re.match(rf"Ask {NAME} about the (?:sheep Bob )?(\w+)", step):
            self._ask(*found.groups())
        elif found := re.match(rf"Tell {NAME}", step):
            self.tell(found[1], "Make up")
        elif found := re.match(rf"Talk to {NAME}", step):
            self._leave(self._first_answers(self.visit(found[1])))
        elif found := re.match(r"Wait until (\d\d:\d\d)", step):
            self.wait(f"Until {found[1]}")
        elif step.startswith("Wait 15 minutes"):
            self.wait("15 minutes")
        else:
            thing, level = re.match(rf"Go to (.+?), in ({'|'.join(LEVELS)})", step).groups()
            self._use(thing, self.visit(thing, level), step)

    def _use(self, thing, said, step):
        if thing == "your bed":
            self.answer(re.search(r"sleep until \w+", step)[0].replace("sleep", "Sleep"))
        elif thing == "the quarry gate":
            self._open_lock(" ".join(said))
        elif thing == "the Beast":
            self.fight()
        elif thing == "the betting stall":
            self._see_the_race()
        elif thing == "the lectern":
            self.answer(self._cry)
            self.press("back")
        else:
            self._leave(said)

    def fight(self):
        self.answer("Stand aside")
        while not self._focused().startswith("Continue"):
            self.find("Attack")
            before = len(self._lines)
            while not any(map(POSITION.search, self._since(before))):
                self._press("interact")
                self._tick(2)
        self.press("interact")

    def _see_the_race(self):
        if self._hurried:
            self.choose("Close")
            self.visit("the lectern")
            self.answer("I'll clear my throat")
            return
        self.choose("Wait for the race")
        while not self.heard("The race is run"):
            self._tick()
        self.listen()

    def _open_lock(self, question):
        row, column = re.search(r"row (\w+), column (\w+)", question).groups()
        first_cell = self.choose("Look at the sheet")[-1]
        for heading, key in ((row, "down"), (column, "right")):
            cell = first_cell
            while heading not in cell:
                cell = self.press(key)[-1]
        number = re.search(r"\d+", self._lines[-1].text)[0]
        self.press("back")
        self.choose(f"{number},")

    def _ask(self, name, topic):
        self.visit(name)
        self.answer("Ask about")
        while topic not in self._focused():
            self.press("down")
        self._leave(self.converse())

    def _first_answers(self, said):
        while self._has_menu(said) and not self._focused().startswith("Ask about"):
            said = self.converse()
        return said

    def _leave(self, said):
        if self._has_menu(said):
            self.press("back")

    def _has_menu(self, said):
        return any(map(POSITION.search, said))

    def _enter(self, level):
        here = " ".join(self.press("where"))
        self.press("back")
        if level not in here:
            self.walk_to(level)
