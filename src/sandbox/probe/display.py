"""What only a person looks at: line-end values, bare values, tables and figures."""

import ast
import builtins
import sys
from binascii import b2a_base64
from typing import Any

from . import drawing, host
from .libraries import is_library
from .monitor import Monitor
from .pictures import png_of
from .source import children, current_line
from .values import SCALARS, class_names, clip, safe_repr, summary, type_name

NOTE, SHOW = "__understudy_note__", "__understudy_show__"
MAX_ROWS, MAX_COLUMNS = 50, 30
MAX_IMAGES = 20


def instrument(tree: ast.Module) -> ast.Module:
    """Pass each assigned or bare value through a hook. Every node keeps its position."""

    def hooked(hook: str, line: int, value: ast.expr) -> ast.expr:
        call = ast.Call(ast.Name(hook, ast.Load()), [ast.Constant(line), value], [])
        for node in (call, call.func, call.args[0]):
            ast.copy_location(node, value)
        return call

    def visit(parent: ast.AST) -> None:
        for node in children(parent):
            visit(node)
            if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
                node.value = hooked(NOTE, node.lineno, node.value)
            elif isinstance(node, ast.Expr) and not _is_comment(node.value):
                node.value = hooked(SHOW if parent is tree else NOTE, node.lineno, node.value)
                node.value.args.append(ast.copy_location(ast.Constant(True), node.value))
        for field in ("body", "orelse", "finalbody"):
            if hasattr(parent, field):
                setattr(parent, field, [new for node in getattr(parent, field) for new in with_result(node)])

    def with_result(node: ast.stmt) -> list[ast.stmt]:
        if not (isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name)):
            return [node]
        name = ast.copy_location(ast.Name(node.target.id, ast.Load()), node.target)
        return [node, ast.copy_location(ast.Expr(hooked(NOTE, node.lineno, name)), node.target)]

    visit(tree)
    return tree


def _is_comment(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str | type(...))


def _is_plot_part(value: Any) -> bool:
    if type(value) in (list, tuple) and value:
        return _is_plot_part(value[-1]) if type(value[-1]) is not type(value) else False
    return type_name(type(value)).startswith(("matplotlib.", "mpl_toolkits.", "seaborn."))


def _table(line: int, table: Any) -> dict[str, Any]:
    part = table.iloc[:MAX_ROWS, :MAX_COLUMNS]
    columns = [clip(str(name), 200) for name in (part.index.name or "", *part.columns)]
    rows = [[_cell(cell) for cell in row] for row in part.itertuples(name=None)]
    if (more := table.shape[1] - MAX_COLUMNS) > 0:
        columns, rows = [*columns, f"… {more:,} more"], [[*row, "…"] for row in rows]
    return {"kind": "table", "line": line, "columns": columns, "rows": rows, "totalRows": len(table)}


def _cell(value: Any) -> str:
    if isinstance(value, float) and not value.is_integer():
        # This hides the noise of binary fractions, and keeps at least the six decimals that pandas shows.
        value = float(f"{value:.12g}") if abs(value) < 1e6 else round(value, 6)
    return clip(str(value), 200)


class Display:
    def __init__(self, monitor: Monitor) -> None:
        self._monitor = monitor
        # A scalar, or a summary in a list. Holding on to an object would put off its `__del__`.
        self._last: dict[int, Any] = {}
        self._images = 0
        setattr(builtins, NOTE, self._note)
        setattr(builtins, SHOW, self._show)

    def values(self) -> list[dict[str, Any]]:
        return [
            {"line": line, "summary": kept[0] if type(kept) is list else summary(kept)}
            for line, kept in sorted(self._last.items())
        ]

    def figures(self) -> None:
        """Show the open figures, and close them."""
        pyplot = sys.modules.get("matplotlib.pyplot")
        if is_library(pyplot) and hasattr(pyplot, "get_fignums"):
            for number in pyplot.get_fignums():
                self.image(pyplot.figure(number))
                pyplot.close(number)

    def image(self, picture: Any) -> None:
        """Show a matplotlib figure, a Pillow image or the bytes of a PNG."""
        self._images += 1
        if self._images > MAX_IMAGES:
            host.notice(f"Only the first {MAX_IMAGES} figures are shown.")
            return
        try:
            with self._monitor.unseen(), host.off_the_clock():
                png = png_of(picture)
        except Exception as error:
            print(f"The picture could not be drawn: {error}", file=sys.__stderr__)
            return
        encoded = b2a_base64(png, newline=False).decode()
        host.send("show", {"kind": "image", "line": current_line(), "png": encoded})

    def _note(self, line: int, value: Any, bare: bool = False) -> Any:
        if type(value) in SCALARS or type(value) is str:
            if value is not None or not bare:
                self._last[line] = value
        else:
            try:
                self._last[line] = [summary(value)]
            except Exception:
                self._last.pop(line, None)
        return value

    def _show(self, line: int, value: Any, bare: bool) -> None:
        self._note(line, value, bare)
        if value is None or _is_plot_part(value):
            return
        if drawing.sources and type(value) in (int, str):
            return  # Many of Tk's calls give back an empty text or an id, which nobody meant to look at.
        if type_name(type(value)).startswith("PIL.") and "Image" in class_names(type(value)):
            self.image(value)
            return
        try:
            with self._monitor.unseen():
                if type_name(type(value)) == "pandas.DataFrame":
                    item = _table(line, value)
                else:
                    item = {"kind": "value", "line": line, "text": clip(repr(value), 10_000)}
        except Exception:
            item = {"kind": "value", "line": line, "text": safe_repr(value)}
        host.send("show", item)
