"""The post's other files. Their lines follow the program's, so that they are edited and watched as its own are."""

import sys
from types import CodeType
from typing import Any

# By path. Each file on disk is one line that runs its code from here.
codes: dict[str, CodeType] = {}
_imported: set[str] = set()


def run(path: str, namespace: dict[str, Any]) -> None:
    # Its package goes with it, as that holds on to the module.
    _imported.update((namespace["__name__"], namespace["__package__"]))
    exec(codes[path], namespace)


def take_modules(lines: list[str], modules: list[dict[str, Any]], filename: str) -> list[str]:
    """Compile the modules afresh, to be imported again, and give back the lines of the program itself."""
    for module in modules:
        start, end = module["start"], module["end"]
        codes[module["path"]] = compile("\n" * start + "\n".join(lines[start:end]), filename, "exec")
    if not modules:
        return lines
    for name in _imported:
        sys.modules.pop(name, None)
    _imported.clear()
    return lines[: modules[0]["start"]]
