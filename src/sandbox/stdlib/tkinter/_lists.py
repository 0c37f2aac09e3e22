"""Lists and menus."""

from _tkinter import TclError, call_back, loop
from typing import Any

from ._base import XView, YView, nothing
from ._options import text_of, words
from ._placing import Widget
from ._variables import Holder
from ._widgets import Menubutton


class Listbox(Holder, Widget, XView, YView):
    _variable_option = "listvariable"

    def _init_widget_state(self) -> None:
        self._selected_ids: set[int] = set()
        self._active = 0

    def _entries(self) -> tuple[Any, ...]:
        self._check_alive()
        return words(self._holding_variable()._value)

    def _shown_text(self) -> str:
        return "\n".join(map(text_of, self._entries()))

    def _place(self, index: Any) -> int:
        if index in ("active", "anchor", "end"):
            return len(self._entries()) - 1 if index == "end" else max(0, min(self._active, len(self._entries()) - 1))
        if not text_of(index).removeprefix("-").isdigit():
            raise TclError(f'bad listbox index "{text_of(index)}": must be active, anchor, end, @x,y, or a number')
        return int(text_of(index))

    def _span(self, first: Any, last: Any) -> range:
        return range(
            max(0, self._place(first)), min(self._place(first if last is None else last) + 1, len(self._entries()))
        )

    def index(self, index: Any) -> int:
        return self._place(index) + (index == "end")

    def size(self) -> int:
        return len(self._entries())

    def get(self, first: Any, last: Any = None) -> Any:
        entries = self._entries()
        found = tuple(entries[place] for place in self._span(first, last))
        return found if last is not None else found[0] if found else ""

    def insert(self, index: Any, *elements: Any) -> None:
        at, entries = max(0, Listbox.index(self, index)), self._entries()
        self._selected_ids = {place + len(elements) * (place >= at) for place in self._selected_ids}
        self._active = min(self._active + len(elements) * (self._active >= at), len(entries) + len(elements) - 1)
        self._holding_variable().set((*entries[:at], *elements, *entries[at:]))

    def delete(self, first: Any, last: Any = None) -> None:
        gone = self._span(first, last)
        self._selected_ids = {
            place - len(gone) * (place > gone.start) for place in self._selected_ids if place not in gone
        }
        self._active = max(gone.start, self._active - len(gone)) if self._active >= gone.start else self._active
        self._holding_variable().set(tuple(entry for place, entry in enumerate(self._entries()) if place not in gone))

    def activate(self, index: Any) -> None:
        self._active = self._place(index)

    def curselection(self) -> tuple[int, ...]:
        return tuple(sorted(self._selected_ids))

    def selection_set(self, first: Any, last: Any = None) -> None:
        self._selected_ids.update(self._span(first, last))

    def selection_clear(self, first: Any, last: Any = None) -> None:
        self._selected_ids.difference_update(self._span(first, last))

    def selection_includes(self, index: Any) -> bool:
        return self._place(index) in self._selected_ids

    select_set, select_clear, select_includes = selection_set, selection_clear, selection_includes
    itemconfig = itemconfigure = nothing


def _adder(kind: str) -> Any:
    return lambda self, cnf=None, **kw: self.add(kind, cnf, **kw)


class Menu(Widget):
    def _init_widget_state(self) -> None:
        self._tk_items: list[dict[str, Any]] = []

    def _entries(self) -> list[dict[str, Any]]:
        return [{"type": "tearoff"}] * bool(self._options["tearoff"]) + self._tk_items

    def add(self, itemType: str, cnf: Any = None, **kw: Any) -> None:
        self._tk_items.append({"type": itemType, **(cnf or {}), **kw})
        loop.has_handlers |= callable(self._tk_items[-1].get("command"))

    def index(self, index: Any) -> int | None:
        labels = [entry.get("label") for entry in self._entries()]
        if index in ("end", "last") or str(index).isdigit():
            return min(len(labels) - 1, int(index) if str(index).isdigit() else len(labels)) if labels else None
        if index not in labels:
            raise TclError(f'bad menu entry index "{index}"')
        return labels.index(index)

    def _entry(self, index: Any) -> dict[str, Any]:
        place = self.index(index)
        return {} if place is None else self._entries()[place]

    def entrycget(self, index: Any, option: str) -> Any:
        return self._entry(index).get(option, "normal" if option == "state" else "")

    def entryconfigure(self, index: Any, cnf: Any = None, **kw: Any) -> None:
        self._entry(index).update(cnf or {}, **kw)

    def type(self, index: Any) -> str:
        return self._entry(index).get("type", "")

    def delete(self, index1: Any, index2: Any = None) -> None:
        if self._tk_items:
            gone = self._entries()[self.index(index1) : self.index(index1 if index2 is None else index2) + 1]
            self._tk_items = [item for item in self._tk_items if not any(item is other for other in gone)]

    def invoke(self, index: Any) -> Any:
        entry = self._entry(index)
        if entry.get("state") == "disabled":
            return ""
        if variable := entry.get("variable"):
            on, off = entry.get("onvalue", 1), entry.get("offvalue", 0)
            toggled = off if text_of(variable._value) == text_of(on) else on
            variable.set(toggled if entry["type"] == "checkbutton" else entry.get("value", entry.get("label")))
        return call_back(entry["command"]) if callable(entry.get("command")) else ""

    add_cascade, add_checkbutton, add_command = map(_adder, ("cascade", "checkbutton", "command"))
    add_radiobutton, add_separator = map(_adder, ("radiobutton", "separator"))
    entryconfig = entryconfigure


class _setit:
    """Programs use this private name to refill an OptionMenu."""

    def __init__(self, var: Any, value: Any, callback: Any = None) -> None:
        self._variable, self._value, self._callback = var, value, callback

    def __call__(self, *args: Any) -> None:
        self._variable.set(self._value)
        if self._callback:
            self._callback(self._value, *args)


def fill_menu(button: Any, variable: Any, values: Any, command: Any) -> None:
    button._options["menu"] = menu = Menu(button, name="menu", tearoff=0)
    menu._tk_items = [
        {"type": "command", "label": value, "command": _setit(variable, value, command)} for value in values
    ]
    loop.has_handlers |= callable(command)


class OptionMenu(Menubutton):
    def __init__(self, master: Any, variable: Any, value: Any, *values: Any, **kwargs: Any) -> None:
        command = kwargs.pop("command", None)
        if kwargs.keys() - {"name"}:
            raise TclError(f"unknown option -{next(iter(kwargs))}")
        Widget.__init__(self, master, textvariable=variable, **kwargs)
        fill_menu(self, variable, (value, *values), command)
