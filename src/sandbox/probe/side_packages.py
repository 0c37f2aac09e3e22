"""The packages that a run needed without importing them itself."""

import sys
from collections.abc import Iterable
from sys import monitoring
from types import CodeType, FrameType
from typing import Any

from .failures import chain, entries
from .source import current_line

TOOL = 3
MAX_MISSES = 100

# Each import that failed: its top-level module, and the frames that were running.
misses: list[tuple[str, set[FrameType]]] = []
used: set[str] = set()


def note_miss(name: str) -> None:
    if "." in name or len(misses) >= MAX_MISSES:
        return
    frames, frame = set(), sys._getframe()
    while frame:
        # Holding the program's own frames would put off the `__del__` of their variables.
        if frame.f_code.co_filename.startswith("/lib/python"):
            frames.add(frame)
        frame = frame.f_back
    misses.append((name, frames))


def wanted(errors: Iterable[BaseException | None]) -> list[str]:
    """The modules for want of which these were raised: by their own word, or by a function that had just missed one."""
    names = set()
    for error in (cause for last in errors for cause in chain(last)):
        if isinstance(error, ModuleNotFoundError) and isinstance(error.name, str):
            names.add(error.name.partition(".")[0])
        for raiser in list(entries(error))[-1:]:
            names.update(name for name, frames in misses if raiser.tb_frame in frames)
    return sorted(name[:200] for name in names)[:100]


def watch(spare: list[str]) -> None:
    """Note which of these modules do any work. They are installed for the sake of other programs."""

    def on_start(code: CodeType, offset: int) -> Any:
        top = code.co_filename.partition("/site-packages/")[2].partition("/")[0].removesuffix(".py")
        if top in spare and top not in used and current_line():
            used.add(top)
        return monitoring.DISABLE

    if spare:
        monitoring.use_tool_id(TOOL, "understudy packages")
        monitoring.register_callback(TOOL, monitoring.events.PY_START, on_start)
        monitoring.set_events(TOOL, monitoring.events.PY_START)
