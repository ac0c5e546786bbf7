"""Runs a Python file as a program, or calls its function; harness/lang/driver.h has the protocol.

This starts once a case, so it imports a module only at the point where it is needed.
"""

import io
import os
import site
import sys
import time
from types import CodeType

CHANNEL_FD = 3
RECURSION_LIMIT = 250_000
SHOWN_FRAMES = 20


class Packages:
    """Sets up the installed packages only when an import needs them: their hooks can treble Python's start."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> object:
        import importlib.util

        sys.meta_path = [finder for finder in sys.meta_path if not isinstance(finder, Packages)]
        site.main()
        return importlib.util.find_spec(name)


def report(line: str) -> None:
    data = (line + "\n").encode("utf-8", "backslashreplace")
    while data:
        data = data[os.write(CHANNEL_FD, data) :]


def load(code: CodeType, name: str) -> "dict[str, object]":
    """Runs the file in a new module, so nothing of an earlier call is left."""
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = code.co_filename
    sys.setrecursionlimit(RECURSION_LIMIT)
    exec(code, vars(module))
    return vars(module)


def call(code: CodeType, name: str, request: bytes) -> str:
    import json

    arguments = [json.loads(line) for line in request.splitlines()]
    function = load(code, "solution").get(name)
    if not callable(function):
        return f"error {name} is not a function once the file has run"
    start = time.perf_counter_ns()
    result = function(*arguments)
    elapsed = time.perf_counter_ns() - start
    try:
        return f"result {elapsed} {json.dumps(result, ensure_ascii=False)}"
    except (TypeError, ValueError) as error:
        return f"error {name} returned what the site cannot take: {error}"


def describe(error: BaseException, path: str) -> str:
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, RecursionError):
        return "stack"
    place, trace = "", error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == path:
            place = f" at {path}:{trace.tb_lineno}"
        trace = trace.tb_next
    text = str(error).partition("\n")[0]
    return f"error {type(error).__name__}{': ' if text else ''}{text}{place}"


def print_traceback(error: BaseException) -> None:
    import traceback

    trace = error.__traceback__
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    # Finding the last frames of an endless recursion would take longer than the recursion did.
    limit = SHOWN_FRAMES if isinstance(error, RecursionError) else -SHOWN_FRAMES
    traceback.print_exception(type(error), error, trace, limit, sys.__stderr__)


def serve(code: CodeType, name: str) -> None:
    requests = open(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    report("ready")
    for header in requests:
        request = requests.read(int(header.split()[0]))
        try:
            report(call(code, name, request))
        except Exception as error:
            report(describe(error, code.co_filename))


def answer_once(code: CodeType, name: str) -> None:
    # What it printed before a time-out is what helps most.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    report(call(code, name, sys.stdin.buffer.read()))


def main() -> None:
    del sys.argv[0]
    path = sys.argv[0]
    name = os.environ.get("GRIDJUDGE_FUNCTION")
    sys.path[0] = os.path.dirname(path)
    sys.meta_path.append(Packages())  # type: ignore[arg-type]
    site.setquit()
    with open(path, encoding="utf-8") as file:
        code = compile(file.read(), path, "exec")
    try:
        if not name:
            load(code, "__main__")
        elif "GRIDJUDGE_SERVE" in os.environ:
            serve(code, name)
        else:
            answer_once(code, name)
    except Exception as error:
        report(describe(error, path))
        print_traceback(error)
        sys.exit(1)


main()
