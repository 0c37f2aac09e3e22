"""Runs each of an exercise's tests against the student's code, and prints a line of JSON for it at once.

pytest would stop at the first top-level assert that fails, and is a download. What the sandbox notes of a runner's
tests comes only with the end of the run, so a test that has to be killed would take the earlier results with it.
"""

import ast
import io
import json
import sys
from pathlib import Path
from typing import Any

GOT = "_got_"
report = sys.stdout


def is_test(node: ast.stmt) -> bool:
    return isinstance(node, ast.Assert) or (isinstance(node, ast.FunctionDef) and node.name.startswith("test"))


def label_of(node: ast.stmt) -> str:
    return ast.unparse(node.test) if isinstance(node, ast.Assert) else node.name


def keep_left_sides(tree: ast.AST, namespace: dict[str, Any], seen: list[str]) -> None:
    """Note what the left side of each asserted comparison gives, without working it out twice."""

    def note(text: str, value: Any) -> Any:
        seen[:] = [f"{text} gave {value!r}"]
        return value

    namespace[GOT] = note
    for node in ast.walk(tree):
        if isinstance(node, ast.Assert):
            owner, side = (node.test, "left") if isinstance(node.test, ast.Compare) else (node, "test")
            value = getattr(owner, side)
            setattr(owner, side, ast.Call(ast.Name(GOT, ast.Load()), [ast.Constant(ast.unparse(value)), value], []))
    ast.fix_missing_locations(tree)


def problem_with(node: ast.stmt, namespace: dict[str, Any], seen: list[str]) -> str | None:
    seen.clear()
    try:
        exec(compile(ast.Module([node], []), "tests", "exec"), namespace)
        if is_test(node) and isinstance(node, ast.FunctionDef):
            namespace[node.name]()
    except AssertionError as error:
        return ". ".join([*seen, *map(str, error.args)]) or "An assert failed"
    except BaseException as error:
        return f"{type(error).__name__}: {error}"
    return None


def say(value: object) -> None:
    print(json.dumps(value), file=report, flush=True)


def main() -> None:
    tree = ast.parse(Path("_exercise/tests.py").read_text(encoding="utf-8"), "tests")
    say([label_of(node) for node in tree.body if is_test(node)])
    sys.stdout = io.StringIO()
    namespace: dict[str, Any] = {"__name__": "solution"}
    try:
        exec(compile(Path("_exercise/solution.py").read_text(encoding="utf-8"), "solution", "exec"), namespace)
    except BaseException:  # The run itself shows this error, and what was defined before it can still be tested.
        pass
    seen: list[str] = []
    keep_left_sides(tree, namespace, seen)
    set_up = None
    for node in tree.body:
        problem = problem_with(node, namespace, seen)
        if is_test(node):
            say((set_up or problem)[:300] if problem else None)
        set_up = None if is_test(node) else set_up or problem


main()
