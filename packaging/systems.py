"""How the app describes itself to Windows and to macOS."""

from typing import Any

from cardtable import __version__

NAME = "Card Table"
IDENTIFIER = "local.cardtable"  # the project has no domain to name itself after
_OLDEST_MACOS = "14.4"  # the oldest that Qt 6.12 supports
_DOCUMENTS = {"cardtable": "Card Table save", "pbn": "PBN bridge deals", "lin": "LIN bridge deals"}


def windows_version(file_name: str) -> Any:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    strings = {
        "FileDescription": NAME,
        "ProductName": NAME,
        "FileVersion": __version__,
        "ProductVersion": __version__,
        "OriginalFilename": file_name,
    }
    english, unicode = 0x0409, 0x04B0
    table = [info.StringStruct(*each) for each in strings.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", table)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )


def macos_properties() -> dict[str, Any]:
    return {
        "CFBundleVersion": __version__,
        # macOS tells an app only of the languages that it declares.
        "CFBundleLocalizations": ["en", "zh-Hans"],
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": _OLDEST_MACOS,
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": name,
                "CFBundleTypeExtensions": [extension],
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner" if extension == "cardtable" else "Default",
            }
            for extension, name in _DOCUMENTS.items()
        ],
    }
