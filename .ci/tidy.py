#!/usr/bin/env python3
"""Runs clang-tidy on the project's C++, passing over what has already passed unchanged."""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

TOOL = "clang-tidy-22"
ROOT = Path(__file__).resolve().parents[1]
DATABASE = ROOT / "build/release/compile_commands.json"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "gantry-tidy"
INCLUDE = re.compile(rb'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)


@dataclass(frozen=True)
class Unit:
    """A source file, or the build's union of a folder's sources, and its flags."""

    source: Path
    flags: tuple[str, ...]

    @property
    def is_union(self) -> bool:
        return self.source.parent.name == "Unity"

    @property
    def name(self) -> str:
        if not self.is_union:
            return str(self.source.relative_to(ROOT))
        first = Path(os.fsdecode(INCLUDE.findall(self.source.read_bytes())[0])).resolve()
        return f"{first.parent.relative_to(ROOT)}/"


@dataclass(frozen=True)
class Verdict:
    unit: Unit
    passed: bool
    output: str
    seconds: float


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, cwd=ROOT).stdout


def project_files() -> set[Path]:
    """The C++ that git tracks or would track, which leaves out what the build generates."""
    names = output_of("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard",
                      "*.cpp", "*.h").split("\0")
    return {ROOT / name for name in names if (ROOT / name).is_file()}


def clang_flags(command: str) -> tuple[str, ...]:
    """Clang can read neither GCC's precompiled headers nor all of its warning flags."""
    flags = []
    words = iter(shlex.split(command)[1:])
    for word in words:
        if word in ("-o", "-c"):
            next(words)
        elif word == "-include":
            header = next(words)
            if not header.endswith("cmake_pch.hxx"):
                flags += [word, header]
        elif not word.startswith("-W"):
            flags.append(word)
    return tuple(flags)


def read_units(files: set[Path]) -> list[Unit]:
    """A file that several targets compile is checked once for each set of definitions."""
    units: dict[tuple[Path, frozenset[str]], Unit] = {}
    for entry in json.loads(DATABASE.read_bytes()):
        unit = Unit(Path(entry["file"]).resolve(), clang_flags(entry["command"]))
        if unit.source in files or unit.is_union:
            definitions = frozenset(flag for flag in unit.flags if flag.startswith("-D"))
            units.setdefault((unit.source, definitions), unit)
    return list(units.values())


def files_read(source: Path) -> set[Path]:
    """The source and the project headers that it reaches, whatever #if surrounds them."""
    found = {source}
    waiting = [source]
    while waiting:
        file = waiting.pop()
        for name in INCLUDE.findall(file.read_bytes()):
            for folder in (file.parent, ROOT):
                header = Path(os.path.normpath(folder / os.fsdecode(name)))
                if header not in found and header.is_file():
                    found.add(header)
                    waiting.append(header)
    return found


def toolchain() -> str:
    """Package versions stand in for system headers, which are too many to read for each file."""
    try:
        packages = output_of("dpkg-query", "--show", "--showformat=${Package}=${Version}\n",
                             "*-dev", TOOL).split()
    except (FileNotFoundError, subprocess.CalledProcessError):
        packages = []
    installed = [package for package in packages if not package.endswith("=")]
    return "\n".join([output_of(TOOL, "--version"), *installed])


def cache_entry(unit: Unit, tools: str) -> Path:
    """Named by all that decides the verdict, but not by where the checkout is."""
    flags = [flag.replace(str(ROOT), "") for flag in unit.flags]
    digest = hashlib.sha256(repr((tools, flags)).encode())
    settings = {ROOT / folder / ".clang-tidy" for folder in unit.source.relative_to(ROOT).parents}
    # A union names its sources by their whole paths.
    read = files_read(unit.source) - ({unit.source} if unit.is_union else set())
    for file in sorted(read | settings | {Path(__file__).resolve()}):
        if file.is_file():
            digest.update(os.fsencode(os.path.relpath(file, ROOT)))
            digest.update(hashlib.sha256(file.read_bytes()).digest())
    return CACHE / digest.hexdigest()


def check(unit: Unit, tools: str) -> Verdict:
    entry = cache_entry(unit, tools)
    with subprocess.Popen([TOOL, "--quiet", str(unit.source), "--", *unit.flags, "-w"],
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, cwd=DATABASE.parent,
                          text=True, errors="replace") as process:
        assert process.stdout is not None
        output = re.sub(r"(?m)^\d+ warnings? generated\.\n", "", process.stdout.read())
        # Processor time, unlike the clock, says what a file costs however busy the machine is.
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    passed = process.returncode == 0
    # A file that was saved during the run may not be the one that passed.
    if passed and entry == cache_entry(unit, tools):
        entry.touch()
    return Verdict(unit, passed, output, usage.ru_utime + usage.ru_stime)


def check_all(units: Iterable[Unit], tools: str, jobs: int) -> int:
    """Prints each verdict as it comes, and returns the number of failures."""
    CACHE.mkdir(parents=True, exist_ok=True)
    failures = 0
    pool = ThreadPoolExecutor(jobs)
    try:
        for future in as_completed([pool.submit(check, unit, tools) for unit in units]):
            verdict = future.result()
            print(f"{'ok' if verdict.passed else 'FAILED':6} {verdict.seconds:5.1f} s ",
                  verdict.unit.name, flush=True)
            if not verdict.passed:
                failures += 1
                print(verdict.output, flush=True)
    finally:
        # Otherwise Ctrl+C would wait for the whole queue.
        pool.shutdown(cancel_futures=True)
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[ROOT], metavar="PATH",
                        help="files or folders (default: all); a header is checked through a "
                             "source that includes it")
    parser.add_argument("-j", "--jobs", type=int, default=len(os.sched_getaffinity(0)))
    arguments = parser.parse_args()
    if not DATABASE.is_file():
        parser.error(f"{DATABASE} is missing; ./dev lint makes it.")

    files = project_files()
    paths = {path.resolve() for path in arguments.paths}
    wanted = {file for file in files if paths & {file, *file.parents}}
    if not wanted:
        parser.error("Those paths hold none of the project's C++.")

    units = []
    unreached = set(wanted)
    sources = {file for file in wanted if file.suffix == ".cpp"}
    for unit in sorted(read_units(files),
                       key=lambda unit: not files_read(unit.source) & sources):
        reached = files_read(unit.source)
        if reached & (sources | unreached):
            units.append(unit)
            unreached -= reached
    for file in sorted(unreached):
        print(f"{file.relative_to(ROOT)}: error: No target compiles or includes this file.")

    tools = toolchain()
    stale = [unit for unit in units if not cache_entry(unit, tools).exists()]
    failures = check_all(stale, tools, arguments.jobs)
    print(f"clang-tidy checked {len(stale)} and remembered {len(units) - len(stale)}; "
          f"{failures} had findings and {len(unreached)} could not be checked.")
    return 1 if failures or unreached else 0


if __name__ == "__main__":
    sys.exit(main())
