"""Measures how often `audit` and `stress` name the faulty line of a program.

Usage: lines.py MAZEPROOF audit|stress|problems [PART_OF_A_NAME]

The programs are those of tests/programs/searches, each with one fault of faults.tsv put in.
Each fix that `stress` offers is applied with `patch`, and hunted again with another seed.
`problems` runs `stress` on those faults of tests/programs/problems that change one line.
"""

import csv
import json
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

PROGRAMS = Path(__file__).parent.parent / "cli/tests" / "programs"


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(command: list[str], folder: Path) -> tuple[Any, float]:
    """The JSON that the command prints, and its CPU time."""
    before = cpu_seconds()
    printed = subprocess.run([*command, "--json"], cwd=folder, capture_output=True, check=False).stdout
    return json.loads(printed), cpu_seconds() - before


def audit(command: list[str], folder: Path, line: int, is_guard: bool) -> tuple[dict[str, bool], str]:
    report, seconds = run([*command, "--seed", "1"], folder)
    blamed = [guard["line"] for guard in report["guards"] if guard.get("changes_answer")]
    outcome = {"no other line blamed": set(blamed) <= {line}}
    if is_guard:
        outcome["faulty guard blamed alone"] = blamed == [line]
    return outcome, f"{seconds:4.1f} s  blamed {blamed}"


def stress(command: list[str], folder: Path, line: int) -> tuple[dict[str, bool], str]:
    start = time.monotonic()
    run([*command, "--seed", "1", "--no-diagnosis", "--out", "undiagnosed"], folder)
    middle = time.monotonic()
    report, seconds = run([*command, "--seed", "1"], folder)
    added = (time.monotonic() - middle) - (middle - start)
    named = [suspect["line"] for suspect in report["lines"]]
    outcome = {"faulty line first": named[:1] == [line], "fix offered": "patch" in report, "adds at most 10 s": added <= 10}
    if "patch" in report:
        subprocess.run(["patch", "--silent", "-p0"], cwd=folder, input=report["patch"].encode(), check=True)
        outcome["fix passes another hunt"] = run([*command, "--seed", "77"], folder)[0]["verdict"] == "AC"
    return outcome, f"{seconds:4.1f} s  adds {added:4.1f} s of wall time  {report['verdict']}  named {named}"


def faults(job: str) -> Iterator[tuple[Path, str, str, str, str]]:
    """The program, its format, the kind of fault, the right text and the wrong one."""
    if job != "problems":
        with (PROGRAMS / "searches" / "faults.tsv").open() as table:
            for name, kind, right, wrong in list(csv.reader(table, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]:
                yield PROGRAMS / "searches" / name, "bone", kind, right, wrong
        return
    for listing in sorted(PROGRAMS.glob("problems/*/faults.json")):
        for fault in json.loads(listing.read_text()):
            program, (right, wrong) = listing.parent / fault["of"], fault["edits"][0]
            if len(fault["edits"]) == 1 and wrong and "\n" not in right + wrong and program.read_text().count(right) == 1:
                yield program, listing.parent.name, "other", right, wrong


def main() -> None:
    binary, job, wanted = str(Path(sys.argv[1]).resolve()), sys.argv[2], "".join(sys.argv[3:])
    totals: dict[str, list[bool]] = {}
    for program, problem, kind, right, wrong in faults(job):
        name, source = program.name, program.read_text()
        if wanted not in f"{problem} {name} {wrong}":
            continue
        line = 1 + source[: source.index(right)].count("\n")
        with tempfile.TemporaryDirectory() as temporary:
            folder, command = Path(temporary), [binary, "audit" if job == "audit" else "stress", name, "--format", problem]
            (folder / name).write_text(source.replace(right, wrong))
            if job == "audit":
                outcome, remark = audit(command, folder, line, kind == "guard")
            else:
                outcome, remark = stress(command, folder, line)
        for measure, holds in outcome.items():
            totals.setdefault(measure, []).append(holds)
        misses = "".join(f"  NOT: {measure}" for measure, holds in outcome.items() if not holds)
        print(f"{problem} {name:14} {line:2}  {wrong[:30]:30} {remark}{misses}", flush=True)
    for measure, results in totals.items():
        print(f"{measure}: {sum(results)} of {len(results)}")


main()
