"""Doctest examples, read and judged by `doctest` itself, and run one at a time."""

import ast
import doctest
import io
import traceback
from contextlib import redirect_stdout
from typing import Any

# So that an example means the same here as in the run that checks a fix.
from _probe.tests import as_python_prints


class Example:
    def __init__(self, example: doctest.Example) -> None:
        self.example = example
        self.flags = sum(flag for flag, is_on in example.options.items() if is_on)
        self.label = " → ".join(filter(None, [example.source.strip(), example.want.strip()]))
        self.code = compile(example.source, "<doctest>", "single")
        statement = ast.parse(example.source).body[0]
        is_comparison = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Compare)
        self.is_test = bool(example.want) or is_comparison

    def holds(self, namespace: dict[str, Any]) -> bool:
        matches = doctest.OutputChecker().check_output
        try:
            with redirect_stdout(io.StringIO()) as printed:
                exec(self.code, namespace)
        except Exception as error:
            if self.example.exc_msg is None:
                raise
            return matches(self.example.exc_msg, traceback.format_exception_only(error)[-1], self.flags)
        got = printed.getvalue()
        return matches(self.example.want, got, self.flags) or got.strip() == as_python_prints(
            self.example.source, self.example.want
        )


def examples_in(literal: str) -> list[Example]:
    """The examples of a docstring, given as it stands in the source. Those that are not Python are left out."""
    try:
        written = doctest.DocTestParser().get_examples(ast.literal_eval(literal))
    except ValueError:
        return []
    found = []
    for example in written:
        try:
            if not example.options.get(doctest.SKIP):
                found.append(Example(example))
        except SyntaxError:
            continue
    return found
