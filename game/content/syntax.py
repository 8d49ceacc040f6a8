"""Parses TOML, and explains the slips that people make in it."""

import re
import tomllib
from typing import Any

from game.content.limits import MAX_NESTING
from game.content.mistakes import Mistake

MAX_EXAMINED = 1000  # characters of a broken line
POSITION = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)
# The parser needs quadratic memory for a dotted key. No row of a map has this many parts.
ENDLESS_KEY = re.compile(
    r"""(?:^|[{,])[ \t\[]*+(?:(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){300}""",
    re.MULTILINE,
)
CURLY = "[“”„‘’«»]"
TOO_DEEP = f"tables and lists are nested more than {MAX_NESTING} deep", "use fewer layers"
TWICE = "this key or table is defined twice", "remove one, or write [[name]] for a list of tables"
KEY_TWICE = "this key is given twice", 'remove one, or give it a list, such as ["One.", "Two."]'
OPEN_QUOTE = "a quote is not closed on this line", "add the closing quote"
# By the start of the parser's reason, for a line in which no slip is found.
GAPS = {
    "Unclosed array": (
        "a comma or a ] is missing",
        "add it here, or at the end of the line before",
    ),
    "Unclosed inline table": ("a comma or a } is missing", "add it just before this column"),
}

# The first whose pattern is found in the broken line, outside its quoted texts, explains it.
SLIPS = (
    (r"\x00", "the file is not UTF-8 text", "save it with the encoding UTF-8"),
    (r"^\s*```", "this is Markdown, not TOML", "remove each line that starts with ```"),
    (CURLY, "curly quotes do not count as quotes", 'use straight ones: "'),
    (r"[^\S \t]|[\u200b\ufeff]", "there is an invisible or special space", "retype the spaces"),
    (r"^[^=]*[^\x00-\x7f]", "a key with accents or another script needs quotes", 'write "Mára"'),
    (r"=\s*\d{1,2}:\d\d", "a time needs quotes", 'write it like "22:00"'),
    (r"\{[^}]*$", "this { is not closed on its line", "add the }, and keep the table on one line"),
    (r"=\s*(?i:true|false|yes|no)\s*$", "this is not a switch", "write true or false"),
    (r"=\s*-?\d+,\d", "a number cannot hold a comma", "write it like 1200 or 0.5"),
    (r"^\s*\[*\s*[\w.-]+ +\w[\w .-]*[=\]]", "a key with spaces needs quotes", 'write "old tom"'),
    (r"^\s*([^\w\s\"'\[])\s*=", "this mark needs quotes", r'write it as "\1"'),
    (r"^\s*\w+\s*:", "a key is followed by =, not by a colon", 'write name = "Bob"'),
    (r"=\s*(?!true\b|false\b)[^\W\d]", "a text needs quotes", 'write it like name = "Bob"'),
)


def parse(file: str, text: str) -> dict[str, Any] | Mistake:
    if ENDLESS_KEY.search(text):
        return Mistake(file, "", *TOO_DEEP)
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        return _explain(file, text, str(error))
    except RecursionError:
        return Mistake(file, "", *TOO_DEEP)
    except ValueError:
        return Mistake(file, "", "a number has thousands of digits", "use a smaller one")
    return Mistake(file, "", *TOO_DEEP) if _too_deep(data) else data


def _too_deep(data: dict[str, Any]) -> bool:
    layer: list[Any] = [data]
    for _ in range(MAX_NESTING):
        members = (each.values() if isinstance(each, dict) else each for each in layer)
        layer = [each for group in members for each in group if isinstance(each, dict | list)]
    return bool(layer)


def _explain(file: str, text: str, message: str) -> Mistake:
    match = POSITION.fullmatch(message)
    if not match or not match[2]:
        remedy = "finish the last line, and close each quote and bracket"
        return Mistake(file, "at the end", "the file ends in the middle of something", remedy)
    line = text.split("\n")[int(match[2]) - 1][:MAX_EXAMINED]
    return Mistake(file, f"line {match[2]}, column {match[3]}", *_diagnose(line, match[1]))


def _diagnose(line: str, reason: str) -> tuple[str, str]:
    if reason.startswith(("Cannot", "Duplicate")):
        return TWICE if line.lstrip().startswith("[") or "value" not in reason else KEY_TWICE
    if reason.startswith(("Unescaped", "Invalid hex")):
        return "a backslash in double quotes starts a code", "double it, or use single quotes"
    bare = re.sub(r""""(?:[^"\\]|\\.)*"|'[^']*'|#.*""", '""', line)
    if reason.endswith(r"character '\n'") and not re.search(CURLY, bare):
        return OPEN_QUOTE
    for pattern, cause, remedy in SLIPS:
        if found := re.search(pattern, bare):
            return cause, found.expand(remedy)
    if reason in GAPS:
        return GAPS[reason]
    remedy = "check the quotes, commas and brackets on this line and the one before"
    return f"this is not valid TOML ({reason})", remedy
