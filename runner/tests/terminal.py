"""Runs the command on a real terminal."""

import contextlib
import os
import pty
import select
import signal
import termios

from support import COMMAND, PATIENCE


class Terminal:
    def __init__(self, pid, descriptor):
        self.pid, self._descriptor = pid, descriptor
        self.screen = ""

    def _read(self):
        assert select.select([self._descriptor], [], [], PATIENCE)[0], self.screen
        try:
            said = os.read(self._descriptor, 1 << 16)
        except OSError:  # nobody has the terminal open any more
            return False
        self.screen += said.decode(errors="replace").replace("\r\n", "\n")
        return bool(said)

    def expect(self, text):
        while text not in self.screen:
            assert self._read(), self.screen

    def type(self, text):
        os.write(self._descriptor, text.encode())

    def finish(self):
        while self._read():
            pass
        pid, self.pid = self.pid, None
        return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


@contextlib.contextmanager
def terminal(*words, rows=40):
    pid, descriptor = pty.fork()
    if pid == 0:
        termios.tcsetwinsize(0, (rows, 100))
        os.execve(COMMAND[0], [*COMMAND, *words], os.environ | {"TERM": "xterm", "NO_COLOR": "1"})
    opened = Terminal(pid, descriptor)
    try:
        yield opened
    finally:
        if opened.pid:
            os.killpg(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
        os.close(descriptor)
