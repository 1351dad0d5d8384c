"""Functions for workers to run, which they must be able to import."""

import os
import threading


def pieces(stream, pause):
    while piece := stream.read(50_000):
        yield os.getpid(), piece


def pieces_after_dying_once(stream, pause, marker):
    for piece in pieces(stream, pause):
        yield piece
        if len(piece[1]) < 50_000 and not marker.exists():
            marker.touch()
            os._exit(1)


def dying(stream, pause):
    yield os._exit(1)


def numbers(stream, pause):
    yield from map(int, stream)


def endless(stream, pause):
    while True:
        pause()
    yield


def threads():
    return threading.active_count()


def start_if_there_is(marker):
    if not marker.exists():
        os._exit(1)
