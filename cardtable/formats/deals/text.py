"""The one reader of deals in text: among prose, headings and links, or as our own text export."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats.deals import lin_reader
from cardtable.formats.deals.board_heading import read_heading
from cardtable.formats.deals.contents import Contents, malformed
from cardtable.formats.deals.text_deal import Cards, DealInText
from cardtable.formats.deals.words import COLUMNS, DOTTED_HAND, key, looks_like_cards
from cardtable.formats.typed_cards import SEATS, SUIT_WORDS, heads_cards, plain, scan_hand

# A longer line is read as if it had been wrapped, so that no step takes long.
_LINE = re.compile(r"[^\n]{1,10000}(?:\n|\Z|[^\S\n])|[^\n]{1,10000}+|\n")
_LETTERS_A_STEP = 5
_LINK_START = re.compile(rf"https?://|(?<![\w/.%])www\.|{lin_reader.SIGN.pattern}", re.IGNORECASE)
_LINK_PART = re.compile(r"\||%7C|[?&]\w+=|%2C", re.IGNORECASE)
# Brackets that open in a link, as round a call's meaning, close in it too.
_LINK_TAIL = re.compile(
    r"""(?:\([^()]{0,1000}+\)|\{[^{}]{0,5000}+\}|(?<=\w)'(?=\w)|[^\s"'<>)\]，。）])*+"""
)
# GIB's library has no label, begins with West, and ends with the tricks that each side makes.
_GIB_DEAL = re.compile(
    r"\A((?:(?:[2-9TJQKA]{0,13}\.){3}[2-9TJQKA]{0,13}\s*+){4}):\s?[\dA-F-]{20}(?!\w)", re.IGNORECASE
)
_HALF_HAND = re.compile(r"(?<=[\s:])[0-9TJQKA-]{0,14}(?:\.[0-9TJQKA-]{0,14}){1,2}\Z", re.IGNORECASE)

_NUMBERING = re.compile(
    r"[\s>*#(]*+(\d{1,9})(?:[.):、,\t](?![\w.])|[.):、,\t](?=[NESW]:)|\s*+\Z|(?<=#\d) |(?<=#\d\d) )"
)
_SUIT = rf"[♠♥♦♣]|(?:{'|'.join(SUIT_WORDS)})(?![a-z])"
_HAND_START = (
    rf"{_SUIT}|[\w-]*\.[\w-]*\.|(?:10|[2-9TJQKA])[SHDC♠♥♦♣](?![a-z0-9])|S(?![a-z]{{4}})|[-?]"
)
# S is also spades, so it is a seat only before something that begins a hand.
_LABEL = re.compile(
    rf"(?<![a-z0-9.'’(])(?:(north|east|south|west|[new](?![a-z0-9])|[北东東南西]家?)"
    rf"|(s)(?=[\s:=,]++(?:{_HAND_START})))"
    rf"(?: · [^:]{{1,100}}(?=:)| - [a-z][^:]{{1,40}}(?=:)| \([^()]{{1,40}}\)| held| holds| has)?"
    rf"[\s:=,*]*+(?=\Z|{_SUIT}|[-?.0-9TJQKASHDC])",
    re.IGNORECASE,
)
_NAMED = re.compile(r"([^:]{1,100}?) ?:(?!//)\s*+(.*)")
_ROSE = re.compile(r"(?<=\s)(?:[N北]|[W西]\s++[E东]|[S南])(?=\s++[♠♥♦♣])")
_RANK_COLUMNS = re.compile(r"(?:(?:(?:10|[2-9TJQKA]) ?){1,13}+|- ?)(?:\s++|\Z)")
_DAMAGE = re.compile(r"[♠♥♦♣]|\w*\.\w*\.|[\w-]*\.[\w-]*\Z|\w[SHDC]\b|[AKQJT2-9]*x+\b|[0-9TJQKA]+\Z")
_TO_ORDER = r"Dealt\sto\sorder:\snot|按条件发牌：不"
_SIGNATURE = r"Exported\sby\sCard\sTable|由牌桌导出"
_OUR_HEADING = re.compile(
    r"(?:(?P<title>.+)\n)??"
    rf"(?P<setup>(?:.*·\s(?:\d+\splayers?|\d+个人)\s·|{_TO_ORDER}|{_SIGNATURE}).*\n)?"
    r"(?:(?:Seed:[ \xa0]|种子：)(?P<seed>.+)\n|(?:Sealed:[ \xa0]|已封存：)(?P<fingerprint>.+)\n)?"
    r"(?= *+\n)"
)
_NOT_SHOWN = re.compile(r"(?:Face down|背面朝上):|(?:not known|未知|\?[ ?]*)\Z")


def read(contents: Contents) -> Iterator[int]:
    reader, start = _Reader(contents), _read_our_heading(contents)
    reader.deal.is_our_export, contents.on_stop = start > 0, reader.deal.close
    for (position, line), (_, following) in pairwise(
        chain(_lines(contents.text, start), [(0, "")])
    ):
        yield contents.reach(position)
        reader.read_line(line, position, is_before_a_blank=not following.strip())
    reader.deal.close()


def _read_our_heading(contents: Contents) -> int:
    """Read the title, setup and seed that begin our own export, and return where they end."""
    found = _OUR_HEADING.match(contents.text, 0, 100_000)
    if not found or not any(found.group("setup", "seed", "fingerprint")):
        return 0
    # A seed that does not give every deal is not taken, since the line may not list them all.
    is_partial = re.search(
        " · (not for (?:deals|boards?) |不适用于第 ?)", found["seed"] or found["fingerprint"] or ""
    )
    names = ("title",) if is_partial else ("title", "seed", "fingerprint")
    contents.marks |= {name: found[name].strip() for name in names if found[name]}
    contents.marks["to_order"] = bool(re.search(_TO_ORDER, found["setup"] or ""))
    contents.holds_more = True
    return found.end()


def _lines(text: str, start: int) -> Iterator[tuple[int, str]]:
    """Yield each line and its position, joining one that was wrapped inside a link or hand."""
    position, held = start, ""
    for found in _LINE.finditer(text, start):
        line = found[0].rstrip()
        word = line.lstrip("> ").partition(" ")[0]
        if held and word and len(held) < 5000 and _goes_on(held, word, line):
            held += line.lstrip("> ")
            continue
        yield position, held
        position, held = found.start(), line
    yield position, held


def _goes_on(line: str, word: str, next_line: str) -> bool:
    if "." in word and (half := _HALF_HAND.search(line[-50:])) and line.count(".") > 3:
        return bool(DOTTED_HAND.fullmatch(half[0] + word))
    is_link = "://" in line.rpartition(" ")[2] and next_line.endswith(word)
    return is_link and bool(_LINK_PART.search(word)) and not re.search(r"://|www\.", word)


class _Reader:
    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self.deal = DealInText(contents)
        self._awaited: list[str] = []  # facts whose names stood alone on the line above
        self._above = ""

    def read_line(self, line: str, position: int, is_before_a_blank: bool) -> None:
        deal, above, self._above = self.deal, self._above, line
        if not line.strip(" \t>"):
            deal.blank_line()
            return
        deal.next_line(position, line, is_caption=is_before_a_blank or line.lstrip()[0] in "(（")
        if self._read_as_we_write(line):
            return
        text = plain(self._without_links(line, position)).lstrip("> \t").rstrip()
        self._contents.reach(position, len(text) // _LETTERS_A_STEP)
        text = self._with_its_names(text)
        if numbering := _NUMBERING.match(text):
            rest = text[numbering.end() :]
            if not rest.strip() or looks_like_cards(rest) or _is_only_a_heading(rest):
                deal.note("number", numbering[1], is_weak=looks_like_cards(rest))
                text = rest
        if gib := _GIB_DEAL.match(text.lstrip()):
            text, self._contents.holds_more = f"W:{gib[1]}{gib.string[gib.end() :]}", True
        if text[:1] in "♠♥♦♣" and text.count(text[:1]) == 2:
            text = _ROSE.sub(" ", text)
        heading = read_heading(text, above)
        self._contents.reach(position, len(heading.pieces))
        # Hands that come first on the line belong with the facts that follow them.
        self._read_hands(heading.pieces[0])
        for name in sorted(heading.facts, key=lambda name: name != "number"):
            deal.note(name, heading.facts[name], is_weak=False)
        if not self._awaited:
            deal.note_unclear(heading)
        for piece in heading.pieces[1:]:
            self._read_hands(piece)

    def _with_its_names(self, text: str) -> str:
        """Return a line of values with the names that stood above them, as in "Dealer: East"."""
        names, words = self._awaited, re.findall(r"[^\s,:|]+", text[:60])
        is_all_names = all(
            COLUMNS.get(key(word)) in ("number", "dealer", "vulnerable") for word in words
        )
        self._awaited = words if is_all_names else []
        if names and len(names) == len(words) and not is_all_names:
            named = ", ".join(f"{name}: {word}" for name, word in zip(names, words, strict=True))
            return named if _is_only_a_heading(named) and not looks_like_cards(text) else text
        return text

    def _read_as_we_write(self, line: str) -> bool:
        """Read a name, which in our own text may be any text, or a line of its cards."""
        deal, text = self.deal, plain(line)
        if deal.is_our_export and deal.is_after_a_blank and text.endswith(":"):
            deal.expect([line.strip()[:-1]])
        elif _NOT_SHOWN.match(text):
            deal.add_unknown()
        elif deal.is_our_export or deal.is_at_a_name:
            cards, rest = scan_hand(text)
            return not (rest or text.endswith(":") or _named(text)) and deal.add(cards, text)
        else:
            return False
        return True

    def _without_links(self, line: str, position: int) -> str:
        left, end = [], 0
        while start := _LINK_START.search(line, end):
            self._contents.reach(position)
            following = re.search(r"\shttps?://", line[start.end() : start.end() + 20_000])
            limit = start.end() + (following.start() if following else 20_000)
            parts = [part.end() for part in _LINK_PART.finditer(line, start.end(), limit)]
            tail = _LINK_TAIL.match(line, max(parts, default=start.end()))
            link = line[start.start() : tail.end() if tail else None]
            before, end = line[end : start.start()], start.start() + len(link)
            heading = read_heading(plain(before))
            is_read = self.deal.read_link(link.rstrip(".,"), heading)
            left += heading.pieces if is_read else [before, link]
        return "  ".join([*left, line[end:]])

    def _read_hands(self, text: str) -> None:
        if not re.search(r"[\w♠♥♦♣-]", text):
            return
        text = text.strip(" \t·*|,;").lstrip(")").rstrip("(")
        words = re.findall(r"[^\s,;:|*]+", text[:200].lower())
        is_spades = words == ["s"] and self.deal.is_expecting
        if 0 < len(words) <= 4 and SEATS.keys() >= set(words) and not is_spades:
            self.deal.expect(words)
            return
        if self._read_columns(text):
            return
        start, label = 0, None
        for found in _LABEL.finditer(text):
            if (text[start : found.start()].strip() or label is None) and self._is_label(found):
                self._read_cards(label, text[start : found.start()])
                start, label = found.end(), found[1] or found[2]
        self._read_cards(label, text[start:])

    def _is_label(self, found: re.Match[str]) -> bool:
        """Whether a seat's name is a label: before cards, or a colon that ends the line."""
        self._contents.reach(self.deal.position)
        after = found.string[found.end() : found.end() + 200]
        if re.match(r"\Z|\.++(?:\s|\Z)", after):  # as in "You are South."
            return ":" in found[0]
        cards, rest = scan_hand(after)
        is_marked = not rest.strip() or ":" in found[0] or len(cards) > 3
        return bool(DOTTED_HAND.match(after) or _DAMAGE.match(after) or rest != after) and (
            is_marked or looks_like_cards(after)
        )

    def _read_columns(self, text: str) -> bool:
        """Read one suit of hands that stand side by side. Four across need no sign."""
        signs = re.findall("[♠♥♦♣]", text)
        if len(signs) > 1 and len(set(signs)) == 1 and text[0] == signs[0]:
            self._contents.reach(self.deal.position, len(signs))
            cells = [scan_hand(f"{signs[0]}{cell}") for cell in text.split(signs[0])[1:]]
            if not any(rest for _, rest in cells) and self.deal.takes_columns(len(cells)):
                self.deal.add_columns([cards for cards, _ in cells], signs[0])
                return True
        elif not _RANK_COLUMNS.sub("", text) and len(ranks := re.split(r"\s\s+|\t", text)) == 4:
            self.deal.add_rank_columns(ranks)
            return True
        return False

    def _read_cards(self, label: str | None, text: str) -> None:
        """Read what follows a label, or what has none: hands with dots, or else one hand."""
        deal, text = self.deal, text.strip(" \t,;*|")
        self._contents.reach(deal.position)
        if label is not None:
            deal.expect([label])
        while found := DOTTED_HAND.search(text):
            if "." not in found[0]:
                break
            self._read_between(text[: found.start()])
            deal.add_dotted(scan_hand(found[0])[0])
            text = text[found.end() :].lstrip(" \t,;")
            self._contents.reach(deal.position)
        if deal.is_in_turn:
            self._read_between(text)
        elif text:
            self._read_one_hand(text, is_labelled=label is not None)

    def _read_between(self, text: str) -> None:
        """Read the text round hands with dots, where a dash is a hand that is not known."""
        deal, words = self.deal, text.split()
        is_due = deal.is_in_turn or deal.is_expecting
        while is_due and words and words[0] in ("-", "..."):
            deal.add_dotted(None if words.pop(0) == "-" else ())
            is_due = deal.is_in_turn
        if is_due and words and _DAMAGE.match(words[0]) and re.search(r"\w", words[0]):
            deal.add_dotted(None)
            deal.spoil(malformed(deal.line.strip()))
        elif words:
            deal.pass_over(text)

    def _read_one_hand(self, text: str, is_labelled: bool) -> None:
        deal = self.deal
        cards, rest = _without_prose(text)
        is_cards = rest != text and (is_labelled or deal.is_our_export or not rest or cards)
        if not is_labelled and (named := _named(text)):
            cards, rest = _without_prose(named[2])
            if is_cards := not named[2] or len(cards) > 1:
                deal.expect([named[1].strip("*-• ")])
                text = named[2]
        if not text:
            return
        is_damaged = bool(rest and (_DAMAGE.match(rest) or looks_like_cards(rest)))
        if (is_cards or is_labelled) and deal.add(cards, text):
            if is_damaged:
                deal.spoil(Refusal(Reason.IMPOSSIBLE_CARD, word=rest.split()[0][:20]))
            elif rest:
                deal.pass_over(rest)
        else:
            deal.pass_over(text)


def _is_only_a_heading(text: str) -> bool:
    heading = read_heading(text)
    return bool(heading.facts) and not re.search(r"\w", "".join(heading.pieces))


def _named(text: str) -> re.Match[str] | None:
    """Match a name and what follows its colon. A name may spell cards, as Chad and Skat do."""
    found = _NAMED.fullmatch(text)
    return found if found and not heads_cards(found[1]) else None


def _without_prose(text: str) -> tuple[Cards, str]:
    """Return the cards at the start, and what is left. After capitals, "a" and "at" are words."""
    prose = re.search(r"(?<=[AKQJT2-9]) +(?=[a-z]+\b(?<!void)(?! *:))", text)
    if prose and re.search("[AKQJT]", text[: prose.start()]):
        cards, rest = scan_hand(text[: prose.start()])
        return cards, (rest + text[prose.start() :]).lstrip()
    return scan_hand(text)
