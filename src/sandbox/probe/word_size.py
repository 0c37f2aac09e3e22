"""Python here is 32-bit. This says so for the runs in which it may show."""

import ast
import re
import sys
from collections.abc import Iterator
from typing import Any

from . import host
from .source import Source

LIMIT = 2**31
# Nearly every number that has wrapped round is at least this large.
SUSPECT = 2**24
# Names whose values follow the size of a pointer.
SIZES = frozenset("maxsize getsizeof __sizeof__ sizeof calcsize architecture".split())
NUMPY_SIZES = frozenset("iinfo itemsize nbytes strides tobytes".split())
SUMS = frozenset("sum cumsum prod cumprod dot matmul inner outer einsum square multiply power matrix_power".split())

_whole_numbers = re.compile(r"(?<![\w.])\d{8,10}(?![\w.])").findall


def _name(node: ast.AST) -> str | None:
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else None


def _size_read(nodes: list[ast.AST], names: frozenset[str], source: Source) -> str | None:
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and (found := [alias.name for alias in node.names if alias.name in names]):
            return found[0]
        if isinstance(node, ast.Attribute) and node.attr in names:
            if node.attr != "maxsize" or _name(node.value) == "sys":
                return source.segment(node)[-60:]
        elif isinstance(node, ast.Call) and _name(node.func) == "architecture":
            return "architecture"
    return None


def _narrow_arrays(namespace: dict[str, Any]) -> Iterator[Any]:
    numpy = sys.modules["numpy"]
    for value in list(namespace.values()):
        if type(value) in (numpy.ndarray, numpy.matrix, numpy.int32) and value.dtype == "int32" and value.size:
            yield numpy.asarray(value).ravel()


def _has_high_power(node: ast.AST) -> bool:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Pow | ast.LShift):
        exponent = None if isinstance(node.left, ast.Constant) else node.right
    else:
        is_power = isinstance(node, ast.Call) and _name(node.func) in ("power", "left_shift", "matrix_power")
        exponent = node.args[-1] if is_power and node.args else None
    return isinstance(exponent, ast.Constant) and type(exponent.value) is int and exponent.value >= 31


def _may_have_wrapped(nodes: list[ast.AST], source: Source, namespace: dict[str, Any], shown: str) -> bool:
    """numpy wraps without a word, so this goes by what overflow leaves behind."""
    multiplies = any(isinstance(node, ast.Mult | ast.Pow | ast.MatMult | ast.LShift) for node in nodes)
    if not multiplies and SUMS.isdisjoint(map(_name, nodes)):
        return False
    if any(SUSPECT <= int(number) <= LIMIT and number not in source.text for number in _whole_numbers(shown)):
        return True
    squares = ((array[:: 1 + array.size // 10**6].astype(float) ** 2).sum() for array in _narrow_arrays(namespace))
    return any(map(_has_high_power, nodes)) or any(total >= LIMIT for total in squares)


def check(source: Source, tree: ast.Module, namespace: dict[str, Any], has_numpy: bool) -> None:
    if not has_numpy and not any(name in source.text for name in SIZES):
        return
    nodes = list(ast.walk(tree))
    if name := _size_read(nodes, SIZES | NUMPY_SIZES if has_numpy else SIZES, source):
        host.notice(f"Python here is 32-bit, so `{name}` may give a smaller value than on your computer.")
    if not has_numpy:
        return
    shown = host.shown()
    if _may_have_wrapped(nodes, source, namespace, shown):
        host.notice(
            "Python here is 32-bit, so NumPy's whole numbers wrap round past 2,147,483,647, and may have done so in"
            " this run. Your computer uses 64 bits, as `dtype=np.int64` does here."
        )
    elif "int32" in shown and "int32" not in source.text:
        host.notice("Python here is 32-bit, so NumPy says `int32` where your computer says `int64`.")
