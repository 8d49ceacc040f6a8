import polib
import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from components.errors import HearsayError
from game.cli import main
from game.content import po
from game.content.loader import WorldError, load_world
from game.headless import Headless
from systems.translation import join
from tests.support import HAMLET, SILENT, hamlet_with, talk_to

STORY = '[[talk.bob]]\nsay = ["Hello, { Player }!", "Café", "Leave"]\n[items]\nvenison = "Game"'


def world_with(folder, text, name="de.po", language="en"):
    world = hamlet_with(folder, story=STORY)
    settings = world / "world.toml"
    settings.write_text(settings.read_text("utf-8").replace('"en"', f'"{language}"'), "utf-8")
    (world / "locales").mkdir()
    (world / "locales" / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return world


def pair(original, translation):
    return f'msgid "{original}"\nmsgstr "{translation}"\n\n'


def translate(world, language):
    return CliRunner().invoke(main, ["translate", str(world), "--lang", language])


def test_texts_match_as_the_author_wrote_them(tmp_path):
    text = pair("Hello, { Player }!", "Hallo, {PLAYER}!") + pair("Cafe\u0301", "Kaffeehaus")
    world = world_with(tmp_path, f"\ufeff{text}#, fuzzy\n{pair('Leave', '{')}{pair('Bob', '')}")
    with Headless(world, lang="de", settings=SILENT) as game:
        assert talk_to(game, "bob") == ["Hallo, Traveller!", "Kaffeehaus", "Leave"]
        assert [game.stage.tr.of(text).language for text in ("Café", "Bob")] == ["de", "en"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('msgid "a"\nmsgstr "b', "line 2: this cannot be read"),
        ('\nmsgstr "b"', "line 2: this cannot be read"),
        ('msgid "a"\nmsgstr "é"'.encode("latin-1"), "line 2: the file is not UTF-8"),
        (pair("a", "b") + "# c\n" + pair("{name}", "{Nom}"), "line 6: the msgid has no {nom}"),
        (pair("{name}", "x"), "line 2: the translation lacks {name}"),
        (pair("a", "{"), "line 2: its braces do not pair up"),
        (pair("{name}", "{name.__class__}"), "is not a variable"),
        (pair("a", "<speak>b"), "line 2: this SSML cannot be spoken"),
        pytest.param(pair("a", "b" * 20_001), "line 2: this is too long", id="long"),
        (pair("a", "b") + pair("a", "c"), 'line 5: "a" is translated twice'),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(tmp_path, text, expected):
    with pytest.raises(WorldError, match=r"locales/de\.po") as caught:
        load_world(world_with(tmp_path, text))
    assert expected in str(caught.value)


PIECES = ["msgid ", "msgstr ", "msgstr[0] ", "msgid_plural ", '"a"', '""', "\n", "#~ ", "#| ", "#,"]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_is_parsed_or_refused_at_one_of_its_lines(text):
    try:
        po.parse(text)
    except po.PoSyntaxError as error:
        assert all(1 <= line <= text.count("\n") + 1 for line in error.lines)


def test_a_world_brings_a_language_but_not_its_plural_rule(tmp_path):
    header = pair("", "Plural-Forms: nplurals=1; plural=1/0;")
    days = 'msgid "{n} day"\nmsgid_plural "{n} days"\nmsgstr[0] "{n} jour"\nmsgstr[1] "{n} jours"\n'
    text = header + pair("Paused", "En pause") + pair("Game", "Gibier") + days
    with Headless(world_with(tmp_path, text, "fr.po"), lang="fr-CA", settings=SILENT) as game:
        tr = game.stage.tr
        assert game.stage.host.languages()["fr"] == "Français"
        assert (tr("Paused"), tr("Game"), tr.of("Game")) == ("En pause", "Game", "Gibier")
        assert [tr.count("{n} day", "{n} days", n) for n in (0, 2)] == ["0 jour", "2 jours"]
        assert (tr("Paused").language, tr("Game").language) == ("fr", "en")


@pytest.mark.parametrize(
    ("own", "lang", "save", "spoken_in"),
    [
        ("en", "DE", "Speichern", "de"),
        ("en", "de-AT", "Speichern", "de"),
        ("de-AT", None, "Speichern", "de-at"),
        ("cs", None, "Uložit", "cs"),
        ("cs", "en", "Save", "en"),
        ("cs", "fr", "Uložit", "cs"),
        ("fi", None, "Save", "en"),
    ],
)
def test_each_text_knows_its_language(tmp_path, own, lang, save, spoken_in):
    with Headless(world_with(tmp_path, "", "fr.po", own), lang=lang, settings=SILENT) as game:
        tr = game.stage.tr
        assert (tr("Save"), tr("Save").language) == (save, spoken_in)
        assert (tr.of("Leave"), tr.of("Leave").language) == ("Leave", own.lower())


def test_a_line_of_two_languages_keeps_them_apart(play):
    tr = play(settings={"language": "de"}).stage.tr
    line = join((tr.of("Bob"), tr("Fight: {name}", name=tr.of("a rat")), tr.of("cobbles")))
    assert (line, line.language) == ("Bob, Kampf: a rat, Pflaster", "de")
    assert [part for part in line.parts if part.language == "en"] == ["Bob", "a rat"]


def test_an_unknown_language_is_refused_unless_another_world_had_it(tmp_path):
    with pytest.raises(HearsayError, match=r'no language "fr".*de \(Deutsch\), cs'):
        Headless(HAMLET, lang="fr")
    result = CliRunner().invoke(main, ["play", str(HAMLET), "--lang", "fr"])
    assert (result.exit_code, "pl (Polski)" in result.output) == (1, True)
    with Headless(world_with(tmp_path, "", "fr.po"), home=tmp_path, settings=SILENT) as game:
        game.stage.host.change_setting("language", "fr")
    with Headless(HAMLET, home=tmp_path, settings=SILENT) as game:
        assert game.stage.tr.language == "en"


def test_translate_keeps_every_translation_through_edits(tmp_path):
    text = "# A note\n" + pair("Hello, { Player }!", "Hallo, {Player}!") + pair("Later", "Später")
    world = world_with(tmp_path, text + pair("Paused", "Halt") + "#,", "DE.po")
    path = world / "locales" / "DE.po"
    assert "2 of" in translate(world, "de").output
    first = path.read_text("utf-8")
    assert '#~ msgstr "Später"' in first
    assert "# A note" in first
    assert {"Bob", "Café", "Game", "plough"} <= {entry.msgid for entry in polib.pofile(first)}
    translate(world, "de")
    assert path.read_text("utf-8") == first
    with (world / "story.toml").open("a", encoding="utf-8") as story:
        story.write('[notes]\na = "Later"\nb = "a \\"b\\"\\u2028\\\\\\nc"')
    assert "3 of" in translate(world, "de").output
    assert load_world(world).translations["de"]["Later"] == "Später"


def test_translate_lists_the_interface_for_a_new_language_and_leaves_a_broken_file(tmp_path):
    world = world_with(tmp_path, "")
    assert translate(world, "ru").exit_code == 0
    days = polib.pofile(str(world / "locales" / "ru.po")).find("{n} day")
    assert (days.msgctxt, len(days.msgstr_plural)) == ("interface", 3)
    assert "not a language code" in translate(world, "../x").output
    (world / "locales" / "de.po").write_text('msgid "a')
    assert "de.po, line 1" in translate(world, "de").output
    assert (world / "locales" / "de.po").read_text() == 'msgid "a'
