import re
from pathlib import Path

from components.definitions.base import Definition
from components.definitions.people import Shift
from game.content import loader

DOCS = Path(__file__).parents[3] / "docs"
PAGES = ("world-files.md", "reading.md", "commentary.md", "art.md")


def models_under(model):
    for each in model.__subclasses__():
        # The game makes the special kinds of shift, and the tour's script is not a world's file.
        if Shift not in each.__bases__ and not each.__module__.startswith("game.tour"):
            yield each
            yield from models_under(each)


def test_the_reference_names_every_key():
    text = "".join((DOCS / page).read_text(encoding="utf-8") for page in PAGES)
    code = re.findall(r"```.*?```|`[^`]+`", text, re.DOTALL)
    named = set(re.findall(r"\w+", " ".join(code)))
    models = list(models_under(Definition))
    assert loader.WorldFile in models
    missing = [
        f"{model.__name__}.{field.alias or name}"
        for model in models
        for name, field in model.model_fields.items()
        if (field.alias or name) not in named
    ]
    assert not missing
