"""The objects that variables reach, as the `HeapObject` of src/engine/recording.ts. None of the program's code runs."""

import re
import sys
import weakref
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from itertools import chain, islice
from types import (
    AsyncGeneratorType,
    CodeType,
    CoroutineType,
    FunctionType,
    GeneratorType,
    MemberDescriptorType,
    MethodType,
    SimpleNamespace,
)
from typing import Any, NamedTuple

from .source import HOME
from .values import class_attribute, class_dict, class_name, clip, is_users, mro, safe_repr, summary, type_name

Cell = str | int
Entry = tuple[str, Cell]

MAX_OBJECTS = 150
MAX_TEXT = 120
# Of a long container, this many entries are kept from its start and from its end.
HEAD, TAIL = 80, 20
MAX_ROWS, MAX_COLUMNS = 20, 12

PLAIN = frozenset({float, bool, type(None)})
ATOMS = frozenset({int, str, bytes, complex, range, *PLAIN})
CONTAINERS = {list: "sequence", tuple: "sequence", deque: "sequence", set: "set", frozenset: "set", dict: "mapping"}
# Each with the prefix of its attributes.
RESUMABLE = {GeneratorType: "gi", CoroutineType: "cr", AsyncGeneratorType: "ag"}
TABLES = ("numpy.ndarray", "pandas.DataFrame", "pandas.Series")

_watches_lifetimes = re.compile(r"__del__|weakref|getrefcount|\bgc\b").search


class State(NamedTuple):
    kind: str
    title: str
    entries: tuple[Entry, ...]
    length: int
    note: str = ""
    line: int | None = None
    grid: tuple[tuple[str, ...], ...] = ()


def name_of(code: CodeType) -> str:
    return code.co_qualname.rpartition("<locals>.")[2].replace("<lambda>", "lambda")[:MAX_TEXT]


def text_of(value: Any, most: int = MAX_TEXT) -> str:
    kind = type(value)
    if kind in PLAIN or (kind is int and abs(value) < 10**18):
        return repr(value)
    if kind is FunctionType:
        return f"function {name_of(value.__code__)}"
    if issubclass(kind, type):
        return f"class {class_name(value)[:MAX_TEXT]}"
    if issubclass(kind, BaseException):
        # Not its repr, which would call that of each argument.
        return clip(f"{class_name(kind)}({safe_repr(list(BaseException.args.__get__(value)))[1:-1]})", most)
    if type_name(kind).startswith("numpy.") and type_name(kind) not in TABLES:
        return summary(value)
    text = safe_repr(value)
    return clip(class_name(kind) if text.startswith("<") else text, most)


def is_users_class(kind: type) -> bool:
    name = class_dict(kind).get("__module__")
    module = sys.modules.get(name) if type(name) is str else None
    return str(getattr(module, "__dict__", {}).get("__file__")).startswith(HOME)


def _own_fields(value: Any) -> list[tuple[Any, Any]]:
    fields = []
    for base in reversed(mro(type(value))):
        if "__slots__" not in class_dict(base):
            continue
        for name, slot in class_dict(base).items():
            try:
                fields += [(name, slot.__get__(value))] if type(slot) is MemberDescriptorType else []
            except AttributeError:
                continue  # Not set yet.
    try:
        return fields + list(dict.items(object.__getattribute__(value, "__dict__")))
    except AttributeError:
        return fields


def _class_data(kind: type) -> list[tuple[str, Any]]:
    return [
        (name, value)
        for name, value in class_dict(kind).items()
        if type(name) is str
        and not name.startswith(("__", "_abc_", "_field", "_is_"))
        and class_attribute(type(value), "__get__") is None
    ]


def _remembered(function: FunctionType) -> list[tuple[str, Any]]:
    """What a function keeps between calls: its closure, and defaults that can change."""
    code, kept = function.__code__, []
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=False):
        try:
            kept += [(name, cell.cell_contents)] if name != "__class__" else []
        except ValueError:
            continue  # Not set yet.
    positional = zip(
        reversed(code.co_varnames[: code.co_argcount]), reversed(function.__defaults__ or ()), strict=False
    )
    defaults = chain(positional, (function.__kwdefaults__ or {}).items())
    return kept + [(f"default {name}", value) for name, value in defaults if isinstance(value, list | dict | set)]


def _table_text(value: Any) -> str:
    if isinstance(value, float) or type_name(type(value)).startswith("numpy.float"):
        return repr(float(f"{value:.6g}"))
    library = type_name(type(value)).startswith(("pandas.", "numpy."))
    return clip(str(value), 40) if library or type(value) is str else text_of(value, 40)


