"""Describes values without running any of the program's code, and at a cost that does not grow with them."""

import re
from collections import deque
from enum import Enum
from itertools import islice
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from .source import HOME

MAX_REPR = 200
SCALARS = frozenset({int, float, complex, bool, type(None)})
BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]", dict: "{}"}
SIZED = (str, bytes, bytearray, range, *BRACKETS)
SHAPED = {"numpy.ndarray": "array", "pandas.DataFrame": "DataFrame", "pandas.Series": "Series"}

_address = re.compile(r" at 0x[0-9a-fA-F]+")
# Read through the descriptors, so that no metaclass has a say.
mro = type.__dict__["__mro__"].__get__
class_dict = type.__dict__["__dict__"].__get__
class_name = type.__dict__["__name__"].__get__
_class_module = type.__dict__["__module__"].__get__


def clip(text: str, most: int) -> str:
    text = _address.sub("", text[: most * 2])
    return text if len(text) <= most else text[: most - 1] + "…"


def class_names(kind: type) -> list[str]:
    return [class_name(base)[:MAX_REPR] for base in mro(kind)[:100]]


def type_name(kind: type) -> str:
    try:
        package = str(_class_module(kind)).partition(".")[0]
    except AttributeError:
        package = "builtins"
    name = class_name(kind)
    return (name if package in ("builtins", "__main__") else f"{package.lstrip('_')}.{name}")[:MAX_REPR]


def class_attribute(kind: type, name: str, default: Any = None) -> Any:
    for base in mro(kind):
        if name in class_dict(base):
            return class_dict(base)[name]
    return default


def is_users(function: Any) -> bool:
    return type(function) is FunctionType and function.__code__.co_filename.startswith(HOME)


def _sized_base(kind: type) -> type | None:
    return next((base for base in SIZED if issubclass(kind, base)), None)


def _length(value: Any) -> int | None:
    base = _sized_base(type(value))
    if base:
        try:
            return base.__len__(value)
        except OverflowError:
            return None
    if type_name(type(value)) in SHAPED and value.shape:
        return value.shape[0]
    return None


def _name(value: Any) -> str | None:
    kind = type(value)
    if issubclass(kind, type):
        return class_name(value)
    if issubclass(kind, ModuleType):
        return ModuleType.__getattribute__(value, "__dict__").get("__name__")
    if kind is MethodType:
        return _name(value.__func__)
    return value.__name__ if kind in (FunctionType, BuiltinFunctionType) else None


def _items(value: Any, base: type, room: int) -> str:
    parts: list[str] = []
    for item in islice(dict.items(value) if base is dict else base.__iter__(value), 70):
        if room <= 0:
            break
        pieces = item if base is dict else (item,)
        parts.append(": ".join(_repr(piece, room - 20) for piece in pieces))
        room -= len(parts[-1]) + 2
    if len(parts) < base.__len__(value):
        parts.append("...")
    opening, closing = BRACKETS[base]
    text = opening + ", ".join(parts) + ("," if base is tuple and parts[1:] == [] and parts else "") + closing
    if type(value) in (list, tuple, dict) or (type(value) is set and parts):
        return text
    return f"{class_name(type(value))}({text if parts else ''})"


def _repr(value: Any, room: int) -> str:
    kind = type(value)
    if kind is int and value.bit_length() > 4000:
        return f"<int of {value.bit_length()} bits>"
    if kind in SCALARS:
        return repr(value)
    if issubclass(kind, Enum):
        return f"{class_name(kind)}.{value._name_}"
    base = _sized_base(kind)
    if base in BRACKETS:
        return _items(value, base, room)
    if base and base is not range:
        return repr(base.__getitem__(value, slice(MAX_REPR)))
    if kind is MethodType:
        return f"<bound method {_name(value)}>"
    if issubclass(kind, type):
        return type.__repr__(value)
    if issubclass(kind, ModuleType):
        return f"<module {_name(value)!r}>"
    name = type_name(kind)
    if name == "pandas.DataFrame":
        return f"{summary(value)}, columns {_repr(list(value.columns[:71]), room)}"
    if name == "pandas.Series":
        return f"Series({_repr(value.iloc[:71].tolist(), room)})"
    if name == "numpy.ndarray" and (value.size > 30 or value.dtype.hasobject):
        return f"{summary(value)}, dtype {value.dtype}"
    if (fields := class_attribute(kind, "__dataclass_fields__")) and room > 0:
        state = object.__getattribute__(value, "__dict__")
        return f"{name}({', '.join(f'{key}={_repr(state[key], room - 60)}' for key in fields if key in state)})"
    method = class_attribute(kind, "__repr__")
    if fields or is_users(method) or method is object.__repr__:
        return f"<{name} object>"
    return repr(value)


def safe_repr(value: Any) -> str:
    try:
        return clip(_repr(value, MAX_REPR), MAX_REPR)
    except Exception:
        return f"<{type_name(type(value))} object>"


def summary(value: Any) -> str:
    kind = type(value)
    if kind in SCALARS or kind in (str, bytes, range):
        return clip(safe_repr(value), 40)
    bare = class_name(kind)[:MAX_REPR]
    if base := _sized_base(kind):
        return f"{bare} of {base.__len__(value)}"
    name = type_name(kind)
    if name in SHAPED:
        shape = value.shape
        return f"{SHAPED[name]} {'of ' if len(shape) == 1 else ''}{'×'.join(map(str, shape))}".strip()
    if own := _name(value):
        return clip(f"{'class' if issubclass(kind, type) else 'module' if bare == 'module' else 'function'} {own}", 60)
    if name.startswith("numpy.") and "generic" in class_names(kind):
        return clip(str(value), 40)
    text = safe_repr(value)
    return text if len(text) <= 40 and not text.startswith("<") and "\n" not in text else bare


def is_literal(value: Any) -> bool:
    """Whether JSON carries the value whole."""
    if type(value) is str:
        return len(value) <= MAX_REPR
    return type(value) in (int, float) and abs(value) < 2**53


def describe(value: Any) -> dict[str, Any]:
    kind = type(value)
    described = {
        "type": type_name(kind),
        "repr": safe_repr(value),
        "summary": class_name(kind)[:MAX_REPR],
        "classes": class_names(value if issubclass(kind, type) else kind),
    }
    try:
        described["summary"] = summary(value)
        if isinstance(name := _name(value), str):
            described["name"] = name[:MAX_REPR]
        if (length := _length(value)) is not None:
            described["length"] = length
        if is_literal(value):
            described["literal"] = value
        elif issubclass(kind, dict):
            described["keys"] = [key for key in islice(dict.keys(value), 20) if is_literal(key)]
        elif described["type"] in SHAPED:
            described["shape"] = [int(size) for size in value.shape]
    except Exception:
        pass  # A half-built library object; its type is still worth having.
    return described


def variables(namespace: Any, most: int) -> list[dict[str, Any]]:
    """The names that a person would call variables: no modules and no dunders."""
    shown = (
        (name, value)
        for name, value in list(namespace.items())
        if type(name) is str and name.isidentifier() and name[:2] != "__" and not issubclass(type(value), ModuleType)
    )
    return [{"name": name[:MAX_REPR], "value": describe(value)} for name, value in islice(shown, most)]
