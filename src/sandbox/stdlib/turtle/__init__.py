"""The standard `turtle`, for a browser: it draws into the run's output, and not into a window."""

import math  # noqa: F401  (the real module has it, and programs lean on that)
from _tkinter import unsupported
from collections.abc import Callable
from typing import Any

from ._pen import RawTurtle, Turtle
from ._screen import Screen, Shape, Terminator, TurtleGraphicsError, TurtleScreen, _Screen
from ._vector import Vec2D

for _class in (RawTurtle, Shape, Terminator, Turtle, TurtleGraphicsError, TurtleScreen, Vec2D, _Screen):
    _class.__module__ = __name__
RawPen, Pen = RawTurtle, Turtle
ScrolledCanvas = write_docstringdict = unsupported

# The turtle has methods of these names, and it is those that the module offers.
_SHARED = {"clear", "onclick", "reset"}


def _own_turtle() -> Turtle:
    if Turtle._pen is None:
        Turtle._pen = Turtle()
    return Turtle._pen


def _function(name: str, owner: Callable[[], Any]) -> Callable[..., Any]:
    def function(*args: Any, **kwargs: Any) -> Any:
        return getattr(owner(), name)(*args, **kwargs)

    function.__name__ = function.__qualname__ = name
    return function


_functions = {
    **{name: _function(name, Screen) for name in dir(_Screen) if name[0] != "_" and name not in _SHARED},
    **{name: _function(name, _own_turtle) for name in dir(RawTurtle) if name[0] != "_"},
}
_functions["done"] = _functions["mainloop"]
globals().update(_functions)

__all__ = [
    *"Pen RawPen RawTurtle Screen ScrolledCanvas Shape Terminator Turtle TurtleScreen Vec2D".split(),
    "write_docstringdict",
    *_functions,
]
