"""Reads SSML into a draft. A tag that is not supported keeps its text."""

import re
from dataclasses import replace
from typing import NamedTuple, NoReturn
from xml.parsers import expat

from components.errors import HearsayError
from components.plan import Span, Style
from systems.speech.draft import Draft
from systems.speech.ssml_values import break_seconds, styled
from systems.speech.words import ordinal

MAX_DEPTH = 50
MAX_PAUSED_SECONDS = 300
MAX_READING_CHARACTERS = 200
READING_TAGS = ("sub", "phoneme", "say-as")
_ESCAPE = re.compile(rb"&#?\w+;")
_TAG = re.compile(rb"""(?:[^>"']|"[^"]*"|'[^']*')*>""")


class _Element(NamedTuple):
    tag: str
    attributes: dict[str, str]
    style: Style


def read_ssml(source: str, first_byte: int, draft: Draft) -> None:
    """`first_byte` is how much of the source came before the markup."""
    # Without namespace processing, since real documents leave `amazon:` undeclared.
    parser = expat.ParserCreate("utf-8")
    try:
        _Reader(parser, source.encode(errors="replace"), first_byte, draft).read()
    except expat.ExpatError as error:
        raise HearsayError(
            f"The SSML is malformed at line {error.lineno}, column {error.offset + 1}: "
            f"{expat.ErrorString(error.code)}. Close every tag, and write & as &amp; and < as &lt;."
        ) from None
    except HearsayError as error:
        raise HearsayError(f"In the SSML at line {parser.CurrentLineNumber}: {error}") from None


class _Reader:
    def __init__(
        self, parser: expat.XMLParserType, source: bytes, first_byte: int, draft: Draft
    ) -> None:
        self._parser = parser
        self._source = source
        self._first_byte = first_byte
        self._draft = draft
        self._open = [_Element("", {}, Style())]
        self._paused = 0.0

    def read(self) -> None:
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._text
        self._parser.EntityDeclHandler = _refuse_entity
        self._parser.SkippedEntityHandler = _refuse_entity
        self._parser.Parse(self._source, True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self._open) > MAX_DEPTH:
            raise HearsayError(f"tags nest more than {MAX_DEPTH} deep. Close some of them sooner.")
        if len(self._open) == 1 and tag != "speak":
            raise HearsayError(f"the outermost tag is <{tag[:40]}>. Make it <speak>.")
        outer = self._open[-1].style
        if not self._in_reading():
            self._draft.pieces += self._draft.read(outer)
        self._open.append(_Element(tag, attributes, styled(outer, tag, attributes)))
        if tag in ("p", "s"):
            self._draft.end_sentence()
        elif tag == "break":
            self._pause(break_seconds(attributes))
        elif tag == "mark":
            self._draft.bookmark(_required(self._open[-1], "name"), *self._extent(_TAG))

    def _end(self, tag: str) -> None:
        element = self._open.pop()
        if not self._in_reading():
            self._draft.pieces += _spans(self._draft, element)
        if tag in ("p", "s"):
            self._draft.end_sentence()

    def _text(self, text: str) -> None:
        start, end = self._extent(_ESCAPE)
        self._draft.add(text, start, end if len(text) == 1 and end > start else None)

    def _pause(self, seconds: float) -> None:
        self._paused += seconds
        if self._paused > MAX_PAUSED_SECONDS:
            raise HearsayError(f"the breaks add up to over {MAX_PAUSED_SECONDS} s. Shorten them.")
        if seconds:
            self._draft.pause(seconds)

    def _in_reading(self) -> bool:
        return any(element.tag in READING_TAGS for element in self._open)

    def _extent(self, pattern: re.Pattern[bytes]) -> tuple[int, int]:
        """The bytes of the source that the pattern covers from where the parser stands."""
        start = self._parser.CurrentByteIndex
        found = pattern.match(self._source, start)
        return self._first_byte + start, self._first_byte + (found.end() if found else start)


def _refuse_entity(*_: object) -> NoReturn:
    raise HearsayError("entities cannot be defined. Write their text out in full.")


def _required(element: _Element, attribute: str) -> str:
    if attribute not in element.attributes:
        raise HearsayError(f'<{element.tag}> lacks {attribute}="...". Add it.')
    _check_length(attribute, element.attributes[attribute])
    return element.attributes[attribute]


def _check_length(what: str, text: str) -> None:
    if len(text) > MAX_READING_CHARACTERS:
        raise HearsayError(f"{what} has over {MAX_READING_CHARACTERS} characters. Shorten it.")


def _spans(draft: Draft, element: _Element) -> list[Span]:
    """The spans for the text that stands before an element's closing tag."""
    if element.tag == "sub":
        return [draft.read_whole(element.style, _required(element, "alias"), None)]
    if element.tag == "phoneme" and element.attributes.get("alphabet", "ipa") == "ipa":
        span = draft.read_whole(element.style, None, _required(element, "ph"))
        _check_length("the text of <phoneme>", span.say)
        return [span]
    spans = draft.read(element.style)
    if element.tag == "say-as":
        return [_said_as(span, _required(element, "interpret-as")) for span in spans]
    return spans


def _said_as(span: Span, kind: str) -> Span:
    if kind in ("characters", "spell-out"):
        # Between spaces alone, "A" would be read as the article.
        return replace(span, say=", ".join(span.say.upper()), ipa=None)
    if kind == "digits":
        return replace(span, say=re.sub(r"(?<=\d)(?=\d)", " ", span.say))
    if kind == "ordinal" and span.say.replace(",", "").isdecimal():
        return replace(span, say=ordinal(span.say, span.style.language or "en"), ordinal=True)
    return span
