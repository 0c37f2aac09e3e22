"""What a snippet asks of a name: a query's `seen`. Like the engine, this reads it from the source."""

import ast

BY_OPERATOR = {
    ast.Add: "__add__", ast.Sub: "__sub__", ast.Mult: "__mul__", ast.Div: "__truediv__", ast.Mod: "__mod__",
    ast.FloorDiv: "__floordiv__", ast.Pow: "__pow__", ast.MatMult: "__matmul__", ast.BitAnd: "__and__",
    ast.BitOr: "__or__", ast.BitXor: "__xor__", ast.USub: "__neg__", ast.Invert: "__invert__",
    ast.Lt: "__lt__", ast.LtE: "__le__", ast.Gt: "__gt__", ast.GtE: "__ge__",
}  # fmt: skip
BY_FUNCTION = {
    "len": "__len__", "int": "__int__", "float": "__float__", "abs": "__abs__", "round": "__round__",
    "range": "__index__", "next": "__next__", "open": "__fspath__",
    **dict.fromkeys(["list", "tuple", "set", "sorted", "sum", "enumerate", "zip", "iter", "any", "all"], "__iter__"),
}  # fmt: skip
BY_CONTEXT = {ast.Load: "__getitem__", ast.Store: "__setitem__", ast.Del: "__delitem__"}


def _request(user: ast.AST, use: ast.Name) -> str | None:
    match user:
        case ast.Attribute(attr=attribute):
            return attribute
        case ast.Subscript(value=value, ctx=context) if value is use:
            return BY_CONTEXT[type(context)]
        case ast.Call(func=callee) if callee is use:
            return "__call__"
        case ast.Call(func=ast.Name(id=function)):
            return BY_FUNCTION.get(function)
        case ast.For(iter=source) | ast.comprehension(iter=source) if source is use:
            return "__iter__"
        case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[container]) if container is use:
            return "__contains__"
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.UnaryOp(op=op) | ast.Compare(ops=[op, *_]):
            return BY_OPERATOR.get(type(op))
        case ast.withitem(context_expr=manager) if manager is use:
            return "__enter__"
    return None


def asked_of(name: str, tree: ast.AST, follow_calls: bool = True) -> set[str]:
    nodes = list(ast.walk(tree))
    functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef) and follow_calls}
    asked = set()
    for user in nodes:
        for use in ast.iter_child_nodes(user):
            if not (isinstance(use, ast.Name) and use.id == name):
                continue
            if request := _request(user, use):
                asked.add(request)
            if isinstance(user, ast.Call) and (function := functions.get(getattr(user.func, "id", ""))):
                for parameter, argument in zip(function.args.args, user.args, strict=False):
                    if argument is use:
                        asked |= asked_of(parameter.arg, function, follow_calls=False)
    return asked
