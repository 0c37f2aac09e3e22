"""Doctest examples, compared by value as well as by text, since people write "a" where Python prints 'a'."""

import ast
import io
import re
from contextlib import redirect_stdout
from typing import Any

EXAMPLE = re.compile(r"^[ \t]*>>> (.*(?:\n[ \t]*\.\.\. .*)*)((?:\n(?![ \t]*>>>)[ \t]*\S.*)*)", re.M)
TRACEBACK = "Traceback (most recent call last)"


class Example:
    def __init__(self, source: str, want: str) -> None:
        self.want = want
        self.label = f"{source} → {want}" if want else source
        body = ast.parse(source).body
        value = body[0].value if len(body) == 1 and isinstance(body[0], ast.Expr) else None
        self.code = compile(source, "<doctest>", "eval" if value else "exec")
        self.is_test = bool(want) or isinstance(value, ast.Compare)

    def holds(self, namespace: dict[str, Any]) -> bool:
        try:
            with redirect_stdout(io.StringIO()) as printed:
                value = eval(self.code, namespace)
        except Exception as error:
            if not self.want.startswith(TRACEBACK):
                raise
            return type(error).__name__ in self.want
        if not self.want:
            return not self.is_test or bool(value)
        shown = printed.getvalue() + ("" if value is None else repr(value))
        pattern = ".*".join(re.escape(" ".join(part.split())) for part in self.want.split("..."))
        return bool(re.fullmatch(pattern, " ".join(shown.split()))) or self._equals(value)

    def _equals(self, value: object) -> bool:
        # Prose often follows the value with no blank line between.
        for text in (self.want, self.want.partition("\n")[0]):
            try:
                return bool(ast.literal_eval(text) == value)
            except (ValueError, SyntaxError):
                continue
        return False


def examples_in(literal: str) -> list[Example]:
    """The examples of a docstring, given as it stands in the source. Those that are not Python are left out."""
    found = []
    for source, want in EXAMPLE.findall(ast.literal_eval(literal)):
        if "doctest: +SKIP" in source:
            continue
        lines = [line.strip().replace("<BLANKLINE>", "") for line in want.strip().split("\n")]
        try:
            found.append(Example(re.sub(r"\n[ \t]*\.\.\. ", "\n", source).strip(), "\n".join(lines)))
        except SyntaxError:
            continue
    return found
