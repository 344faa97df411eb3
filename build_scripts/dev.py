"""Sets up .venv when it is missing or outdated, then runs one of the project's commands in it.

usage: python build_scripts/dev.py COMMAND [ARGUMENTS]

  play [ARGUMENTS]     start the game
  test [ARGUMENTS]     run the tests; the arguments go to pytest
  check                lint, formatting, types and layers
  build [--windows]    make this system's downloads in dist/, or those for Windows through Wine
  bench [TOPICS]       run all benchmarks, or the named ones
  arena [ARGUMENTS]    let the computer's levels play each other
  texts                compile the translations and list the missing ones
  gallery [ARGUMENTS]  draw pictures of the game's screens
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = Path("build_scripts", "pins.txt")
STAMP = VENV / "installed.txt"
OLDEST_PYTHON = (3, 11)

MODULES = {
    "play": "tabinet",
    "test": "pytest",
    "build": "build_scripts.downloads",
    "bench": "build_scripts.bench",
    "arena": "tabinet.opponents.arena",
    "texts": "build_scripts.catalogues",
    "gallery": "build_scripts.gallery",
}
CHECKS = {
    "lint": ["-m", "ruff", "check"],
    "formatting": ["-m", "ruff", "format", "--check"],
    "types": ["-m", "mypy"],
    "layers": ["-c", "from importlinter.cli import lint_imports_command as run; run()"],
}


def python(*arguments: str, folder: Path = ROOT) -> int:
    # Python on Windows misreads the editable install's .pth file in a folder with ș or ț in its name.
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    return subprocess.call([str(PYTHON), *arguments], cwd=folder, env=environment)


def fingerprint() -> str:
    """Changes when the dependencies or their pins do, and when the checkout is moved."""
    import tomllib  # Not at the top, so that an old Python gets as far as being told that it is too old.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = (ROOT / PINS).read_text(encoding="utf-8")
    return hashlib.sha256(ascii((ROOT, project, pins)).encode()).hexdigest()


def has_pip() -> bool:
    try:
        return subprocess.run([str(PYTHON), "-c", "import pip"], capture_output=True).returncode == 0
    except OSError:
        return False


def set_up(*, tools: bool) -> None:
    """Install the game into .venv, and the development tools only once a command needs them."""
    wanted = {fingerprint(), "tools" if tools else "game"}
    if PYTHON.exists() and STAMP.exists() and wanted <= set(STAMP.read_text(encoding="ascii").split()):
        return
    print("Setting up .venv ...", file=sys.stderr, flush=True)
    if not has_pip() and subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Could not create .venv. On Debian and Ubuntu, install the package python3-venv.")
    STAMP.unlink(missing_ok=True)
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--constraint", str(PINS)]
    if python(*install, "--editable", ".[dev]" if tools else "."):
        sys.exit("Could not install the dependencies; pip gives the reason above.")
    STAMP.write_text(" ".join(sorted(wanted | {"game"})), encoding="ascii")


def check() -> int:
    failed = [name for name, arguments in CHECKS.items() if python(*arguments)]
    print("Failed: " + ", ".join(failed) if failed else "All checks pass.")
    return 1 if failed else 0


def main(command: str = "--help", *arguments: str) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Tabinet needs Python 3.11 or newer; this is " + sys.version.split()[0] + ".")
    if command in ("-h", "--help"):
        print(__doc__)
        return 0
    if command not in (*MODULES, "check") or (command == "check" and arguments):
        print(f"Unknown command: {' '.join((command, *arguments))}. Try --help.", file=sys.stderr)
        return 2
    set_up(tools=command not in ("play", "arena"))
    if command == "check":
        return check()
    # A record given to `play` is named from where the user stands.
    return python("-m", MODULES[command], *arguments, folder=Path.cwd() if command == "play" else ROOT)


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
