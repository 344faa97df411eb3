"""Decides which modules go into an executable, from what the game really imports. tabinet.spec asks here."""

import ast
import subprocess
import sys
from functools import cache
from importlib.util import find_spec

from build_scripts.downloads.contents import ROOT

# PyInstaller would follow optional imports to these. One that the game cannot start without is kept anyway.
# The last two lines only speed aiohttp up. Its plain Python is ample for four phones.
_UNWANTED = """
    _bz2 _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _hashlib _lzma
    _multibytecodec _ssl _uuid _zstd asyncio babel bz2 curses doctest email ftplib http
    importlib.metadata lzma numpy pandas pdb PIL pkg_resources pydoc readline setuptools sqlite3 ssl tarfile
    tkinter typing_extensions unittest urllib.request xmlrpc yaml
    pygame._camera pygame._debug pygame._freetype pygame._sdl2 pygame.camera pygame.freetype pygame.ftfont
    pygame.midi pygame.pypm pygame.sndarray pygame.surfarray
    aiohttp._http_parser aiohttp._http_writer aiohttp._websocket.mask aiohttp._websocket.reader_c
    frozenlist._frozenlist multidict._multidict multidict._testcapi propcache._helpers_c yarl._quoting_c
""".split()  # noqa: SIM905

# These need a DLL of Windows 10 that Wine 8 lacks, so a build does not try to import them.
_NOT_TRIED = {"accesskit", "python_calamine"}

_SOURCES = sorted((ROOT / "tabinet").rglob("*.py"))


def game_modules() -> list[str]:
    """All of them, so that it does not matter how or when the game imports one."""
    files = (path.relative_to(ROOT).with_suffix("") for path in _SOURCES)
    return [".".join(file.parts).removesuffix(".__init__") for file in files if file.name != "__main__"]


def imported_anywhere() -> set[str]:
    """Also inside functions, and for other systems."""
    names: set[str] = set()
    for path in _SOURCES:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
    return names


def run_without(modules: list[str], script: str) -> subprocess.CompletedProcess[str]:
    """Run Python code as if these modules did not exist."""
    script = f"import sys\nsys.modules.update(dict.fromkeys({modules}))\n{script}"
    return subprocess.run(
        [sys.executable, "-"], input=script, cwd=ROOT, capture_output=True, encoding="utf-8", errors="replace"
    )


@cache
def left_out() -> list[str]:
    """The unwanted modules, but for those that the game or a library of it fails to load without."""
    needed = sorted(filter(find_spec, (imported_anywhere() | set(game_modules())) - _NOT_TRIED))
    script = f"""
try:
    for name in {needed}:
        __import__(name)
except ImportError as error:
    print("\\n", error.name)
    raise
"""
    modules = list(_UNWANTED)
    while (result := run_without(modules, script)).returncode:
        missing = "".join(result.stdout.split()[-1:])
        kept = [name for name in modules if f"{missing}.".startswith(f"{name}.")]
        if not kept:
            raise SystemExit(f"The game cannot be imported:\n{result.stderr}")
        modules = [name for name in modules if name not in kept]
    return modules
