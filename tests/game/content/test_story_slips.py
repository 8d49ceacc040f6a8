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
