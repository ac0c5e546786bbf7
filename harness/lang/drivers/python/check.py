"""Stands in for a compiler: fails, with Python's own words, on a file that does not parse."""

import sys

try:
    with open(sys.argv[1], encoding="utf-8") as file:
        compile(file.read(), sys.argv[1], "exec")
except SyntaxError as error:
    sys.excepthook(type(error), error.with_traceback(None), None)
    sys.exit(1)
