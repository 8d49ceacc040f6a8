"""The demo's pedlar, under the three speech switches."""

import pytest

from game.headless import Headless
from tests.support import NOON, talk_to

OFF = {"speak_menus": False, "speak_subtitles": False, "speak_missing": False}
FIRST_WORDS = {"en": "Come closer!", "de": "Nur näher!", "cs": "Jen pojď", "pl": "Podejdź"}
UNRECORDED = {"cs": [2], "pl": [1]}


def note(monkeypatch, studio, method):
    calls, real = [], getattr(studio, method)

    def noted(*arguments, **keywords):
        calls.append(arguments)
        return real(*arguments, **keywords)

    monkeypatch.setattr(studio, method, noted)
    return calls


@pytest.mark.parametrize("language", FIRST_WORDS)
@pytest.mark.parametrize("switch", OFF)
def test_each_switch_voices_its_own_lines_and_never_a_recorded_one(monkeypatch, language, switch):
    with Headless(lang=language, now=NOON, settings=OFF | {switch: True}) as game:
        requests = note(monkeypatch, game.studio, "request")
        recordings = note(monkeypatch, game.studio, "recording")
        game.skip(60)
        game.enter("square.market")
        said = talk_to(game, "ludmila")
        game.tick(5)
        narrated = [line for line in game.lines if line.channel == "narrator" and line.spoken]
    assert len(said) == 3
    assert said[0].startswith(FIRST_WORDS[language])
    voiced = [
        (number, voice.language)
        for number, line in enumerate(said)
        for sentence, voice, *_ in requests
        if line.startswith(sentence.text)
    ]
    if language in UNRECORDED:
        expected = UNRECORDED[language] if switch == "speak_missing" else []
        played = {plan.text for _, plan, *_ in recordings}
        assert [n for n, line in enumerate(said) if line not in played] == UNRECORDED[language]
    else:
        expected = [0, 1, 2] if switch == "speak_subtitles" else []
    assert set(voiced) == {(number, language) for number in expected}
    assert bool(narrated) == (switch == "speak_menus")
