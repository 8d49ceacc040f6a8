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
    assert "did you mean" in only_mistake(hamlet_with(tmp_path, story=story))


SYNTAX = {
    'choices = [\n  { text = "A" }\n  { text = "B", back = true },\n]': "a comma or a ]",
    'say = ["One." "Two."]': "a comma or a ] is missing",
    'do = { set = "a" give = "b" }': "a comma or a } is missing",
    'do = { set = "a"\nsay = "Hm."': "this { is not closed on its line; add the }",
    'say = "One."\nsay = "Two."': "given twice; remove one, or give it a list",
    'say = "One.\nends = true': "a quote is not closed",
    "say = 'One.\nends = 'x'": "a quote is not closed",
    'say = "One.”\nends = true': "curly quotes",
}


def only_mistake(world):
    with pytest.raises(WorldError) as raised:
        check_world(world)
    [mistake] = raised.value.mistakes
    return str(mistake)


@pytest.mark.parametrize(("text", "cause"), SYNTAX.items())
def test_broken_syntax_is_named_for_what_it_is(tmp_path, text, cause):
    assert cause in only_mistake(hamlet_with(tmp_path, story=f"[[talk.bob]]\n{text}"))


@pytest.mark.parametrize(
    ("additions", "remedy"),
    [
        ({"maps/farm": "ambience = []"}, "move it to the top of the file"),
        ({"world": '[weather]\nfog = 1\nid = "x"'}, "move it to the top of the file"),
        ({"world": 'id = "x"'}, "move it above this [heading]"),
    ],
)
def test_a_key_added_at_the_end_of_a_file_is_sent_to_its_top(tmp_path, additions, remedy):
    assert remedy in only_mistake(hamlet_with(tmp_path, **additions))


def test_a_misspelt_table_is_one_mistake(tmp_path):
    story = 'rumors.trunk.text = "it knocks"\nevents.e.do.hear = "trunk"'
    assert "did you mean rumours?" in only_mistake(hamlet_with(tmp_path, story=story))


@pytest.mark.parametrize(
    ("name", "wrong", "remedy"),
    [
        ("characters.toml", "character.toml", "did you mean characters.toml?"),
        ("story.toml", "stories.toml", "did you mean story.toml?"),
        ("story.toml", "items.toml", "move it into the folder story"),
        ("maps", "map", "did you mean maps?"),
    ],
)
def test_a_misnamed_file_is_one_mistake(tmp_path, name, wrong, remedy):
    cheer = '[voicelines.cheer]\nif.at.bob = "farm.field"\ndo.give = "hat"\nvariants = "Hurrah."'
    world = hamlet_with(tmp_path, story='items.hat = "a hat"', voicelines=cheer)
    (world / name).rename(world / wrong)
    assert remedy in only_mistake(world)


def test_a_key_of_the_same_meaning_is_suggested(tmp_path):
    story = 'readings.log = { title = "Log", text = "Calm." }'
    assert "did you mean name?" in only_mistake(hamlet_with(tmp_path, story=story))
