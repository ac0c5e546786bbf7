"""Runs a Python file as a program, or calls its function; docs/languages.md has the protocol.

This starts once a case, so it imports a module only at the point where it is needed.
"""

import io
import os
import site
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
REPORTED = 111
# Slow to import, and with no state that a fork would carry from one run to the next.
PRELOADED = (
    "bisect collections copy decimal fractions functools heapq itertools json math random re string typing"
)


class Packages:
    """Sets up the installed packages only when an import needs them: their hooks can treble Python's start."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> object:
        # First, since PyPy looks for optional modules while it imports importlib.util.
        sys.meta_path = [finder for finder in sys.meta_path if not isinstance(finder, Packages)]
        site.main()
        import importlib.util

        return importlib.util.find_spec(name)


class Neighbours:
    """The modules beside the user's file. They come last, and need no listing of a folder that may be hidden."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> object:
        import importlib.machinery
        import importlib.util

        folder = os.path.dirname(ORIGIN or "")
        stem = os.path.join(folder, *name.split("."))
        for file in stem + ".py", os.path.join(stem, "__init__.py"):
            try:
                open(file).close()
            except OSError:
                continue
            return importlib.util.spec_from_file_location(name, file)
        if path or not os.path.isdir(stem):
            return None
        package = importlib.machinery.ModuleSpec(name, None, is_package=True)
        package.submodule_search_locations = [stem]
        return package


class Processes:
    """From Python 3.14, multiprocessing would start its workers through a socket, and load this driver in them."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> object:
        if name != "multiprocessing":
            return None
        sys.meta_path = [finder for finder in sys.meta_path if not isinstance(finder, Processes)]
        import multiprocessing

        multiprocessing.context._default_context._default_context = multiprocessing.get_context("fork")  # type: ignore
        return multiprocessing.__spec__


def lift_cap_on_built_ins() -> None:
    """Python 3.12 and 3.13 stop recursion through built-ins such as functools.cache early, whatever the limit. The
    sites' versions do not. What is left of that allowance is the counter that leaving such a call raises by one.
    """
    import ctypes

    ctypes.pythonapi.PyThreadState_Get.restype = ctypes.POINTER(ctypes.c_int)
    state, leave = ctypes.pythonapi.PyThreadState_Get(), ctypes.pythonapi.Py_LeaveRecursiveCall
    before = state[:20]
    leave()
    for place, count in enumerate(before):
        if count > 100 and state[place] == count + 1:
            state[place] = 1 << 30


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
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    # Finding the last frames of an endless recursion would take longer than the recursion did.
    limit = SHOWN_FRAMES if isinstance(error, RecursionError) else -SHOWN_FRAMES
    traceback.print_exception(type(error), error, trace, limit, sys.__stderr__)


def report_dying_threads(path: str) -> None:
    """Python goes on without them, so the verdict alone would not tell."""
    import threading

    def died(death: "threading.ExceptHookArgs") -> None:
        if isinstance(death.exc_value, Exception):
            report(describe(death.exc_value, path))
            print_traceback(death.exc_value)

    threading.excepthook = died


def take_requests() -> "io.BufferedReader":
    requests = open(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    report("ready")
    return requests


def run_to_the_end(code: CodeType) -> str:
    """Does what Python does as it exits, less the freeing of its own modules, which takes longer than most runs."""
    import atexit

    status: object = 0
    try:
        load(code, "__main__")
    except SystemExit as leaving:
        status = leaving.code or 0
    except Exception as error:
        return describe(error, code.co_filename)
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    vars(sys.modules["__main__"]).clear()  # closes the files that it left open
    for stream in sys.stdout, sys.__stdout__:
        if stream and not stream.closed:
            stream.flush()
    return f"exit {status if isinstance(status, int) else 1}"


def serve_program(code: CodeType) -> None:
    """A whole program may use its descriptors in any way, so each run is a fork."""
    for module in "atexit", *set(PRELOADED.split()).intersection(code.co_names):
        __import__(module)
    requests = take_requests()
    with open(os.memfd_create("input"), "w+b", buffering=0) as given:
        for header in requests:
            size, *sys.argv[1:] = header.decode().split()
            given.seek(0)
            given.truncate(given.write(requests.read(int(size))))
            given.seek(0)
            if not os.fork():
                os.dup2(given.fileno(), 0)
                try:
                    report(run_to_the_end(code))
                    os._exit(REPORTED)
                finally:
                    os._exit(1)
            status = os.wait()[1]
            if not os.WIFEXITED(status):
                return
            if os.WEXITSTATUS(status) != REPORTED:
                report(f"exit {os.WEXITSTATUS(status)}")


def serve(code: CodeType, name: str) -> None:
    requests = take_requests()
    for header in requests:
        request = requests.read(int(header.split()[0]))
        try:
            report(call(load(code, "solution").get(name), name, request))
        except Exception as error:
            report(describe(error, code.co_filename))


def answer_once(code: CodeType, name: str) -> None:
    # What it printed before a time-out is what helps most.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    request = sys.stdin.buffer.read()
    function = load(code, "solution").get(name)
    if callable(function):
        report("loaded")
    report(call(function, name, request))


def main() -> None:
    del sys.argv[0]
    path = sys.argv[0]
    name = os.environ.get("GRIDJUDGE_FUNCTION")
    with open(path, encoding="utf-8") as file:
        text = file.read()
    if name and "GRIDJUDGE_FIND" in os.environ:
        from find import defines

        if defines(text, name, int(os.environ["GRIDJUDGE_FIND"])):
            report("function")
        return
    if name:
        __import__("json")  # before a file of that name beside the user's can stand in for it
    if CAPS_BUILT_INS and ("setrecursionlimit" in text or "GRIDJUDGE_RECURSION" in os.environ):
        lift_cap_on_built_ins()
    if not name and "threading" in text:
        report_dying_threads(path)
    sys.path[0] = FOLDER
    if PACKAGE:
        sys.path.append(os.path.dirname(FOLDER))
    sys.meta_path += [Packages(), Neighbours()] if ORIGIN else [Packages()]  # type: ignore[list-item]
    if sys.version_info >= (3, 14):
        sys.meta_path.insert(0, Processes())
    site.setquit()
    try:
        code = compile(text, path, "exec")
        if not name and "GRIDJUDGE_SERVE" in os.environ:
            serve_program(code)
        elif not name:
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
