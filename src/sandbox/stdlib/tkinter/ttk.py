"""The themed widgets."""

import tkinter
from _tkinter import FACTS, TclError, unsupported
from collections import defaultdict
from typing import Any

from . import _base, _lists, _tree, _widgets
from ._options import number, text_of, words
from ._variables import Holder

__all__ = FACTS["exports"]["tkinter.ttk"]
LabeledScale = setup_master = tclobjs_to_py = unsupported


class Style:
    _styles: defaultdict[str, dict[str, Any]] = defaultdict(dict)
    _theme = "default"

    def __init__(self, master: Any = None) -> None:
        self.master = master or _base.default_root or tkinter.Tk()
        self.tk = self.master.tk

    def configure(self, style: str, query_opt: str | None = None, **kw: Any) -> Any:
        return _tree.get_or_set(self._styles[style], query_opt, kw)

    def lookup(self, style: str, option: str, state: Any = None, default: Any = None) -> Any:
        return self._styles[style].get(option, default or "")

    def theme_names(self) -> tuple[str, ...]:
        return "clam", "alt", "default", "classic"

    def theme_use(self, themename: str | None = None) -> str | None:
        if themename is None:
            return Style._theme
        Style._theme = themename
        return None

    map = layout = element_create = theme_create = theme_settings = _base.nothing


class Widget(tkinter.Widget):
    _flags: frozenset[str] = frozenset()

    def _states(self) -> set[str]:
        is_on = isinstance(self, _widgets.Checkable | _widgets.Selectable) and self._is_on()
        return {*self._flags, self._options.get("state", "normal"), "selected" if is_on else "normal"} - {"normal"}

    def state(self, statespec: Any = None) -> tuple[str, ...]:
        before = self._states()
        if statespec is None:
            return tuple(sorted(before))
        now = {*before, *(flag for flag in statespec if flag[0] != "!")} - {
            flag[1:] for flag in statespec if flag[0] == "!"
        }
        self._flags = frozenset(now - {"disabled", "readonly"})
        self._options["state"] = next((flag for flag in ("disabled", "readonly") if flag in now), "normal")
        return tuple(f"!{flag}" if flag in now else flag for flag in sorted(before ^ now))

    def instate(self, statespec: Any, callback: Any = None, *args: Any, **kw: Any) -> Any:
        holds = all((flag.lstrip("!") in self._states()) != flag.startswith("!") for flag in statespec)
        return callback(*args, **kw) if holds and callback else holds


class Button(_widgets.Pressable, Widget):
    pass


class Checkbutton(_widgets.Checkable, Widget):
    pass


class Radiobutton(_widgets.Selectable, Widget):
    pass


class Entry(Widget, tkinter.Entry):
    pass


class Spinbox(Entry):
    def set(self, value: Any) -> None:
        self._holding_variable().set(value)


class Combobox(Entry):
    set = Spinbox.set

    def _options_changed(self, changes: dict[str, Any]) -> None:
        if "values" in changes:
            self._options["values"] = tuple(map(text_of, words(changes["values"]))) or ""

    def current(self, newindex: int | None = None) -> Any:
        values = self._options["values"] or ()
        if newindex is None:
            return values.index(self.get()) if self.get() in values else -1
        if not 0 <= newindex < len(values):
            raise TclError(f"Index {newindex} out of range")
        self.set(values[newindex])
        return ""


class Frame(Widget):
    pass


class Label(Widget):
    pass


class Labelframe(Widget):
    pass


class Menubutton(Widget):
    pass


class Separator(Widget):
    pass


class Sizegrip(Widget):
    pass


class Scrollbar(Widget, tkinter.Scrollbar):
    pass


class Panedwindow(Widget, tkinter.PanedWindow):
    pass


class Treeview(_tree.Tree, Widget):
    pass


class Progressbar(Holder, Widget):
    def cget(self, key: str) -> Any:
        if key == "value" and self._options["variable"]:
            return self._holding_variable()._value
        return Widget.cget(self, key)

    def step(self, amount: float | None = None) -> None:
        self["value"] = (number(self["value"]) + (1 if amount is None else amount)) % number(self["maximum"])
        self._holding_variable().set(self._options["value"])

    __getitem__ = cget
    start = stop = _base.nothing


class Scale(Widget, tkinter.Scale):
    def _options_changed(self, changes: dict[str, Any]) -> None:
        if "value" in changes:
            self._holding_variable().set(changes["value"])

    def get(self) -> float:
        return self._holding_variable()._value or 0

    def set(self, value: Any) -> None:
        self._holding_variable().set(self._within_range(value))
        self._invoke_command(str(self.get()))


class Notebook(Widget):
    def _init_widget_state(self) -> None:
        self._tabs: dict[Any, dict[str, Any]] = {}

    def _page(self, tab_id: Any) -> Any:
        if tab_id == "current" and self._managed_widgets:
            return self._managed_widgets[0]
        for place, page in enumerate(self._tabs):
            if tab_id == place or str(tab_id) == str(page):
                return page
        raise TclError(f"Slave index {tab_id} out of bounds")

    def add(self, child: Any, **kw: Any) -> None:
        self._tabs.setdefault(child, {"text": "", "state": "normal"}).update(kw)
        if not self._managed_widgets:
            self.select(child)

    def select(self, tab_id: Any = None) -> str:
        if tab_id is None:
            return "".join(map(str, self._managed_widgets))
        page = self._page(tab_id)
        for shown in self.pack_slaves():
            shown.pack_forget()
        page.pack(in_=self, fill="both", expand=True)
        return ""

    def tab(self, tab_id: Any, option: str | None = None, **kw: Any) -> Any:
        return _tree.get_or_set(self._tabs[self._page(tab_id)], option, kw)

    def tabs(self) -> tuple[str, ...]:
        return tuple(map(str, self._tabs))

    def index(self, tab_id: Any) -> int:
        return len(self._tabs) if tab_id == "end" else list(self._tabs).index(self._page(tab_id))

    def forget(self, tab_id: Any) -> None:
        page = self._page(tab_id)
        page.pack_forget()
        del self._tabs[page]


class OptionMenu(Menubutton):
    def __init__(self, master: Any, variable: Any, default: Any = None, *values: Any, **kwargs: Any) -> None:
        self._choice, self._callback = variable, kwargs.pop("command", None)
        Menubutton.__init__(self, master, textvariable=variable, **kwargs)
        self.set_menu(default, *values)

    def set_menu(self, default: Any = None, *values: Any) -> None:
        _lists.fill_menu(self, self._choice, values, self._callback)
        if default:
            self._choice.set(default)


LabelFrame, PanedWindow = Labelframe, Panedwindow
_base.complete_classes(globals(), __name__)
