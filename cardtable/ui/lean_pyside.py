"""PySide loaded without two things that we do not use, and that are a tenth of a launch."""

import builtins
from typing import Any


def load_pyside() -> None:
    """Raises ImportError. If a later PySide works otherwise, this is merely no faster."""
    usual = builtins.compile

    def compile_but_the_stub_writer(source: Any, filename: Any, *more: Any, **options: Any) -> Any:
        is_stub_writer = str(filename).endswith("pyi_generator.py")
        return usual("" if is_stub_writer else source, filename, *more, **options)

    # As it starts, it compiles and runs its writer of .pyi files, with argparse and logging.
    builtins.compile = compile_but_the_stub_writer
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        builtins.compile = usual
    # From then on, it would read the source of every module imported, to look for its "features".
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
