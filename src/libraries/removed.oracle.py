"""Print what is wrong in the rows on standard input: [owner, removed member, names that its rewrites use]."""

import json
import pkgutil
import sys
import types

UNNAMED = {"function": types.FunctionType, "method": types.MethodType}


def exists(name: str) -> bool:
    owner, _, member = name.rpartition(".")
    if owner in UNNAMED:
        return hasattr(UNNAMED[owner], member)
    for spelling in (name, f"builtins.{name}"):
        try:
            pkgutil.resolve_name(spelling)
            return True
        except (ImportError, AttributeError):
            pass
    return False


for owner, member, needed in json.load(sys.stdin):
    if exists(f"{owner}.{member}"):
        print(f"{owner}.{member} is still there")
    for name in needed if owner in UNNAMED else [owner, *needed]:
        if not exists(name):
            print(f"{name} does not exist")
print("checked")
