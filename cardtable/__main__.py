"""`cardtable` opens the window; `cardtable COMMAND` runs a command."""

import sys


def main() -> int:
    from cardtable.cli.program import run

    return run(sys.argv[1:], _open_window)


def _open_window(language: str | None) -> int:
    from cardtable.ui.launch import launch

    return launch(language)


if __name__ == "__main__":
    sys.exit(main())
