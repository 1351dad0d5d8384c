"""The program that a worker runs: read a call from standard input, write its outcome, repeat."""

import os
import pickle
import signal
import struct
import sys
import traceback
from collections.abc import Callable
from typing import Any

LENGTH = struct.Struct("<Q")  # precedes each message


def main() -> None:
    # A signal to the whole process group must not cut short the requests that the server is
    # finishing. A worker ends when its input closes, which also happens if the server is killed.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.nice(10)  # when CPUs are short, light requests in the server go first
    calls, outcomes = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    while header := calls.read(LENGTH.size):
        message = pickle.dumps(_outcome(*pickle.loads(calls.read(LENGTH.unpack(header)[0]))))
        outcomes.write(LENGTH.pack(len(message)) + message)
        outcomes.flush()
        del message  # a batch can be large, and the next call may be long in coming


def _outcome(function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[Any, Exception | None]:
    try:
        return function(*arguments), None
    except Exception as error:
        error.add_note(traceback.format_exc())
        return None, error.with_traceback(None)
