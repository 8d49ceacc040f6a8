from systems.speech.phonemes import VISEME_OF, split_ipa, visemes_of


def test_two_letter_sounds_come_first_and_stress_is_skipped():
    assert split_ipa("ˈt͡ʃɑːm", VISEME_OF) == ["S", "a", "p"]


def test_lips_close_before_the_burst_of_a_stop():
    assert visemes_of([(0, "a"), (200, "p")], rate=1) == [(0, "a"), (150, "p")]
    assert visemes_of([(0, "a"), (200, "b")], rate=1) == [(0, "a"), (155, "p")]
    assert visemes_of([(0, "a"), (200, "s")], rate=1) == [(0, "a"), (200, "s")]


def test_the_sound_before_a_stop_keeps_half_of_its_time():
    assert visemes_of([(0, "a"), (40, "p")], rate=1) == [(0, "a"), (20, "p")]


def test_the_mouth_rests_only_in_a_real_pause():
    phonemes = [(0, "a"), (100, ""), (120, "i"), (200, ""), (500, "u")]
    assert visemes_of(phonemes, rate=1) == [(0, "a"), (120, "i"), (200, "sil"), (500, "u")]
