import pytest

from game.content import po
from game.content.locales import variables_in
from game.headless import Headless
from game.languages import LOCALES, TRANSLATED
from game.plurals import plural_rule
from game.translating.interface import interface_entries, texts_in
from systems.world.wording import duration
from tests.support import HAMLET, SILENT


@pytest.fixture(scope="module")
def wanted():
    return interface_entries()


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_text_is_translated_with_the_same_variables(wanted, language):
    entries = po.parse((LOCALES / f"{language}.po").read_text("utf-8"))
    found = {entry.msgid: dict(po.translations_in(entry)) for entry in entries}
    missing = [entry.msgid for entry in wanted if not found.get(entry.msgid)]
    assert not missing, "run `python -m game.translating.interface`, and fill in the gaps"
    for entry in wanted:
        forms = set(range(plural_rule(language).forms)) if entry.msgid_plural else {None}
        assert set(found[entry.msgid]) == forms, entry.msgid
        for text in found[entry.msgid].values():
            assert variables_in(text) == variables_in(entry.msgid_plural or entry.msgid), text


def test_texts_are_found_however_the_translator_is_reached():
    source = 'tr("a", x=self._tr("b")); stage.tr.count("c", "d", 2); tr.of("e"); x.count("f")'
    assert list(texts_in(source + '; str("g")')) == [["a"], ["b"], ["c", "d"]]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "1 hour, 2 hours, 5 hours, 12 hours, 22 hours"),
        ("de", "1 Stunde, 2 Stunden, 5 Stunden, 12 Stunden, 22 Stunden"),
        ("cs", "1 hodina, 2 hodiny, 5 hodin, 12 hodin, 22 hodin"),
        ("pl", "1 godzina, 2 godziny, 5 godzin, 12 godzin, 22 godziny"),
    ],
)
def test_plural_forms(language, expected):
    with Headless(HAMLET, lang=language, settings=SILENT) as game:
        spans = [duration(game.stage.tr, hours * 60) for hours in (1, 2, 5, 12, 22)]
    assert ", ".join(spans) == expected
