"""Answers many requests with one start of Python."""

import atexit
import io
import os
import sys
from types import CodeType

from calling import call, describe, load, report

REPORTED = 111
# Slow to import, and with no state that a fork would carry from one run to the next.
PRELOADED = (
    "bisect collections copy decimal fractions functools heapq itertools json math random re string typing"
)


def preload(code: CodeType) -> None:
    for module in set(PRELOADED.split()).intersection(code.co_names):
        __import__(module)


def take_requests() -> "io.BufferedReader":
    requests = open(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    report("ready")
    return requests


def wind_up(module: str) -> None:
    """Does what Python does as it exits, less the freeing of its own modules, which takes longer than most runs."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    vars(sys.modules[module]).clear()  # closes the files that it left open
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        if stream and not stream.closed:
            stream.flush()


def run_to_the_end(code: CodeType) -> str:
    status: object = 0
    try:
        load(code, "__main__")
    except SystemExit as leaving:
        status = leaving.code or 0
    except Exception as error:
        return describe(error, code.co_filename)
    wind_up("__main__")
    return f"exit {status if isinstance(status, int) else 1}"


def serve_program(code: CodeType) -> None:
    """A whole program may use its descriptors in any way, so each run is a fork."""
    preload(code)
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


def serve_isolated(code: CodeType, name: str) -> None:
    """Each call is a fork of this process, in which none of the user's code ever runs."""
    preload(code)
    requests = take_requests()
    for header in requests:
        request = requests.read(int(header.split()[0]))
        if not os.fork():
            try:
                ending = call(load(code, "solution").get(name), name, request)
                wind_up("solution")
                report(ending)
            finally:
                os._exit(0)
        report(f"done {os.wait4(-1, 0)[2].ru_maxrss}")
