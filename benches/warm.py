"""Cases for each CPU second of a default `stress` on boj-2178, against starting the program afresh.

Usage: warm.py MAZEPROOF [EARLIER_MAZEPROOF]

Ours counts every process and the build. The fresh start counts only the built program, without a
version manager's shim, on one tiny case.
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parent.parent / "cli/tests/programs"
CORRECT = PROGRAMS / "correct/boj-2178"
CPP = PROGRAMS / "problems/boj-2178/right.cpp"
RUST = PROGRAMS / "dialects/edition_2024.rs"


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def fresh_rate(command: list[str], folder: Path) -> float:
    (folder / "in").write_text("2 2\n11\n11\n")
    before, runs = cpu_seconds(), 0
    while cpu_seconds() - before < 1.5:
        with (folder / "in").open() as case:
            subprocess.run(command, cwd=folder, stdin=case, stdout=subprocess.DEVNULL, check=True)
        runs += 1
    return runs / (cpu_seconds() - before)


def stress(binary: str, program: Path, folder: Path) -> tuple[int, float, float]:
    """The cases, the CPU time and the wall time."""
    before, began = cpu_seconds(), time.monotonic()
    command = [str(Path(binary).resolve()), "stress", str(program), "--format", "boj-2178", "--seed", "1", "--json"]
    report = json.loads(subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout)
    return report["cases"], cpu_seconds() - before, time.monotonic() - began


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run(["g++", "-O2", "-w", "-o", "program", str(CPP)], cwd=folder, check=True)
        subprocess.run(["rustc", "-O", "--edition=2024", "-o", "rust", str(RUST)], cwd=folder, check=True)
        subprocess.run(["javac", "-d", ".", str(CORRECT / "Main.java")], cwd=folder, check=True)
        for program, command in [
            (CPP, ["./program"]),
            (RUST, ["./rust"]),
            (CORRECT / "Main.java", ["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "Main"]),
            (CORRECT / "plain.py", [sys.executable, str(CORRECT / "plain.py")]),
            (CORRECT / "plain.js", ["node", str(CORRECT / "plain.js")]),
        ]:
            fresh = fresh_rate(command, folder)
            for binary in sys.argv[1:]:
                cases, cpu, wall = stress(binary, program, folder)
                print(
                    f"{program.suffix:6} {cases:5} cases in {wall:4.1f} s: {cases / cpu:4.0f} for each CPU second, "
                    f"{cases / cpu / fresh:4.1f} times a fresh start's {fresh:.0f}  {binary}",
                    flush=True,
                )


main()
