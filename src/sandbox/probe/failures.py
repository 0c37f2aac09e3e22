"""Turns exceptions into the `Failure` of src/engine/runner.ts."""

import ast
import linecache
from collections.abc import Iterator
from itertools import islice
from types import TracebackType
from typing import Any

from .absent import lack_of
from .faults import fault_of
from .operands import operands
from .source import HOME, MAIN, PROBE, Source
from .values import class_name, class_names, clip

Failure = dict[str, Any]

# Of a deep stack, this many frames are kept at each end.
END_FRAMES = 12
MAX_CAUSES = 4


def chain(error: BaseException | None) -> Iterator[BaseException]:
    """The exception and all that led to it, even where `from None` hides that."""
    for _ in range(20):
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__


def entries(error: BaseException) -> Iterator[TracebackType]:
    entry = error.__traceback__
    while entry:
        if not entry.tb_frame.f_code.co_filename.startswith((PROBE, "<frozen importlib", "<frozen _sitebuiltins")):
            yield entry
        entry = entry.tb_next


def message_of(error: BaseException) -> str:
    try:
        return clip(str(error.msg if isinstance(error, SyntaxError) else error), 1000)
    except Exception:
        return "<exception str() failed>"


def _shorten(stack: list[TracebackType]) -> list[TracebackType]:
    if len(stack) <= 2 * END_FRAMES:
        return stack
    own = [entry for entry in stack if entry.tb_frame.f_code.co_filename == MAIN]
    keep = {*stack[:END_FRAMES], *own[-1:], *stack[-END_FRAMES:]}
    return [entry for entry in stack if entry in keep]


def _relative(path: str) -> str:
    return path.removeprefix(f"{HOME}/")[:1000]


def _owner(path: str) -> str:
    if path.startswith(f"{HOME}/"):
        return "snippet" if path == MAIN else "supplied"
    return "evaluated" if path == "<string>" else "library"


class Describer:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.tree = ast.Module([], [])
        # The first look at a frame is the truest: unwinding closes files and clears a comprehension's variables.
        self._frames: dict[TracebackType, Failure] = {}

    def describe(self, error: BaseException, depth: int = 0) -> Failure:
        stack = list(entries(error))
        frames = [self._frame(entry) for entry in _shorten(stack)]
        if not frames:
            frames = [self._compile_frame(error)] if depth == 0 else []
        failure = {
            "type": class_name(type(error))[:200],
            "classes": class_names(type(error)),
            "message": message_of(error),
            "frames": frames,
        }
        if lack := next(filter(None, map(lack_of, chain(error))), None):
            failure["lacks"] = lack
        if fault := fault_of(error, stack):
            failure["fault"] = fault
        cause = error.__cause__ or error.__context__
        text = self._traceback(failure, len(stack) - len(frames))
        if cause is not None and depth < MAX_CAUSES:
            failure["cause"] = self.describe(cause, depth + 1)
            if error.__cause__ or not error.__suppress_context__:
                link = "That was the direct cause of" if error.__cause__ else "While it was being handled came"
                text = f"{failure['cause']['traceback']}\n{link} this exception:\n\n{text}"
        failure["traceback"] = text[-40_000:]
        return failure

    def _compile_frame(self, error: BaseException) -> Failure:
        span = self.source.error_span(error)
        return {"file": "main.py", "owner": "snippet", "function": "<module>", "span": span, "operands": []}

    def _frame(self, entry: TracebackType) -> Failure:
        if entry in self._frames:
            return self._frames[entry]
        code = entry.tb_frame.f_code
        place = next(islice(code.co_positions(), max(0, entry.tb_lasti) // 2, None), (None,))
        if None in place:
            place = (entry.tb_lineno or 1, entry.tb_lineno or 1, 0, 0)
        is_main = code.co_filename == MAIN
        frame = self._frames[entry] = {
            "file": _relative(code.co_filename),
            "owner": _owner(code.co_filename),
            "function": code.co_name[:200],
            "span": (self.source if is_main else Source("")).span(*place),
            "operands": operands(self.source, self.tree, entry.tb_frame, place) if is_main else [],
        }
        return frame

    def _traceback(self, failure: Failure, omitted: int) -> str:
        """Written here because the standard module parses every line again, which costs more than most runs."""
        lines = ["Traceback (most recent call last):"] if failure["frames"] else []
        for index, frame in enumerate(failure["frames"]):
            if omitted > 0 and index == END_FRAMES:
                lines.append(f"  [{omitted} more frames]")
            file, span = frame["file"], frame["span"]
            lines.append(f'  File "{file}", line {span["line"]}, in {frame["function"]}')
            text = self.source.line(span["line"]) if file == "main.py" else linecache.getline(file, span["line"])
            code = text.strip()
            if code:
                lines.append(f"    {code[:300]}")
            width = span["endColumn"] - span["column"]
            if span["line"] == span["endLine"] and 0 < width < len(code) <= 300:
                lines.append(" " * (4 + span["column"] - len(text) + len(text.lstrip())) + "^" * width)
        last = f"{failure['type']}: {failure['message']}" if failure["message"] else failure["type"]
        if near := failure.get("fault", {}).get("near"):
            last += f". Did you mean: {near!r}?"
        return "\n".join([*lines, last, ""])
