"""A game's results, kept between runs.

The latest are stored with the game itself, so that chips and statistics always agree. Older ones
move to an archive in batches, and the game's state says how many of those belong to it.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from cardtable.engine.scoring import Result, Scorer, Verdict
from cardtable.formats.saves import fields as f
from cardtable.formats.saves.document import encoded, joined, listed
from cardtable.formats.vault import Vault

_BATCH = 100
_RESULT = f.row(f.named(Verdict), f.TEXT, f.several(f.SIGNED, 10), f.SIGNED)
_RESULTS = f.Field(lambda rows: [Result(*_RESULT.read(row)) for row in f.ARRAY.read(rows)])


class Ledger:
    def __init__(
        self, vault: Vault, name: str, scorer: Scorer[Any, Any], on_damage: Callable[[int], None]
    ) -> None:
        """`on_damage` is told how many results have been lost: none, if there was a good copy."""
        self._vault, self._slot, self._scorer = vault, f"{name}-results", scorer
        self._on_damage = on_damage
        self._archived = 0
        self._lines: list[bytes] = []  # of the scorer's results

    def resume(self, member: object) -> None:
        archived = f.member(member, "archived", f.COUNT)
        put_aside = f.member(member, "put_aside", f.several(f.TEXT, 1000))
        self._scorer.results = f.member(member, "latest", _RESULTS)
        self._archived, self._scorer.put_aside = archived, list(put_aside)

    def adopt_archive(self) -> None:
        """With the game's state gone, all that was archived still counts."""
        self._archived = len(self._archive())

    def member(self) -> bytes:
        """For the game's state, which must be stored next. Raises OSError."""
        results = self._scorer.results
        self._lines += (encoded(_RESULT.write(result)) for result in results[len(self._lines) :])
        if len(results) >= _BATCH and self._vault.keeps(self._slot):
            lines = self._archive()[: self._archived] + self._lines
            self._store_archive(lines)
            self._archived, self._lines, self._scorer.results = len(lines), [], []
        return joined(
            {
                "archived": encoded(self._archived),
                "latest": listed(self._lines),
                "put_aside": encoded(self._scorer.put_aside),
            }
        )

    def results(self) -> list[Result]:
        verdicts = {verdict.value: verdict for verdict in Verdict}
        rows = json.loads(listed(self._archive()[: self._archived]))
        older = [
            Result(verdicts[v], level, tuple(figures), time) for v, level, figures, time in rows
        ]
        return older + self._scorer.results

    def reset(self) -> None:
        """The game's state must be stored next. Raises OSError, having changed nothing."""
        self._store_archive([])
        self._archived, self._lines, self._scorer.results = 0, [], []

    def _archive(self) -> list[bytes]:
        found, damaged = self._vault.load(self._slot, lambda data: data[2:-2].split(b",\n"))
        lines = list(filter(None, found or ()))
        lost = max(0, self._archived - len(lines))
        self._archived -= lost
        if damaged or lost:
            self._on_damage(lost)
            with suppress(OSError):
                self._store_archive(lines)
        return lines

    def _store_archive(self, lines: list[bytes]) -> None:
        for _ in range(2):  # so that the copy behind the newest lacks nothing
            self._vault.store(self._slot, listed(lines))
