from game.headless import Headless
from systems.talk.hearsay import Hearsay
from tests.support import HAMLET, SILENT, hush, texts


def test_a_worlds_words_in_an_interface_line_keep_their_language(play, monkeypatch):
    game = play(voiced=True, settings={"language": "de"})
    hush(game)
    heard, request = [], game.studio.request

    def noted(sentence, voice, *rest):
        heard.extend((span.say, span.style.language or voice.language) for span in sentence.pieces)
        return request(sentence, voice, *rest)

    monkeypatch.setattr(game.studio, "request", noted)
    tr = game.stage.tr
    game.stage.speaker.narrate(tr("You get {item}.", item=tr.of("a  turnip")))
    hush(game)
    assert heard == [("Du", "de"), ("erhältst:", "de"), ("a", "en"), ("turnip.", "en")]


def test_so_does_a_rumour(play):
    story = '[rumours.ghost]\ntext = "the well is haunted."\nknown_by = "bob"'
    game = play(settings={"language": "de"}, story=story)
    (cue,) = Hearsay(game.stage, "bob").volunteered()
    assert [part for part in cue.text.parts if part.language == "en"] == ["the well is haunted"]


def test_a_broken_settings_file_is_reported_in_the_language_asked_for(tmp_path):
    (tmp_path / "settings.json").write_text("{")
    with Headless(HAMLET, home=tmp_path, lang="de", settings=SILENT) as game:
        hush(game)
        assert any(text.startswith("Die Einstellungsdatei") for text in texts(game))
