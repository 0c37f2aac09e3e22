"""What every widget can do. Private names are long, as programs subclass widgets and add short ones of their own."""

from _tkinter import FACTS, TclError, call_back, hex_of, loop, unsupported
from collections import Counter, defaultdict
from collections.abc import Callable
from types import FunctionType
from typing import Any

from _probe import scheduler

from . import _events
from ._options import Options, number, pixels, text_of

# With no screen, these have nothing to do.
IDLE = """bell deletecommand flash grab_release grab_set grab_set_global grid_anchor icursor mark_gravity option_add
see tk_setPalette wait_visibility select_clear selection_clear select_range selection_range activate post unpost
tk_popup enable_traversal edit_separator edit_reset xview_moveto xview_scroll yview_moveto yview_scroll
scan_mark scan_dragto""".split()

default_root: Any = None
# Set by the module that defines `Tk`.
make_root: Callable[[], Any] = unsupported


def nothing(*args: Any, **kwargs: Any) -> None:
    pass


def root_for(what: str) -> Any:
    if default_root is None:
        raise RuntimeError(f"Too early to {what}: no default root window")
    return default_root


def complete_classes(namespace: dict[str, Any], module: str) -> None:
    """Give each class the names that the real one has, so that only a name that is really wrong is a bug."""
    for name, kind in list(namespace.items()):
        methods = FACTS["methods"].get(key := f"{module}.{name}")
        if methods is None or not isinstance(kind, type):
            continue
        kind.__module__ = module
        if key in FACTS["options"]:
            kind._facts_key = key
        for method in methods:
            # A TypeError names the method, and should name it as the real one does.
            if (found := getattr(kind, method, None)) not in (nothing, unsupported) and isinstance(found, FunctionType):
                found.__qualname__ = vars(found).setdefault("real_name", f"{name}.{found.__name__}")
            if not hasattr(kind, method):
                setattr(kind, method, nothing if method in IDLE else unsupported)


class Interpreter:
    """`widget.tk`, and what a root shares with its widgets. It runs no Tcl."""

    def __init__(self) -> None:
        self.everywhere = _events.Bindings()
        self.by_class: defaultdict[str, _events.Bindings] = defaultdict(_events.Bindings)
        self.clipboard: str | None = None
        self.focus: Any = None

    def call(self, *words: Any) -> str:
        # Pillow's ImageTk, and a common line for screens of high resolution.
        if words[:1] == ("PyImagingPhoto",) or words[:2] in (("image", "delete"), ("tk", "scaling")):
            return ""
        return unsupported()

    def eval(self, script: str) -> str:
        return "" if script.startswith("tk::PlaceWindow") else unsupported()

    createcommand = splitlist = interpaddr = dooneevent = unsupported


