"""Users' text as PBN spells it: in a tag's value, and in a comment."""

import html
import re

from cardtable.formats.deals.marks import encodable

NO_VALUE = ("", "?", "-", "#", "????.??.??")
LINE_ROOM = 200  # bytes; the standard allows 255 to a line
_CONTROL = re.compile(r"[\0-\x1f\x7f]")
_UNESCAPED = re.compile(r'\\[\\"]|\\\Z|"')
_ESCAPES = {"\\n": "\n", "\\S": "♠", "\\H": "♥", "\\D": "♦", "\\C": "♣"}
# BridgeComposer styles a comment with HTML, so the escapes that PBN lacks are HTML's.
_STYLE = r"</?(?i:[biup]|br|em|strong|span|font|div|sub|sup|pre|a)(?:\s[^<>]{0,300}+)?/?>"
_ENTITY = r"&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z]{2,8});"
_MARKUP = re.compile(rf"\\[nSHDC]|{_STYLE}|{_ENTITY}")
_UNSAFE_IN_A_COMMENT = re.compile(
    rf"\n(?=[^\S\n]*+\n|[^\S\n]*+%)|[{{}}\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff]|\A\s|\s\Z"
    rf"|\\(?=[nSHDC])|(?={_STYLE}|{_ENTITY}).|\[(?=\s*+\w++\s*+[\"“”':=])"
)


def as_value(text: str, room: int = LINE_ROOM) -> str:
    """Return text as the value of a tag: on one line, escaped, and cut to fit."""
    text = " ".join(_CONTROL.sub(" ", encodable(text)).split())
    # Some readers end the tag at "] in spite of the backslash, and a first # means "as before".
    text = text.replace("\\", "\\\\").replace('"', '\\"').replace('"]', '" ]')
    if len(text.encode()) > room:
        text = text.encode()[:room].decode(errors="ignore").rstrip("\\ ")
    return " " + text if text.startswith("#") else text


def as_kept(value: str) -> str:
    """Return a value as its file spelt it, but for what would end the tag."""
    value = _UNESCAPED.sub(lambda sign: sign[0].rjust(2, "\\"), _CONTROL.sub(" ", value))
    return " " + value if value.startswith("#") else value


def read_value(value: str) -> str:
    if value in NO_VALUE:
        return ""
    return re.sub(r'\\([\\"])', r"\1", value.strip())


def as_comment(text: str) -> str:
    """Return text for a pair of braces, with nothing that another program could take for a tag."""

    def escaped(sign: re.Match[str]) -> str:
        is_inside = 0 < sign.start() < len(text) - 1
        return "\\n" if sign[0] == "\n" and is_inside else f"&#{ord(sign[0])};"

    return _UNSAFE_IN_A_COMMENT.sub(escaped, encodable(text))


def read_comment(comment: str) -> str:
    """Return a comment as plain text. The first line of a diagram keeps its indent."""
    comment = comment.rstrip()
    blank = comment[: len(comment) - len(comment.lstrip())]
    start = blank.rfind("\n") + 1 or len(blank)
    return encodable(_MARKUP.sub(_plain, comment[start:]))


def _plain(markup: re.Match[str]) -> str:
    text = markup[0]
    if text.startswith("<"):
        return "\n" if re.match(r"(?i)<(br|/p|/div)\b", text) else ""
    if text[2:-1].isdecimal() and int(text[2:-1]) < 0x10000:  # HTML has no control characters
        return chr(int(text[2:-1]))
    return _ESCAPES.get(text) or html.unescape(text)
