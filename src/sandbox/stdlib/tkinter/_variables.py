from _tkinter import TclError, call_back
from itertools import count
from typing import Any

from ._base import root_for
from ._options import number, text_of, words

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_numbers = count()


def getboolean(s: Any) -> bool:
    if not isinstance(s, str):
        return bool(s)
    if s.lower() not in TRUTHS and not s.isdigit():
        raise TclError(f'expected boolean value but got "{s}"')
    return TRUTHS[s.lower()] if s.lower() in TRUTHS else int(s) != 0


class Variable:
    _default: Any = ""

    def __init__(self, master: Any = None, value: Any = None, name: str | None = None) -> None:
        self._root = root_for("create variable") if master is None else master._root()
        self._name = name or f"PY_VAR{next(_numbers)}"
        self._value = self._default if value is None else value
        self._writes = 0
        self._traces: dict[str, tuple[tuple[str, ...], Any]] = {}

    def __str__(self) -> str:
        return self._name

    def set(self, value: Any) -> None:
        self._value = value
        self._writes += 1
        # As in Tcl, a trace that sets its own variable does not set off the traces again.
        traces, self._traces = self._traces, {}
        for modes, callback in reversed(traces.values()):
            if mode := next((mode for mode in modes if mode.startswith("w")), None):
                call_back(callback, self._name, "", mode)
        self._traces = traces | self._traces

    def get(self) -> Any:
        return tuple(self._value) if isinstance(self._value, list) else self._value

    def trace_add(self, mode: Any, callback: Any) -> str:
        name = f"{id(callback)}{getattr(callback, '__name__', '')}"
        self._traces[name] = (words(mode), callback)
        return name

    def trace_remove(self, mode: Any, cbname: str) -> None:
        self._traces.pop(cbname, None)

    def trace_info(self) -> list[tuple[Any, str]]:
        return [(modes, name) for name, (modes, _) in reversed(self._traces.items())]

    initialize, trace_vdelete = set, trace_remove
    trace = trace_variable = trace_add


class StringVar(Variable):
    def get(self) -> str:
        value = Variable.get(self)
        return str(tuple(value)) if isinstance(value, tuple) else text_of(value)


class IntVar(Variable):
    _default = 0

    def get(self) -> int:
        return int(self._value if isinstance(self._value, int) else number(self._value))


class DoubleVar(Variable):
    _default = 0.0

    def get(self) -> float:
        return number(self._value)


class BooleanVar(Variable):
    _default = False

    def get(self) -> bool:
        return getboolean(self._value)


class Holder:
    """A widget whose value is in the variable that an option names, or else in one of its own."""

    _variable_option = "variable"
    _own_variable: Variable | None = None

    def _holding_variable(self) -> Variable:
        if isinstance(given := self._options[self._variable_option], Variable):
            return given
        self._own_variable = self._own_variable or Variable(self)
        return self._own_variable
