"""Records a run step by step, as the `Recording` of src/engine/recording.ts."""

import ast
import gc
import sys
from collections.abc import Callable
from dataclasses import dataclass
from inspect import CO_COROUTINE, CO_OPTIMIZED, CO_VARARGS, CO_VARKEYWORDS
from opcode import opmap
from sys import monitoring
from time import perf_counter
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple

from . import drawing, host
from .failures import message_of
from .heap import ATOMS, MAX_TEXT, Cell, Entry, Heap, is_users_class, name_of, text_of
from .monitor import Monitor
from .statements import DEFINITIONS, code_objects
from .values import class_name, clip, is_users

# The monitor has 4, and side_packages has 3.
TOOL = 5
EVENTS = monitoring.events
MAX_STEPS = 3_000
# In cells described. Large structures make for a shorter recording, and not a slower one.
MAX_WORK = 400_000
MAX_STATES = 4_000
# A backstop, for a library object whose repr is slow.
MAX_SECONDS = 20
# Steps past the cut are only counted, and only this many.
MAX_COUNTED = 50_000
MOST_OWED = 0.03
MAX_FRAMES = 24
MAX_VARIABLES = 60
# The first of the calls.
TOP_LEVEL = 0
# Here an exception only says that a loop or an `await` is over.
QUIET = {opmap[name] for name in ("FOR_ITER", "END_FOR", "SEND", "END_SEND")}


class Frame(NamedTuple):
    call: int
    line: int
    variables: tuple[Entry, ...]
    omitted: int
    captured: tuple[str, ...]
    defined: tuple[str, ...]


@dataclass(slots=True)
class Activation:
    """A frame, from its call or resumption until it returns, yields or fails."""

    frame: FrameType
    name: str
    arguments: str
    caller: "Activation | None"
    depth: int
    # The bottom of its stack, unless it is that itself.
    outermost: "Activation | None"
    line: int = 0
    # Its place among the recorded calls.
    call: int | None = None
    # The recorded frame of its caller, where that cannot change while this call lasts.
    callers_frame: int | None = None


def _is_stepped(code: CodeType) -> bool:
    """A class body or a generator expression is part of the line that holds it."""
    return code.co_name == "<module>" or (bool(code.co_flags & CO_OPTIMIZED) and code.co_name != "<genexpr>")


def _arguments(frame: FrameType) -> str:
    code, values = frame.f_code, frame.f_locals
    count = code.co_argcount + code.co_kwonlyargcount + (code.co_flags & (CO_VARARGS | CO_VARKEYWORDS)).bit_count()
    names = [name for name in code.co_varnames[:count] if name in values and name not in ("self", "cls")]
    return clip(", ".join(text_of(values[name], 30) for name in names), MAX_TEXT)


def _is_definition(name: str, value: Any) -> bool:
    if issubclass(type(value), type):
        return class_name(value) == name and is_users_class(value)
    return is_users(value) and value.__name__ == name


def _is_imported(name: str, value: Any) -> bool:
    if issubclass(type(value), ModuleType):
        return True
    if issubclass(type(value), type):
        return class_name(value) == name and not is_users_class(value)
    own = is_users(value) or is_users_class(type(value))
    names = (getattr(value, field, None) for field in ("__name__", "_name"))
    return not own and callable(value) and any(type(found) is str and found == name for found in names)


