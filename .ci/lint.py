#!/usr/bin/env python3
"""Run clang-format and clang-tidy over the sources and tests, or over the files named. It needs a finished build.

A file that has passed clang-tidy is not checked again until it, a header that it includes or the settings change.
"""
from __future__ import annotations

import functools
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build/release"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "towtank/clang-tidy"


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def project_sources() -> list[Path]:
    listed = output_of("git", "ls-files", "--cached", "--others", "--exclude-standard", "*.cpp", "*.h")
    return [ROOT / name for name in listed.splitlines() if (ROOT / name).exists()]


@functools.cache
def digest_of(name: str) -> bytes:
    """Of a file that the build has read. The system's headers count as part of the tool."""
    path = (BUILD / name).resolve()
    is_ours = path.is_relative_to(ROOT) and not path.is_relative_to(BUILD)
    return hashlib.sha256(path.read_bytes()).digest() if is_ours else b""


def includes_by_object() -> dict[str, list[str]]:
    blocks = (block.splitlines() for block in output_of("ninja", "-C", BUILD, "-t", "deps").split("\n\n"))
    return {lines[0].split(":")[0]: [line.strip() for line in lines[1:]] for lines in blocks if lines}


def tidy(source: Path, receipt: Path) -> bool:
    # Clang finds a deprecated call inside libstdc++ 12's stable_sort. The build still reports any of ours.
    flags = ["--extra-arg=-Wno-unknown-warning-option", "--extra-arg=-Wno-deprecated-declarations"]
    done = subprocess.run(["clang-tidy-19", "--quiet", "-p", BUILD, *flags, source], capture_output=True, text=True)
    if done.returncode == 0:
        receipt.touch()
    else:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    sources = [Path(name).resolve() for name in sys.argv[1:]] or project_sources()
    is_formatted = subprocess.run(["clang-format-19", "--dry-run", "--Werror", *sources]).returncode == 0

    settings = output_of("clang-tidy-19", "--version").splitlines()[0] + (ROOT / ".clang-tidy").read_text()
    includes = includes_by_object()
    PASSED.mkdir(parents=True, exist_ok=True)
    waiting: dict[Path, Path] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        source, words = Path(entry["file"]), entry["command"].split()
        if source in sources:
            key = hashlib.sha256((settings + entry["command"].replace(str(ROOT), "")).encode())
            for name in includes[words[words.index("-o") + 1]]:
                key.update(digest_of(name))
            if not (PASSED / key.hexdigest()).exists():
                waiting[source] = PASSED / key.hexdigest()

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failed = list(pool.map(tidy, waiting.keys(), waiting.values())).count(False)
    print(f"clang-format: {'clean' if is_formatted else 'not clean'}; clang-tidy: {failed} of {len(waiting)} files at fault")
    return 0 if is_formatted and failed == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
