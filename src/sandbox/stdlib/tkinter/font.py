from _tkinter import font_of, measure
from typing import Any

from ._base import root_for

NORMAL, ROMAN, BOLD, ITALIC = "normal", "roman", "bold", "italic"


class Font:
    def __init__(
        self, root: Any = None, font: Any = None, name: Any = None, exists: bool = False, **options: Any
    ) -> None:
        self._tk = (root or root_for("use font")).tk
        self.name = name or "font1"
        given = font_of(font or "")
        self._options = {
            "family": given["family"],
            "size": round(given["size"] * 3 / 4),
            "weight": BOLD if given["bold"] else NORMAL,
            "slant": ITALIC if given["italic"] else ROMAN,
            "underline": 0,
            "overstrike": 0,
            **options,
        }

    @property
    def _description(self) -> str:
        return "{family} {size} {weight} {slant}".format(**self._options)

    def __str__(self) -> str:
        return self.name

    def __setitem__(self, key: str, value: Any) -> None:
        self._options[key] = value

    def actual(self, option: str | None = None, displayof: Any = None) -> Any:
        return self._options[option] if option else dict(self._options)

    def configure(self, **options: Any) -> dict[str, Any] | None:
        self._options.update(options)
        return None if options else self.actual()

    def copy(self) -> "Font":
        return Font(**self._options)

    def measure(self, text: str, displayof: Any = None) -> int:
        return measure(text, font_of(self))[0]

    def metrics(self, *options: str, **kw: Any) -> Any:
        line = measure("", font_of(self))[1]
        found = {"ascent": line - line // 5, "descent": line // 5, "linespace": line, "fixed": 0}
        return found[options[0]] if options else found

    config = configure
    cget = __getitem__ = actual


def nametofont(name: str, root: Any = None) -> Font:
    return Font(root, name, name)


def families(root: Any = None, displayof: Any = None) -> tuple[str, ...]:
    return "Courier", "Helvetica", "Times"


def names(root: Any = None) -> tuple[str, ...]:
    return "TkDefaultFont", "TkFixedFont", "TkTextFont"