def _table(value: Any) -> State:
    name, shape = type_name(type(value)), value.shape
    size = "×".join(map(str, shape))
    if name == "numpy.ndarray":
        part = value[(0,) * (value.ndim - 2)] if value.ndim > 2 else value
        rows = part.reshape(1, -1)[:, :HEAD] if part.ndim < 2 else part[:MAX_ROWS, :MAX_COLUMNS]
        labels, columns, cells = range(len(rows)) if part.ndim == 2 else [""], range(rows.shape[1]), rows.tolist()
        first = f", showing [{', '.join('0' * (value.ndim - 2))}]" if value.ndim > 2 else ""
        title, note, length = "array", f"{size} {value.dtype}{first}", len(part) if part.ndim == 2 else 1
    elif name == "pandas.Series":
        part = value.iloc[:MAX_ROWS]
        labels, columns, cells = (
            part.index,
            ["value" if value.name is None else value.name],
            [[x] for x in part.tolist()],
        )
        title, note, length = "Series", f"{size} {value.dtype}", len(value)
    else:
        part = value.iloc[:MAX_ROWS, :MAX_COLUMNS]
        labels, columns, cells = part.index, part.columns, part.to_numpy(dtype=object).tolist()
        title, note, length = "DataFrame", size, len(value)
    grid = [("", *columns), *((label, *row) for label, row in zip(labels, cells, strict=True))]
    return State("table", title, (), length, note[:MAX_TEXT], grid=tuple(tuple(map(_table_text, row)) for row in grid))


def _named_apart(items: list[tuple[Any, Any]]) -> Iterator[tuple[str, Any]]:
    """Keys that read alike, as instances do, are numbered: the page tells entries apart by name."""
    seen: dict[str, int] = {}
    for key, item in items:
        name = text_of(key, 40)
        seen[name] = seen.get(name, 0) + 1
        yield name if seen[name] == 1 else f"{name} ({seen[name]})", item


def _is_alive(known: tuple[int, Any]) -> bool:
    if type(known[1]) is weakref.ref:
        return known[1]() is not None
    # Besides our own reference, and the argument's.
    return type(known[1]) in (list, dict, tuple) and sys.getrefcount(known[1]) > 2


