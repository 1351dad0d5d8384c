"""Choose between the compiled modules and the source that they were compiled from.

Python prefers a compiled module to its source, even a stale one, and compiled modules share C
layouts, so they work only as a whole set. The build therefore stamps a complete set with a
fingerprint of its source. Without a matching stamp, the source is imported instead.
"""

import hashlib
import os
import sys
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES, SOURCE_SUFFIXES, FileFinder, ModuleSpec, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Literal

PACKAGE = Path(__file__).resolve().parent
STAMP_NAME = f"engine{EXTENSION_SUFFIXES[0]}.stamp"


def fingerprint() -> str:
    digest = hashlib.sha256()
    for declarations in sorted(PACKAGE.rglob("*.pxd")):
        digest.update(declarations.read_bytes())
        digest.update(declarations.with_suffix(".py").read_bytes())
    return digest.hexdigest()


def is_built() -> bool:
    stamp = PACKAGE / STAMP_NAME
    return stamp.exists() and stamp.read_text() == fingerprint()


class _SourceOnly:
    """An import finder that overlooks this package's compiled modules."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, _: ModuleType | None = None) -> ModuleSpec | None:
        if not name.startswith("service.") or not path:
            return None
        return FileFinder(path[0], (SourceFileLoader, SOURCE_SUFFIXES)).find_spec(name)


def activate() -> None:
    """Call before the first import of `service.sudoku`."""
    if os.environ.get("SUDOKU_ENGINE") == "interpreted" or not is_built():
        sys.meta_path.insert(0, _SourceOnly)


def in_use() -> Literal["compiled", "interpreted"]:
    return "interpreted" if _SourceOnly in sys.meta_path else "compiled"
