"""A game's results, kept between runs.

The latest are stored with the game itself, so that chips and statistics always agree. Older ones
move to an archive in batches, and the game's state says how many of those belong to it.
"""

import json
from collections.abc import Callable
from contextlib import suppress

from cardtable.engine.scoring import Result, Scorer, Verdict
from cardtable.formats import fields as f
from cardtable.formats.saves.save_file import encoded, joined, listed
from cardtable.storage.state_store import StateStore

_BATCH = 100
_KEPT = 3  # stay with the scorer, where a game can see a run of wins
_RESULT = f.row(f.named(Verdict), f.TEXT, f.several(f.SIGNED, 10), f.SIGNED)
_RESULTS = f.Field(lambda rows: [Result(*_RESULT.read(row)) for row in f.ARRAY.read(rows)])


class ResultsStore:
    def __init__(
        self,
        state_store: StateStore,
        name: str,
        scorer: Scorer,
        on_damage: Callable[[int], None],
    ) -> None:
        """`on_damage` is told how many results have been lost: none, if there was a good copy."""
        self._state_store, self._slot, self._scorer = state_store, f"{name}-results", scorer
        self._on_damage = on_damage
        self._archived = 0
        self._lines: list[bytes] = []  # of the scorer's results

    def resume(self, member: object) -> None:
        archived = f.member(member, "archived", f.COUNT)
        put_aside = f.member(member, "put_aside", f.several(f.TEXT, 1000))
        self._scorer.results = f.member(member, "latest", _RESULTS)
        self._archived, self._scorer.put_aside = archived, list(put_aside)

    def adopt_archive(self) -> None:
        """Count all the archived results, since the game's state that numbered them is gone."""
        self._archived = len(self._archive())

    def to_json(self) -> bytes:
        """Return the latest results for the game's state, which must be stored next."""
        results = self._scorer.results
        self._lines += (encoded(_RESULT.write(result)) for result in results[len(self._lines) :])
        if len(results) >= _BATCH + _KEPT and self._state_store.keeps(self._slot):
            lines = self._archive()[: self._archived] + self._lines[:-_KEPT]
            self._store_archive(lines)
            self._archived, self._lines = len(lines), self._lines[-_KEPT:]
            self._scorer.results = results[-_KEPT:]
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
        """Erase the results, or raise OSError. The game's state must be stored next."""
        self._store_archive([])
        self._archived, self._lines, self._scorer.results = 0, [], []

    def _archive(self) -> list[bytes]:
        found, damaged = self._state_store.load(self._slot, lambda data: data[2:-2].split(b",\n"))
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
            self._state_store.store(self._slot, listed(lines))
