"""Runs a program once more, and reports what it changed and the value after each link of its chains."""

import io
import json
import os
import re
import sys
from itertools import islice
from types import ModuleType
from typing import Any

MAX_ITEMS, MAX_COLUMNS, MAX_TEXT = 20, 12, 300
BRACKETS = {list: "[]", tuple: "()", set: "{}"}
View = dict[str, Any]


def short(text: str) -> str:
    text = re.sub(r" at 0x[0-9a-f]+", "", text)
    return text if len(text) <= MAX_TEXT else text[:MAX_TEXT] + "…"


def cell(value: Any) -> str:
    return short(f"{value:.10g}" if isinstance(value, float) and not value.is_integer() else str(value))


def table_view(table: Any) -> View:
    part = table.iloc[:MAX_ITEMS, :MAX_COLUMNS]
    more = ["…"] * (table.shape[1] > MAX_COLUMNS)
    rows = [[*map(cell, row), *more] for row in part.itertuples(name=None)]
    return {"kind": "table", "columns": ["", *map(cell, part.columns), *more], "rows": rows, "total": len(table)}


def view_of(value: Any) -> View:
    kind = type(value)
    library = kind.__module__.partition(".")[0]
    if library == "pandas" and kind.__name__ == "DataFrame":
        return table_view(value)
    if library == "pandas" and kind.__name__ == "Series":
        return table_view(value.to_frame(name="" if value.name is None else value.name))
    if library == "pandas" and kind.__name__.endswith("GroupBy"):
        groups = [short(f"{key!r}: {count} row{'s' * (count != 1)}") for key, count in value.size().items()]
        return {"kind": "items", "brackets": "{}", "items": groups[:MAX_ITEMS], "total": len(groups)}
    if library == "numpy" and getattr(value, "ndim", 0) == 2:
        more = ["…"] * (value.shape[1] > MAX_COLUMNS)
        rows = [[str(i), *map(cell, row), *more] for i, row in enumerate(value[:MAX_ITEMS, :MAX_COLUMNS].tolist())]
        columns = ["", *map(str, range(min(value.shape[1], MAX_COLUMNS))), *more]
        return {"kind": "table", "columns": columns, "rows": rows, "total": len(value)}
    if library == "numpy" and getattr(value, "ndim", 0) == 1:
        return {**view_of(value[:MAX_ITEMS].tolist()), "total": len(value)}
    if isinstance(value, dict):
        items = [short(f"{key!r}: {item!r}") for key, item in islice(value.items(), MAX_ITEMS)]
        return {"kind": "items", "brackets": "{}", "items": items, "total": len(value)}
    if kind in BRACKETS:
        items = [short(repr(item)) for item in islice(value, MAX_ITEMS)]
        return {"kind": "items", "brackets": BRACKETS[kind], "items": items, "total": len(value)}
    return {"kind": "text", "text": short(repr(value))}


def safe_view(value: Any) -> View | None:
    """None for what is not data, and for what cannot be read."""
    if callable(value) or isinstance(value, ModuleType | io.IOBase) or type(value).__repr__ is object.__repr__:
        if not type(value).__name__.endswith("GroupBy"):
            return None
    try:
        return view_of(value)
    except Exception:
        return None


def file_view(path: str) -> View | None:
    if not os.path.isfile(path):
        return None
    try:
        with open(path, encoding="utf-8") as file:
            lines = file.read().splitlines()
    except UnicodeDecodeError:
        return {"kind": "text", "text": f"{os.path.getsize(path):,} bytes"}
    return {"kind": "lines", "items": [short(line) for line in lines[:MAX_ITEMS]], "total": len(lines)}


def main() -> None:
    with open("_harness_job.json", encoding="utf-8") as file:
        job = json.load(file)
    watched: dict[int, View | None] = {}
    printed: list[tuple[int, int]] = []
    sys.stdout = output = io.StringIO()

    def watch(index: int, value: Any) -> Any:
        if index not in watched:
            watched[index] = safe_view(value)
        return value

    def printing(start: int, value: Any) -> Any:
        printed.append((start, output.tell()))
        return value

    namespace = {"__name__": "__main__", "__watch__": watch, "__printing__": printing, "__printed__": output.tell}

    def state() -> dict[str, View | None]:
        variables = {name: safe_view(namespace[name]) for name in job["names"] if name in namespace}
        return {"variables": variables, "files": {path: file_view(path) for path in job["paths"]}}

    exec(job["head"], namespace)
    before = state()
    exec(job["body"], namespace)
    report = {"before": before, "after": state(), "watched": watched, "printed": printed, "stdout": output.getvalue()}
    print(f"\n{json.dumps(report)}", file=sys.__stdout__)
