import gc
import weakref
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import chisquare

from game.headless import Headless
from systems.commentary.sequence_queue import SequenceQueue
from tests.support import SILENT, hamlet_with, texts


@dataclass(eq=False)
class Item:
    name: str
    priority: int = 0
    expires: float = 0
    cooldown: float = 0


class Model:
    """A list, searched from end to end."""

    def __init__(self):
        self.waiting, self.cooling = {}, {}

    def best(self, now):
        self.waiting = {
            item: since
            for item, since in self.waiting.items()
            if not item.expires or now <= since + item.expires
        }
        ready = [item for item in self.waiting if self.cooling.get(item.name, 0) <= now]
        return [item for item in ready if item.priority == max(one.priority for one in ready)]


ITEMS = st.builds(Item, st.sampled_from("abc"), *[st.integers(0, 3)] * 3)
STEPS = st.lists(
    st.tuples(ITEMS | st.sampled_from(["pick", "pick", "end", "drop", "clear"]), st.integers(0, 2)),
    min_size=20,
    max_size=80,
)


@settings(max_examples=200)
@given(STEPS, st.integers())
def test_the_queue_keeps_to_a_plain_model(steps, seed):
    queue, model, now, playing = SequenceQueue(Random(seed)), Model(), 0, None
    for step, seconds in steps:
        now += seconds
        if isinstance(step, Item):
            queue.enqueue(step, now)
            model.waiting[step] = now
        elif step == "end" and playing:
            queue.ended(playing, now)
            until = max(model.cooling.get(playing.name, 0), now + playing.cooldown)
            model.cooling[playing.name] = until
        elif step == "clear":
            queue.clear()
            model = Model()
        tied = model.best(now)
        best = queue.best(now)
        assert best in (tied or [None])
        assert len(queue) == len(model.waiting)
        if step == "pick":
            playing = queue.pick(now)
            assert playing in (tied or [None])
            model.waiting.pop(playing, None)
        elif step == "drop":
            queue.drop_best(now)
            model.waiting.pop(best, None)


@settings(max_examples=25)
@given(st.integers(0, 2), st.integers(0, 2), st.booleans(), st.booleans())
def test_interruption_keeps_to_a_plain_model(tmp_path_factory, first, second, gives_way, cuts_in):
    lines = f"""
        [voicelines.one]
        variants = "One."
        then = "more"
        priority = {first}
        gives_way = {str(gives_way).lower()}
        [voicelines.more]
        variants = "More."
        [voicelines.two]
        variants = "Two."
        priority = {second}
        cuts_in = {str(cuts_in).lower()}
    """
    world = hamlet_with(tmp_path_factory.mktemp("world"))
    (world / "voicelines.toml").write_text(lines)
    with Headless(world, settings=SILENT) as game:
        game.comment("one")
        game.tick(10)
        game.comment("two")
        game.wait(6)
    heard = [(line.text, line.cut) for line in game.lines if line.channel == "commentary"]
    at_once, between = second > first and cuts_in, second > first and gives_way
    rest = [] if at_once or between else [("More.", False)]
    assert heard == [("One.", at_once), *rest, ("Two.", False)]


def test_ties_are_uniform_among_copies_and_late_arrivals():
    chance, wins = Random(1), Counter()
    for _ in range(6000):
        queue = SequenceQueue(chance)
        items = [Item(name) for name in "aaabc"]
        for item in items:
            queue.enqueue(item, 0)
        items.remove(queue.pick(0))
        items += [Item("a"), Item("d")]
        for item in items[-2:]:
            queue.enqueue(item, 0)
        wins[items.index(queue.pick(0))] += 1
    assert len(wins) == 6
    assert chisquare(list(wins.values())).pvalue > 0.01


def test_variants_are_uniform_and_never_repeat(play):
    game = play(voicelines='[voicelines.v]\nvariants = ["a", "b", "c", "d"]')
    voicelines, picks = game.stage.commentator.voicelines, []
    for _ in range(6000):
        call = voicelines.call("v", {}, lambda guard: True)
        voicelines.said(call)
        picks.append(call.variant)
    pairs = Counter(pairwise(picks))
    assert set(pairs) == {(a, b) for a in range(4) for b in range(4) if a != b}
    assert chisquare(list(pairs.values())).pvalue > 0.01


def test_of_500_events_in_a_second_none_starts_after_its_expiry(play):
    game = play(voicelines='[voicelines.v]\nexpires = 5\nvariants = "{n}"')
    times = []
    for number in range(500):
        times.append(game.stage.speaker.arbiter.seconds)
        game.comment("v", n=number)
        game.tick(number % 25 < 3)
    game.wait(20)
    lines = [line for line in game.lines if line.channel == "commentary"]
    assert len(texts(game, "commentary")) >= 4
    assert all(line.start - times[int(line.text)] <= 5 + 1 / 60 for line in lines)
    assert len(game.stage.commentator.queue) == 0


@pytest.mark.parametrize("way", ["expiring", "expiring while cooling", "picked"])
def test_sequences_that_have_left_do_not_pile_up(way):
    queue, alive = SequenceQueue(Random(1)), weakref.WeakSet()
    if "cooling" in way:
        queue.ended(Item("a", cooldown=1e9), 0)
    for now in range(5000):
        item = Item("a", expires=1e6 if way == "picked" else 3)
        alive.add(item)
        queue.enqueue(item, now)
        if way == "picked":
            queue.pick(now)
    gc.collect()
    assert len(alive) < 100
