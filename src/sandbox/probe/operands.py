"""Reads the names, attributes and items of a failing statement, where that needs no call into the program."""

import ast
from collections import deque
from collections.abc import Iterator
from types import (
    BuiltinFunctionType,
    FrameType,
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    MethodDescriptorType,
    ModuleType,
    WrapperDescriptorType,
)
from typing import Any

from .source import Block, Source, children, last_line, top_line
from .values import SCALARS, class_attribute, describe, is_users, type_name

MAX_OPERANDS = 80
MISSING = object()
C_FIELDS = (GetSetDescriptorType, MemberDescriptorType)
METHODS = (FunctionType, BuiltinFunctionType, MethodDescriptorType, WrapperDescriptorType, staticmethod, classmethod)
SEQUENCES = (list, tuple, str, bytes, bytearray, range, deque)
# Libraries whose properties and indexing only read.
DATA_TYPES = {"pandas.DataFrame", "pandas.Series", "numpy.ndarray"}


class Unreadable(Exception):
    pass


def _attribute(owner: Any, name: str) -> Any:
    kind = type(owner)
    if issubclass(kind, ModuleType) and name in (members := ModuleType.__getattribute__(owner, "__dict__")):
        return members[name]
    if type_name(kind) in DATA_TYPES:
        return getattr(owner, name)
    if issubclass(kind, type) and (found := class_attribute(owner, name, MISSING)) is not MISSING:
        return found.__get__(None, owner) if type(found) in METHODS else found
    found = class_attribute(kind, name, MISSING)
    getter = class_attribute(type(found), "__get__")
    if getter is None or type(found) in C_FIELDS + METHODS or type_name(type(found)) == "collections._tuplegetter":
        # Unlike getattr(), this never falls back on __getattr__.
        return object.__getattribute__(owner, name)
    raise Unreadable


def _is_plain(key: Any) -> bool:
    if type(key) in (tuple, list):
        return all(map(_is_plain, key))
    if type(key) is slice:
        return _is_plain((key.start, key.stop, key.step))
    return type(key) in SCALARS or type(key) in (str, bytes)


def _item(owner: Any, key: Any) -> Any:
    kind = type(owner)
    if not _is_plain(key) or is_users(class_attribute(kind, "__getitem__")):
        raise Unreadable
    if issubclass(kind, dict) and dict.__contains__(owner, key):
        return dict.__getitem__(owner, key)
    if issubclass(kind, SEQUENCES) or type_name(kind) in DATA_TYPES or type_name(kind) == "os._Environ":
        return owner[key]
    raise Unreadable


def _read(node: ast.expr | None, frame: FrameType) -> Any:
    match node:
        case None:
            return None
        case ast.Constant(value):
            return value
        case ast.Name(name):
            code = frame.f_code
            is_local = code.co_name != "<module>" and name in code.co_varnames + code.co_cellvars
            for scope in (frame.f_locals,) if is_local else (frame.f_locals, frame.f_globals, frame.f_builtins):
                if name in scope:
                    return scope[name]
        case ast.Attribute(value, name):
            return _attribute(_read(value, frame), name)
        case ast.Subscript(value, index):
            return _item(_read(value, frame), _read(index, frame))
        case ast.Tuple(items):
            return tuple(_read(item, frame) for item in items)
        case ast.Slice(lower, upper, step):
            return slice(_read(lower, frame), _read(upper, frame), _read(step, frame))
        case ast.UnaryOp(ast.USub(), operand) if type(number := _read(operand, frame)) is int:
            return -number
        case ast.BinOp(left, ast.Add() | ast.Sub() as operator, right):
            a, b = _read(left, frame), _read(right, frame)
            if type(a) is type(b) is int:
                return a + b if isinstance(operator, ast.Add) else a - b
    raise Unreadable


def _statement_at(parent: ast.AST, line: int, column: int) -> ast.AST:
    inside = [node for node in children(parent) if top_line(node) <= line <= last_line(node)]
    started = [node for node in inside if (top_line(node), getattr(node, "col_offset", 0)) <= (line, column)]
    return _statement_at(started[-1], line, column) if started else parent


def _candidates(node: ast.AST) -> Iterator[ast.expr]:
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, Block):
            if isinstance(child, ast.Name | ast.Attribute | ast.Subscript):
                yield child
            yield from _candidates(child)


def operands(source: Source, tree: ast.Module, frame: FrameType, place: tuple[int, ...]) -> list[dict[str, Any]]:
    """`place` is the failing instruction's entry in `co_positions`."""
    line, end_line, column, end_column = place
    nodes = list(_candidates(_statement_at(tree, line, column)))
    if len(nodes) > MAX_OPERANDS:
        nodes.sort(key=lambda node: not (line, column) <= (node.lineno, node.col_offset) <= (end_line, end_column))
    found = []
    for node in nodes[:MAX_OPERANDS]:
        try:
            value = _read(node, frame)
        except Exception:
            continue
        span = source.span(node.lineno, node.end_lineno, node.col_offset, node.end_col_offset)
        found.append({"span": span, "text": source.segment(node), "value": describe(value)})
    return found
