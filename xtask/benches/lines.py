"""Measures how often `audit` and `stress` name the faulty line of a program.

Usage: lines.py MAZEPROOF audit|stress [PART_OF_A_NAME]

The programs are those of tests/programs/searches, each with one fault of faults.tsv put in.
Each fix that `stress` offers is applied with `patch`, and hunted again with another seed.
"""

import csv
import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

PROGRAMS = Path(__file__).parent.parent / "tests" / "programs" / "searches"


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
    report, seconds = run([*command, "--seed", "1"], folder)
    named = [suspect["line"] for suspect in report["lines"]]
    outcome = {"faulty line first": named[:1] == [line], "fix offered": "patch" in report}
    if "patch" in report:
        subprocess.run(["patch", "--silent", "-p0"], cwd=folder, input=report["patch"].encode(), check=True)
        outcome["fix passes another hunt"] = run([*command, "--seed", "77"], folder)[0]["verdict"] == "AC"
    return outcome, f"{seconds:4.1f} s  {report['verdict']}  named {named}"


def main() -> None:
    binary, job, wanted = str(Path(sys.argv[1]).resolve()), sys.argv[2], "".join(sys.argv[3:])
    totals: dict[str, list[bool]] = {}
    with (PROGRAMS / "faults.tsv").open() as table:
        faults = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    for fault in (fault for fault in faults if wanted in fault["program"] + " " + fault["wrong"]):
        name, source = fault["program"], (PROGRAMS / fault["program"]).read_text()
        line = 1 + source[: source.index(fault["right"])].count("\n")
        with tempfile.TemporaryDirectory() as temporary:
            folder, command = Path(temporary), [binary, job, name]
            (folder / name).write_text(source.replace(fault["right"], fault["wrong"]))
            if job == "audit":
                outcome, remark = audit(command, folder, line, fault["fault"] == "guard")
            else:
                outcome, remark = stress(command, folder, line)
        for measure, holds in outcome.items():
            totals.setdefault(measure, []).append(holds)
        misses = "".join(f"  NOT: {measure}" for measure, holds in outcome.items() if not holds)
        print(f"{name:14} {line:2}  {fault['wrong']:30} {remark}{misses}", flush=True)
    for measure, results in totals.items():
        print(f"{measure}: {sum(results)} of {len(results)}")


main()
