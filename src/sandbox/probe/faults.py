"""The `Fault` of src/python/fault.ts, as far as the live exception shows it. The rest is read from its message."""

import dis
import json
import os
import sys
import traceback
from importlib.machinery import PathFinder
from types import ModuleType, TracebackType
from typing import Any

import _suggestions  # noqa: F401  (or `traceback` would import it in every run)

from .source import HOME
from .values import class_names, clip, describe, is_literal, safe_repr, type_name

Fault = dict[str, Any]

RAISE = dis.opmap["RAISE_VARARGS"]
MAX_NAME = 1000


def _near(error: BaseException, name: str) -> Fault:
    try:
        near = traceback._compute_suggestion_error(error, error.__traceback__, name)
    except Exception:
        near = None  # It calls dir(), which the program may have broken.
    return {"near": near[:MAX_NAME]} if near else {}


def _is_raised_by_program(error: BaseException, entry: TracebackType) -> bool:
    code = entry.tb_frame.f_code
    # `raise 1` fails at the same instruction, by Python's doing.
    is_refused = type(error) is TypeError and error.args == ("exceptions must derive from BaseException",)
    return code.co_filename.startswith(HOME) and code.co_code[entry.tb_lasti] == RAISE and not is_refused


def _name_fault(error: NameError, entry: TracebackType) -> Fault | None:
    is_local = isinstance(error, UnboundLocalError)
    # Only a global's error carries its name.
    name = str(error).partition("'")[2].partition("'")[0] if is_local else error.name
    if not isinstance(name, str):
        return None
    scope = "local" if is_local else "enclosing" if name in entry.tb_frame.f_code.co_freevars else "global"
    return {"kind": "name", "name": name[:MAX_NAME], "scope": scope, **_near(error, name)}


def _attribute_fault(error: AttributeError, entry: TracebackType) -> Fault | None:
    name, owner = error.name, error.obj
    frame = entry.tb_frame
    # A module's own `__getattr__` may leave both out, as NumPy's does for the names that it has removed.
    if name is None and frame.f_code.co_qualname == "__getattr__" and frame.f_code.co_argcount:
        name, owner = frame.f_locals.get(frame.f_code.co_varnames[0]), sys.modules.get(frame.f_globals["__name__"])
    if not isinstance(name, str):
        return None
    fault = {"kind": "attribute", "name": name[:MAX_NAME], "owner": describe(owner), **_near(error, name)}
    folders = vars(owner).get("__path__") if type(owner) is ModuleType else None
    return fault | {"isSubmodule": True} if type(folders) is list and PathFinder.find_spec(name, folders) else fault


def _import_fault(error: ImportError) -> Fault | None:
    module, name = error.name, getattr(error, "name_from", None)
    if not isinstance(module, str):
        return None
    if isinstance(name, str):
        return {"kind": "import", "module": module[:MAX_NAME], "name": name[:MAX_NAME], **_near(error, name)}
    return {"kind": "module", "name": module[:MAX_NAME]} if isinstance(error, ModuleNotFoundError) else None


def _key_fault(key: Any) -> Fault:
    # pandas gives a list, or an Index, of all the keys that it missed.
    keys = list(key)[:50] if type(key) is list or type_name(type(key)) == "pandas.Index" else [key]
    plain = [one.item() if "generic" in class_names(type(one)) else one for one in keys]
    return {"kind": "key", "keys": [one for one in plain if is_literal(one)], "repr": safe_repr(key)}


def fault_of(error: BaseException, stack: list[TracebackType]) -> Fault | None:
    if isinstance(error, SystemExit):
        return {"kind": "exit"}
    if not stack:
        return None
    if _is_raised_by_program(error, stack[-1]):
        return {"kind": "raise"}
    match error:
        case NameError():
            return _name_fault(error, stack[-1])
        case AttributeError():
            return _attribute_fault(error, stack[-1])
        case ImportError():
            return _import_fault(error)
        case KeyError(args=[key, *_]):
            return _key_fault(key)
        case FileNotFoundError() | NotADirectoryError() if isinstance(error.filename, str | bytes | os.PathLike):
            wanted = "folder" if isinstance(error, NotADirectoryError) else "any"
            return {"kind": "file", "path": os.fsdecode(error.filename)[:MAX_NAME], "wanted": wanted}
        case EOFError(args=[] | ["EOF when reading a line"]):
            return {"kind": "input"}
        case json.JSONDecodeError(doc=str(text)):
            return {"kind": "text", "format": "json", "text": clip(text, MAX_NAME)}
        case ZeroDivisionError():
            return {"kind": "zero"}
    return None
