"""Real boto3, which checks each request against its model of the service, and a stub server."""

import json
import os
import re
import sys
from contextlib import closing
from xml.etree import ElementTree

import numpy as np
import pytest
from botocore.exceptions import NoCredentialsError
from botocore.session import Session

from components.errors import HearsayError
from components.voice import Voice
from game.voices.engines.polly import Polly
from game.voices.studio import Studio
from tests.game.voices.listening import marks, say, shapes
from tests.game.voices.loopback import Handler, serving

WORD_MS = 300
VOICES = [
    ("Amy", "en-GB", "Female", "neural"),
    ("Brian", "en-GB", "Male", "standard"),
    ("Justin", "en-US", "Male", "neural"),
    ("Jitka", "cs-CZ", "Female", "neural"),
    ("Patrick", "en-US", "Male", "long-form"),
]


class Service(Handler):
    def do_GET(self):
        self.server.requests.append({})
        voices = [
            {"Id": name, "LanguageCode": code, "Gender": gender, "SupportedEngines": [engine]}
            for name, code, gender, engine in VOICES
        ]
        self.answer(json.dumps({"Voices": voices}).encode())

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        if "refuse" in request["Text"]:
            return self.answer(b'{"message": "No"}', 403, {"x-amzn-ErrorType": "AccessDenied"})
        bare = re.sub(rb"<[^>]*>", lambda tag: b" " * len(tag[0]), request["Text"].encode())
        words = [word for word in re.finditer(rb"\S+", bare) if word[0] != b"."]
        if request["OutputFormat"] == "pcm":
            tone = np.sin(np.arange(len(words) * WORD_MS * 16) / 10) * 9000
            return self.answer(tone.astype("<i2").tobytes())
        lines = [{"time": 0, "type": "word", "start": len(bare) - 20, "value": "<break/>"}]
        for index, word in enumerate(words):
            time, value = index * WORD_MS, word[0].decode()
            lines.append({"time": time, "type": "word", "start": word.start(), "value": value})
            lines.append({"time": time, "type": "viseme", "value": "pa"[index % 2]})
        return self.answer("".join(json.dumps(line) + "\n" for line in lines).encode())


@pytest.fixture
def service(monkeypatch):
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    for name, value in {
        "AWS_ACCESS_KEY_ID": "made-up",
        "AWS_SECRET_ACCESS_KEY": "made-up",
        "AWS_DEFAULT_REGION": "eu-west-1",
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
    }.items():
        monkeypatch.setenv(name, value)
    with serving(Service, monkeypatch, "AWS_ENDPOINT_URL") as server:
        server.requests = []
        yield server


@pytest.fixture
def studio(service, tmp_path):
    with closing(Studio(tmp_path, "polly")) as studio:
        yield studio


def test_words_are_found_by_bytes_and_the_mouth_ends_at_rest(studio, service):
    clip = say(studio, "Žluťoučký příliš a b c")
    assert [word.time for word in marks(clip, "word")] == [0, 300, 600, 900, 1200]
    assert shapes(clip) == ["p", "a", "p", "a", "p", "sil"]
    _, sound, timing = service.requests
    assert (sound["Text"], sound["VoiceId"]) == (timing["Text"], timing["VoiceId"])
    # boto3 checks names and types, but not the lists of allowed values.
    model = Session().get_service_model("polly").shape_for("SynthesizeSpeechInput").members
    for request in (sound, timing):
        for name in ("Engine", "OutputFormat", "TextType", "VoiceId"):
            assert request[name] in model[name].enum
    assert set(timing["SpeechMarkTypes"]) <= set(model["SpeechMarkTypes"].member.enum)


def test_text_stays_text_and_ipa_is_passed_on(studio, service):
    say(studio, "Ask <Bob> about salt & pepper")
    assert ElementTree.fromstring(service.requests[-1]["Text"])[0].text.startswith("Ask <Bob> a")
    say(studio, """<speak><phoneme ph='n"iːv'>Niamh</phoneme>.</speak>""")
    assert ElementTree.fromstring(service.requests[-1]["Text"])[0][0].get("ph") == 'n"iːv'


def test_voices_follow_traits_and_names(studio, service):
    for traits, wanted in [
        ({"gender": "woman"}, ("Amy", "neural")),
        ({"seed": 3, "pitch": 2}, ("Brian", "standard")),
        ({"age": "child"}, ("Justin", "neural")),
        ({"language": "cs"}, ("Jitka", "neural")),
        ({"names": (("polly", "amy"),), "instant": True}, ("Amy", "neural")),
    ]:
        say(studio, "Hi", **traits)
        request = service.requests[-1]
        assert (request["VoiceId"], request["Engine"]) == wanted
        assert "pitch" not in request["Text"]
    assert studio.voices().result(60)["polly"] == ["Amy", "Brian", "Jitka", "Justin"]


def test_a_line_is_paid_for_once_and_a_refusal_is_told(studio, service, tmp_path):
    say(studio, "Hi")
    with closing(Studio(tmp_path, "polly")) as later:
        assert say(later, "Hi") and len(service.requests) == 3
    assert say(studio, "refuse")
    assert "AWS keys" in studio.take_problems()[0]
    assert len(list((tmp_path / "clips").iterdir())) == 1


def test_it_is_never_asked_unless_chosen(studio, service):
    assert say(studio, "Hi", instant=True)
    studio.choose("auto")
    assert say(studio, "Hi", instant=True, names=(("polly", "Amy"),))
    assert say(studio, "Hi", language="xx") is None
    assert "polly" not in studio.voices().result(60)
    assert service.requests == []


def test_missing_credentials_are_explained(service, tmp_path, monkeypatch):
    def refuse(*_):
        raise NoCredentialsError

    monkeypatch.setattr("botocore.auth.SigV4Auth.add_auth", refuse)
    with pytest.raises(OSError, match="Set AWS_ACCESS_KEY_ID"):
        Polly(tmp_path).speak([], Voice())


def test_the_missing_extra_is_explained(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "boto3", None)
    with pytest.raises(HearsayError, match=r"hearsay-game\[polly\]"):
        Polly(tmp_path)
