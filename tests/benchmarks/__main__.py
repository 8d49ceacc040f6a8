"""Runs every benchmark, or those named: python -m tests.benchmarks [NAME ...]"""

import subprocess
import sys
from pathlib import Path


def main():
    files = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    names = [file.stem for file in files if "\ndef main(" in file.read_text(encoding="utf-8")]
    failed = []
    for name in sys.argv[1:] or names:
        print(f"\n== {name}", flush=True)
        # Each has a process of its own, so that none sees another's memory or caches.
        if subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"]).returncode:
            failed.append(name)
    sys.exit(f"failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
