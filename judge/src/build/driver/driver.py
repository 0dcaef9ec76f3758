"""Calls a solution once for each case, among the names that the site supplies."""

from __future__ import annotations

import bisect
import builtins
import collections
import copy
import datetime
import functools
import heapq
import io
import itertools
import json
import math
import operator
import os
import queue
import random
import re
import statistics
import string
import sys
import types
import typing

# A later name wins, and the modules' own names come last.
MODULES = [typing, string, re, datetime, collections, heapq, bisect, copy, math, random, statistics]
MODULES += [itertools, functools, operator, io, sys, json]
PYTHON_2 = {"xrange": range, "long": int, "unichr": chr, "cmp": lambda a, b: (a > b) - (a < b)}
RECURSION_LIMIT = 550000

# It is not "__main__", so the file's own tests do not run.
MODULE_NAME = "solution"


def supply_names() -> None:
    """As built-in names, which an edited copy sees too. None of Python's own is replaced."""
    names: dict[str, object] = dict(PYTHON_2)
    for module in MODULES:
        public = getattr(module, "__all__", None) or [name for name in vars(module) if name[0] != "_"]
        names.update((name, getattr(module, name)) for name in public)
    names.update((module.__name__, module) for module in MODULES)
    for name, value in names.items():
        vars(builtins).setdefault(name, value)
    vars(sys).setdefault("maxint", sys.maxsize)
    sys.modules.setdefault("Queue", queue)


def load(path: str) -> typing.Any:
    module = sys.modules[MODULE_NAME] = types.ModuleType(MODULE_NAME)
    module.__file__ = path
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    try:
        exec(code, vars(module))  # noqa: S102
    except (Exception, SystemExit):
        # What follows the class is the author's own trial, which may want input or other files.
        if not hasattr(sys.modules[MODULE_NAME], "Solution"):
            raise
    # An edited copy puts another module in its place.
    return sys.modules[MODULE_NAME].Solution


def shown(result: typing.Any) -> str:
    if isinstance(result, bool):
        return str(result).lower()
    return str(operator.index(result)) if hasattr(result, "__index__") else "".join(repr(result).split())


def report(kind: type[BaseException], error: BaseException, trace: types.TracebackType | None) -> None:
    """Without the driver's own calls."""
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


def main(path_in_hex: str, method: str, count: int) -> None:
    lines = [line for line in sys.stdin.buffer.read().splitlines() if line.strip()]
    results = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    supply_names()
    sys.excepthook = report
    sys.setrecursionlimit(RECURSION_LIMIT)
    solution = load(os.fsdecode(bytes.fromhex(path_in_hex)))
    for start in range(0, len(lines), max(count, 1)):
        arguments = [json.loads(line) for line in lines[start : start + count]]
        result = getattr(solution(), method)(*arguments)
        os.write(results, f"{shown(result)}\n".encode())
