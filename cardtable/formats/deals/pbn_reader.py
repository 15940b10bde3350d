"""Reads Portable Bridge Notation into tags, sections and comments."""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import suppress

from cardtable.formats.deals import pbn
from cardtable.formats.deals.contents import LONGEST_GAP, Contents
from cardtable.formats.deals.marks import MARKS
from cardtable.formats.deals.pbn_boards import Boards
from cardtable.formats.deals.unused import heading_in, pass_over, warn_of_hands

_SIGN = re.compile(r"""%[ ]?PBN|\[\s{0,20}+[a-z]\w{0,40}+\s{0,20}+["“”]""", re.IGNORECASE)
_CHARSET = re.compile(
    rb"\s*(?:%[^\r\n]{0,999}\s+){0,20}?% ?Content-type:[^\r\n]*?charset=\W?"
    rb"(utf-?8|(?:iso|windows|cp|latin|gb|big|shift|euc|koi)[\w-]*)",
    re.IGNORECASE,
)
# Programs write the wider set under the narrower one's name.
_WIDER_CHARSETS = {"iso8859-1": "cp1252", "gb2312": "gb18030", "gbk": "gb18030"}
# A deal that has been typed without its tag.
_BARE = r"[NESW]:[ ]?(?:(?:[\w-]{0,14}+\.){3}[\w-]{0,14}+|-)(?:[^\S\n]++[\w.-]++){3}"
# No branch looks beyond the next place where it could begin again, so reading stays linear.
_TOKEN = re.compile(
    rf"""
      (?P<blank>^\s*\n)
    | (?P<comment>\{{)
    | (?:
        \[\s*+(?P<name>\w++)\s*+"(?P<value>(?:[^"\\\n]++|\\.)*+)"\s*+\]
      | \[\s*+(?P<loose_name>\w++)[\s:=]*+["“”'](?P<loose>[^\[\]]{{0,400}}?)["“”']\s*+\]
      | (?P<broken>\[\s*+deal\s*+(?:["“”']|[NESW]:)[^\[\n]*+)
      | \[\s*+(?P<unquoted_name>board|dealer|vulnerable)\b(?P<unquoted>[^\[\]\n]{{1,20}}+)\]?
      | ^[ \t\ufeff]*+%(?P<percent>[^\n]*+)
      | ^[ \t]*+(?P<bare>{_BARE})[ \t]*+$
      | [^\S\n]++
      | (?P<remark>;[^\n]*+)
      | (?P<other>[^\[{{;\n]++ | \[+(?=\[) | .)
    )[^\S\n]*+\n?
    | \n
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_TAG_LINE = re.compile(r"\n[ \t>]*+\[")
# Whole lines of a section. A string in a table may hold a brace.
_ROWS = re.compile(
    r"""(?:[ \t]*+(?![NESW]:|[\s%])(?:"[^"\n]*+"|[^\[{"\n])++\n){1,100}+""", re.IGNORECASE
)
_OUR_LINE = re.compile(r" ?CardTable (\w+) (.*)")
_OUR_OPENING = re.compile(rf"{re.escape(pbn.VERSION)}\s+{re.escape(pbn.CHARSET)}")
_VERSION_LINE = re.compile(r"\s*PBN\s*[\d.]*\s*$", re.IGNORECASE)
_REWRITTEN_LINE = re.compile(r"\s*(?:EXPORT\s*$|Content-type)", re.IGNORECASE)
_OLD_HEADER = re.compile(rf"{re.escape(pbn.VERSION)}\s+(?:% EXPORT\s+)?{re.escape(pbn.CHARSET)}\s")


def declared_text(data: bytes) -> str | None:
    """Return a PBN file's text in the character set that it declares, if it is in that set."""
    if declared := _CHARSET.match(data[:4096]):
        with suppress(LookupError, UnicodeError):
            name = codecs.lookup(declared[1].decode()).name
            return data.decode(_WIDER_CHARSETS.get(name, name))
    return None


def find_sign(text: str) -> int | None:
    return found.start() if (found := _SIGN.search(text)) else None


def read(contents: Contents) -> Iterator[int]:
    text = contents.text
    boards = Boards(contents, is_ours=bool(_OUR_OPENING.search(text, 0, 4096)))
    marks: dict[str, list[str]] = {}

    def finish() -> Iterator[int]:
        for name, pieces in marks.items():
            with suppress(ValueError, RecursionError):
                contents.marks[name] = json.JSONDecoder().raw_decode("".join(pieces))[0]
        return boards.finish()

    contents.on_stop = lambda: list(finish())
    end = strays_until = stray_end = 0
    while token := _TOKEN.match(text, end, end + LONGEST_GAP):
        start, end = token.span()
        yield contents.reach(start)
        match kind := token.lastgroup:
            case "value":
                boards.tag(token["name"], token[kind], start, end)
            case "loose" | "unquoted":
                value = token[kind].strip(' "') if kind == "unquoted" else token[kind]
                boards.tag(token[f"{kind}_name"], value, start, end)
            case "broken" | "bare":
                boards.tag("Deal", token[kind], start, end)
            case "blank":
                boards.end_group()
            case "percent":
                line = token["percent"]
                if (ours := _OUR_LINE.match(line)) and ours[1] in MARKS:
                    marks.setdefault(ours[1], []).append(ours[2].strip(" \t"))
                    boards.is_ours = True
                elif ours and ours[1] == "format":
                    boards.has_old_header, boards.is_ours = False, True
                elif (mark := f"%{line}".rstrip()) in pbn.BOARD_MARKS:
                    boards.mark(mark)
                elif _VERSION_LINE.match(line):  # there may be several, in files that were joined
                    header = _OLD_HEADER.match(text, token.start("percent") - 1)
                    boards.has_old_header = bool(header)
                elif not _REWRITTEN_LINE.match(line):
                    boards.remark(f"%{line}", start)
                    warn_of_hands(contents, start, end)
            case "remark":
                boards.remark(token[kind], start)
                warn_of_hands(contents, start, end)
            case "comment":
                if start >= strays_until:
                    end, strays_until = _comment_end(text, start)
                if end == start + 1 or (start == stray_end > 0 and text[start - 1] != "\n"):
                    pass_over(contents, start, end, is_commentary=True)
                    continue
                boards.comment(text[start + 1 : end - 1], start, text.startswith("\n", end))
                if not boards.is_ours:  # where a deal in a comment is only a user's note
                    warn_of_hands(contents, start, end)
            case "other" if token[0].strip() == "}":  # of a comment that had another inside it
                pass
            case "other" if boards.takes_row(token[0]):
                if rows := _ROWS.match(text, start, start + LONGEST_GAP):
                    end = rows.end()
                    contents.reach(start, text.count("\n", start, end))
                boards.rows(text[start:end])
                warn_of_hands(contents, start, end)
            case "other":
                pass_over(contents, start, end)
                boards.heading |= heading_in(contents, start, end)
                stray_end = end
    yield from finish()


def _comment_end(text: str, start: int) -> tuple[int, int]:
    """Return where a comment ends, and the position before which any further brace is stray.

    A brace is stray if nothing closes it, or if tags and then another brace come first.
    """
    if (close := text.find("}", start)) < 0:
        return start + 1, len(text)
    last = text.rfind("{", start, close)
    return (start + 1, last) if _TAG_LINE.search(text, start, last) else (close + 1, 0)
