"""Bytes to text."""

from contextlib import suppress

_UNICODE = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_CHINESE, _WESTERN = "gb18030", "cp1252"
# Cards look like noise to the library, which by default would pass over the right encoding.
_MOST_NOISE = 1.1


def decode(data: bytes, language: str) -> tuple[str, str | None]:
    """Return the text, or nothing if the bytes are not text, and its charset unless Unicode."""
    # Given one accent in a long file, the library may choose GB18030 and garble our own export.
    if b"\0" not in data.rstrip(b"\0"):
        with suppress(UnicodeError):
            return data.decode(), None
    from charset_normalizer import from_bytes

    candidates = [*_UNICODE, _CHINESE, _WESTERN]
    matches = from_bytes(
        data, threshold=_MOST_NOISE, cp_isolation=candidates, preemptive_behaviour=False
    )
    if not (best := matches.best()):
        return "", None
    # A few Chinese characters are as good Western text, so the user's language decides.
    if language == "zh" and best.encoding == _WESTERN:
        best = next((match for match in matches if match.encoding == _CHINESE), best)
    return str(best), None if best.encoding in _UNICODE else best.encoding


def with_plain_line_ends(text: str) -> str:
    # CR CR LF is a Windows line end that has been converted twice.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
