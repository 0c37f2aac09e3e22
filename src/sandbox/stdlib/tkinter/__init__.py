"""The standard `tkinter`, for a browser: widgets keep their state as Tk's do, and each window is sketched in the
run's output. Options and names come from tk-facts.generated.json."""

from _tkinter import FACTS, TclError, loop, unsupported

from . import _base, constants
from ._base import BaseWidget, Misc, XView, YView
from ._canvas import Canvas
from ._entries import Entry, Spinbox, Text
from ._events import Event, EventType
from ._images import BitmapImage, Image, PhotoImage
from ._lists import Listbox, Menu, OptionMenu, _setit
from ._placing import Grid, Pack, Place, Widget
from ._variables import BooleanVar, DoubleVar, IntVar, StringVar, Variable, getboolean
from ._widgets import (
    Button,
    Checkbutton,
    Frame,
    Label,
    LabelFrame,
    Menubutton,
    Message,
    PanedWindow,
    Radiobutton,
    Scale,
    Scrollbar,
)
from ._windows import Tk, Toplevel, Wm
from .constants import *  # noqa: F403

TkVersion = TclVersion = 8.6
READABLE, WRITABLE, EXCEPTION = 2, 4, 8
getint, getdouble = int, float
CallWrapper = NoDefaultRoot = Tcl = image_names = image_types = unsupported
__all__ = FACTS["exports"]["tkinter"]


def mainloop(n: int = 0) -> None:
    loop.run()


def __getattr__(name: str) -> object:
    if name == "_default_root":
        return _base.default_root
    raise AttributeError(f"module 'tkinter' has no attribute {name!r}")


_base.complete_classes(globals(), "tkinter")
