"""The places where a program gives a name its value."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Binding:
    name: str
    #: An assignment; or a `for`, `with` or `def`, whose body sees the name.
    statement: ast.stmt
    #: The statements that `statement` is one of.
    block: list[ast.stmt]

    @property
    def key(self) -> str:
        return f"{self.statement.lineno}:{self.statement.col_offset}:{self.name}"


def bound_names(statement: ast.stmt) -> list[str]:
    match statement:
        case ast.FunctionDef(args=args):
            return [arg.arg for arg in args.args + args.kwonlyargs]
        case ast.Assign(targets=targets):
            pass
        case ast.For(target=target):
            targets = [target]
        case ast.With(items=items):
            targets = [item.optional_vars for item in items if item.optional_vars]
        case _:
            return []
    nodes = [node for target in targets for node in ast.walk(target)]
    return [node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


def bindings(tree: ast.AST) -> Iterator[Binding]:
    for node in ast.walk(tree):
        for field in ("body", "orelse"):
            block = getattr(node, field, None)
            for statement in block if isinstance(block, list) else []:
                for name in bound_names(statement):
                    yield Binding(name, statement, block)
