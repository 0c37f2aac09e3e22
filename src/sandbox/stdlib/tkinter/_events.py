"""Bindings, and the events that a program sends to itself."""

from _tkinter import FACTS, TclError, call_back, loop
from enum import StrEnum
from typing import Any

EventType = StrEnum("EventType", FACTS["methods"]["tkinter.EventType"])
SYNONYMS = {"ButtonPress": "Button", "KeyPress": "Key"}
MODIFIERS = set("Control Shift Alt Meta Command Option Lock Double Triple Any B1 B2 B3 B4 B5".split())
CHARACTERS = {"space": " ", "Return": "\r", "Tab": "\t"}


class Event:
    serial = x = y = x_root = y_root = delta = state = time = width = height = keycode = keysym_num = 0
    char, keysym, num = "??", "??", "??"

    def __class_getitem__(cls, item: Any) -> type:
        return cls

    def __repr__(self) -> str:
        return f"<{self.type.name} event x={self.x} y={self.y}>"


def parse(sequence: str) -> tuple[tuple[str, ...], str, str]:
    """The modifiers, the type and the key or button of `<Control-Key-a>`."""
    if sequence.startswith("<<"):
        return (), "VirtualEvent", sequence
    parts = sequence.strip("<>").replace("-", " ").split() or [sequence]
    if not sequence:
        raise TclError("no events specified in binding")
    modifiers = tuple(sorted(MODIFIERS.intersection(parts)))
    kind, detail, *_ = [part for part in parts if part not in MODIFIERS] + ["", ""]
    if kind not in EventType.__members__:
        kind, detail = "Button" if kind in tuple("12345") and sequence[0] == "<" else "Key", kind
    return modifiers, SYNONYMS.get(kind, kind), detail


class Bindings:
    def __init__(self) -> None:
        self._handlers: dict[Any, list[Any]] = {}

    def bind(self, sequence: str | None = None, func: Any = None, add: Any = None) -> Any:
        if sequence is None:
            return tuple(f"<{'-'.join(filter(None, (*held, kind, key)))}>" for held, kind, key in self._handlers)
        pattern = parse(sequence)
        if not callable(func):
            return ""
        loop.has_handlers = True
        self._handlers[pattern] = [*(self._handlers.get(pattern, []) if add else []), func]
        return f"{id(func)}{getattr(func, '__name__', '')}"

    def unbind(self, sequence: str) -> None:
        self._handlers.pop(parse(sequence), None)

    def handlers_of(self, sequence: str) -> list[Any]:
        modifiers, kind, detail = parse(sequence)
        patterns = ((modifiers, kind, detail), ((), kind, detail), (modifiers, kind, ""), ((), kind, ""))
        return next((self._handlers[pattern] for pattern in patterns if pattern in self._handlers), [])


def send(widget: Any, receivers: list[Bindings], sequence: str, fields: dict[str, Any]) -> None:
    _, kind, detail = parse(sequence)
    event = Event()
    vars(event).update(fields, widget=widget, type=EventType[kind])
    if kind.startswith("Key"):
        event.keysym = detail or event.keysym
        event.char = CHARACTERS.get(event.keysym, event.keysym if len(event.keysym) == 1 else "")
    elif detail.isdigit():
        event.num = int(detail)
    for handler in [handler for bindings in receivers for handler in bindings.handlers_of(sequence)]:
        if call_back(handler, event) == "break":
            return
