"""Loads the user's file, calls its function, and tells the judge what came of it."""

import io
import os
import sys
import time
from types import CodeType

CHANNEL_FD = 3
SITE_RECURSION = 1000
DRIVER_FRAMES = 5
RECURSION = int(os.environ.get("GRIDJUDGE_RECURSION", SITE_RECURSION + DRIVER_FRAMES))
ORIGIN = os.environ.get("GRIDJUDGE_ORIGIN")
TIMED = "GRIDJUDGE_TIMED" in os.environ
FOLDER = os.path.dirname(sys.argv[1])
PACKAGE = os.path.basename(FOLDER) if os.path.exists(os.path.join(FOLDER, "__init__.py")) else None
CAPS_BUILT_INS = sys.version_info[:2] in ((3, 12), (3, 13)) and sys.implementation.name == "cpython"
SHOWN_FRAMES = 20


def report(line: str) -> None:
    data = (line + "\n").encode("utf-8", "backslashreplace")
    while data:
        data = data[os.write(CHANNEL_FD, data) :]


def load(code: CodeType, name: str) -> "dict[str, object]":
    """Runs the file in a new module, so nothing of an earlier call is left."""
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = ORIGIN or code.co_filename
    module.__package__ = PACKAGE
    sys.setrecursionlimit(RECURSION)
    exec(code, vars(module))
    return vars(module)


def cpu_nanoseconds() -> int:
    import resource

    return round(sum(resource.getrusage(resource.RUSAGE_SELF)[:2]) * 1e9)


def call(function: object, name: str, request: bytes) -> str:
    import json

    arguments = [json.loads(line) for line in request.splitlines()]
    if not callable(function):
        return f"error {name} is not a function once the file has run"
    cpu_before = cpu_nanoseconds() if TIMED else 0
    start = time.perf_counter_ns()
    result = function(*arguments)
    elapsed = time.perf_counter_ns() - start
    if TIMED:
        report(f"cpu {cpu_nanoseconds() - cpu_before}")
    try:
        return f"result {elapsed} {json.dumps(result, ensure_ascii=False)}"
    except (TypeError, ValueError) as error:
        return f"error {name} returned what the site cannot take: {error}"


def describe_overflow(depth: int, place: str) -> str:
    limit = sys.getrecursionlimit()
    if limit == SITE_RECURSION + DRIVER_FRAMES:
        return (
            f"error stack overflow (RecursionError){place}: Python allows 1,000 nested calls, here as on the site. "
            "If the recursion is meant to go deeper, add sys.setrecursionlimit(10**6)"
        )
    if CAPS_BUILT_INS and depth < limit - 100:
        return (
            f"error stack overflow (RecursionError){place}: Python 3.12 and 3.13 cap recursion through built-ins "
            "such as functools.cache in a thread. Other versions, which the site may have, do not"
        )
    return "stack"


def describe(error: BaseException, path: str) -> str:
    if isinstance(error, MemoryError):
        return "memory"
    place, depth, trace = "", 0, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == path:
            place = f" at {path}:{trace.tb_lineno}"
        depth, trace = depth + 1, trace.tb_next
    if isinstance(error, RecursionError):
        return describe_overflow(depth, place)
    text = str(error).partition("\n")[0]
    return f"error {type(error).__name__}{': ' if text else ''}{text}{place}"


def print_traceback(error: BaseException) -> None:
    import traceback

    trace = error.__traceback__
    while trace and os.path.dirname(trace.tb_frame.f_code.co_filename) == os.path.dirname(__file__):
        trace = trace.tb_next
    # Finding the last frames of an endless recursion would take longer than the recursion did.
    limit = SHOWN_FRAMES if isinstance(error, RecursionError) else -SHOWN_FRAMES
    traceback.print_exception(type(error), error, trace, limit, sys.__stderr__)


def answer_once(code: CodeType, name: str) -> None:
    # What it printed before a time-out is what helps most.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    request = sys.stdin.buffer.read()
    function = load(code, "solution").get(name)
    if callable(function):
        report("loaded")
    report(call(function, name, request))
