"""Runs first in the packaged app, where PyInstaller's own hook would load PySide the slow way."""

import gc
from contextlib import suppress

from cardtable.ui.lean_pyside import load_pyside

gc.disable()
with suppress(ImportError):  # the window says which library is missing
    load_pyside()
gc.freeze()
gc.enable()
