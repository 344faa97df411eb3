"""Runs every benchmark, or the named ones."""

import argparse
import compileall
import pkgutil
import subprocess
import sys
from pathlib import Path


def main() -> int:
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    known = sorted(module.name for module in modules if not module.name.startswith("_"))
    parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
    parser.add_argument("topics", nargs="*", metavar="TOPIC", help=", ".join(known))
    topics = parser.parse_args().topics or known
    if unknown := [topic for topic in topics if topic not in known]:
        parser.error(f"no such topic: {', '.join(unknown)} (there are {', '.join(known)})")
    compileall.compile_dir(Path(__file__).parents[2] / "tabinet", quiet=1)  # As an installed game is.
    failed = []
    for topic in topics:
        print(f"\n== {topic}", flush=True)
        # A process each, so that no topic inherits another's caches, memory or SDL settings.
        if subprocess.call([sys.executable, "-m", f"build_scripts.bench.{topic}"]):
            failed.append(topic)
    if failed:
        print(f"\nFailed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
