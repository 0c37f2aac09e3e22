"""What a text imports, and hiding the submodules that only an earlier run imported."""

import ast
import builtins
import sys
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from .source import HOME, PROBE, children

# The modules that are being loaded, innermost last.
loading: list[str] = []
# What each module imports as it loads. asyncio is there before we can watch it.
_brings: defaultdict[str, set[str]] = defaultdict(set, asyncio={"concurrent.futures"})


def imports_of(text: str) -> list[str]:
    """`from a import b` gives both `a` and `a.b`, since `b` may be a module. A text that cannot run has none."""
    try:
        with warnings.catch_warnings(action="ignore"):
            pending: list[Any] = [ast.parse(text.removeprefix("\ufeff"))]
    except Exception:
        return []
    found: list[str] = []
    while pending:
        node = pending.pop()
        pending += reversed(list(children(node)))
        if isinstance(node, ast.Import):
            found += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and not node.level:
            found += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    return [name for name in dict.fromkeys(found) if len(name) < 1000]


@contextmanager
def watching() -> Iterator[None]:
    """Note what each module imports, including what is loaded already."""
    real = builtins.__import__

    def noting(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> ModuleType:
        module = real(name, globals, locals, fromlist, level)
        if loading:
            full = getattr(module, "__name__", name) if level else name
            _brings[loading[-1]].update((full, *(f"{full}.{member}" for member in fromlist or ())))
        return module

    builtins.__import__ = noting
    try:
        yield
    finally:
        builtins.__import__ = real
        for names in _brings.values():
            names.intersection_update(sys.modules)


@contextmanager
def being_loaded(name: str) -> Iterator[None]:
    if loading:
        _brings[loading[-1]].add(name)
    loading.append(name)
    try:
        yield
    finally:
        loading.pop()


def _brought_by(imports: Iterable[str]) -> set[str]:
    found: set[str] = set()
    fresh = set(imports)
    while fresh:
        found |= fresh
        fresh = {name.rpartition(".")[0] for name in fresh}.union(*(_brings.get(name, ()) for name in fresh)) - found
    return found


def _hide(package: ModuleType, names: list[str]) -> None:
    """Take submodules away from the program, while libraries that have imported them still find them."""
    members = vars(package)
    hidden, fallback = {name: members.pop(name) for name in names}, members.get("__getattr__")

    def find(wanted: str) -> Any:
        if wanted in hidden and not sys._getframe(1).f_code.co_filename.startswith((HOME, PROBE)):
            return hidden[wanted]
        if not fallback:
            raise AttributeError(f"module {package.__name__!r} has no attribute {wanted!r}")
        value = fallback(wanted)
        if wanted in hidden:
            members[wanted] = value  # The package loads it on first use.
        return value

    package.__getattr__ = find


def hide_unimported(imports: list[str]) -> None:
    """`import urllib` must not give `urllib.request` just because the checkpoint happens to hold it."""
    tops = tuple({f"{name.partition('.')[0]}." for name in imports})
    # A module takes its place in this order once it has loaded, so one that precedes its package came with it.
    order = {name: place for place, name in enumerate(sys.modules) if f"{name}.".startswith(tops)}
    later = [name for name in order if order[name] > order.get(name.rpartition(".")[0], len(sys.modules))]
    if not later:
        return
    brought = _brought_by(imports)
    unimported = defaultdict(list)
    for name in later:
        parent, _, child = name.rpartition(".")
        package = sys.modules[parent]
        if name in brought or f"{parent}.*" in imports or type(package) is not ModuleType:
            continue
        if vars(package).get(child, False) is sys.modules[name]:
            unimported[package].append(child)
    for package, names in unimported.items():
        _hide(package, names)
