# The executable for Linux, Windows and macOS. `python build_scripts/dev.py build` runs this.
#
#   pyinstaller tabinet.spec                    one file; on macOS, Tabinet.app
#   pyinstaller tabinet.spec -- --folder        a folder, which starts sooner, for the installer and the .deb
#   pyinstaller tabinet.spec -- --script FILE   another program frozen the same way, for the benchmark

import argparse
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from build_scripts.downloads import contents, modules
from tabinet.resources import asset
from tabinet.version import VERSION

parser = argparse.ArgumentParser()
parser.add_argument("--folder", action="store_true")
parser.add_argument("--script")
options = parser.parse_args()

NAME = "tabinet" if sys.platform == "linux" else "Tabinet"
COPYRIGHT = next(line for line in asset("licences", "tabinet.txt").read_text().splitlines() if "(c)" in line)


def windows_details():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "CompanyName": "The Tabinet developers",
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "InternalName": NAME,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*item) for item in texts.items()])
    english_unicode = info.VarStruct("Translation", [0x0409, 0x04B0])
    version = info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([english_unicode])],
    )
    return {"version": version, "icon": str(asset("icon", "tabinet.ico"))}


analysis = Analysis(
    [options.script or "tabinet/__main__.py"],
    pathex=[SPECPATH],
    datas=[] if options.script else contents.game_files(),
    hiddenimports=[] if options.script else modules.game_modules(),
    excludes=modules.left_out(),
)
contents.check_modules(analysis.pure)
files = contents.needed_binaries(analysis.binaries, Path(workpath)) + contents.needed_data(analysis.datas)
code = [PYZ(analysis.pure), analysis.scripts]
# UPX would make antivirus programs more suspicious.
settings = {"name": NAME, "console": sys.platform == "linux", "upx": False}
if sys.platform == "win32":
    settings |= windows_details()

if options.folder or sys.platform == "darwin":
    folder = COLLECT(EXE(*code, exclude_binaries=True, **settings), files, name=NAME, upx=False)
else:
    EXE(*code, files, **settings)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(asset("icon", "tabinet.icns")),
        bundle_identifier="org.tabinet.Tabinet",
        version=VERSION,
        info_plist={
            "CFBundleLocalizations": ["ro", "en"],
            "CFBundleVersion": VERSION,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": COPYRIGHT,
        },
    )
