"""The window's sounds, and their menu."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from cardtable.ui.commands import Commands
from cardtable.ui.settings import Settings
from cardtable.wording.language import translate

if TYPE_CHECKING:
    from cardtable.ui.sound.output import Output

_VOLUMES = (25, 50, 75, 100)


class Speaker(QObject):
    def __init__(self, parent: QObject, settings: Settings) -> None:
        super().__init__(parent)
        self._settings = settings
        self._output: Output | None = None

    def play(self, name: str) -> None:
        now = self._settings.now
        if now.muted or now.volume <= 0:
            return
        if self._output is None:
            self._output = _new_output()
        if self._output is not None:
            # The ear hears ratios, so equal steps of volume are not equal steps of gain.
            self._output.play(name, (min(now.volume, 100) / 100) ** 1.5)

    def menu(self, commands: Commands) -> QMenu:
        mute = commands.add(
            "mute",
            translate("Sound", "&Mute"),
            lambda: self._change(muted=not self._settings.now.muted),
            keys="Ctrl+Shift+M",
            checked=lambda: self._settings.now.muted,
        )
        text = translate("Sound", "Volume {percent}%")
        volumes = commands.choices(
            "volume",
            {volume: text.format(percent=volume) for volume in _VOLUMES},
            lambda: min(_VOLUMES, key=lambda volume: abs(volume - self._settings.now.volume)),
            lambda volume: self._change(volume=volume, muted=False),
        )
        return commands.menu(translate("Sound", "S&ound"), [mute, None, *volumes])

    def close(self) -> None:
        if self._output is not None:
            self._output.close()

    def _change(self, **values: object) -> None:
        self._settings.change(**values)
        if self._output is not None:
            self._output.hush()
        self.play("chip")


def _new_output() -> "Output | None":
    if QGuiApplication.platformName() == "offscreen":  # a window that nobody sees is not heard
        return None
    from cardtable.ui.sound.output import Output

    return Output()
