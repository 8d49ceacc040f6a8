"""The Kamenický encoding and its German and Polish variants, as Python codecs."""

import codecs
from collections.abc import Mapping
from functools import cache
from typing import Any

CZECH = {0x80: "ČüéďäĎŤčěĚĹÍľĺÄÁÉžŽôöÓůÚýÖÜŠĽÝŘťáíóúňŇŮÔšřŕŔ", 0xAD: "§"}
VARIANTS: dict[str, tuple[Mapping[int, str], ...]] = {
    "kamenicky": (CZECH,),
    "kamenicky-de": (CZECH, {0x93: "ß"}),
    "kamenicky-pl": (CZECH, {0x80: "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ"}),
}
"""What each lays over cp437: runs of letters, by their first byte."""


@cache
def register() -> None:
    codecs.register(_find)


def _find(name: str) -> codecs.CodecInfo | None:
    name = name.replace("_", "-")
    return _codec(name) if name in VARIANTS else None


def _table(name: str) -> str:
    table = list(bytes(range(256)).decode("cp437"))
    for layer in VARIANTS[name]:
        for first, letters in layer.items():
            table[first : first + len(letters)] = letters
    return "".join(table)


def _codec(name: str) -> codecs.CodecInfo:
    table: Any = _table(name)
    # The Polish variant has ó and Ó twice. Its own come first, and are the ones written.
    bytes_of = {ord(letter): byte for byte, letter in reversed(list(enumerate(table)))}

    def encode(input: str, errors: str = "strict") -> tuple[bytes, int]:
        return codecs.charmap_encode(input, errors, bytes_of)

    def decode(input: Any, errors: str = "strict") -> tuple[str, int]:
        return codecs.charmap_decode(input, errors, table)

    class Encoder(codecs.IncrementalEncoder):
        def encode(self, input: str, final: bool = False) -> bytes:
            return encode(input, self.errors)[0]

    class Decoder(codecs.IncrementalDecoder):
        def decode(self, input: Any, final: bool = False) -> str:
            return decode(input, self.errors)[0]

    reader: Any = type("Reader", (codecs.StreamReader,), {"decode": staticmethod(decode)})
    writer: Any = type("Writer", (codecs.StreamWriter,), {"encode": staticmethod(encode)})
    return codecs.CodecInfo(encode, decode, reader, writer, Encoder, Decoder, name)
