"""Bytes to text. Files name their encoding seldom, and then often wrongly, so it is inferred."""

import codecs
import re

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # begins like UTF-16's, so it goes first
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
    ("\ufeff".encode("gb18030"), "gb18030"),
)
_SAMPLE = 16_384
_HIGH_BYTE = re.compile(rb"[\x80-\xff]")
# Accents come singly, or in a pair within a word. Chinese comes in runs, or as four-byte signs.
_CHINESE = re.compile(
    rb"(?:[\x81-\xfe][0-9]){2}|[\x80-\xff]{3,}|(?<![a-z\x80-\xff])[\x80-\xff]{2}(?![a-z])"
)


def decode(data: bytes) -> str:
    # DOS ends a file with Ctrl-Z, and a preallocated file ends with zeros.
    return _decode(data).lstrip("\ufeff").rstrip("\x1a\0")


def with_plain_line_ends(text: str) -> str:
    # CR CR LF is a Windows line end that has been converted twice.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    start = data[:_SAMPLE]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) // 8:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        first = max(0, error.start - 8)
    # Windows-1252 is Latin-1 with curly quotes and the euro, and is what "Latin-1" files hold.
    encodings = ("gb18030", "cp1252") if _is_chinese(data[first : first + _SAMPLE]) else ("cp1252",)
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("latin-1")


def _is_chinese(sample: bytes) -> bool:
    """Most Latin-1 is valid GB18030 too, so a trial decoding cannot tell them apart."""
    return 2 * sum(map(len, _CHINESE.findall(sample))) >= len(_HIGH_BYTE.findall(sample))
