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
from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any

from _fix_budget import Budget, RanAway
from _fix_visits import Visits

FILENAME = "<program>"
MAX_TESTS = 200


class Rejected(BaseException):
    """An edit broke a test that used to pass."""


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
        if self.baseline and not passed and self.baseline[len(self.tests) :][:1] == [True]:
            raise Rejected
        # What ran since the last test counts too: a result is often computed on the line above its assert.
        visits = self.visits.take()
        self.tests.append({"label": label[:200], "passed": passed, "error": error, "steps": self.budget.used})
        self.tests[-1]["visits"] = visits
        self.budget.used = 0

    def run(self, lines: list[str]) -> bool:
        """Whether the program reached its end. Its tests are left in `self.tests`."""
        self.tests, self.budget.used = [], 0
        module = sys.modules["__main__"] = ModuleType("__main__")
        namespace = vars(module)
        namespace.update(__test__=self.test, __file__="main.py")
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(self.job["stdin"]), io.StringIO(), io.StringIO()
        random.seed(0)
        try:
            code = compile("\n".join(lines), FILENAME, "exec")
            self.budget.watch(code)
            try:
                exec(code, namespace)
            except SystemExit:
                pass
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

    def try_mutants(self) -> None:
        """Answers for each mutant how many tests it fails, or null. Stops at one that fails none, or in good time."""
        self.baseline, lines = self.job["baseline"], self.job["lines"]
        deadline = time.perf_counter() + self.job["seconds"]
        for first, last, text in self.job["mutants"]:
            ended = self.run([*lines[: first - 1], text, *lines[last:]])
            complete = ended and len(self.tests) >= len(self.baseline)
            failing = sum(not test["passed"] for test in self.tests) if complete else None
            answer(failing)
            if failing == 0 or time.perf_counter() > deadline:
                return


def answer(value: object) -> None:
    os.write(1, f"\n{json.dumps({'answer': value})}\n".encode())


def main() -> None:
    warnings.simplefilter("ignore")
    with open("_fix_job.json", encoding="utf-8") as file:
        harness = Harness(json.load(file))
    if "mutants" in harness.job:
        harness.try_mutants()
    else:
        harness.survey()
