"""Amazon Polly: sound and speech marks, in two requests for the same SSML."""

import json
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape, quoteattr

import numpy as np

from components.errors import HearsayError
from components.plan import Span
from components.voice import Voice
from game.voices import samples
from game.voices.casting import manner_of
from game.voices.engine import SAMPLES_PER_MS, Take, Timing, Wave
from game.voices.engines.polly_casting import CHILDREN, NAME, Offer, cast, describe
from systems.speech.phonemes import REST
from systems.speech.words import bare_word, join_spans

PCM_RATE_HZ = 16_000
MAX_BILLED_CHARACTERS = 3000
MAX_CHARACTERS = 6000
PERCENT_RANGE = (20, 200)
TIMEOUT_SECONDS = 4


class Polly:
    def __init__(self, _folder: Path) -> None:
        try:
            import boto3
            from botocore.config import Config
        except ImportError:
            raise HearsayError('it needs boto3. Run: pip install "hearsay-game[polly]"') from None
        config = Config(
            connect_timeout=TIMEOUT_SECONDS,
            read_timeout=TIMEOUT_SECONDS,
            retries={"total_max_attempts": 2},
        )
        with _explained():
            self._client = boto3.client("polly", config=config)

    def names(self) -> list[str]:
        return [offer.id for offer in self._offers]

    def speak(self, spans: Sequence[Span], voice: Voice) -> Take:
        offer = cast(voice, self._offers)
        # A real child's voice needs no raising.
        manner = manner_of(replace(voice, age="adult") if offer.id in CHILDREN else voice, NAME)
        percent = max(PERCENT_RANGE[0], min(round(manner.rate * 100), PERCENT_RANGE[1]))
        ssml, starts = _ssml(spans, percent)
        pcm = self._ask(offer, ssml, OutputFormat="pcm", SampleRate=str(PCM_RATE_HZ))
        wave: Wave = np.divide(np.frombuffer(pcm, "<i2"), samples.FULL_SCALE, dtype=np.float32)
        if samples.is_silent(wave):
            raise OSError("it made no sound")
        wave = samples.resample(wave, PCM_RATE_HZ)
        lines = self._ask(offer, ssml, OutputFormat="json", SpeechMarkTypes=["word", "viseme"])
        marks = [json.loads(line) for line in lines.splitlines()]
        timing = _timing(marks, starts, len(wave) / SAMPLES_PER_MS)
        # Neural voices have no pitch, so for all voices alike it is done to the samples.
        return Take(wave, timing, manner.rate * 100 / percent, manner.pitch)

    @cached_property
    def _offers(self) -> list[Offer]:
        with _explained():
            pages = self._client.get_paginator("describe_voices").paginate()
            offers = [describe(voice) for page in pages for voice in page["Voices"]]
        return sorted(filter(None, offers))

    def _ask(self, offer: Offer, ssml: str, **output: Any) -> bytes:
        with _explained():
            answer = self._client.synthesize_speech(
                Engine=offer.engine, VoiceId=offer.id, Text=ssml, TextType="ssml", **output
            )
            return bytes(answer["AudioStream"].read())


@contextmanager
def _explained() -> Iterator[None]:
    from botocore import exceptions

    try:
        yield
    except (exceptions.NoCredentialsError, exceptions.PartialCredentialsError):
        raise OSError(
            "it has no AWS credentials. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY"
        ) from None
    except exceptions.NoRegionError:
        raise OSError("it has no AWS region. Set AWS_DEFAULT_REGION, as in eu-west-1") from None
    except exceptions.ClientError as error:
        raise OSError(f"{str(error).rstrip('.')}. Check the AWS keys and their rights") from None
    except (exceptions.ConnectionError, exceptions.HTTPClientError):
        raise OSError("the service cannot be reached. Check the connection") from None


def _ssml(spans: Sequence[Span], percent: int) -> tuple[str, list[int]]:
    """The request, and the byte of it at which each span starts."""
    text, places = join_spans(spans)
    ssml, starts, done = f'<speak><prosody rate="{percent}%">', [], 0
    for span, place in zip(spans, places, strict=True):
        ssml += text[done:place]
        starts.append(len(ssml.encode()))
        ssml += _written(span)
        done = place + len(span.say)
    ssml += "</prosody></speak>"
    if len(text) > MAX_BILLED_CHARACTERS or len(ssml) > MAX_CHARACTERS:
        raise HearsayError("the sentence is too long for it. Use shorter aliases")
    return ssml, starts


def _written(span: Span) -> str:
    if not span.ipa:
        return escape(span.say)
    end = bare_word(span.say)[1]
    word, ending = escape(span.say[:end]), escape(span.say[end:])
    return f'<phoneme alphabet="ipa" ph={quoteattr(span.ipa)}>{word}</phoneme>{ending}'


def _timing(marks: list[dict[str, Any]], starts: list[int], length_ms: float) -> Timing:
    """A span that gets no word of its own is timed by its place among the others."""
    heard: dict[int, float] = {}
    for mark in marks:
        if mark["type"] == "word" and not mark["value"].startswith("<break"):
            heard.setdefault(max(bisect_right(starts, mark["start"]) - 1, 0), mark["time"])
    indices, times = zip(*sorted(({0: 0.0, len(starts): length_ms} | heard).items()), strict=True)
    spans = np.maximum.accumulate(np.interp(range(len(starts)), indices, times))
    visemes = [(float(mark["time"]), mark["value"]) for mark in marks if mark["type"] == "viseme"]
    # The closing silence can be missing.
    return Timing([*visemes, (length_ms, REST)], spans.tolist())
