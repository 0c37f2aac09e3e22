"""Each dialog takes a line of the program's input."""

from _tkinter import ask_number, ask_text, unsupported
from typing import Any

from ._windows import Toplevel

SimpleDialog = unsupported


class Dialog(Toplevel):
    __init__ = unsupported


def askstring(title: str, prompt: str, **kw: Any) -> str:
    return ask_text(prompt)


def askinteger(title: str, prompt: str, **kw: Any) -> int:
    return ask_number("askinteger", prompt, int, *map(kw.get, ("initialvalue", "minvalue", "maxvalue")))


def askfloat(title: str, prompt: str, **kw: Any) -> float:
    return ask_number("askfloat", prompt, float, *map(kw.get, ("initialvalue", "minvalue", "maxvalue")))
