"""Times `grade` on a class of 30, and compares its verdicts with those of `stress`.

Usage: grading.py MAZEPROOF [compare]
"""

import csv
import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROGRAMS = Path(__file__).parent.parent / "tests" / "programs" / "searches"
HANGS = "#include <cstdio>\nint main() { getchar(); for (volatile int i = 0;; i = 1) {} }\n"


def write_class(folder: Path) -> None:
    """The 13 right programs, 15 with a fault, one that does not compile and one that hangs."""
    sources = [(path.name, path.read_text()) for path in sorted(PROGRAMS.iterdir()) if path.suffix != ".tsv"]
    with (PROGRAMS / "faults.tsv").open() as table:
        faults = list(csv.reader(table, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]
    for name, _, right, wrong in (faults[place * len(faults) // 15] for place in range(15)):
        sources.append((name, (PROGRAMS / name).read_text().replace(right, wrong)))
    sources += [("broken.cpp", "int main() { return }\n"), ("hangs.cpp", HANGS)]
    for number, (name, text) in enumerate(sources, 1):
        (folder / f"{number:02}").mkdir(parents=True)
        (folder / f"{number:02}" / name).write_text(text)


def main() -> None:
    binary = str(Path(sys.argv[1]).resolve())
    with tempfile.TemporaryDirectory() as folder:

        def run(*words: str) -> bytes:
            command = [binary, *words, "--seed", "1", "--jobs", "2", "--json"]
            return subprocess.run(command, cwd=folder, capture_output=True, check=False).stdout

        write_class(Path(folder) / "class")
        began = time.monotonic()
        programs = json.loads(run("grade", "class"))["programs"]
        usage, wall = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic() - began
        print(f"{len(programs)} programs: {wall:.1f} s of wall time, {usage.ru_utime + usage.ru_stime:.1f} s of CPU time")
        for number, graded in enumerate(programs):
            alone = ""
            if sys.argv[2:] == ["compare"]:
                alone = json.loads(run("stress", graded["program"], "--no-diagnosis", "--out", f"out{number}"))["verdict"]
            lines = [suspect["line"] for suspect in graded["lines"]]
            print(f"{graded['program']:26} {graded['verdict']:4} {alone:4} {graded['score']} {lines}", flush=True)


main()
