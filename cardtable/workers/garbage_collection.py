"""Collects Python's cyclic garbage in the window's thread alone.

Python collects in whichever thread happens to allocate. A `QObject` that is deleted in another
thread leaves its timer running, and the program crashes when that fires.
"""

import gc
import sys
from operator import gt

from PySide6.QtCore import QAbstractEventDispatcher, QObject

_GROWTH = 1.25  # since the last full collection, before another is worth its time; as in Python


class GarbageCollector(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        # All that the launch has made is there to stay, and searching it for cycles took 40 ms.
        gc.freeze()
        self._frozen_blocks = sys.getallocatedblocks()
        self._kept_blocks = 0
        QAbstractEventDispatcher.instance().awake.connect(self._collect_if_due)

    def _collect_if_due(self) -> None:
        young, middle, old = map(gt, gc.get_count(), gc.get_threshold())
        if not young:
            return
        if old and self._blocks() > self._kept_blocks * _GROWTH:
            gc.collect()
            self._kept_blocks = self._blocks()
        else:
            gc.collect(1 if middle else 0)

    def _blocks(self) -> int:
        return sys.getallocatedblocks() - self._frozen_blocks
