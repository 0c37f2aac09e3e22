"""Runs a program's tests, as it is or under each of many edits, all in one run of the sandbox.

Each assert of the program has become a call of `__test__`. Answers go to standard output, one line of JSON each.
"""

import io
import json
import os
import random
import sys
import time
import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from functools import partial
from types import FrameType, ModuleType
from typing import Any

from _fix_budget import Budget, RanAway
from _fix_inputs import Call, further
from _fix_pasted import codes, take_modules
from _fix_suites import silence_runners, tests_in
from _fix_visits import Visits

FILENAME = "<program>"
MAX_TESTS = 200
# With tests this long there is no time to count how many an edit fails, so it is dropped at the first.
SLOW_STEPS = 20_000


class Rejected(BaseException):
    """An edit broke tests that used to pass. It may break one, as the first of two edits often does."""


class Harness:
    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.budget = Budget(job["steps"])
        self.docstrings = []
        if job["docstrings"]:
            from _fix_examples import examples_in

            self.docstrings = [examples_in(literal) for literal in job["docstrings"]]
        self.visits = Visits(job["parts"], FILENAME)
        self.tests: list[dict[str, Any]] = []
        self.broken = 0
        # While mutants are tried: which tests passed before.
        self.baseline: list[bool] | None = None

    def test(self, label: str, condition: Callable[[], object]) -> None:
        if len(self.tests) >= MAX_TESTS:
            return
        self.budget.used = 0
        try:
            passed, error = bool(condition()), None
        except RanAway:
            if self.baseline is not None:
                raise
            passed, error = False, "RanAway"
        except Exception as raised:
            passed, error = False, type(raised).__name__
        if self.baseline and not passed and self.budget.steps > SLOW_STEPS:
            raise Rejected
        if self.baseline and not passed and self.baseline[len(self.tests) :][:1] == [True]:
            self.broken += 1
            if self.broken > 1:
                raise Rejected
        # What ran since the last test counts too: a result is often computed on the line above its assert.
        visits = self.visits.take()
        self.tests.append({"label": label[:200], "passed": passed, "error": error, "steps": self.budget.used})
        self.tests[-1]["visits"] = visits
        self.budget.used = 0

    def run(self, lines: list[str]) -> bool:
        """Whether the program reached its end. Its tests are left in `self.tests`."""
        self.tests, self.broken, self.budget.used = [], 0, 0
        module = sys.modules["__main__"] = ModuleType("__main__")
        namespace = vars(module)
        namespace.update(__test__=self.test, __file__="main.py")
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(self.job["stdin"]), io.StringIO(), io.StringIO()
        random.seed(0)
        try:
            code = compile("\n".join(take_modules(lines, self.job["modules"], FILENAME)), FILENAME, "exec")
            for unit in (code, *codes.values()):
                self.budget.watch(unit)
            try:
                exec(code, namespace)
            except SystemExit:
                pass
            for label, passes in tests_in(namespace, self.job["collected"]):
                self.test(label, passes)
            for examples in self.docstrings:
                scope = dict(namespace)
                for example in examples:
                    if example.is_test:
                        self.test(example.label, partial(example.holds, scope))
                    else:
                        self._set_up(partial(example.holds, scope))
        except (Exception, RanAway, Rejected, SystemExit):
            return False
        return True

    def _set_up(self, statement: Callable[[], object]) -> None:
        try:
            statement()
        except Exception:
            return  # The examples that need it will fail, and they are the tests.

    def survey(self) -> None:
        sys.settrace(self.visits.trace if self.job["parts"] else None)
        ended = self.run(self.job["lines"])
        sys.settrace(None)
        answer({"ended": ended, "tests": self.tests, "rest": self.visits.take()})

    def _edited(self) -> Iterator[list[str]]:
        lines = self.job["lines"]
        # The list keeps its length, so that each module keeps its place in it.
        for first, last, text in self.job["mutants"]:
            yield [*lines[: first - 1], text, *[""] * (last - first), *lines[last:]]

    def try_mutants(self) -> None:
        """Answers for each mutant how many tests it fails, or null. Stops in good time."""
        self.baseline = self.job["baseline"]
        deadline = time.perf_counter() + self.job["seconds"]
        for lines in self._edited():
            complete = self.run(lines) and len(self.tests) >= len(self.baseline)
            answer(sum(not test["passed"] for test in self.tests) if complete else None)
            if time.perf_counter() > deadline:
                return

    def _calls_of_tests(self) -> list[Call]:
        calls: list[Call] = []

        def note(frame: FrameType, event: str, _: object) -> None:
            code = frame.f_code
            is_first = not calls or calls[-1].test != len(self.tests)
            if event == "call" and is_first and code.co_qualname in self.job["functions"]:
                with suppress(Exception):
                    arguments = [frame.f_locals[name] for name in code.co_varnames[: code.co_argcount]]
                    calls.append(Call(code.co_name, deepcopy(arguments), len(self.tests)))

        sys.setprofile(note)
        self.run(self.job["lines"])
        sys.setprofile(None)
        return calls

    def _result(self, call: Call) -> int | None:
        self.budget.used = 0
        try:
            arguments = deepcopy(call.arguments)
            value = getattr(sys.modules["__main__"], call.function)(*arguments)
            value = list(value) if isinstance(value, Iterator) else arguments if value is None else value
            return zlib.crc32(repr(value).encode())
        except (Exception, RanAway, SystemExit):
            return None

    def compare(self) -> None:
        calls = further(self._calls_of_tests())
        before = [self._result(call) for call in calls]
        after = [[self._result(call) for call in calls] if self.run(lines) else [] for lines in self._edited()]
        near_passing = [self.job["baseline"][call.test :][:1] == [True] for call in calls]
        answer({"before": before, "after": after, "nearPassing": near_passing})


def answer(value: object) -> None:
    os.write(1, f"\n{json.dumps({'answer': value})}\n".encode())


def main() -> None:
    warnings.simplefilter("ignore")
    with open("_fix_job.json", encoding="utf-8") as file:
        harness = Harness(json.load(file))
    silence_runners()
    {"survey": harness.survey, "try": harness.try_mutants, "compare": harness.compare}[harness.job["task"]]()