class Heap:
    def __init__(self, program: str) -> None:
        self.states: dict[tuple[int, State], int] = {}
        # Cells described so far, which is what a recording costs.
        self.work = 0
        # A freed object's address is soon another's. Holding lists for one step tells the two apart, and only a
        # program that watches for an object's end could notice.
        self._may_hold = not _watches_lifetimes(program)
        self._count = 0
        self._before: dict[int, tuple[int, Any]] = {}
        self._now: dict[int, tuple[int, Any]] = {}
        self._waiting: deque[tuple[int, Any, Callable[[Any], State]]] = deque()

    def cell(self, value: Any, nested: bool = False) -> Cell:
        """What to show for a value. An object is described by the next call of `finish_step`."""
        self.work += 1
        if type(value) in ATOMS:
            return text_of(value)
        if id(value) in self._now:
            return self._now[id(value)][0]
        reader = self._reader(value)
        if reader is None or (type(value) is tuple and nested and self._is_small(value)):
            return text_of(value)
        if len(self._now) >= MAX_OBJECTS:
            return f"{summary(value)} (not recorded)"
        number = self._number(value)
        self._waiting.append((number, value, reader))
        return number

    def finish_step(self) -> list[int]:
        found: list[tuple[int, State]] = []
        views = []
        while self._waiting:
            number, value, reader = self._waiting.popleft()
            try:
                state = reader(value)
            except Exception:  # A half-built library object.
                state = State("fields", class_name(type(value))[:MAX_TEXT], (), 0, "cannot be read")
            # Reading a table costs far more than its cells.
            self.work += sum(map(len, state.grid)) * 2 + (200 if state.grid else 4)
            if state.title == "array" and state.grid and value.base is not None:
                views.append((len(found), id(value.base)))
            found.append((number, state))
        # A view of an array that has no name of its own is tied to the first of its fellows.
        owners = {address: number for address, (number, _) in self._now.items()}
        for index, base in views:
            number, state = found[index]
            if (owner := owners.setdefault(base, number)) != number:
                found[index] = number, state._replace(entries=(("shares data with", owner),))
        self._before, self._now = self._unseen() | self._now, {}
        return [self.states.setdefault(pair, len(self.states)) for pair in found]

    def objects(self) -> list[dict[str, Any]]:
        return [{"id": number, **state._asdict()} for number, state in self.states]

    def _unseen(self) -> dict[int, tuple[int, Any]]:
        """Objects that no variable reaches but that still live, such as one in the middle of an expression."""
        lost = (item for item in self._before.items() if item[0] not in self._now and _is_alive(item[1]))
        return dict(deque(lost, MAX_OBJECTS))

    def _number(self, value: Any) -> int:
        number, witness = self._before.get(id(value), (None, None))
        same = witness() is value if type(witness) is weakref.ref else witness is value or witness is type(value)
        if not same:
            number = self._count = self._count + 1
            if type(value) in (list, dict, tuple):
                witness = value if self._may_hold else type(value)
            else:
                witness = weakref.ref(value) if type(value).__weakrefoffset__ else type(value)
        self._now[id(value)] = number, witness
        return number

    def _is_small(self, value: tuple[Any, ...]) -> bool:
        return len(value) <= 4 and all(type(item) in ATOMS for item in value) and len(safe_repr(value)) <= 24

    def _reader(self, value: Any) -> Callable[[Any], State] | None:
        kind = type(value)
        if kind in CONTAINERS:
            return self._container
        if kind is FunctionType:
            return self._function if is_users(value) and _remembered(value) else None
        if kind is MethodType:
            return self._method if is_users(value.__func__) else None
        if kind in RESUMABLE:
            return self._resumable
        if issubclass(kind, type):
            return self._class if is_users_class(value) and not issubclass(value, Enum) and _class_data(value) else None
        if issubclass(kind, (Enum, BaseException, *ATOMS)):
            return None
        if issubclass(kind, tuple(CONTAINERS)):
            return self._container
        if kind is SimpleNamespace or is_users_class(kind):
            return self._instance
        return _table if type_name(kind) in TABLES else None

    def _fields(self, title: str, fields: list[tuple[Any, Any]], **rest: Any) -> State:
        entries = tuple((name[:MAX_TEXT], self.cell(value)) for name, value in fields[:HEAD] if type(name) is str)
        return State("fields", title[:MAX_TEXT], entries, len(fields), **rest)

    def _container(self, value: Any) -> State:
        kind = type(value)
        base = next(base for base in CONTAINERS if issubclass(kind, base))
        title, length = class_name(kind)[:MAX_TEXT], base.__len__(value)
        if base is tuple and type(names := class_attribute(kind, "_fields")) is tuple:
            return self._fields(title, list(zip(names, tuple.__iter__(value), strict=False)))
        if CONTAINERS[base] == "set":
            cells = (self.cell(item, nested=True) for item in islice(base.__iter__(value), HEAD))
            return State("set", title, tuple((str(cell), cell) for cell in cells), length)
        if base is dict:
            # An OrderedDict keeps an order of its own.
            items = value.items() if type_name(kind) == "collections.OrderedDict" else dict.items(value)
            pairs = _named_apart(self._ends(items, reversed(items), length))
        else:
            places = self._ends(range(length), reversed(range(length)), length)
            backwards = (
                reversed(tuple.__getitem__(value, slice(-TAIL, None))) if base is tuple else base.__reversed__(value)
            )
            pairs = zip(map(str, places), self._ends(base.__iter__(value), backwards, length), strict=True)
        entries = tuple((name, self.cell(item, nested=True)) for name, item in pairs)
        return State(CONTAINERS[base], title, entries, length)

    def _ends(self, forwards: Iterable[Any], backwards: Iterable[Any], length: int) -> list[Any]:
        return [*islice(forwards, HEAD), *reversed([*islice(backwards, max(0, min(TAIL, length - HEAD)))])]

    def _instance(self, value: Any) -> State:
        return self._fields(class_name(type(value)), _own_fields(value))

    def _class(self, value: type) -> State:
        return self._fields(text_of(value), _class_data(value))

    def _function(self, value: FunctionType) -> State:
        return self._fields(text_of(value), _remembered(value), note="remembers")

    def _method(self, value: MethodType) -> State:
        return self._fields(f"method {name_of(value.__func__.__code__)}", [("self", value.__self__)])

    def _resumable(self, value: Any) -> State:
        prefix = RESUMABLE[type(value)]
        code, frame, running, paused = (
            getattr(value, f"{prefix}_{x}") for x in ("code", "frame", "running", "suspended")
        )
        title = f"{'coroutine' if prefix == 'cr' else 'generator'} {name_of(code).replace('<genexpr>', 'expression')}"
        if frame is None or (running and not paused):
            return self._fields(title, [], note="running" if running else "finished")
        own = code.co_filename.startswith(HOME)
        variables = [(name, held) for name, held in frame.f_locals.items() if own and name.isidentifier()]
        line = frame.f_lineno if paused and own else None
        return self._fields(title, variables, note="paused" if paused else "not started", line=line)
