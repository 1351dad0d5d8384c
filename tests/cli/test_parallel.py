import os
import subprocess
import sys

from tests.support.command import PIPES

DIES_HALFWAY_THROUGH_A_REPLY = """
import os, signal, threading
from service.cli.parallel import in_parallel

def die():
    os.kill(os.getppid(), signal.SIGCONT)
    os._exit(1)

def reply(size):
    if size:
        os.kill(os.getppid(), signal.SIGSTOP)  # nothing reads, so the reply sticks in the pipe
        threading.Timer(0.5, die).start()
    return bytes(size)

list(in_parallel(reply, [0, 30_000_000]))
"""


def test_half_a_reply_from_a_dead_worker_is_not_waited_for():
    command = [sys.executable, "-c", DIES_HALFWAY_THROUGH_A_REPLY]
    run = subprocess.run(command, env=os.environ | {"SUDOKU_WORKERS": "2"}, timeout=20, check=False, **PIPES)
    assert run.stderr.splitlines()[-1].startswith("concurrent.futures.process.BrokenProcessPool")
