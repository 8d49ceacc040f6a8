"""hearsay translate"""

from pathlib import Path

import click

from components.definitions.spelling import fold, quoted
from components.errors import HearsayError
from game.cli.arguments import world_argument


@click.command()
@world_argument
@click.option("--lang", metavar="CODE", required=True, help="The language, such as de or pt-BR.")
def translate(folder: Path, lang: str) -> None:
    """Write or update a world's locales/CODE.po, ready to be translated."""
    import polib

    from game.content import po
    from game.content.loader import load_world
    from game.content.locales import language_code
    from game.languages import NAMES
    from game.translating.catalogues import summary, update
    from game.translating.interface import interface_entries
    from game.translating.world_texts import texts_of
    from systems.speech.words import base_language

    code = language_code(lang)
    if code is None:
        raise HearsayError(f"{quoted(lang)} is not a language code. Write it like de or pt-BR.")
    world = load_world(folder)
    texts = texts_of(world)
    wanted = [polib.POEntry(msgid=text, comment=where) for text, where in texts.items()]
    if code == world.language:
        wanted = []
    table = world.translations.get(code, {})
    for entry in interface_entries(po.INTERFACE):
        form = 0 if entry.msgid_plural else None
        if entry.msgid not in texts and po.key_of(entry.msgid, form=form) in table:
            entry.msgctxt = None
        if base_language(code) not in NAMES or po.key_of(entry.msgid, entry.msgctxt, form) in table:
            wanted.append(entry)
    if not wanted:
        raise HearsayError(f"This world is written in {code} already. Name another language.")
    locales = next((p for p in folder.iterdir() if fold(p.name) == "locales"), folder / "locales")
    files = (path for path in locales.glob("*.[pP][oO]") if language_code(path.stem) == code)
    path = next(files, locales / f"{code}.po")
    click.echo(summary(path, update(path, code, wanted)))