class Misc:
    _facts_key: str
    _is_destroyed = False
    _geometry_manager = ""
    _propagates = True
    # Where the sketch puts it in its parent.
    _laid_out_area = (0, 0, 1, 1)

    def _init_widget(self, name: str) -> None:
        self._w = name
        self.children: dict[str, Any] = {}
        self._options = Options(FACTS["options"][self._facts_key])
        self._event_bindings = _events.Bindings()
        self._name_counts: Counter[str] = Counter()
        # The widgets that are packed, gridded or placed in this one, and the settings of its rows and columns.
        self._managed_widgets: list[Any] = []
        self._grid_settings: dict[str, defaultdict[int, dict[str, Any]]] = {
            "row": defaultdict(dict),
            "column": defaultdict(dict),
        }

    def _check_alive(self) -> None:
        self.tk  # noqa: B018  (a subclass that never called `__init__` fails here, as it does in the real one)
        if self._is_destroyed:
            raise TclError(f'invalid command name "{self._w}"')

    def _root(self) -> Any:
        return self.master._root() if self.master else self

    def _options_changed(self, changes: dict[str, Any]) -> None:
        """Options have been set."""

    def _invoke_command(self, *args: Any) -> Any:
        command = self._options["command"]
        return call_back(command, *args) if callable(command) else ""

    def _shown_text(self) -> str:
        variable = self._options.get("textvariable")
        return text_of(variable._value if hasattr(variable, "_value") else self._options.get("text", ""))

    def configure(self, cnf: Any = None, **kw: Any) -> Any:
        self._check_alive()
        if isinstance(cnf, str) or not (cnf or kw):
            described = {
                name: (name, name, name.title(), self._options.described[name], value)
                for name, value in self._options.items()
            }
            return described[self._options.name_of(cnf)] if cnf else described
        changes = self._options.change({**(cnf or {}), **kw})
        loop.has_handlers |= callable(changes.get("command")) and not isinstance(
            getattr(changes["command"], "__self__", None), (XView, YView)
        )
        return self._options_changed(changes)

    def cget(self, key: str) -> Any:
        self._check_alive()
        name = self._options.name_of("" + key)
        if name == "text" and self._options.get("textvariable"):
            return self._shown_text()
        return self._options[name]

    def __setitem__(self, key: str, value: Any) -> None:
        self.configure({key: value})

    def keys(self) -> list[str]:
        return list(self._options.described)

    def __str__(self) -> str:
        return self._w

    def __repr__(self) -> str:
        return f"<{type(self).__module__}.{type(self).__qualname__} object {self._w}>"

    def destroy(self) -> None:
        if self._is_destroyed:
            return
        for child in list(self.children.values()):
            child.destroy()
        _events.send(self, [self._event_bindings], "<Destroy>", {})
        self._is_destroyed = True

    def after(self, ms: Any, func: Any = None, *args: Any, **kw: Any) -> str | None:
        if ms != "idle" and not str(ms).removeprefix("-").isdigit():
            raise TclError(f'bad argument "{ms}": must be cancel, idle, info, or an integer')
        wait = 0 if ms == "idle" else int(ms)
        if func is None:
            return scheduler.sleep(max(0, wait) / 1000)
        return loop.after(wait, lambda: func(*args, **kw))

    def after_idle(self, func: Any, *args: Any, **kw: Any) -> str | None:
        return self.after("idle", func, *args, **kw)

    def after_cancel(self, id: str) -> None:
        if not id:
            raise ValueError("id must be a valid identifier returned from after or after_idle")
        loop.timers.pop(id, None)

    def mainloop(self, n: int = 0) -> None:
        root = self._root()
        loop.run(lambda: root._is_destroyed)

    def quit(self) -> None:
        loop.is_stopped = True

    def update(self) -> None:
        self.update_idletasks()
        loop.update()

    def update_idletasks(self) -> None:
        self.winfo_toplevel()._is_mapped = True

    def wait_window(self, window: Any = None) -> None:
        loop.run(lambda: (window or self)._is_destroyed)

    def wait_variable(self, name: Any) -> None:
        writes = name._writes
        loop.run(lambda: name._writes > writes)

    def bind(self, sequence: str | None = None, func: Any = None, add: Any = None) -> Any:
        self._check_alive()
        return self._event_bindings.bind(sequence, func, add)

    def bind_all(self, sequence: str | None = None, func: Any = None, add: Any = None) -> Any:
        return self.tk.everywhere.bind(sequence, func, add)

    def bind_class(self, className: str, sequence: str | None = None, func: Any = None, add: Any = None) -> Any:
        return self.tk.by_class[className].bind(sequence, func, add)

    def unbind(self, sequence: str, funcid: Any = None) -> None:
        self._event_bindings.unbind(sequence)

    def unbind_all(self, sequence: str) -> None:
        self.tk.everywhere.unbind(sequence)

    def event_generate(self, sequence: str, **kw: Any) -> None:
        receivers = [self._event_bindings, self.tk.by_class[self.winfo_class()], self.winfo_toplevel()._event_bindings]
        _events.send(self, [*dict.fromkeys(receivers), self.tk.everywhere], sequence, kw)

    def register(self, func: Any, subst: Any = None, needcleanup: Any = 1) -> Any:
        return func

    def focus_set(self) -> None:
        self.tk.focus = self

    def focus_get(self) -> Any:
        return self.tk.focus

    def tkraise(self, aboveThis: Any = None) -> None:
        if self.master:
            self.master.children[self._name] = self.master.children.pop(self._name)

    def lower(self, belowThis: Any = None) -> None:
        if self.master:
            self.master.children = {self._name: self} | self.master.children

    def clipboard_clear(self, **kw: Any) -> None:
        self.tk.clipboard = None

    def clipboard_append(self, string: Any, **kw: Any) -> None:
        self.tk.clipboard = (self.tk.clipboard or "") + text_of(string)

    def clipboard_get(self, **kw: Any) -> str:
        return unsupported() if self.tk.clipboard is None else self.tk.clipboard

    def nametowidget(self, name: Any) -> Any:
        widget = self._root() if str(name).startswith(".") else self
        for part in filter(None, str(name).split(".")):
            widget = widget.children[part]
        return widget

    def _configure_line(self, axis: str, index: Any, given: dict[str, Any]) -> Any:
        names = {"minsize": 0, "pad": 0, "uniform": "", "weight": 0}
        changes = Options(names).change(given)
        for line in index if isinstance(index, list | tuple | range) else [] if index == "all" else [index]:
            self._grid_settings[axis][int(number(line))].update(changes)
        return None if given else names | {"uniform": None} | self._grid_settings[axis][index]

    def grid_rowconfigure(self, index: Any, cnf: Any = None, **kw: Any) -> Any:
        return self._configure_line("row", index, {**(cnf or {}), **kw})

    def grid_columnconfigure(self, index: Any, cnf: Any = None, **kw: Any) -> Any:
        return self._configure_line("column", index, {**(cnf or {}), **kw})

    def _managed(self, manager: str) -> list[Any]:
        return [
            widget
            for widget in self._managed_widgets
            if widget._geometry_manager == manager and not widget._is_destroyed
        ]

    def pack_slaves(self) -> list[Any]:
        return self._managed("pack")

    def place_slaves(self) -> list[Any]:
        return self._managed("place")[::-1]

    def grid_slaves(self, row: int | None = None, column: int | None = None) -> list[Any]:
        found = reversed(self._managed("grid"))
        return [one for one in found if row in (None, one._placing["row"]) and column in (None, one._placing["column"])]

    def grid_size(self) -> tuple[int, ...]:
        placings = [widget._placing for widget in self._managed("grid")]
        return tuple(max((at[axis] + at[f"{axis}span"] for at in placings), default=0) for axis in ("column", "row"))

    def pack_propagate(self, flag: Any = None) -> bool | None:
        if flag is None:
            return self._propagates
        self._propagates = bool(flag)
        return None

    def winfo_children(self) -> list[Any]:
        return list(self.children.values())

    def winfo_class(self) -> str:
        return FACTS["classNames"][self._facts_key]

    def winfo_exists(self) -> int:
        return int(not self._is_destroyed)

    def winfo_ismapped(self) -> int:
        return int(bool(self._geometry_manager) and self.winfo_toplevel()._is_mapped)

    def winfo_manager(self) -> str:
        return self._geometry_manager

    def winfo_name(self) -> str:
        return self._name

    def winfo_parent(self) -> str:
        return self.master._w if self.master else ""

    def winfo_toplevel(self) -> Any:
        return self if self._geometry_manager == "wm" else self.master.winfo_toplevel()

    def winfo_rgb(self, color: str) -> tuple[int, ...]:
        return tuple(part * 257 for part in bytes.fromhex(hex_of(color)[1:]))

    def winfo_fpixels(self, number: Any) -> float:
        return pixels(number)

    def winfo_screenwidth(self) -> int:
        return 1920

    def winfo_screenheight(self) -> int:
        return 1080

    def _measured(self, place: int) -> int:
        self.winfo_toplevel()._lay_out()
        return round(self._laid_out_area[place])

    def winfo_x(self) -> int:
        return self._measured(0)

    def winfo_y(self) -> int:
        return self._measured(1)

    def winfo_width(self) -> int:
        return self._measured(2)

    def winfo_height(self) -> int:
        return self._measured(3)

    def winfo_reqwidth(self) -> int:
        return round(self.winfo_toplevel()._size_of(self)[0])

    def winfo_reqheight(self) -> int:
        return round(self.winfo_toplevel()._size_of(self)[1])

    config, __getitem__, lift, waitvar, slaves, size = configure, cget, tkraise, wait_variable, pack_slaves, grid_size
    rowconfigure, columnconfigure = grid_rowconfigure, grid_columnconfigure
    winfo_rootx, winfo_rooty, winfo_viewable = winfo_x, winfo_y, winfo_ismapped
    focus = focus_force = focus_set
    propagate = grid_propagate = pack_propagate


class BaseWidget(Misc):
    def __init__(self, master: Any = None, cnf: Any = None, **kw: Any) -> None:
        options = {**dict(cnf or {}), **kw}
        self.master = master = (default_root or make_root()) if master is None else master
        self.tk = master.tk
        if master._is_destroyed:
            raise TclError(f'bad window path name "{master._w}"')
        kind = f"!{type(self).__name__.lower()}"
        master._name_counts[kind] += 1
        self._name = options.pop("name", None) or kind + str(
            master._name_counts[kind] if master._name_counts[kind] > 1 else ""
        )
        self._init_widget(f"{master._w.rstrip('.')}.{self._name}")
        self._init_widget_state()
        if options:
            Misc.configure(self, options)
        master.children[self._name] = self

    def _init_widget_state(self) -> None:
        """Sets up the state of a kind of widget, before its options are applied."""

    def destroy(self) -> None:
        Misc.destroy(self)
        self.master.children.pop(self._name, None)


class XView:
    def xview(self, *args: Any) -> tuple[float, float] | None:
        return None if args else (0.0, 1.0)


class YView:
    yview = XView.xview
