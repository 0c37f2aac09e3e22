"""Installs packages, imports them ahead of a checkpoint, and fits a few of them to the sandbox."""

import gc
import importlib
import io
import os
import shutil
import sys
import warnings
from collections.abc import Callable
from contextlib import nullcontext
from importlib import _bootstrap
from pathlib import Path
from types import ModuleType
from typing import Any

from pyodide import _package_loader

from . import host, scheduler
from .source import HOME

# The ways into JavaScript.
HIDDEN = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")
# Importing these is the point of them, so each run must do it for itself.
NEVER_AHEAD = {"this", "antigravity", "__hello__", "__phello__", "__main__", "_probe"}

_find_and_load = _bootstrap._find_and_load_unlocked
_importing = 0
# Only the first try at a module is off the clock, or a loop of failing imports would never time out.
_tried: set[str] = set()

# The run sets this when figures are wanted.
display: Any = None


def _adapt_pyplot(pyplot: ModuleType) -> None:
    def show(*args: Any, **kwargs: Any) -> None:
        if display:
            display.figures()
        pyplot.close("all")

    pyplot.show = show
    pyplot.pause = scheduler.sleep
    pyplot.Figure.show = lambda figure, warn=True: None


def _adapt_image(module: ModuleType) -> None:
    module.Image.show = lambda image, title=None: display.image(image) if display else None


def _adapt_webbrowser(module: ModuleType) -> None:
    module.open = lambda url, new=0, autoraise=True: False


def _adapt_platform(module: ModuleType) -> None:
    module.system = lambda: "Linux"


ADAPTERS: dict[str, Callable[[ModuleType], None]] = {
    "matplotlib.pyplot": _adapt_pyplot,
    "numpy.random": lambda module: module.seed(0),
    "PIL.Image": _adapt_image,
    "platform": _adapt_platform,
    "webbrowser": _adapt_webbrowser,
}


def _rehearse_pyplot(pyplot: ModuleType) -> None:
    pyplot.plot([0, 1])
    pyplot.savefig(io.BytesIO(), format="png")
    pyplot.close("all")


# First uses that fill caches which no import fills.
REHEARSALS: dict[str, Callable[[ModuleType], Any]] = {
    "matplotlib.pyplot": _rehearse_pyplot,
    "pandas": lambda pandas: repr(pandas.read_csv(io.StringIO("a,b\n1,x")).describe()),
    "PIL.Image": lambda image: image.preinit(),
}


def _is_supplied(name: str) -> bool:
    path = f"{HOME}/{name.partition('.')[0]}"
    return os.path.exists(f"{path}.py") or os.path.exists(f"{path}/__init__.py")


def _is_first_try_at_library(name: str) -> bool:
    if name in _tried or len(_tried) > 500 or _is_supplied(name):
        return False
    _tried.add(name)
    return True


def _load(name: str, importer: Any) -> ModuleType:
    """Stands in for the step of an import that runs only for a module not yet loaded."""
    global _importing
    if name in HIDDEN and not _is_supplied(name):
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    _importing += 1
    try:
        with host.off_the_clock() if _importing == 1 and _is_first_try_at_library(name) else nullcontext():
            module = _find_and_load(name, importer)
    finally:
        _importing -= 1
    if name in ADAPTERS and is_library(module):
        ADAPTERS[name](module)
    return module


def is_library(module: Any) -> bool:
    return type(module) is ModuleType and str(vars(module).get("__file__")).startswith("/lib/python")


def install_hooks() -> None:
    for name in [name for name in sys.modules if name.partition(".")[0] in HIDDEN]:
        del sys.modules[name]
    sys.meta_path[:] = [finder for finder in sys.meta_path if isinstance(finder, type)]
    _bootstrap._find_and_load_unlocked = _load
    for name in ADAPTERS.keys() & sys.modules.keys():
        ADAPTERS[name](sys.modules[name])
    # Under Emscripten, urllib3 would send its requests through JavaScript, and not through `socket`.
    sys.modules["urllib3.contrib.emscripten"] = bridge = ModuleType("urllib3.contrib.emscripten")
    bridge.inject_into_urllib3 = lambda: None


def install(wheel: dict[str, str]) -> list[str]:
    """Unpack a wheel or archive as Pyodide would, and return the native libraries that it holds."""
    path = Path(wheel["path"])
    target = Path(_package_loader.get_install_dir(wheel["target"]))
    target.mkdir(parents=True, exist_ok=True)
    shutil.unpack_archive(path, target)
    with path.open("rb") as archive:
        native = _package_loader.get_dynlibs(archive, path.suffix, target)
    path.unlink()
    importlib.invalidate_caches()
    return native


def preimport(names: list[str]) -> bool:
    """Returns whether there is anything new to keep."""
    before = set(sys.modules)
    for name in names:
        parent, _, member = name.rpartition(".")
        if name in sys.modules or NEVER_AHEAD & set(name.split(".")) or hasattr(sys.modules.get(parent), member):
            continue
        try:
            importlib.import_module(name)
        except (Exception, SystemExit):
            continue  # The run will meet the same error, at its own line.
    added = sys.modules.keys() - before
    for name in sorted(added & REHEARSALS.keys()):
        with warnings.catch_warnings(action="ignore"):
            REHEARSALS[name](sys.modules[name])
    _tried.clear()
    if added:
        scheduler.reset()
        # Or the collector would walk every library's objects in each run.
        gc.freeze()
    return bool(added)
