"""The libraries in the Windows app's folder. Wine has some that Windows lacks, and the reverse."""

import re
from fnmatch import fnmatch

import pytest

pytestmark = pytest.mark.windows

# What every Windows 10 has in system32, of that which the app links to.
WINDOWS_10 = """
advapi32 authz bcrypt bcryptprimitives comctl32 comdlg32 crypt32 d3d9 d3d11 d3d12 dnsapi dwmapi
dwrite dxgi gdi32 icuuc imm32 iphlpapi kernel32 mpr mscms netapi32 ntdll ole32 oleaut32 rpcrt4
secur32 setupapi shell32 shlwapi uiautomationcore user32 userenv uxtheme version winhttp winmm
winspool ws2_32 wtsapi32
""".split()  # noqa: SIM905
# For each library that has no wheel's folder around it, words that some notice must hold.
WORDS = {
    "libcrypto-*": ("OpenSSL", "END OF TERMS AND CONDITIONS"),
    "*ffi-*": ("libffi", "Anthony Green"),
    "libexpat.dll": ("Thai Open Source Software Center",),
    "*bz2.*": ("bzip2", "Julian R Seward"),
    "liblzma.dll": ("XZ Utils",),
    "zlib*.dll": ("Jean-loup Gailly",),
    "vcruntime140*": ("Microsoft Visual C++ runtime", "vcruntime140.dll"),
    "msvcp140*": ("Microsoft Visual C++ runtime", "msvcp140.dll"),
    "dds.dll": ("Bo Haglund",),
    "_miniaudio.pyd": ("Irmen de Jong",),
    "_cffi_backend.*": ("cffi",),
    "python3*.dll": ("Python Software Foundation",),
    "*.pyd": ("Python Software Foundation",),
}


@pytest.fixture(scope="module")
def libraries(bundle):
    return [path for path in bundle.rglob("*") if path.suffix.lower() in (".dll", ".pyd", ".exe")]


@pytest.fixture(scope="module")
def notices(bundle):
    folder = bundle / "_internal/cardtable/_resources/licences"
    return {path.stem: path.read_text("utf-8") for path in folder.iterdir()}


def imports_of(library):
    import pefile  # which is installed only on Windows

    with pefile.PE(library, fast_load=True) as file:
        directory = pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]
        file.parse_data_directories([directory], import_dllnames_only=True)
        return {each.dll.decode().lower() for each in getattr(file, "DIRECTORY_ENTRY_IMPORT", ())}


def test_nothing_of_wines_or_made_to_fill_its_gaps_is_carried(libraries):
    names = [path.name.lower() for path in libraries]
    assert "qt6core.dll" in names
    assert [name for name in names if name.startswith(("icu", "mscms", "ucrtbase", "api-ms"))] == []
    for path in libraries:
        content = path.read_bytes()
        assert b"Wine builtin DLL" not in content[:128], path
        assert not re.search(rb"icuuc\d\d", content), path  # the ICU that stands in for Windows'


def test_each_library_links_only_to_what_is_carried_or_part_of_windows(bundle, libraries):
    shared = ("", "PySide6", "shiboken6", "numpy.libs")  # folders that are searched for libraries
    lacking = set()
    for library in libraries:
        folders = [bundle / "_internal", library.parent]
        if library.parent != folders[0]:
            folders += [folders[0] / name for name in shared]
        for name in imports_of(library):
            is_windows = name.startswith("api-ms-win-") or name.partition(".")[0] in WINDOWS_10
            if not (is_windows or any((folder / name).exists() for folder in folders)):
                lacking.add((library.name, name))
    assert lacking == set()
    assert "msvcp140.dll" in imports_of(bundle / "_internal/dds.dll")


def test_each_library_that_came_with_python_has_a_notice(bundle, libraries, notices):
    # These name some of the same libraries, for copies of their own.
    others = ("Qt and PySide6", "Pillow", "NumPy")
    text = " ".join(notices[name] for name in notices.keys() - others).lower()
    names = [path.name.lower() for path in libraries if path.parent == bundle / "_internal"]
    assert "python311.dll" in names
    for name in names:
        matches = [words for pattern, words in WORDS.items() if fnmatch(name, pattern)]
        assert matches, f"nothing is known of {name}"
        assert [each for each in matches[0] if each.lower() not in text] == [], name


def test_each_library_and_plugin_of_qt_has_a_notice(bundle, libraries, notices):
    head, _, texts = notices["Qt and PySide6"].partition("\n=== ")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts
    listed = ", ".join(re.findall(r"^- .+: (.+)$", head, re.MULTILINE)).split(", ")
    microsofts = notices["Microsoft Visual C++ runtime"].splitlines()[0]
    shipped = [path for path in libraries if "PySide6" in path.parts and path.suffix == ".dll"]
    names = {
        path.stem.removeprefix("Qt6") for path in shipped if path.name.lower() not in microsofts
    }
    assert names - set(listed) == {"pyside6.abi3"}
