"""Runs a snippet on several sets of values, whole and with one operation left out, to see which operations matter."""

import ast
import io
import json
import os
import re
import sys
from functools import cache
from types import CodeType
from typing import Any

ADDRESS = re.compile(r" at 0x[0-9a-f]+")
# The sandbox has 3 and 4.
TOOL = 2
# Loop turns and calls in one run. Leaving an operation out can make a loop endless.
MAX_STEPS = 4_000
EVENTS = sys.monitoring.events


class RanAway(BaseException):
    pass


@cache
def compiled(text: str) -> CodeType:
    """A bare expression at the top level is shown, as it is in the app."""
    tree = ast.parse(text)
    for node in tree.body:
        if isinstance(node, ast.Expr):
            hook = ast.copy_location(ast.Name("__show__", ast.Load()), node)
            node.value = ast.copy_location(ast.Call(hook, [node.value], []), node)
    code = compile(tree, "<example>", "exec")
    pending = [code]
    for unit in pending:
        sys.monitoring.set_local_events(TOOL, unit, EVENTS.JUMP | EVENTS.PY_START)
        pending += [constant for constant in unit.co_consts if isinstance(constant, CodeType)]
    return code


def library_of(value: Any) -> str:
    return type(value).__module__.partition(".")[0]


def text_of(value: Any) -> str:
    """Tells values apart as printing does. Laying out a table would take longer than the snippet."""
    if library_of(value) == "pandas" and hasattr(value, "to_numpy") and hasattr(value, "index"):
        return repr([list(value.index), list(getattr(value, "columns", ())), value.to_numpy().tolist()])
    return str(value)


def is_blank(value: Any) -> bool:
    if library_of(value) in ("pandas", "numpy") and hasattr(value, "shape"):
        cells = value.to_numpy() if hasattr(value, "to_numpy") else value
        return all(cell is None or cell is False or cell != cell for cell in cells.ravel().tolist())
    return value is None or value is False or (isinstance(value, str | bytes | list | tuple | set | dict) and not value)


class Run:
    def __init__(self, job: dict[str, Any], example: dict[str, Any], body: str) -> None:
        self.steps = 0
        self.given: set[int] = set()
        self.lengths: dict[int, int] = {}
        self.shown: str | None = None
        self.namespace = {"__name__": "__main__", "__watch__": self.watch, "__show__": self.show, "print": self.print}
        self.written = ""
        for path, data in example["files"]:
            os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
            with open(path, "wb") as file:
                file.write(data.encode("latin-1"))
        for event in (EVENTS.JUMP, EVENTS.PY_START):
            sys.monitoring.register_callback(TOOL, event, self.step)
        if "random" in sys.modules:
            sys.modules["random"].seed(0)
        sys.stdin, sys.argv[1:] = io.StringIO(example["stdin"]), example["argv"]
        sys.stdout = sys.stderr = output = io.StringIO()
        try:
            exec(compiled(example["head"]), self.namespace)
            exec(compiled(body), self.namespace)
            self.shown = ADDRESS.sub("", output.getvalue())
        except BaseException:
            self.shown = None
        for path in filter(os.path.isfile, job["writes"]):
            with open(path, encoding="latin-1") as file:
                self.written += file.read()
            os.remove(path)

    def step(self, *_: object) -> None:
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise RanAway

    def print(self, *values: Any, **options: Any) -> None:
        print(*map(text_of, values), **options)

    def show(self, value: Any) -> None:
        if value is not None:
            self.print(value)

    def watch(self, index: int, value: Any) -> Any:
        try:
            if index not in self.given and not is_blank(value):
                self.given.add(index)
            if index not in self.lengths and hasattr(value, "__len__"):
                self.lengths[index] = len(value)
        except Exception:
            self.given.add(index)
        return value

    def state(self) -> str | None:
        """All that the run left behind."""
        names = [name for name in self.namespace if not name.startswith("__") and name != "print"]
        try:
            return ADDRESS.sub("", self.written + repr([text_of(self.namespace[name]) for name in names]))
        except BaseException:
            return None


class Comparison:
    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.runs = 0

    def run(self, example: dict[str, Any], body: str) -> Run:
        self.runs += 1
        return Run(self.job, example, body)

    def passes(self, check: dict[str, Any], example: dict[str, Any], whole: Run) -> bool:
        if "watch" in check:
            return check["watch"] in whole.given
        if "shorter" in check:
            return whole.lengths.get(check["shorter"], -1) < whole.lengths.get(check["than"], sys.maxsize)
        short = self.run(example, check["body"])
        return short.shown != whole.shown or (not check["isShown"] and short.state() != whole.state())

    def failing(self, example: dict[str, Any], before: list[int] | None) -> list[int] | None:
        """The checks that the example fails. None where it raises, or mends none of those that failed before."""
        checks = self.job["checks"]
        whole = self.run(example, self.job["body"])
        if whole.shown is None:
            return None
        still = [i for i in before or () if not self.passes(checks[i], example, whole)]
        if still == before:
            return None
        others = [i for i in range(len(checks)) if i not in (before or ())]
        return sorted(still + [i for i in others if not self.passes(checks[i], example, whole)])


def main() -> None:
    with open("_harness_job.json", encoding="utf-8") as file:
        job = json.load(file)
    sys.monitoring.use_tool_id(TOOL, "examples")
    comparison = Comparison(job)
    for example in job["examples"]:
        failing = comparison.failing(example, job["before"])
        print(json.dumps(failing), file=sys.__stdout__, flush=True)
        if failing == [] or comparison.runs > job["runs"]:
            break
