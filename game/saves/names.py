"""Turns any text into the name of a folder that is safe on every system."""

import hashlib
import re
import unicodedata

MAX_STEM = 40  # characters
PLAIN = rf"(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9_-]{{1,{MAX_STEM}}}"
"""Lower case only, since some disks ignore case; and none of the names that Windows reserves."""


def tidy(text: str) -> str:
    """One spelling of each accent, and nothing that UTF-8 cannot hold."""
    return unicodedata.normalize("NFC", text.encode(errors="backslashreplace").decode())


def folder_name(text: str) -> str:
    """Different texts get different names: no plain name has a plus in it."""
    text = tidy(text)
    if re.fullmatch(PLAIN, text):
        return text
    stem = "-".join(re.findall("[a-z0-9]+", text.lower()))[:MAX_STEM]
    return f"{stem}+{hashlib.sha256(text.encode()).hexdigest()[:16]}"
