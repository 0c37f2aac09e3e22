"""One run of a program, from its text to its report."""

import ast
import atexit
import builtins
import os
import signal
import sys
import warnings
from types import CodeType, TracebackType
from typing import Any, NoReturn

from . import (
    adapters,
    drawing,
    host,
    libraries,
    queries,
    replies,
    scheduler,
    side_packages,
    streams,
    tests,
    word_size,
    world,
    writes,
)
from .display import Display, instrument
from .failures import Describer, entries
from .monitor import Monitor
from .pasted import PastedModules
from .recorder import Recorder
from .source import MAIN, Source, current_line
from .statements import Statements
from .values import describe, variables

RECURSION_LIMIT = 1_000
# The frames of ours that stand beneath the program.
OWN_FRAMES = 3
MAX_VARIABLES = 200


def _exit_status(code: Any) -> int:
    return 0 if code is None else code & 0xFF if isinstance(code, int) else 1


class Run:
    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.program = job["program"].removeprefix("\ufeff")
        self.pasted = PastedModules(self.program, job["files"])
        self.source = Source(self.pasted.text)
        self.describer = Describer(self.source)
        self.monitor = Monitor(self.describer, job["announce"])
        self.recorder = Recorder(job["record"], self.source.text, self.monitor, self.end) if job.get("record") else None
        self.display = adapters.display = Display(self.monitor) if job.get("display") else None
        queries.watch(job.get("queryLines") or (), self.monitor)
        self.namespace = vars(world.prepare(job))
        tests.describer, tests.watch = self.describer, self._follow
        self.builtins = vars(builtins)
        self.original_builtins = dict(self.builtins)
        self.modules_before = set(sys.modules)

    def start(self) -> NoReturn:
        try:
            code = self._compile()
        except Exception as error:
            self.end(error)
        signal.signal(signal.SIGXCPU, lambda *_: self.end(limit="time"))
        os._exit = lambda status: self._end_now(SystemExit(status))
        if self.job.get("waits"):
            builtins.input = self._input_or_wait
        sys.setrecursionlimit(RECURSION_LIMIT + OWN_FRAMES)
        side_packages.watch(self.job["spare"])
        writes.watch(self.source.text)
        host.send("begin", self.monitor.statements.lines)
        try:
            exec(code, self.namespace)
            failure = None
        except BaseException as error:
            failure = error
        if failure is None or isinstance(failure, SystemExit):
            if failure and failure.code is not None and not isinstance(failure.code, int):
                os.write(2, f"{failure.code}\n".encode(errors="replace"))
            scheduler.finish()
            if self.display:
                self.display.figures()  # matplotlib closes them at exit.
            atexit._run_exitfuncs()
        self.end(failure)

    def _compile(self) -> CodeType:
        text = self.program
        with warnings.catch_warnings(action="ignore"):
            tree = self.describer.tree = ast.parse(text, MAIN)
        code = compile(text, MAIN, "exec", dont_inherit=True)
        code = self.pasted.join(tree, code)
        statements = Statements(self.source, tree, code)
        if self.display:
            with warnings.catch_warnings(action="ignore"):
                code = compile(instrument(ast.parse(text, MAIN)), MAIN, "exec", dont_inherit=True)
                code = self.pasted.instrument(code, instrument)
        self.pasted.install()
        self.monitor.watch(code, statements)
        if self.recorder:
            self.recorder.watch(code, tree)
        return code

    def _follow(self, code: CodeType) -> None:
        self.monitor.follow(code)
        if self.recorder:
            self.recorder.follow(code)

    def _input_or_wait(self, prompt: object = "", /) -> str:
        """A loop that asks again after any error would otherwise never stop for the next answer."""
        try:
            return self.original_builtins["input"](prompt)
        except EOFError as error:
            ended = EOFError(*error.args)
        self._end_now(ended)

    def _end_now(self, error: BaseException) -> NoReturn:
        """Ends as if the program had raised the error where it called us, and nothing had caught it."""
        frame = sys._getframe(2)
        while frame:
            error.__traceback__ = TracebackType(error.__traceback__, frame, frame.f_lasti, frame.f_lineno or 0)
            frame = frame.f_back
        self.end(error)

    def end(self, error: BaseException | None = None, limit: str | None = None) -> NoReturn:
        # The program may have replaced builtins that the standard library needs.
        self.builtins.update(self.original_builtins)
        host.send("ending")
        sys.setrecursionlimit(1_000_000)
        line = current_line()
        if isinstance(error, MemoryError):
            own = [entry.tb_lineno for entry in entries(error) if entry.tb_frame.f_code.co_filename == MAIN]
            limit, line = "memory", own[-1] if own else None
        if not limit:
            self._flush()
        if self.display and not limit:
            self.display.figures()
        self.monitor.paused = True
        if self.display:
            drawing.show_all()
        host.send("mute", True)

        has_numpy = "numpy" in self.job["imports"] and libraries.is_library(sys.modules.get("numpy"))
        if not limit:
            word_size.check(self.source, self.describer.tree, self.namespace, has_numpy)
        caught = self.monitor.caught(error)
        report = {
            "end": "limit" if limit else "exit" if isinstance(error, SystemExit) else "done",
            "failure": self.describer.describe(error) if error is not None and not limit else None,
            "limit": {"kind": limit, "line": line} if limit else None,
            "caught": [failure for _, failure in caught],
            "replies": replies.described() if self.display and not limit else [],
            "reads": streams.reads,
            "values": self.display.values() if self.display else [],
            "variables": self._variables(),
            "recording": self.recorder and self.recorder.finish(self.namespace, bool(limit)),
            "wanted": side_packages.wanted([error, *(handled for handled, _ in caught)]),
            "used": sorted(side_packages.used),
            "imported": self._imported(),
            **self.monitor.coverage(),
        }
        report["tests"] = tests.results()
        # A runner catches what its tests raise, and then at most sets the exit status.
        if report["end"] in ("done", "exit") and (failed := tests.first_failure()):
            report.update(end="error", failure=failed)
        elif report["end"] == "exit":
            report["exitStatus"] = _exit_status(error.code)
        elif report["failure"]:
            report["end"] = "error"
        host.leave(report)

    def _flush(self) -> None:
        for name in ("stdout", "stderr"):
            try:
                getattr(sys, name).flush()
            except Exception:
                continue  # Closed, or replaced by something that is not a file.

    def _variables(self) -> list[dict[str, Any]]:
        found = variables(self.namespace, MAX_VARIABLES + 1) if self.display else []
        if len(found) > MAX_VARIABLES:
            found.pop()
            host.notice(f"Only the first {MAX_VARIABLES} variables are listed.")
        shown = {variable["name"] for variable in found}
        asked = [name for name in self.job.get("inspect") or () if name in self.namespace and name not in shown]
        return found + [{"name": name, "value": describe(self.namespace[name])} for name in asked]

    def _imported(self) -> list[str]:
        added = sys.modules.keys() - self.modules_before
        return sorted(name for name in added if type(name) is str and libraries.is_library(sys.modules[name]))
