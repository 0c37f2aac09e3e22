"""Each dialog picks a name in the program's folder."""

from _tkinter import answered, unsupported
from typing import IO, Any

from ._options import words

Directory = FileDialog = LoadFileDialog = Open = SaveAs = SaveFileDialog = askopenfiles = unsupported


def _name(stem: str, options: dict[str, Any]) -> str:
    patterns = [pattern for kind in options.get("filetypes", ()) for pattern in words(kind[-1])]
    endings = (str(pattern).rpartition(".")[2] for pattern in (options.get("defaultextension", ""), *patterns))
    return f"{stem}.{next((ending for ending in endings if ending.isalnum()), 'txt')}"


def askopenfilename(**options: Any) -> str:
    return answered("askopenfilename", _name("chosen", options))


def askopenfilenames(**options: Any) -> tuple[str, ...]:
    return answered("askopenfilenames", (_name("chosen", options),))


def asksaveasfilename(**options: Any) -> str:
    return answered("asksaveasfilename", _name("saved", options))


def askdirectory(**options: Any) -> str:
    return answered("askdirectory", "chosen")


def askopenfile(mode: str = "r", **options: Any) -> IO[Any]:
    return open(askopenfilename(**options), mode)


def asksaveasfile(mode: str = "w", **options: Any) -> IO[Any]:
    return open(asksaveasfilename(**options), mode)
