"""Runs a Python file as a program, or calls its function; docs/languages.md has the protocol.

This starts once a case, so it imports a module only at the point where it is needed.
"""

import os
import site
import sys

from calling import CAPS_BUILT_INS, FOLDER, ORIGIN, PACKAGE
from calling import answer_once, describe, load, print_traceback, report

SERVE = os.environ.get("GRIDJUDGE_SERVE")
if SERVE:
    from serving import serve, serve_isolated, serve_program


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


def report_dying_threads(path: str) -> None:
    """Python goes on without them, so the verdict alone would not tell."""
    import threading

    def died(death: "threading.ExceptHookArgs") -> None:
        if isinstance(death.exc_value, Exception):
            report(describe(death.exc_value, path))
            print_traceback(death.exc_value)

    threading.excepthook = died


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
    for own in "calling", "serving":  # the user may have modules of these names
        sys.modules.pop(own, None)
    sys.path[0] = FOLDER
    if PACKAGE:
        sys.path.append(os.path.dirname(FOLDER))
    sys.meta_path += [Packages(), Neighbours()] if ORIGIN else [Packages()]  # type: ignore[list-item]
    if sys.version_info >= (3, 14):
        sys.meta_path.insert(0, Processes())
    site.setquit()
    try:
        code = compile(text, path, "exec")
        if not name and SERVE:
            serve_program(code)
        elif not name:
            load(code, "__main__")
        elif SERVE:
            (serve_isolated if SERVE == "isolated" else serve)(code, name)
        else:
            answer_once(code, name)
    except Exception as error:
        report(describe(error, path))
        print_traceback(error)
        sys.exit(1)


main()
