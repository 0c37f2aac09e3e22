"""Watches a run through `sys.monitoring`: lines, branches and handled exceptions."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from sys import monitoring
from types import CodeType
from typing import Any

from . import host
from .failures import Describer, Failure
from .source import MAIN
from .statements import Statements, code_objects

# An id with no standard use, so that the program can still profile or debug itself.
TOOL = 4
EVENTS = monitoring.events
MAX_CAUGHT = 5
# Handled exceptions are looked at only this many times, so that a loop that catches them stays fast.
MAX_LOOKS = 5_000
MAX_ANNOUNCED = 300


class Monitor:
    def __init__(self, describer: Describer, announce: bool) -> None:
        self.statements: Statements | None = None
        self.paused = False
        self._describer = describer
        # Tell the page of each new line, in case it has to kill the worker.
        self._announce = announce
        self._reached: set[int] = set()
        self._jumps: set[tuple[CodeType, int, int]] = set()
        self._caught: dict[tuple[type, int], tuple[BaseException, Failure]] = {}
        self._looks = 0

    def watch(self, code: CodeType, statements: Statements) -> None:
        self.statements = statements
        monitoring.use_tool_id(TOOL, "understudy")
        monitoring.register_callback(TOOL, EVENTS.LINE, self._on_line)
        monitoring.register_callback(TOOL, EVENTS.BRANCH_LEFT, self._on_branch)
        monitoring.register_callback(TOOL, EVENTS.BRANCH_RIGHT, self._on_branch)
        monitoring.register_callback(TOOL, EVENTS.EXCEPTION_HANDLED, self._on_handled)
        monitoring.set_events(TOOL, EVENTS.EXCEPTION_HANDLED)
        self.follow(code)

    def follow(self, code: CodeType) -> None:
        for unit in code_objects(code):
            monitoring.set_local_events(TOOL, unit, EVENTS.LINE | EVENTS.BRANCH_LEFT | EVENTS.BRANCH_RIGHT)

    @contextmanager
    def unseen(self) -> Iterator[None]:
        """What the program's code does in here is neither counted nor printed."""
        was, self.paused = self.paused, True
        host.send("mute", True)
        try:
            yield
        finally:
            self.paused = was
            host.send("mute", was)

    def coverage(self) -> dict[str, Any]:
        lines = self.statements.lines if self.statements else []
        return {
            "statements": lines,
            "reached": [line for line in lines if line in self._reached],
            "branches": self.statements.branches(self._jumps) if self.statements else [],
        }

    def caught(self, uncaught: BaseException | None) -> list[tuple[BaseException, Failure]]:
        # `with`, `finally` and `raise` handle an exception too, on its way out.
        return [pair for pair in self._caught.values() if pair[0] is not uncaught][:MAX_CAUGHT]

    def _on_line(self, code: CodeType, line: int) -> Any:
        if self.paused:
            return None
        first = self.statements.first(line)
        if first not in self._reached:
            self._reached.add(first)
            if self._announce and len(self._reached) <= MAX_ANNOUNCED:
                host.send("line", first if len(self._reached) < MAX_ANNOUNCED else None)
        return monitoring.DISABLE

    def _on_branch(self, code: CodeType, origin: int, target: int) -> Any:
        if self.paused:
            return None
        self._jumps.add((code, origin, target))
        return monitoring.DISABLE

    def _on_handled(self, code: CodeType, offset: int, error: BaseException) -> None:
        if self.paused or isinstance(error, (StopIteration, StopAsyncIteration, GeneratorExit, RecursionError)):
            return
        if code.co_filename.endswith("_probe/run.py"):
            return  # Nothing caught it.
        self._looks += 1
        if self._looks > MAX_LOOKS:
            monitoring.set_events(TOOL, 0)
        line, entry = 0, error.__traceback__
        while entry:
            if entry.tb_frame.f_code.co_filename == MAIN:
                line = entry.tb_lineno
            entry = entry.tb_next
        key = (type(error), line)
        if not line or key in self._caught or len(self._caught) > MAX_CAUGHT or hasattr(type(error), "is_internal"):
            return
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + 200)
        try:
            with self.unseen():
                self._caught[key] = (error, self._describer.describe(error))
        except Exception:
            pass  # Anything raised here would replace the program's own exception.
        finally:
            sys.setrecursionlimit(limit)
