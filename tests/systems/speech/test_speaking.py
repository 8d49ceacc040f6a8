import pytest

from tests.support import hush, texts, until

LONG = "Peter put my best plums by the pump. Maybe Mabel bumped the basket, but I blame the pig."


def line_of(game, text):
    return next(line for line in game.lines if line.text == text)


def test_a_line_is_heard_read_and_seen_on_the_lips(play):
    game = play(voiced=True)
    game.say("bob", "Mama may bake a pie.")
    mouths = [game.tick() or game.mouth("bob") for _ in range(60)]
    assert game.subtitle == "Mama may bake a pie."
    assert len(mouths[0]) == 23
    assert max(mouth["phoneme_p_b_m"] for mouth in mouths) > 0.99
    assert max(mouth["phoneme_aa"] for mouth in mouths) > 0.5
    assert game.stage.scene.crowd.mouths[0] in "XABCDEFGH"
    hush(game)
    line = line_of(game, "Mama may bake a pie.")
    assert (line.speaker, line.channel, line.spoken, line.cut) == (
        "bob",
        "dialogue",
        line.text,
        False,
    )
    assert (game.subtitle, set(game.mouth("bob").values())) == (None, {0})


def test_lines_wait_their_turn(play):
    game = play(voiced=True)
    game.say("bob", "First.")
    game.say("bob", "<speak>Second <break time='2s'/> one.</speak>")
    hush(game)
    first, second = (line for line in game.lines if line.speaker)
    assert (second.text, second.start) == ("Second one.", first.end)
    assert second.end - second.start > 2.5


def test_a_pause_holds_voice_mouth_and_subtitle_together(play):
    def frames(pause):
        game = play(voiced=True)
        game.say("bob", LONG)
        game.tick(30)
        utterance = game.stage.speaker.arbiter.speaking
        if pause:
            game.press("back")
            held = (utterance.playback.position, game.mouth("bob"), game.subtitle)
            game.wait(10)
            assert (utterance.playback.position, game.mouth("bob"), game.subtitle) == held
            assert "Paused" in texts(game, "narrator")
            game.press("back")
        hush(game)
        assert not utterance.line.cut
        return utterance.line.end - utterance.line.start

    assert frames(pause=True) - frames(pause=False) == pytest.approx(10, abs=0.1)


def test_pages_follow_the_voice_and_show_every_word(play):
    game = play(voiced=True)
    game.say("bob", f"{LONG} {LONG.lower()}")
    pages = []
    while game.tick() or game.subtitle:
        pages += [game.subtitle] * (game.subtitle not in pages[-1:])
    assert " ".join(pages) == f"{LONG} {LONG.lower()}"
    assert max(map(len, pages)) <= 85


def test_with_speech_off_150_characters_stay_ten_seconds(play):
    game = play()
    game.say("bob", "word " * 29 + "again")
    hush(game)
    line = game.lines[-1]
    assert line.spoken is None
    assert line.end - line.start >= 10


def test_a_subtitle_outlasts_a_fast_voice_and_a_slow_one_outlasts_its_reading_time(play):
    lengths = []
    for rate in (3, 0.5):
        game = play(voiced=True, settings={"rate": rate})
        game.say("bob", LONG)
        hush(game)
        lengths.append(line_of(game, LONG).end - line_of(game, LONG).start)
    assert len(LONG) / 15 <= lengths[0] < lengths[1] - 2


@pytest.mark.parametrize("text", ["", " ", "...", "\0", "\u200b"])
def test_a_line_with_nothing_to_say_is_silent_and_harmless(play, text):
    game = play(voiced=True, settings={"speak_menus": False})
    game.say("bob", text)
    game.tick(2)
    game.draw()
    hush(game)
    assert game.lines[-1].spoken is None
    assert game.lines[-1].end - game.lines[-1].start >= 1


def test_after_twenty_interruptions_the_last_line_is_heard_whole(play):
    game = play(voiced=True)
    for number in range(20):
        game.say("bob", f"This is line {number}.")
        game.tick(2)
        game.press("interact")
    game.say("bob", LONG)
    hush(game)
    assert [line.cut for line in game.lines if line.speaker] == [True] * 20 + [False]
    assert game.lines[-1].spoken == LONG


def test_a_long_letter_is_made_sentence_by_sentence_and_can_be_skipped(play):
    game = play(voiced=True)
    game.say("bob", " ".join(f"Sentence number {n} is here." for n in range(240)) + "x" * 500)
    game.wait(3)
    utterance = game.stage.speaker.arbiter.speaking
    assert sum(part.future is not None for part in utterance.parts) <= 3
    game.press("hush")
    assert (game.subtitle, utterance.line.cut) == (None, True)


def test_a_notice_waits_for_the_letter(play):
    game = play(voiced=True, story='[events.bell]\nwhen = "mon 07:01"\ndo.notice = "A bell rings."')
    game.wait(0.8)
    game.say("bob", LONG)
    until(game, lambda: "A bell rings." in texts(game))
    letter, notice = game.lines[-2:]
    assert (letter.text, letter.cut, notice.start) == (LONG, False, letter.end)
    assert game.stage.speaker.toasts.showing == ("A bell rings.",)


def test_without_auto_advance_each_page_waits_for_a_key(play):
    game = play(settings={"auto_advance": False})
    game.say("bob", LONG)
    game.wait(60)
    assert game.subtitle == "Peter put my best plums by the pump."
    game.press("interact")
    game.wait(60)
    assert game.subtitle.endswith("pig.")
    game.press("interact")
    assert (game.subtitle, game.lines[-1].cut) == (None, False)
