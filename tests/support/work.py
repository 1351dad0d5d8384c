"""Count the reader's work: lines of Python, characters given to `str` methods, and steps of patterns."""

import re
import sys
from contextlib import ExitStack
from functools import cache
from unittest.mock import patch

from tests.support.backtracking import Matcher

PACKAGE = "service.sudoku.text"
CHARACTERS_TO_A_STEP = 10
_INSTANT = {"startswith", "endswith"}


def reader_modules():
    return [module for name, module in sys.modules.items() if name.startswith(PACKAGE)]


@cache
def _steps_of(pattern, method, text, at):
    """The model must find what `re` finds, or its count means nothing."""
    model = Matcher(pattern, text)
    if method in ("findall", "finditer", "sub"):
        assert model.find_all() == [found.span() for found in pattern.finditer(text)]
    else:
        span = model.search(at) if method == "search" else model.match(at, method == "fullmatch")
        found = getattr(pattern, method)(text, at)
        assert span == (found and found.span())
    return model.steps


class _Recorded:
    """Stands in for a pattern, and notes each use of it."""

    def __init__(self, pattern, uses):
        self._pattern, self._uses = pattern, uses

    def __getattr__(self, method):
        def call(*arguments):
            text, *start = arguments[1:] if method == "sub" else arguments
            self._uses.append((self._pattern, method, text, start[0] if start else 0))
            return getattr(self._pattern, method)(*arguments)

        return call


def work_of(read, text):
    uses, lines, characters = [], 0, 0

    def on_line(frame, event, _):
        nonlocal lines
        lines += 1
        return on_line if frame.f_globals["__name__"].startswith(PACKAGE) else None

    def on_call(_, event, function):
        nonlocal characters
        subject = getattr(function, "__self__", None) if event == "c_call" else None
        if isinstance(subject, str) and function.__name__ not in _INSTANT:
            characters += len(subject)

    with ExitStack() as undo:
        for module in reader_modules():
            for name, value in list(vars(module).items()):
                if isinstance(value, re.Pattern):
                    undo.enter_context(patch.object(module, name, _Recorded(value, uses)))
        undo.callback(sys.settrace, sys.gettrace())
        undo.callback(sys.setprofile, sys.getprofile())
        sys.settrace(on_line)
        sys.setprofile(on_call)
        read(text)
    return lines + characters // CHARACTERS_TO_A_STEP + sum(_steps_of(*use) for use in uses)
