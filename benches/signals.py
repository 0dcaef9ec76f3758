#!/usr/bin/env python3
"""Measures how long each long command takes to end after a signal, at several moments.

Usage: signals.py MAZEPROOF
"""

import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

FORMATS = Path(__file__).resolve().parents[1] / "problem" / "formats" / "problems"
SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
SECONDS_BEFORE = (0.3, 1.5, 4.0)
COMMANDS = (
    "solve open.in --engine sat",
    "prove open.in --out proofs",
    "verify --duration 600",
    "verify --rows 4000 --cols 4000",
    "audit --rows 2..1000 --cols 2..1000",
    "suite --format wide.toml --out tests",
    "stress right --format wide.toml",
    "stress right --format huge.toml",
    "grade right --format wide.toml --duration 20",
)


def prepare(desk: Path, mazeproof: Path) -> None:
    bone, rescue = ((FORMATS / f"{name}.toml").read_text() for name in ("bone", "rescue"))
    (desk / "wide.toml").write_text(bone.replace("[2, 6]", "[2, 16]").replace("49]", "256]"))
    (desk / "huge.toml").write_text(rescue.replace("[1, 49]", "[4000, 4000]"))
    (desk / "open.in").write_text(f"32 32 901\nS{'.' * 1022}D\n")
    (desk / "right").write_text(f'#!/bin/sh\nexec "{mazeproof}" solve --jobs 1\n')
    (desk / "right").chmod(0o755)


def seconds_to_end(command: list[str], desk: Path, sent: signal.Signals, after: float) -> float:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=desk, stdout=quiet, stderr=quiet) as process:
        time.sleep(after)
        process.send_signal(sent)
        began = time.monotonic()
        process.wait()
        return time.monotonic() - began


def main() -> None:
    mazeproof = Path(sys.argv[1]).resolve()
    for ignored_under_nohup in SIGNALS:
        signal.signal(ignored_under_nohup, signal.SIG_DFL)
    with tempfile.TemporaryDirectory() as folder:
        prepare(Path(folder), mazeproof)
        for line in COMMANDS:
            command = [str(mazeproof), *line.split()]
            slowest = max(
                seconds_to_end(command, Path(folder), sent, after)
                for sent, after in zip(SIGNALS, SECONDS_BEFORE, strict=True)
            )
            print(f"{slowest:.2f} s  {line}", flush=True)


if __name__ == "__main__":
    main()
