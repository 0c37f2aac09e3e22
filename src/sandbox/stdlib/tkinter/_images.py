import os
import struct
from itertools import count
from typing import Any

from ._base import nothing, root_for

_numbers = count(1)


def _size_of(path: Any) -> tuple[int, ...]:
    with open(os.fspath(path), "rb") as file:
        head = file.read(24).ljust(24, b"\0")
    if head.startswith(b"\x89PNG"):
        return struct.unpack(">II", head[16:])
    return struct.unpack("<HH", head[6:10]) if head.startswith(b"GIF") else (32, 32)


class Image:
    """Only a picture's size is kept."""

    def __init__(self, name: str | None = None, cnf: Any = None, master: Any = None, **kw: Any) -> None:
        self._options = {**(cnf or {}), **kw}
        self.tk = (master or root_for("create image")).tk
        self.name = name or f"pyimage{next(_numbers)}"
        found = _size_of(self._options["file"]) if self._options.get("file") else (0, 0)
        self._size = (int(self._options.get("width", found[0])), int(self._options.get("height", found[1])))

    def __str__(self) -> str:
        return self.name

    def width(self) -> int:
        return self._size[0]

    def height(self) -> int:
        return self._size[1]

    config = configure = nothing


class PhotoImage(Image):
    def zoom(self, x: int, y: Any = "") -> "PhotoImage":
        return PhotoImage(width=self.width() * x, height=self.height() * (y or x))

    def subsample(self, x: int, y: Any = "") -> "PhotoImage":
        return PhotoImage(width=-(-self.width() // x), height=-(-self.height() // (y or x)))

    def copy(self) -> "PhotoImage":
        return self.zoom(1)

    put = blank = nothing


class BitmapImage(Image):
    pass
