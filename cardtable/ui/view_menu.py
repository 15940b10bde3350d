"""The preferences in the View menu."""

from cardtable.ui.appearance.dresser import Dresser
from cardtable.ui.appearance.outfits import speed_names
from cardtable.ui.commands import Commands, Entry
from cardtable.ui.settings import Language, Settings
from cardtable.ui.theme import Theme
from cardtable.wording.language import LANGUAGES, translate


def preference_entries(commands: Commands, settings: Settings, dresser: Dresser) -> list[Entry]:
    panel = commands.add(
        "side-panel",
        translate("Window", "Side &Panel"),
        lambda: settings.change(panel=not settings.now.panel),
        keys="F9",
        icon="panel",
        checked=lambda: settings.now.panel,
    )
    appearance = commands.add(
        "appearance", translate("Appearance", "&Appearance…"), dresser.open_dialog
    )
    system = translate("Window", "Follow the System")
    languages = {Language.SYSTEM: system} | {
        Language(code): name for code, name in LANGUAGES.items()
    }
    themes = {
        Theme.SYSTEM: system,
        Theme.LIGHT: translate("Window", "Light"),
        Theme.DARK: translate("Window", "Dark"),
    }
    return [
        panel,
        appearance,
        commands.menu(
            translate("Window", "&Motion"), settings.choices(commands, "speed", speed_names())
        ),
        commands.menu(translate("Window", "&Theme"), settings.choices(commands, "theme", themes)),
        commands.menu(
            translate("Window", "&Language / 语言"),
            settings.choices(commands, "language", languages),
        ),
    ]
