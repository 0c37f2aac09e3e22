"""Which lines are statements and which are branches, counted as coverage.py counts them."""

import ast
import re
from collections.abc import Iterator
from opcode import opmap
from types import CodeType

from .source import Block, Source, children, last_line, line_of, top_line

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
FORWARD, RETURN, EXTENDED = opmap["JUMP_FORWARD"], opmap["RETURN_VALUE"], opmap["EXTENDED_ARG"]
# Each with the number of code units that it takes up.
BACKWARD = {opmap["JUMP_BACKWARD"]: 2, opmap["JUMP_BACKWARD_NO_INTERRUPT"]: 1}
DECISIONS = {number for name, number in opmap.items() if name.startswith("POP_JUMP_IF") or name == "FOR_ITER"}

_no_cover = re.compile(r"#\s*pragma[:\s]?\s*no\s*cover|if (typing\.)?TYPE_CHECKING:", re.IGNORECASE).search


def code_objects(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType) and constant.co_name != "__annotate__":
            yield from code_objects(constant)


def _is_constant(node: ast.AST, kind: type) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, kind)


def _is_branch(node: Block) -> bool:
    if isinstance(node, ast.If | ast.While):
        return not isinstance(node.test, ast.Constant)
    if isinstance(node, ast.match_case):
        return node.guard is not None or not (isinstance(node.pattern, ast.MatchAs) and node.pattern.pattern is None)
    return isinstance(node, ast.For | ast.AsyncFor)


class Statements:
    def __init__(self, source: Source, tree: ast.Module, code: CodeType) -> None:
        self._source = source
        self._first: dict[int, int] = {}
        self._ignored: set[int] = set()
        # The header of each branch, and the lines of its body.
        self._bodies: dict[int, range] = {}
        self._has_pragmas = bool(_no_cover(source.text))
        self._visit(tree)
        lines = {line for unit in code_objects(code) for _, _, line in unit.co_lines() if line}
        self.lines = sorted({self.first(line) for line in lines} - self._ignored) if tree.body else []

    def first(self, line: int) -> int:
        """The first line of the statement that a line belongs to."""
        return self._first.get(line, line)

    def branches(self, jumps: set[tuple[CodeType, int, int]]) -> list[dict[str, int]]:
        taken: dict[int, set[bool]] = {line: set() for line in self.lines if line in self._bodies}
        tables: dict[CodeType, list[int]] = {}
        for code, origin, target in jumps:
            if code not in tables:
                tables[code] = [self.first(place[0] or 0) for place in code.co_positions()]
            header = tables[code][origin // 2]
            if header in taken and code.co_name not in ("<genexpr>", "<lambda>"):
                line = _destination(code.co_code, tables[code], target // 2, header)
                if line is not None:
                    taken[header].add(line in self._bodies[header])
        return [{"line": line, "taken": len(ways), "total": 2} for line, ways in taken.items()]

    def _visit(self, parent: ast.AST) -> None:
        if isinstance(parent, (ast.Module, *DEFINITIONS)) and parent.body and _is_constant(parent.body[0], str):
            self._ignored.add(parent.body[0].lineno)
        for node in children(parent):
            start = line_of(node)
            inner = next(children(node), None)
            self._join(start, top_line(inner) - 1 if inner else last_line(node))
            if isinstance(node, DEFINITIONS):
                for decorator in node.decorator_list:
                    self._join(decorator.lineno, decorator.end_lineno)
            if self._is_excluded(node):
                end = last_line(node.body[-1]) if hasattr(node, "body") else last_line(node)
                self._ignored.update(range(top_line(node), end + 1))
            if inner:
                if _is_branch(node) and top_line(inner) > start and not self._is_excluded(inner):
                    self._bodies[start] = range(top_line(inner), last_line(node.body[-1]) + 1)
                self._visit(node)

    def _join(self, start: int, end: int) -> None:
        for line in range(start + 1, end + 1):
            self._first[line] = self.first(start)

    def _is_excluded(self, node: Block) -> bool:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and _is_constant(node.body[0], type(...)):
            return True
        if _is_constant(node, type(...)):
            return self._source.line(node.lineno).lstrip().startswith("...")
        return self._has_pragmas and bool(_no_cover(self._source.line(line_of(node))))


def _destination(code: bytes, lines: list[int], unit: int, header: int) -> int | None:
    """The line that a jump leads to, 0 if it leaves the function, or None if the header has more to decide."""
    argument = 0
    for _ in range(len(lines)):
        if unit >= len(lines) or lines[unit] not in (header, 0):
            return lines[unit] if unit < len(lines) else 0
        operation, argument = code[unit * 2], argument << 8 | code[unit * 2 + 1]
        if operation in DECISIONS:
            return None
        if operation == RETURN:
            return 0
        if operation in BACKWARD:
            unit += BACKWARD[operation] - argument
        else:
            unit += 1 + (argument if operation == FORWARD else 0)
        if operation != EXTENDED:
            argument = 0
    return None
