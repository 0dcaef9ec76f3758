"""Runs a program with some edits made."""

from __future__ import annotations

import atexit
import importlib.util
import itertools
import os
import signal
import sys
import threading
import time
import types
from collections.abc import Callable
from typing import Any

FILE_NAME = "<program>"
# Python's fuel is CPU time, since counting lines would slow it tenfold.
FUEL_FOR_A_SECOND = 2.5e6
TRACING_SLOWS_BY = 4
MAX_NOTES = 100000


def is_installed(module: str) -> bool:
    """The program's own modules may read its input as they are loaded."""
    spec = None if module in sys.modules else importlib.util.find_spec(module)
    return spec is not None and not (spec.origin or "").startswith(sys.path[0])


def edited(source: bytes, replacements: str) -> bytes:
    parts = [replacement.split(",") for replacement in replacements.split()]
    for start, end, text in reversed(sorted(parts, key=lambda part: int(part[0]))):  # noqa: C413
        source = source[: int(start)] + bytes.fromhex(text) + source[int(end) :]
    return source


def record_coverage(path: str) -> Callable[[str, int], bool]:
    file = open(path, "wb", buffering=0)  # noqa: SIM115
    runs: dict[int, int] = {}
    began, notes = time.process_time(), itertools.count()

    def note(label: str, number: int) -> bool:
        if next(notes) < MAX_NOTES:
            file.write(f"{label}{number}".encode())
        return True

    def trace(frame: types.FrameType, event: str, _: Any) -> Any:
        if frame.f_code.co_filename != FILE_NAME:
            return None
        if event == "line":
            count = runs[frame.f_lineno] = runs.get(frame.f_lineno, 0) + 1
            if not count & (count - 1):
                note("\nline ", frame.f_lineno)
        return trace

    atexit.register(lambda: note("\nsteps ", sum(runs.values())))
    atexit.register(lambda: note("\nfuel ", int(FUEL_FOR_A_SECOND * (time.process_time() - began) / TRACING_SLOWS_BY)))
    threading.settrace(trace)
    sys.settrace(trace)
    return note


def run(source: bytes) -> None:
    fuel, due = (int(os.environ.get(name, "0")) for name in ("MAZEPROOF_FUEL", "MAZEPROOF_DUE"))
    code = compile(source, FILE_NAME, "exec", dont_inherit=True)
    module = sys.modules[__name__] = types.ModuleType(__name__)
    module.__file__ = __file__
    asked = itertools.count()
    module.__dict__["mp_isDue"] = lambda: next(asked) == due
    if "MAZEPROOF_COVERAGE" in os.environ:
        note = record_coverage(os.environ["MAZEPROOF_COVERAGE"])
        module.__dict__["mp_at"] = lambda line: note("\nat ", line)
        module.__dict__["mp_put"] = lambda value: note(" ", value if type(value) is int else 0)
    if fuel and hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_PROF, fuel / FUEL_FOR_A_SECOND)
    exec(code, module.__dict__)  # noqa: S102


def main(source_in_hex: str, table: str) -> None:
    edits = table.split(";")
    chosen = " ".join(edits[int(number)] for number in os.environ.get("MAZEPROOF_MUTANTS", "0").split(","))
    run(edited(bytes.fromhex(source_in_hex), chosen))
