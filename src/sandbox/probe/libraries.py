"""Installs packages, and imports them ahead of a checkpoint."""

import gc
import importlib
import os
import shutil
import sys
import warnings
from contextlib import nullcontext
from importlib import _bootstrap
from pathlib import Path
from types import ModuleType
from typing import Any

from pyodide import _package_loader

from . import host, imports, scheduler, side_packages
from .adapters import ADAPTERS, REHEARSALS
from .source import HOME

SITE_PACKAGES = "/lib/python3.14/site-packages"
# The ways into JavaScript.
HIDDEN = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")
# Importing these is the point of them, so each run must do it for itself.
NEVER_AHEAD = {"this", "antigravity", "__hello__", "__phello__", "__main__", "_probe"}

_find_and_load = _bootstrap._find_and_load_unlocked
# Only the first try at a module is off the clock, or a loop of failing imports would never time out.
_tried: set[str] = set()


def _is_in(folder: str, module: str) -> bool:
    return os.path.exists(f"{folder}/{module}.py") or os.path.exists(f"{folder}/{module}/__init__.py")


def _is_supplied(name: str) -> bool:
    return _is_in(HOME, name.partition(".")[0])


def _is_first_try_at_library(name: str) -> bool:
    if name in _tried or len(_tried) > 500 or _is_supplied(name):
        return False
    _tried.add(name)
    return True


def _load(name: str, importer: Any) -> ModuleType:
    """Stands in for the step of an import that runs only for a module not yet loaded."""
    if name in HIDDEN and not _is_supplied(name):
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    is_free = not imports.loading and _is_first_try_at_library(name)
    try:
        with host.off_the_clock() if is_free else nullcontext(), imports.being_loaded(name):
            module = _find_and_load(name, importer)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name == name:
            side_packages.note_miss(name)
        elif not _is_supplied(name) and _is_in(SITE_PACKAGES, name):
            error.sandbox_lacks = "other"  # A package that cannot even be imported here is no fault of the program.
        raise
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


def preimport(names: list[str]) -> dict[str, Any]:
    """Returns whether there is anything new to keep, and the modules that libraries went on without."""
    before = set(sys.modules)
    missed: list[str] = []
    for name in (name.removesuffix(".*") for name in names):
        parent, _, member = name.rpartition(".")
        if name in sys.modules or NEVER_AHEAD & set(name.split(".")) or hasattr(sys.modules.get(parent), member):
            continue
        try:
            with imports.watching():
                importlib.import_module(name)
            missed += [module for module, _ in side_packages.misses]
        except (Exception, SystemExit):
            continue  # The run will meet the same error, at its own line.
        finally:
            side_packages.misses.clear()
    added = sys.modules.keys() - before
    for name in sorted(added & REHEARSALS.keys()):
        with warnings.catch_warnings(action="ignore"):
            REHEARSALS[name](sys.modules[name])
    _tried.clear()
    side_packages.misses.clear()
    if added:
        scheduler.reset()
        # Or the collector would walk every library's objects in each run.
        gc.freeze()
    return {"added": bool(added), "missed": missed}
