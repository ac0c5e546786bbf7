"""Runs the program in a terminal, and reads what it shows as it goes."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time


class Terminal:
    def __init__(self, gridjudge, *command, columns=100):
        self.keys, screen = pty.openpty()
        fcntl.ioctl(screen, termios.TIOCSWINSZ, struct.pack("4H", 50, columns, 0, 0))
        self.process = subprocess.Popen(
            list(map(str, command)),
            stdin=screen,
            stdout=screen,
            stderr=screen,
            cwd=gridjudge.folder,
            env={**gridjudge.env, "NO_COLOR": "1", "TERM": "xterm"},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(screen)
        self.unread = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        os.close(self.keys)
        self.process.wait(timeout=60)

    def type(self, keys):
        os.write(self.keys, keys.encode())

    def until(self, pattern):
        """What is shown up to the end of the next match."""
        deadline = time.monotonic() + 60
        while not (found := re.search(pattern.encode(), self.unread)):
            assert select.select([self.keys], [], [], max(deadline - time.monotonic(), 0))[0], self.unread
            self.unread += os.read(self.keys, 1 << 16)
        shown, self.unread = self.unread[: found.end()], self.unread[found.end() :]
        return shown.decode().replace("\r\n", "\n")
