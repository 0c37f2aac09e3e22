"""Places in the program's text."""

import ast
import re
import sys
from collections.abc import Iterator
from types import FrameType

HOME = "/home/user"
MAIN = f"{HOME}/main.py"
PROBE = "/lib/understudy/"

Span = dict[str, int]
Block = ast.stmt | ast.ExceptHandler | ast.match_case

_split = re.compile(r"\r\n|\r|\n").split


def utf16_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def main_frames(frame: FrameType | None = None) -> Iterator[FrameType]:
    """The running frames of main.py, innermost first."""
    frame = frame or sys._getframe()
    while frame:
        if frame.f_code.co_filename == MAIN:
            yield frame
        frame = frame.f_back


def current_line() -> int | None:
    return next((frame.f_lineno for frame in main_frames() if frame.f_lineno), None)


def children(node: ast.AST) -> Iterator[Block]:
    """The statements and clauses directly inside a statement."""
    for field in ("body", "handlers", "cases", "orelse", "finalbody"):
        yield from getattr(node, field, ())


def line_of(node: Block) -> int:
    return node.pattern.lineno if isinstance(node, ast.match_case) else node.lineno


def top_line(node: Block) -> int:
    """Like `line_of`, but counting decorators."""
    decorators = getattr(node, "decorator_list", None)
    return decorators[0].lineno if decorators else line_of(node)


def last_line(node: Block) -> int:
    return last_line(node.body[-1]) if isinstance(node, ast.match_case) else node.end_lineno


class Source:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = _split(text)

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def span(self, line: int, end_line: int, column: int, end_column: int) -> Span:
        """Turn Python's columns, which count UTF-8 bytes, into the editor's."""
        return {
            "line": line,
            "column": self._column(line, column),
            "endLine": end_line,
            "endColumn": self._column(end_line, end_column),
        }

    def segment(self, node: ast.expr) -> str:
        lines = [line.encode() for line in self.lines[node.lineno - 1 : node.end_lineno]]
        lines[-1] = lines[-1][: node.end_col_offset]
        lines[0] = lines[0][node.col_offset :]
        return b"\n".join(lines).decode()

    def error_span(self, error: BaseException) -> Span:
        """The place of a SyntaxError, whose columns count characters from 1."""
        line = max(1, getattr(error, "lineno", None) or 1)
        start = max(0, (getattr(error, "offset", None) or 1) - 1)
        end_line = max(line, getattr(error, "end_lineno", None) or line)
        end = max(0, (getattr(error, "end_offset", None) or 0) - 1)
        if end_line == line and end <= start:
            end = start + 1
        return {
            "line": line,
            "column": utf16_length(self.line(line)[:start]),
            "endLine": end_line,
            "endColumn": utf16_length(self.line(end_line)[:end]),
        }

    def _column(self, line: int, offset: int) -> int:
        text = self.line(line)
        return offset if text.isascii() else utf16_length(text.encode()[:offset].decode(errors="ignore"))
