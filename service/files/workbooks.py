"""Turn a workbook into CSV, in a process of its own.

calamine fills in the whole rectangle between a sheet's cells, so 2 KB can take gigabytes. Refused
them, it aborts its process. It cannot be interrupted either. A process can be given a ceiling, and be killed.
"""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from subprocess import PIPE, Popen, TimeoutExpired

from service import system
from service.files import converter
from service.sudoku.errors import InvalidInputError, TooLargeError

GLANCE = 0.01  # seconds of waiting between pauses

_ONE_AT_A_TIME = threading.Lock()  # so that the ceilings do not add up


def as_csv(workbook: Iterable[bytes], limit: int | None, pause: Callable[[], None]) -> bytes:
    command = [*system.command_to_run(converter.__name__), *([] if limit is None else [str(limit)])]
    with _our_turn(pause), Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE) as process:
        assert process.stdin
        try:
            for piece in workbook:
                process.stdin.write(piece)
                process.stdin.flush()  # bytes left over when it is killed would raise SIGPIPE here
            text, complaint = _output_of(process, pause)
        finally:
            process.kill()
    _check(process.returncode, complaint.decode(errors="replace").strip())
    return text


@contextmanager
def _our_turn(pause: Callable[[], None]) -> Iterator[None]:
    while not _ONE_AT_A_TIME.acquire(timeout=GLANCE):
        pause()
    try:
        yield
    finally:
        _ONE_AT_A_TIME.release()


def _output_of(process: Popen[bytes], pause: Callable[[], None]) -> tuple[bytes, bytes]:
    while True:
        with suppress(TimeoutExpired):
            return process.communicate(timeout=GLANCE)
        pause()


def _check(status: int, complaint: str) -> None:
    if status == converter.UNREADABLE:
        raise InvalidInputError(complaint.splitlines()[-1])  # a panic in calamine writes its own lines first
    if status == converter.TOO_LARGE:
        raise TooLargeError(complaint.splitlines()[-1])
    if status < 0:  # a signal, for passing a ceiling
        raise TooLargeError(converter.TOO_COSTLY)
    if status:
        raise RuntimeError(f"the workbook converter failed: {complaint}")