class Recorder:
    def __init__(self, request: dict[str, Any], program: str, monitor: Monitor, stop: Callable[[], None]) -> None:
        self._from, self._skip = request["from"], set(request["skip"])
        self._monitor, self._stop = monitor, stop
        self._heap = Heap(program)
        # By address, since hashing a code object reads all of it.
        self._stepped: dict[int, CodeType] = {}
        self._same_step: dict[int, int] = {}
        self._one_line_loops: set[int] = set()
        self._active: dict[int, Activation] = {}
        self._frames: dict[Frame, int] = {}
        self._calls: list[dict[str, Any]] = []
        self._steps: list[dict[str, Any]] = []
        self._count = 0
        self._first = 0
        self._cut = self._uncounted = False
        self._add_call("", "", None)
        # Seconds spent on recording, and how many of them have been added to the time limit.
        self._spent = self._allowed = 0.0

    def watch(self, code: CodeType, tree: ast.Module) -> None:
        for node in ast.walk(tree):
            if isinstance(node, DEFINITIONS):
                self._same_step.update((decorator.lineno, node.lineno) for decorator in node.decorator_list)
            elif isinstance(node, ast.For | ast.While) and node.body[0].lineno == node.lineno:
                self._one_line_loops.add(node.lineno)
        monitoring.use_tool_id(TOOL, "understudy recorder")
        for event, callback in (
            (EVENTS.LINE, self._on_line),
            (EVENTS.JUMP, self._on_jump),
            (EVENTS.PY_RETURN, self._on_return),
            (EVENTS.PY_YIELD, self._on_yield),
            (EVENTS.RAISE, self._on_raise),
            (EVENTS.PY_UNWIND, self._on_unwind),
        ):
            monitoring.register_callback(TOOL, event, callback)
        monitoring.set_events(TOOL, EVENTS.RAISE | EVENTS.PY_UNWIND)
        self.follow(code)

    def follow(self, code: CodeType) -> None:
        for unit in filter(_is_stepped, code_objects(code)):
            self._stepped[id(unit)] = unit
            monitoring.set_local_events(TOOL, unit, EVENTS.LINE | EVENTS.JUMP | EVENTS.PY_RETURN | EVENTS.PY_YIELD)

    def finish(self, namespace: dict[str, Any], limited: bool) -> dict[str, Any]:
        if not self._cut:
            if not self._steps:
                self._first = self._count
            self._add("end", [self._frame(TOP_LEVEL, 0, namespace)], 1, None)
        return {
            "first": self._first,
            "total": None if self._uncounted or (self._cut and limited) else self._count + 1,
            "steps": self._steps,
            "frames": [frame._asdict() for frame in self._frames],
            "objects": self._heap.objects(),
            "calls": self._calls,
        }

    def _on_line(self, code: CodeType, line: int) -> Any:
        if self._monitor.paused:
            return None
        frame, line = sys._getframe(1), self._statement(line)
        activation = self._activation(frame)
        # A statement of several lines comes back to its first line again and again.
        if line == activation.line:
            return monitoring.DISABLE
        activation.line = line
        self._step("line", frame, line)
        return None

    def _on_jump(self, code: CodeType, origin: int, target: int) -> Any:
        """Python reports no new line when a loop on one line goes round."""
        frame = sys._getframe(1)
        if target > origin or frame.f_lineno not in self._one_line_loops:
            return monitoring.DISABLE
        self._step("line", frame, frame.f_lineno)
        return None

    def _on_return(self, code: CodeType, offset: int, value: Any) -> None:
        self._leave("return", sys._getframe(1), value)

    def _on_yield(self, code: CodeType, offset: int, value: Any) -> None:
        if class_name(type(value)) == "async_generator_wrapped_value":
            self._leave("yield", sys._getframe(1), gc.get_referents(value)[0])
        else:
            waits = code.co_flags & CO_COROUTINE or hasattr(type(value), "_asyncio_future_blocking")
            self._leave("wait" if waits else "yield", sys._getframe(1), value)

    def _on_raise(self, code: CodeType, offset: int, error: BaseException) -> None:
        if id(code) not in self._stepped or isinstance(error, GeneratorExit) or self._monitor.paused:
            return
        if isinstance(error, StopIteration | StopAsyncIteration) and code.co_code[offset] in QUIET:
            return
        frame, entry, passing = sys._getframe(1), error.__traceback__, False
        while entry and not passing:
            passing = entry.tb_frame is not frame and id(entry.tb_frame.f_code) in self._stepped
            entry = entry.tb_next
        with self._monitor.unseen():
            message = message_of(error)
        kind = class_name(type(error))[:MAX_TEXT]
        # The next line is a step, even if it is this one again.
        self._activation(frame).line = 0
        text = clip(f"{kind}: {message}" if message else kind, 300)
        self._step("pass" if passing else "raise", frame, self._statement(frame.f_lineno or 0), text)

    def _on_unwind(self, code: CodeType, offset: int, error: BaseException) -> None:
        if id(code) in self._stepped:
            self._close(sys._getframe(1), "raise", class_name(type(error))[:MAX_TEXT])

    def _leave(self, event: str, frame: FrameType, value: Any) -> None:
        if frame.f_code.co_name != "<module>":
            self._step(event, frame, self._statement(frame.f_lineno or 0), value)
        self._close(frame, event, "" if event == "wait" or self._cut else text_of(value, 30))

    def _close(self, frame: FrameType, ending: str, result: str) -> None:
        activation = self._active.pop(id(frame), None)
        if activation and activation.call is not None and not self._cut:
            self._calls[activation.call].update(last=len(self._steps) - 1, ending=ending, result=result)

    def _statement(self, line: int) -> int:
        first = self._monitor.statements.first(line)
        return self._same_step.get(first, first)

    def _activation(self, frame: FrameType) -> Activation:
        if known := self._active.get(id(frame)):
            return known
        below = frame.f_back
        while below and id(below.f_code) not in self._stepped:
            below = below.f_back
        caller = below and self._activation(below)
        place = (caller, caller.depth + 1, caller.outermost or caller) if caller else (None, 1, None)
        if frame.f_code.co_name != "<module>":
            activation = Activation(frame, name_of(frame.f_code), "" if self._cut else _arguments(frame), *place)
        elif caller:
            activation = Activation(frame, "import " + text_of(frame.f_globals.get("__name__")).strip("'"), "", *place)
        else:
            activation = Activation(frame, "", "", *place, call=TOP_LEVEL)
        self._active[id(frame)] = activation
        return activation

    def _step(self, event: str, frame: FrameType, line: int, value: Any = None) -> None:
        if line in self._skip or self._monitor.paused:
            return
        self._count += 1
        if self._count <= self._from:
            return
        self._cut = self._cut or self._is_full()
        if self._cut:
            if self._count > self._first + len(self._steps) + MAX_COUNTED:
                self._uncounted = True
                self._stop()
            return
        if not self._steps:
            self._first = self._count - 1
        began, limit = perf_counter(), sys.getrecursionlimit()
        sys.setrecursionlimit(limit + 200)
        try:
            self._snapshot(event, self._activation(frame), value)
            self._spent += perf_counter() - began
            if self._spent > self._allowed + MOST_OWED:
                host.send("allow", (self._spent - self._allowed) * 1000)
                self._allowed = self._spent
        finally:
            sys.setrecursionlimit(limit)

    def _is_full(self) -> bool:
        costly = self._heap.work > MAX_WORK or len(self._heap.states) > MAX_STATES or self._spent > MAX_SECONDS
        # It has at least two steps, so that the next recording can begin on its last.
        return len(self._steps) >= MAX_STEPS or (costly and len(self._steps) > 1)

    def _snapshot(self, event: str, innermost: Activation, value: Any) -> None:
        self._note_calls(innermost)
        cell = value if event in ("raise", "pass") else self._heap.cell(value) if event in ("return", "yield") else None
        # Innermost first, so that its objects are the last to be left out.
        stack, callee = [self._live_frame(innermost)], innermost
        while callee.caller and len(stack) < MAX_FRAMES - 1:
            stack.append(self._callers_frame(callee))
            callee = callee.caller
        if callee.outermost:
            stack.append(self._live_frame(callee.outermost))
        self._add(event, stack[::-1], innermost.depth, cell)

    def _note_calls(self, activation: Activation | None) -> None:
        new: list[Activation] = []
        while activation and activation.call is None:
            new.append(activation)
            activation = activation.caller
        # A thread has no top level beneath it.
        parent = activation.call if activation else TOP_LEVEL
        for called in reversed(new):
            called.call = parent = self._add_call(called.name, called.arguments, parent)

    def _add_call(self, name: str, arguments: str, parent: int | None) -> int:
        unfinished = {"last": None, "ending": None, "result": ""}
        self._calls.append(
            {"name": name, "arguments": arguments, "parent": parent, "first": len(self._steps), **unfinished}
        )
        return len(self._calls) - 1

    def _callers_frame(self, callee: Activation) -> int:
        if callee.callers_frame is not None:
            return callee.callers_frame
        recorded, frame = self._live_frame(callee.caller), callee.caller.frame
        code = frame.f_code
        is_private = code.co_name != "<module>" and not (code.co_cellvars or code.co_freevars)
        if is_private and all(type(value) in ATOMS for value in frame.f_locals.values()):
            callee.callers_frame = recorded
        return recorded

    def _live_frame(self, activation: Activation) -> int:
        frame = activation.frame
        line = self._statement(frame.f_lineno or 0)
        if frame.f_code.co_name != "<module>":
            return self._frame(activation.call, line, frame.f_locals, frame.f_code.co_freevars)
        # Inside a comprehension, `f_locals` has only the comprehension's own variables.
        return self._frame(activation.call, line, frame.f_globals | dict(frame.f_locals))

    def _frame(self, call: int, line: int, namespace: Any, captured: tuple[str, ...] = ()) -> int:
        variables: list[Entry] = []
        defined: list[str] = []
        omitted = 0
        for name, value in list(namespace.items()):
            if type(name) is not str or not name.isidentifier() or name[:2] == name[-2:] == "__":
                continue
            if len(variables) >= MAX_VARIABLES:
                omitted += 1
                continue
            if type(value) not in ATOMS and _is_imported(name, value):
                continue
            cell = self._heap.cell(value)
            if type(cell) is str and type(value) not in ATOMS and _is_definition(name, value):
                defined.append(name[:MAX_TEXT])
            else:
                variables.append((name[:MAX_TEXT], cell))
        frame = Frame(call, line, tuple(variables), omitted, captured[:MAX_VARIABLES], tuple(defined[:MAX_VARIABLES]))
        return self._frames.setdefault(frame, len(self._frames))

    def _add(self, event: str, stack: list[int], depth: int, value: Cell | None) -> None:
        heap = self._heap.finish_step()
        strokes = drawing.count_turtle_strokes() if drawing.count_turtle_strokes else 0
        host.send("mark")
        self._steps.append(
            {"event": event, "stack": stack, "depth": depth, "heap": heap, "value": value, "strokes": strokes}
        )
