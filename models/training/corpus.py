"""Reads the corpus, and says which split each program is in."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Row = dict[str, Any]

RESULT_NAMES = ["result", "res", "output"]
MAX_VARIANTS = 2


def read_rows(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text().split("\n") if line]


def normalised(code: str) -> str:
    """Without comments or layout, as the data set has it. Empty if it does not parse."""
    try:
        return ast.unparse(ast.parse(code))
    except (SyntaxError, ValueError):
        return ""


def split_of(row_id: str) -> str:
    """`types/12-0` is cut from `programs/12`, so the number keeps them together."""
    match = re.match(r"(?:types|programs)/(\d+)", row_id)
    if not match:
        return "train"
    return {0: "test", 1: "validation"}.get(int(match[1]) % 5, "train")


def _with_printed_value_named(program: Row) -> Iterator[Row]:
    """`print("Sum:", f(x))` becomes `result = f(x)` and `print("Sum:", result)`, which teaches what captions mean."""
    tree = ast.parse(program["code"])
    name = next((name for name in RESULT_NAMES if not re.search(rf"\b{name}\b", program["code"])), None)
    for at, statement in enumerate(list(tree.body)):
        match statement:
            case ast.Expr(ast.Call(ast.Name("print"), [*_, ast.Call() | ast.Subscript() as value] as given)) if name:
                if isinstance(value, ast.Call) and ast.unparse(value.func).endswith((".format", "str")):
                    continue
                given[-1] = ast.Name(name)
                lines = [ast.unparse(node) for node in tree.body]
                given[-1] = value
                lines.insert(at, f"{name} = {ast.unparse(value)}")
                yield {"id": program["id"], "code": "\n".join(lines), "only": name}


def programs_to_run(corpus: Path) -> list[Row]:
    rows = [row for row in read_rows(corpus / "programs.jsonl") if split_of(row["id"]) != "test"]
    programs = [{"id": row["id"], "code": code} for row in rows if (code := normalised(row["code"]))]
    variants = [list(_with_printed_value_named(program)) for program in programs]
    return programs + [variant for found in variants for variant in found[-MAX_VARIANTS:]]
