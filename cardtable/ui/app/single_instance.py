"""Hands a file that is double-clicked to the window that is already open."""

import hashlib
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_WAIT = 3000  # milliseconds
_READY = b"\n"


def send_to_running_window(state_folder: Path, file: Path) -> bool:
    """Whether the window that has this folder, on this desktop, has taken the file."""
    socket, until = QLocalSocket(), time.monotonic() + _WAIT / 1000
    while not _connect(socket, state_folder):
        if time.monotonic() > until:
            return False
        time.sleep(0.05)  # it may still be starting
    # The path goes only to a window that answers, or a busy one would open it as well as ours.
    if not socket.waitForReadyRead(_WAIT):
        return False
    socket.write(os.fsencode(file.resolve()))
    return socket.waitForBytesWritten(_WAIT)


class FileServer(QLocalServer):
    """Receives files from later copies of the app. Its window must hold the state folder's lock."""

    def __init__(
        self, parent: QObject, state_folder: Path, open_file: Callable[[Path], None]
    ) -> None:
        super().__init__(parent)
        self._open_file = open_file
        self.newConnection.connect(self._greet)
        self.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        for name in _server_names(state_folder):
            QLocalServer.removeServer(name)  # left by a window that was killed
            if self.listen(name):
                break

    def _greet(self) -> None:
        def read() -> None:
            if path := bytes(socket.readAll().data()):
                self._open_file(Path(os.fsdecode(path)))
            socket.deleteLater()

        socket = self.nextPendingConnection()
        socket.readChannelFinished.connect(read)
        socket.write(_READY)


def _connect(socket: QLocalSocket, state_folder: Path) -> bool:
    for name in _server_names(state_folder):
        socket.connectToServer(name)
        if socket.waitForConnected(_WAIT):
            return True
    return False


def _server_names(state_folder: Path) -> list[str]:
    """Return the places for the window's socket, the best first.

    A bare name is in the temporary folder, which may be missing, differ between two launches, or
    have too long a path: a socket's can have only about 100 bytes.
    """
    desktop = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY", "")
    digest = hashlib.sha256(os.fsencode(f"{state_folder.resolve()}\n{desktop}")).hexdigest()
    name = f"cardtable-{digest[:16]}"
    if sys.platform == "win32":  # where it names a pipe
        return [name]
    own_folder = os.environ.get("XDG_RUNTIME_DIR")
    names = [f"{own_folder}/{name}"] if own_folder else []
    return [*names, name, f"/tmp/{name}"]
