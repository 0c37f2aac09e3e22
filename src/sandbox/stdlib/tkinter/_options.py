"""Checks the values of options, with Tk's own words for what is wrong."""

from _tkinter import TclError, hex_of
from typing import Any

CHOICES = {
    "anchor": "n ne e se s sw w nw center",
    "fill": "none x y both",
    "justify": "left right center",
    "orient": "horizontal vertical",
    "relief": "flat groove raised ridge solid sunken",
    "side": "top bottom left right",
}
UNITS = {"c": 37.8, "i": 96.0, "m": 3.78, "p": 1.33}


def full_name(name: str, names: Any, problem: str = 'unknown option "-{}"') -> str:
    """Tk takes any unambiguous beginning of a name, and `from_` for `from`."""
    name = str(name).removesuffix("_")
    matches = [name] if name in names else [known for known in names if known.startswith(name)]
    if len(matches) != 1:
        raise TclError(problem.format(name))
    return matches[0]


def one_of(what: str, value: Any, choices: str) -> str:
    *most, last = names = choices.split()
    listed = f"{', '.join(most)}{',' if len(most) > 1 else ''} or {last}"
    return full_name(value, names, f'bad {what} "{{}}": must be {listed}')


def pixels(value: Any) -> float:
    text = str(value).strip() or "0"
    try:
        return float(text[:-1]) * UNITS[text[-1]] if text[-1] in UNITS else float(text)
    except ValueError:
        raise TclError(f'bad screen distance "{value}"') from None


def whole(value: Any) -> int:
    try:
        return int(value if isinstance(value, int) else str(value))
    except ValueError:
        raise TclError(f'expected integer but got "{value}"') from None


def number(value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError):
        raise TclError(f'expected floating-point number but got "{value}"') from None


def words(value: Any) -> tuple[Any, ...]:
    return tuple(value.split() if isinstance(value, str) else value if hasattr(value, "__iter__") else [value])


def text_of(value: Any) -> str:
    """A Python value as Tcl writes it."""
    if isinstance(value, list | tuple):
        return " ".join(f"{{{part}}}" if " " in part or not part else part for part in map(text_of, value))
    return str(int(value) if isinstance(value, bool) else value)


class Options(dict):
    """The options of a widget or of an item on a canvas."""

    def __init__(self, described: dict[str, Any]) -> None:
        super().__init__({name: value for name, value in described.items() if not isinstance(value, list)})
        self.described = described

    def name_of(self, given: str) -> str:
        name = full_name(given, self.described)
        return self.described[name][0] if isinstance(self.described[name], list) else name

    def change(self, given: dict[str, Any]) -> dict[str, Any]:
        changes = {self.name_of(name): value for name, value in given.items() if value is not None}
        for name, value in changes.items():
            if name.endswith(("ground", "color", "fill", "outline")):
                hex_of(value)
            elif name in CHOICES and value != "":
                changes[name] = one_of(name, value, CHOICES[name])
            elif name in ("width", "height"):
                pixels(value)
            elif name == "text" and isinstance(value, list | tuple):
                changes[name] = text_of(value)
        self.update(changes)
        return changes
