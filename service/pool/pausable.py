"""A worker's side of a long job: it runs in a thread, but only for a slice at a time.

The job pulls its input from a stream, and may be deep in its own calls when its time is up. A thread
keeps its place. The worker waits while the thread runs, so the two never run at once.
"""

import io
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

Job = Callable[..., Iterable[Any]]

SLICE_SECONDS = 0.03  # a worker is handed back this often, so that single requests get their turn


@dataclass
class Progress:
    """What came of one slice."""

    results: list[Any] = field(default_factory=list)
    wanted: int | None = None  # where the piece of input that the next slice needs begins
    is_done: bool = False


class _Dropped(BaseException):
    """Unwinds a job that nobody waits for. The job's own `except Exception` must not stop it."""


class _Input(io.RawIOBase):
    """A file that is held elsewhere, and fetched a piece at a time."""

    def __init__(self, size: int, first_piece: bytes, fetch: Callable[[int], bytes]) -> None:
        self._size, self._fetch = size, fetch
        self._piece, self._piece_start = first_piece, 0
        self._position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        if whence != io.SEEK_SET:
            raise io.UnsupportedOperation("the input can only be sought from its start")
        self._position = offset
        return offset

    def readinto(self, buffer: Any) -> int:
        if self._position >= self._size:
            return 0
        if not 0 <= self._position - self._piece_start < len(self._piece):
            self._piece, self._piece_start = self._fetch(self._position), self._position
        start = self._position - self._piece_start
        part = self._piece[start : start + len(buffer)]
        buffer[: len(part)] = part
        self._position += len(part)
        return len(part)


class _PausableJob:
    def __init__(self, function: Job, arguments: tuple[Any, ...], size: int) -> None:
        self._resumed, self._paused = threading.Semaphore(0), threading.Semaphore(0)
        self._progress = Progress()
        self._piece = b""
        self._slice_end = 0.0
        self._error: Exception | None = None
        self._is_dropped = False
        threading.Thread(target=self._run, args=(function, arguments, size), daemon=True).start()

    def advance(self, piece: bytes) -> Progress:
        if not self._progress.is_done:
            self._progress, self._piece = Progress(), piece
            self._slice_end = time.monotonic() + SLICE_SECONDS
            self._resumed.release()
            self._paused.acquire()
        if self._error:
            raise self._error
        return self._progress

    def drop(self) -> None:
        self._is_dropped = True
        with suppress(Exception):  # its error has been told, or has nobody to hear it
            self.advance(b"")
        self._error = None  # its traceback holds the job's frames in a cycle

    # The rest runs in the thread.

    def _run(self, function: Job, arguments: tuple[Any, ...], size: int) -> None:
        self._resumed.acquire()
        try:
            for result in function(_Input(size, self._piece, self._fetch), self._pause, *arguments):
                self._progress.results.append(result)
                self._pause()
        except _Dropped:
            pass
        except Exception as error:
            self._error = error
        finally:
            self._progress.is_done = True
            self._paused.release()

    def _fetch(self, position: int) -> bytes:
        self._progress.wanted = position
        self._hand_back()
        return self._piece

    def _pause(self) -> None:
        if time.monotonic() >= self._slice_end:
            self._hand_back()

    def _hand_back(self) -> None:
        if not self._is_dropped:
            self._paused.release()
            self._resumed.acquire()
        if self._is_dropped:
            raise _Dropped


_jobs: dict[int, _PausableJob] = {}


def begin(key: int, function: Job, arguments: tuple[Any, ...], size: int, first_piece: bytes) -> Progress:
    _jobs[key] = _PausableJob(function, arguments, size)
    return advance(key, first_piece)


def advance(key: int, piece: bytes) -> Progress:
    return _jobs[key].advance(piece)


def drop(key: int) -> None:
    if job := _jobs.pop(key, None):
        job.drop()
