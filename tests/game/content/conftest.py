import pytest

from game.content.loader import WorldError, load_world
from tests.support import hamlet_with


@pytest.fixture
def build(tmp_path_factory):
    """The hamlet, with text added to files and with (file, old, new) edits."""

    def build(*edits, **additions):
        folder = hamlet_with(tmp_path_factory.mktemp("world"), **additions)
        for name, old, new in edits:
            path = folder / f"{name}.toml"
            text = path.read_text(encoding="utf-8")
            assert old in text
            path.write_text(text.replace(old, new), encoding="utf-8")
        return folder

    return build


@pytest.fixture
def mistakes():
    def mistakes(folder):
        with pytest.raises(WorldError) as caught:
            load_world(folder)
        return [str(mistake) for mistake in caught.value.mistakes]

    return mistakes
