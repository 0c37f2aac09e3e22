"""Records the values that go into and out of each part of the code, the first time that a test runs it."""

from collections.abc import Callable
from reprlib import Repr
from types import FrameType
from typing import Any

# Of one test. Past them, only the frames that are under way are followed, and only to their returns.
MAX_EVENTS = 3_000

_brief = Repr(maxlevel=3, maxlist=8, maxstring=60, maxother=60, maxlong=40).repr


def _values(frame: FrameType, names: list[str]) -> list[list[str]]:
    return [[name, _brief(frame.f_locals[name])[:120]] for name in names if name in frame.f_locals]


class Visits:
    def __init__(self, parts: list[dict[str, Any]], filename: str) -> None:
        self._parts = parts
        self._filename = filename
        self._visits: dict[int, dict[str, Any]] = {}
        self._events = 0

    def take(self) -> list[dict[str, Any]]:
        visits, self._visits, self._events = self._visits, {}, 0
        return list(visits.values())

    def trace(self, frame: FrameType, event: str, _: object) -> Callable[..., Any] | None:
        code = frame.f_code
        if code.co_filename != self._filename or self._events > MAX_EVENTS:
            return None
        own = [(index, part) for index, part in enumerate(self._parts) if part["owner"] == code.co_name]
        if not own:
            return None
        visits = self._visits
        entered: dict[int, dict[str, Any]] = {}
        raised: str | None = None

        def follow(frame: FrameType, event: str, argument: Any) -> Callable[..., Any]:
            nonlocal raised
            self._events += 1
            frame.f_trace_lines = self._events <= MAX_EVENTS
            if event == "exception":
                raised = argument[0].__name__
            elif event == "line":
                raised = None
            for index, part in own:
                inside = event != "return" and part["line"] <= frame.f_lineno <= part["endLine"]
                if inside and index not in visits:
                    entered[index] = {"part": index, "inputs": _values(frame, part["reads"]), "outputs": []}
                    visits[index] = entered[index]
                elif not inside and index in entered:
                    outputs = _values(frame, part["writes"])
                    if event == "return":
                        outputs.append(["raises", raised] if raised else ["returns", _brief(argument)[:120]])
                    entered.pop(index)["outputs"] = outputs
            return follow

        return follow
