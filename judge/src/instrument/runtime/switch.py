"""Runs a program with one edit made, or with each of several in turn."""

from __future__ import annotations

import atexit
import os
import re
import signal
import sys
import threading
import time
import types
from typing import Any

FILE_NAME = "<program>"
# Python's steps are microseconds of CPU time, since counting lines would slow it tenfold.
STEPS_IN_A_SECOND = 1e6


def edited(source: bytes, replacements: str) -> bytes:
    for replacement in reversed(replacements.split()):
        start, end, text = replacement.split(",")
        source = source[: int(start)] + bytes.fromhex(text) + source[int(end) :]
    return source


def record_coverage(path: str) -> None:
    file = open(path, "w", buffering=1)  # noqa: SIM115
    seen = set()
    began = time.process_time()

    def trace(frame: types.FrameType, event: str, _: Any) -> Any:
        if frame.f_code.co_filename != FILE_NAME:
            return None
        if event == "line" and frame.f_lineno not in seen:
            seen.add(frame.f_lineno)
            print(frame.f_lineno, file=file)
        return trace

    atexit.register(lambda: print("steps", int(STEPS_IN_A_SECOND * (time.process_time() - began)), file=file))
    threading.settrace(trace)
    sys.settrace(trace)


def run(source: bytes) -> None:
    fuel = int(os.environ.get("MAZEPROOF_FUEL", "0"))
    code = compile(source, FILE_NAME, "exec", dont_inherit=True)
    if fuel and hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_PROF, fuel / STEPS_IN_A_SECOND)
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    exec(code, module.__dict__)  # noqa: S102


def run_and_exit(source: bytes) -> None:
    """Skips Python's own clean-up, which takes longer than a small case."""
    status = 1
    try:
        try:
            run(source)
        except SystemExit as stop:
            if stop.code:
                raise
        for thread in threading.enumerate():
            if thread is not threading.current_thread():
                thread.join()
        sys.stdout.flush()
        status = 0
    finally:
        os._exit(status)


def run_each(source: bytes, edits: list[str], numbers: list[int]) -> None:
    """A fork is far quicker than starting Python."""
    for module in re.findall(rb"(?m)^(?:import|from) (\w+)", source):
        if module.decode() in getattr(sys, "stdlib_module_names", ()):
            __import__(module.decode())
    with open("mazeproof-input", "wb") as file:
        file.write(sys.stdin.buffer.read())
    for number in numbers:
        os.write(1, b"\1%d\1" % number)
        child = os.fork()
        if child == 0:
            os.dup2(os.open("mazeproof-input", os.O_RDONLY), 0)
            run_and_exit(edited(source, edits[number]))
        os.write(1, b"\1ok" if os.waitpid(child, 0)[1] == 0 else b"\1bad")


def main(source_in_hex: str, table: str) -> None:
    source, edits = bytes.fromhex(source_in_hex), ["", *table.split(";")]
    numbers = [int(number) for number in os.environ.get("MAZEPROOF_MUTANTS", "0").split()]
    if len(numbers) > 1:
        run_each(source, edits, numbers)
        return
    if "MAZEPROOF_COVERAGE" in os.environ:
        record_coverage(os.environ["MAZEPROOF_COVERAGE"])
    run(edited(source, edits[numbers[0]]))
