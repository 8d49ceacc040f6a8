import pytest

from game.content.loader import WorldError, check_world
from tests.support import hamlet_with


@pytest.mark.parametrize(
    ("story", "advice"),
    [
        ('steps = { one = "First.", two = "Second." }', "this one always does"),
        ('events.e.do = { comment = "welcome", context.plaec = 1 }', "did you mean plaec"),
    ],
)
def test_a_slip_is_explained(tmp_path, story, advice):
    with pytest.raises(WorldError, match=advice):
        check_world(hamlet_with(tmp_path, story=story))


@pytest.mark.parametrize(
    "story",
    [
        'items.lantern = "a lamp"\nevents.e.do.give = "lantren"\nevents.f.if.has = "lantern"',
        'talk.bob = { say = "Hm.", goto = "secert" }\ntalk.secret.say = "Psst."',
        'rumours.flood.text = "it rains"\nevents.e.do.hear = "flodo"\nevents.f.if.heard = "flood"',
    ],
)
def test_a_misspelt_reference_is_one_mistake(tmp_path, story):
    with pytest.raises(WorldError) as raised:
        check_world(hamlet_with(tmp_path, story=story))
    [mistake] = raised.value.mistakes
    assert "did you mean" in str(mistake)
