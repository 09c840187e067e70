"""`mishap.py KIND N WORDS...` runs the judge, with a mishap just before its Nth step.

A step starts a process or changes a file. KIND is `ctrl-c`, or `full`: from then on the working
folder has no space. With N = 0 nothing happens, and the last line of stderr counts the steps.
"""

import errno
import itertools
import os
import signal
import sys

from roundtable import cli

kind, due, *words = sys.argv[1:]
steps = itertools.count(1)


def takes_space(event, details):
    writes = event == "open" and details[2] & os.O_CREAT
    return (writes or event == "os.mkdir") and not os.path.exists(details[0])


def watch(event, details):
    if kind == "full":
        mine = takes_space(event, details) and os.path.abspath(details[0]).startswith(os.getcwd())
        if mine and next(steps) >= int(due) > 0:
            # A file fails when it is written, and that error does not say which file.
            name = os.fspath(details[0]) if event == "os.mkdir" else None
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), name)
    else:
        is_step = takes_space(event, details) or event in ("subprocess.Popen", "os.rename")
        if is_step and next(steps) == int(due):
            os.kill(os.getpid(), signal.SIGINT)


sys.dont_write_bytecode = True
sys.addaudithook(watch)
status = cli.main(words)
if due == "0":
    print(next(steps) - 1, file=sys.stderr)
sys.exit(status)
