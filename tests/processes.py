"""What Linux says of running programs."""

from contextlib import suppress
from pathlib import Path


def family(pid):
    """The folder in /proc of a process, and then that of each of its descendants."""
    found = [Path(f"/proc/{pid}")]
    parents = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            parents[folder] = stat(folder)[1]
    for folder in found:
        found.extend(child for child, parent in parents.items() if parent == folder.name)
    return found


def is_at_work(folder):
    """Its main thread is running, or waits for a processor or the disk."""
    with suppress(OSError):
        return stat(folder)[0] in "RD"
    return False


def stat(folder):
    """The fields that follow the program's name."""
    return (folder / "stat").read_text().rpartition(")")[2].split()
