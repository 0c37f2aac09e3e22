"""For each program on standard input: which scope owns each name of each function, according to symtable."""

import json
import symtable
import sys
from collections.abc import Iterator


def owners(table: symtable.SymbolTable, outer: list[symtable.SymbolTable]) -> Iterator[str]:
    is_function = table.get_type() == "function"
    functions = [table, *outer] if is_function else outer
    for symbol in table.get_symbols() if is_function else []:
        name = symbol.get_name()
        if len(name) == 1 and (symbol.is_referenced() or symbol.is_local()):
            holders = (one for one in functions if name in one.get_locals())
            line = 0 if symbol.is_global() else next(holders).get_lineno()
            yield f"{name} in {table.get_lineno()} of {line}"
    for child in table.get_children():
        yield from owners(child, functions)


def judge(code: str) -> list[str] | None:
    try:
        return sorted(set(owners(symtable.symtable(code, "main.py", "exec"), [])))
    except SyntaxError:
        return None


print(json.dumps([judge(code) for code in json.load(sys.stdin)]))
