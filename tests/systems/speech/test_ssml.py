import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.errors import HearsayError
from components.plan import Bookmark, Pause, Style
from systems.speech.planner import plan_speech, source_bytes


def plan_of(body):
    return plan_speech(f"<speak>{body}</speak>")


def pieces(body):
    return [piece for _, sentence in plan_of(body).sentences for piece in sentence.pieces]


def test_a_real_document_with_undeclared_prefixes():
    plan = plan_speech(
        '\ufeff<?xml version="1.0" encoding="UTF-16"?><!-- note -->\n'
        '<speak xmlns="http://www.w3.org/2001/10/synthesis" xml:lang="en-GB"><p><s>One</s>'
        '<s><amazon:effect name="whispered">two &amp; three</amazon:effect></s></p></speak>'
    )
    assert [sentence.text for _, sentence in plan.sentences] == ["One", "two & three"]
    assert plan.sentences[0][1].pieces[0].style.language == "en-GB"


@pytest.mark.parametrize(
    ("tag", "style"),
    [
        ('prosody rate="x-slow"', Style(rate=0.6)),
        ('prosody rate="150%"', Style(rate=1.5)),
        ('prosody rate="-10%"', Style(rate=0.9)),
        ('prosody rate="900%"', Style(rate=2)),
        ('prosody volume="silent"', Style(volume=0)),
        ('prosody volume="-20dB"', Style(volume=0.1)),
        ('prosody pitch="x-high"', Style(pitch=4)),
        ('prosody pitch="-50%"', Style(pitch=-12)),
        ('emphasis level="strong"', Style(0.75, 2, 1.5)),
        ('lang xml:lang="cs"', Style(language="cs")),
    ],
)
def test_a_style_lasts_as_long_as_its_tag(tag, style):
    found = pieces(f"a <{tag}>b</{tag.split()[0]}> c")
    assert [span.style for span in found] == [Style(), style, Style()]


def test_nested_styles_add_up():
    body = '<prosody rate="50%" pitch="low"><prosody rate="50%" pitch="low">a</prosody></prosody>'
    assert pieces(body)[0].style == Style(rate=0.25, pitch=-4)


@pytest.mark.parametrize(
    ("attribute", "seconds"),
    [('time="250ms"', 0.25), ('time="10s"', 10), ('strength="x-strong"', 1), ("", 0.35)],
)
def test_breaks(attribute, seconds):
    assert pieces(f"a<break {attribute}/>b")[1] == Pause(seconds)


def test_a_break_parts_words_but_not_a_word_from_its_comma():
    assert plan_of("a<break/>b<break/>, c").text == "a b, c"


@pytest.mark.parametrize(
    ("body", "shown", "spoken"),
    [
        ('<sub alias="pounds">lb</sub>.', "lb.", "pounds."),
        ('<say-as interpret-as="spell-out">abc</say-as>', "abc", "A, B, C"),
        ('<say-as interpret-as="digits">120</say-as>', "120", "1 2 0"),
        ('<say-as interpret-as="cardinal">120</say-as>', "120", "120"),
        ('<say-as interpret-as="ordinal">12 22</say-as>', "12 22", "12th 22nd"),
        ('<say-as interpret-as="ordinal" xml:lang="de">3</say-as>', "3", "3."),
        ("un<emphasis>believ</emphasis>able", "unbelievable", "unbelievable"),
    ],
)
def test_shown_and_spoken(body, shown, spoken):
    assert (plan_of(body).text, plan_of(body).spoken) == (shown, spoken)


def test_a_mark_after_a_full_stop_goes_with_the_next_sentence():
    second = plan_of('One. <mark name="smile"/>Two.').sentences[1][1]
    assert second.pieces[0] == Bookmark("smile")


def test_offsets_count_the_bytes_of_the_source():
    source = ' <speak>Žluť <mark name="a>"/><emphasis>kůň</emphasis>\r\nR&amp;D caf&#233;</speak>'
    plan = plan_speech(source)
    found = []
    for span in plan.sentences[0][1].pieces:
        if not isinstance(span, Bookmark):
            found.append(source_bytes(plan, span.start, span.end))
    found.append(plan.bookmark_origins[0][2:])
    written = [source.encode()[start:end].decode() for start, end in found]
    assert written == ["Žluť", "kůň", "R&amp;D", "caf&#233;", '<mark name="a>"/>']


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("<speak>salt & pepper</speak>", "line 1, column"),
        ("<speak>\n<s>Hi</speak>", "line 2.*mismatched tag"),
        ("<speak>\0</speak>", "malformed"),
        ('<?xml version="1.0"?><!DOCTYPE s [<!ENTITY a "b">]><speak>&a;</speak>', "entities"),
        ('<?xml version="1.0"?><!DOCTYPE s SYSTEM "s.dtd"><speak>&a;</speak>', "entities"),
        ('<?xml version="1.0"?><html/>', "Make it <speak>"),
        ("<speak>" + "<s>" * 60, "50 deep"),
        ('<speak>a<break time="11s"/></speak>', "up to 10s"),
        ("<speak>a" + '<break time="10s"/>' * 31 + "</speak>", "300 s"),
        ('<speak><prosody rate="quick">a</prosody></speak>', "x-fast"),
        ("<speak><mark/></speak>", "lacks name"),
        ('<speak><phoneme ph="a">' + "a" * 201 + "</phoneme></speak>", "200 characters"),
    ],
)
def test_bad_ssml_names_its_cause(source, cause):
    with pytest.raises(HearsayError, match=cause):
        plan_speech(source)


@given(
    st.sampled_from(["rate", "pitch", "volume"]),
    st.from_regex(r"[+-]?[0-9]{0,8}\.?[0-9]?(%|dB|st|Hz|)", fullmatch=True),
)
def test_any_amount_is_refused_or_kept_within_range(attribute, value):
    with contextlib.suppress(HearsayError):
        style = pieces(f'<prosody {attribute}="{value}">a</prosody>')[0].style
        assert 0.2 <= style.rate <= 2 and abs(style.pitch) <= 12 and 0 <= style.volume <= 4
