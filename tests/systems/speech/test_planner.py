import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.errors import HearsayError
from components.plan import Span
from systems.speech.planner import MAX_CHARACTERS, plan_plain, plan_speech, source_bytes
from systems.speech.sentences import MAX_SENTENCE_CHARACTERS


def texts(plan):
    return [sentence.text for _, sentence in plan.sentences]


def spans(plan):
    return [p for _, sentence in plan.sentences for p in sentence.pieces if isinstance(p, Span)]


@pytest.mark.parametrize("text", ["-3 apples", "Ask <Bob> about salt & pepper", "{x}", "[[x]]"])
def test_plain_text_is_never_markup(text):
    plan = plan_speech(text)
    assert (plan.text, plan.spoken, texts(plan)) == (text, text, [text])


def test_plan_plain_reads_even_ssml_as_words():
    assert plan_plain("<speak>Hi</speak>").text == "<speak>Hi</speak>"


@pytest.mark.parametrize(
    ("source", "shown"),
    [("", ""), (" ", ""), ("...", "..."), ("\u200b", ""), ("<speak>? <break/></speak>", "?")],
)
def test_nothing_to_say(source, shown):
    plan = plan_speech(source)
    assert (plan.text, plan.spoken, plan.sentences) == (shown, "", ())


def test_whitespace_collapses_and_controls_go():
    assert plan_speech("  B\0o\x01b\tis \x07 \r\nhere\ud800 ").text == "Bob is here"


@pytest.mark.parametrize(
    "expected",
    [
        ["Mr. Hale paid 3.50 for it.", '"Really?"', "So did I.", "Well... maybe not!"],
        ["Ask J. Smith, e.g. Today.", "Přišel 3. května."],
    ],
)
def test_sentences_end_at_full_stops_only(expected):
    assert texts(plan_speech(" ".join(expected))) == expected


def test_blank_lines_and_chinese_stops_end_sentences():
    assert texts(plan_speech("Dear Bob\r\n\r\n你好。再见。")) == ["Dear Bob", "你好。", "再见。"]


def test_a_sentence_is_the_same_wherever_it_stands():
    assert plan_speech("Oh. Good day.").sentences[1][1] == plan_speech("Good day.").sentences[0][1]


@pytest.mark.parametrize("text", ["x" * 500, "word " * 1200, "one thing and another, " * 260])
def test_overlong_text_is_cut_and_nothing_is_lost(text):
    parts = texts(plan_speech(text))
    assert max(map(len, parts)) <= MAX_SENTENCE_CHARACTERS
    assert "".join(parts).replace(" ", "") == text.replace(" ", "")


def test_an_overlong_sentence_is_cut_after_a_clause():
    assert all(part.endswith(",") for part in texts(plan_speech("this thing or that one, " * 50)))


def test_too_much_text_is_refused():
    with pytest.raises(HearsayError, match="Split it"):
        plan_speech("a" * (MAX_CHARACTERS + 1))


def test_respellings_change_only_what_is_spoken():
    pronounce = {"siobhan": "Shivawn", "St Ives": "Saint Eyevz"}
    plan = plan_speech("(Siobhan's) in St Ives, Siobhans!", pronounce)
    assert plan.text == "(Siobhan's) in St Ives, Siobhans!"
    assert plan.spoken == "(Shivawn's) in Saint Eyevz, Siobhans!"


def test_ipa_between_slashes_takes_a_possessive():
    plan = plan_speech("Niamh Niamh's", {"Niamh": "/niːv/"})
    assert [span.ipa for span in spans(plan)] == ["niːv", "niːvz"]


@given(st.text() | st.text("ab A.!,\n\0…é"))
def test_any_text_gives_sentences_that_can_be_found_again(text):
    plan = plan_plain(text, {"a": "ay"})
    assert plan.text == " ".join(plan.text.split())
    assert bool(plan.spoken) == bool(plan.sentences)
    for start, sentence in plan.sentences:
        assert plan.text[start:].startswith(sentence.text)
        first, last = source_bytes(plan, start, start + len(sentence.text))
        assert plan_plain(text.encode()[first:last].decode()).text == sentence.text
