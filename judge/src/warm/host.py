"""Keeps a Python program warm: compiles it and imports its modules once, and forks for each order."""

from __future__ import annotations

import _thread
import atexit
import builtins
import contextlib
import dis
import gc
import os
import signal
import sys
import time
import types
from typing import NoReturn

# The program may give any built-in name another meaning.
globals()["__builtins__"] = dict(vars(builtins))

# A copy that tries edits does not show its imports, so the usual ones are always loaded.
USUAL_MODULES = ["collections", "heapq"]

END_OF_A_RUN = b"\0mazeproof:"

# With this variable, runs share a child. Its CPU time may all be counted against one of them.
SHARING = "MAZEPROOF_SHARING"
SECONDS_TO_SHARE = 0.2


def import_ahead(code: types.CodeType, folder: str) -> None:
    """Only installed modules: the program's own may read its input as they are loaded."""
    del sys.path[0]
    wanted = [step.argval for step in dis.get_instructions(code) if step.opname == "IMPORT_NAME"]
    for name in USUAL_MODULES + wanted:
        with contextlib.suppress(Exception):
            __import__(name)
    if any(name.removesuffix(".py") in sys.modules for name in os.listdir(folder)):
        sys.exit("a module of the program's own would be hidden")
    sys.path.insert(0, folder)


def run(code: types.CodeType, order: bytes) -> tuple[int, bool]:
    """The exit status, and whether a thread outlived the program.

    It ends as Python does, but for freeing every object, which takes longer than a small case.
    """
    for setting in order.decode().split():
        name, _, value = setting.partition("=")
        os.environ[name] = value
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__dict__.update(__file__=code.co_filename, __builtins__=builtins)
    has_failed = False
    try:
        exec(code, module.__dict__)  # noqa: S102
    except SystemExit as stop:
        has_failed = stop.code not in (None, 0)
    except Exception:  # noqa: BLE001
        return 1, _thread._count() > 0
    has_threads = _thread._count() > 0
    if has_threads and "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()
    return int(has_failed), has_threads


def run_and_go_on(code: types.CodeType, order: bytes, orders: int) -> int:
    """Takes further orders for as long as each run's traces can be undone. Gives the last exit status."""
    names = [(vars(module), dict(vars(module))) for module in (sys, builtins)]
    modules, depth, descriptors = len(sys.modules), sys.getrecursionlimit(), [os.dup(0), os.dup(1)]
    while True:
        sys.stdin, sys.stdout = open(0, closefd=False), open(1, "w", closefd=False)  # noqa: SIM115
        vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout)
        status, has_threads = run(code, order)
        if has_threads or len(sys.modules) > modules or time.process_time() > SECONDS_TO_SHARE:
            return status
        signal.setitimer(signal.ITIMER_PROF, 0)
        sys.settrace(None)
        sys.setrecursionlimit(depth)
        atexit._clear()
        del sys.modules["__main__"]
        for current, original in names:
            current.update(original)
        # A file of the program's closes its descriptor when it is freed.
        gc.collect()
        for number, saved in enumerate(descriptors):
            os.dup2(saved, number)
        os.write(1, END_OF_A_RUN + bytes([status]))
        order = os.read(orders, 4096) or os._exit(0)


def work(code: types.CodeType, order: bytes, orders: int) -> NoReturn:
    status = 1
    try:
        # Where nothing is frozen, as in PyPy, a collection costs more than a fork.
        if SHARING.encode() in order and hasattr(gc, "freeze"):
            status = run_and_go_on(code, order, orders)
        else:
            os.close(orders)
            status, _ = run(code, order)
    finally:
        os._exit(status)


def serve() -> None:
    orders = os.open("mazeproof-orders", os.O_RDONLY)
    os.unlink("mazeproof-orders")
    del sys.argv[0]
    with open(sys.argv[0], "rb") as file:
        code = compile(file.read(), sys.argv[0], "exec", dont_inherit=True)
    import_ahead(code, os.path.dirname(sys.argv[0]))
    # A collection in the child would otherwise copy every page.
    getattr(gc, "freeze", gc.collect)()
    while order := os.read(orders, 4096):
        child = os.fork() or work(code, order, orders)
        os.write(1, END_OF_A_RUN + bytes([os.waitpid(child, 0)[1] != 0]))


serve()
