"""The requests that the worker can make."""

import ast
import builtins
import gc
import os
import sys
import sysconfig
import tempfile
import traceback
import warnings
from typing import Any

from . import absent, event_loop, host, imports, libraries, processes, streams, threads
from .failures import message_of
from .run import Run
from .source import HOME, Source

# Read now, because the name of its data file depends on sys.platform, which a run changes.
sysconfig.get_config_vars()

# Much used and slow to import, so they go into the snapshot.
for name in ("csv", "dataclasses", "datetime", "decimal", "random", "statistics"):
    __import__(name)

# Our own turtle and tkinter.
STANDARD_EXTRAS = "/lib/python3.14"

_current: Run


def parse(text: str) -> dict[str, Any] | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(text, "<paste>")
    except Exception as error:
        return {"type": type(error).__name__, "message": message_of(error), "span": Source(text).error_span(error)}
    return None


def run(job: dict[str, Any]) -> None:
    global _current
    _current = Run(job)
    _current.start()


def interrupted(limit: str) -> None:
    """The browser cut the run short, and its frames are still beneath this one."""
    _current.end(limit=limit)


HANDLERS = {
    "parse": parse,
    "imports": lambda texts: [name for text in texts for name in imports.imports_of(text)],
    "run": run,
    "interrupted": interrupted,
    "standard_modules": lambda _: sorted(sys.stdlib_module_names),
    "install": libraries.install,
    "preimport": libraries.preimport,
}


def serve() -> None:
    try:
        handler, argument = host.receive()
        host.send("reply", HANDLERS[handler](argument))
    except BaseException:
        host.send("error", traceback.format_exc())


def _pin_builtins() -> None:
    """Give each of our modules its own copy, since a program may replace any of them."""
    for name, module in sys.modules.items():
        if name.startswith("_probe."):
            vars(module).update(vars(builtins) | vars(module))


def start() -> int:
    """Take Python over from Pyodide. This follows the snapshot, which holds neither files nor JavaScript objects."""
    _pin_builtins()
    host.connect()
    streams.open_output()
    for part in (absent, threads, processes, event_loop):
        part.install()
    libraries.install_hooks()
    sys.path[:] = [HOME, *filter(None, sys.path), STANDARD_EXTRAS]
    sys.dont_write_bytecode = True
    sys.excepthook = sys.__excepthook__
    tempfile.tempdir = "/tmp"
    os.environ.update(MPLBACKEND="Agg", MPLCONFIGDIR="/tmp/.matplotlib", LOGNAME="user", PWD=HOME)
    del os.environ["PYTHONINSPECT"]
    gc.freeze()
    return id(serve)
