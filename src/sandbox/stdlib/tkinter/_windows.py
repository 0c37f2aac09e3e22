import re
import sys
import traceback
from _tkinter import FACTS, TclError
from typing import Any

from _probe import drawing

from . import _base, _layout, _sketch
from ._base import BaseWidget, Interpreter, Misc, nothing

_geometry = re.compile(r"=?(?:(\d+)x(\d+))?(?:([+-]-?\d+)([+-]-?\d+))?").fullmatch


class Wm:
    _geometry_manager = "wm"
    _is_mapped = False
    _wm_title = "tk"
    _wm_state = "normal"
    _wm_size: tuple[int, int] | None = None
    _wm_least = (1, 1)
    _wm_offset = "+0+0"
    _size_of = staticmethod(_layout.size_of)

    def _offer_sketch(self) -> None:
        self._last_sketch: dict[str, Any] | None = None
        drawing.sources.append(self._output_item)

    def _lay_out(self) -> None:
        """As in Tk, nothing has a size until the window has been shown."""
        if self._is_mapped:
            _layout.lay_out_window(self)

    def _output_item(self) -> dict[str, Any] | None:
        return self._last_sketch if self._is_destroyed else _sketch.of_window(self)

    def _keep_last_sketch(self) -> None:
        if not self._is_destroyed:
            self._last_sketch = _sketch.of_window(self) if self.children else None

    def title(self, string: Any = None) -> str:
        if string is None:
            return self._wm_title
        self._wm_title = str(string)
        return ""

    def geometry(self, newGeometry: str | None = None) -> str:
        if newGeometry is None:
            return f"{self.winfo_width()}x{self.winfo_height()}{self._wm_offset}"
        if not (found := _geometry(str(newGeometry))):
            raise TclError(f'bad geometry specifier "{newGeometry}"')
        self._wm_size = (int(found[1]), int(found[2])) if found[1] else self._wm_size
        self._wm_offset = found[3] + found[4] if found[3] else self._wm_offset
        return ""

    def minsize(self, width: int | None = None, height: int | None = None) -> tuple[int, int] | None:
        if width is None or height is None:
            return self._wm_least
        self._wm_least = (int(width), int(height))
        return None

    def state(self, newstate: str | None = None) -> str:
        if newstate is None:
            return self._wm_state
        self._wm_state = newstate
        return ""

    def withdraw(self) -> str:
        return Wm.state(self, "withdrawn")

    def iconify(self) -> str:
        return Wm.state(self, "iconic")

    def deiconify(self) -> str:
        return Wm.state(self, "normal")

    attributes = iconbitmap = iconname = iconphoto = maxsize = overrideredirect = protocol = nothing
    resizable = transient = nothing


for _name in FACTS["methods"]["tkinter.Wm"]:
    if hasattr(Wm, _name) and not _name.startswith("wm_"):
        setattr(Wm, f"wm_{_name}", getattr(Wm, _name))


class Tk(Misc, Wm):
    _geometry_manager = "wm"

    def __init__(
        self,
        screenName: Any = None,
        baseName: Any = None,
        className: str = "Tk",
        useTk: bool = True,
        sync: bool = False,
        use: Any = None,
    ) -> None:
        self.master = None
        self.tk = Interpreter()
        self._name = self._wm_title = className.lower()
        self._init_widget(".")
        self._offer_sketch()
        _base.default_root = _base.default_root or self

    def destroy(self) -> None:
        if self._is_destroyed:
            raise TclError('can\'t invoke "destroy" command: application has been destroyed')
        self._keep_last_sketch()
        Misc.destroy(self)
        if _base.default_root is self:
            _base.default_root = None

    def eval(self, script: str) -> str:
        return self.tk.eval(script)

    def call(self, *words: Any) -> str:
        return self.tk.call(*words)

    def report_callback_exception(self, exc: Any, val: Any, tb: Any) -> None:
        traceback.print_exception(exc, val, tb, file=sys.stderr)


class Toplevel(BaseWidget, Wm):
    _geometry_manager = "wm"

    def _init_widget_state(self) -> None:
        self._wm_title = self._root()._wm_title
        self._offer_sketch()

    def destroy(self) -> None:
        self._keep_last_sketch()
        BaseWidget.destroy(self)


_base.make_root = Tk
