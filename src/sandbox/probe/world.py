"""Lays out what `python main.py` would find around it."""

import atexit
import builtins
import os
import random
import sys
from binascii import a2b_base64
from importlib.machinery import SourceFileLoader
from types import ModuleType
from typing import Any

from . import adapters, imports, streams
from .source import HOME, MAIN

# Already loaded when a program starts, so that no file can stand in for them.
UNSHADOWED = {*sys.builtin_module_names, "os", "abc", "codecs", "encodings", "io", "site", "stat", "__main__"}


def _write(path: str, data: bytes) -> None:
    with open(path, "wb", buffering=0) as file:
        file.write(data)


def _lay(entry: dict[str, str]) -> None:
    path = os.path.join(HOME, entry["path"])
    text, encoded = entry.get("text"), entry.get("base64")
    if text is None and encoded is None:
        os.makedirs(path, exist_ok=True)
        return
    os.makedirs(os.path.dirname(path), exist_ok=True)
    _write(path, a2b_base64(encoded) if text is None else text.encode(errors="replace"))


def _unload_shadowed() -> None:
    names = {
        entry.removesuffix(".py")
        for entry in os.listdir(HOME)
        if entry.endswith(".py") or os.path.exists(f"{HOME}/{entry}/__init__.py")
    }
    if shadowed := (names & sys.modules.keys()) - UNSHADOWED:
        for name in [name for name in sys.modules if name.partition(".")[0] in shadowed]:
            del sys.modules[name]


def prepare(job: dict[str, Any]) -> ModuleType:
    """Returns the new `__main__`."""
    for entry in job["files"]:
        try:
            _lay(entry)
        except (OSError, ValueError):
            continue
    try:
        _write(MAIN, job["program"].encode(errors="replace"))
    except OSError:
        pass  # A supplied folder took its name; the program is run from its text in any case.
    sys.path_importer_cache.pop(HOME, None)
    if job["files"]:
        _unload_shadowed()
    imports.hide_unimported(job["imports"])
    streams.open_input(job["stdin"])
    sys.argv[:] = ["main.py", *job["argv"]]
    sys.platform = "linux"
    atexit._clear()
    adapters.seed = job.get("seed") or 0
    random.seed(adapters.seed)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(adapters.seed)

    sys.modules["__main__"] = main = ModuleType("__main__")
    vars(main).update(__file__=MAIN, __cached__=None, __builtins__=builtins)
    main.__loader__ = SourceFileLoader("__main__", MAIN)
    return main
