"""Reads the solution's guesses on standard input, and answers on standard output."""

import sys
from pathlib import Path
from typing import NoReturn

ACCEPT, REJECT = 42, 43


def reject(reason: str) -> NoReturn:
    Path(sys.argv[3], "judgemessage.txt").write_text(reason)
    sys.exit(REJECT)


secret = int(Path(sys.argv[1]).read_text())
for _ in range(7):
    try:
        guess = int(input())
    except (EOFError, ValueError):
        reject("expected a guess")
    print("more" if guess < secret else "less" if guess > secret else "yes", flush=True)
    if guess == secret:
        sys.exit(ACCEPT)
reject("seven guesses were not enough")
