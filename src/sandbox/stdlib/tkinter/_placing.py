"""pack, grid and place, as a program sees them."""

from _tkinter import TclError
from typing import Any

from ._base import BaseWidget
from ._options import CHOICES, full_name, one_of, pixels, whole, words

PADDING = {"ipadx": 0, "ipady": 0, "padx": 0, "pady": 0}
DEFAULTS: dict[str, dict[str, Any]] = {
    "pack": {"anchor": "center", "expand": 0, "fill": "none", **PADDING, "side": "top"},
    "grid": {"column": 0, "row": None, "columnspan": 1, "rowspan": 1, **PADDING, "sticky": ""},
    "place": {
        **{"x": 0, "relx": 0, "y": 0, "rely": 0, "width": "", "relwidth": "", "height": "", "relheight": ""},
        **{"anchor": "nw", "bordermode": "inside"},
    },
}


def _checked(name: str, value: Any) -> Any:
    if name in CHOICES:
        return one_of("fill style" if name == "fill" else name, value, CHOICES[name])
    if name in ("row", "column", "rowspan", "columnspan"):
        if not str(value).isdigit():
            raise TclError(f'bad {name} value "{value}": must be a non-negative integer')
        return whole(value)
    if name == "sticky":
        sides = "".join(words(value)).lower().replace(",", "")
        if set(sides) - set("nesw"):
            raise TclError(f'bad stickyness value "{value}": must be a string containing n, e, s, and/or w')
        return "".join(side for side in "nesw" if side in sides)
    if name == "expand":
        return int(str(value).lower() not in ("0", "false", "no", "off"))
    if name not in ("in", "before", "after", "bordermode"):
        for part in words(value):
            pixels(part)
    return value


def _manage(widget: Any, manager: str, given: dict[str, Any]) -> None:
    widget._check_alive()
    names = sorted([*DEFAULTS[manager], "in", *(("after", "before") if manager == "pack" else ())])
    listed = f"{', '.join(f'-{name}' for name in names[:-1])}, or -{names[-1]}"
    problem = 'unknown option "-{}"' if manager == "place" else f'bad option "-{{}}": must be {listed}'
    named = {full_name(name, names, problem): value for name, value in given.items() if value is not None}
    changes = {name: _checked(name, value) for name, value in named.items()}
    kept = widget._placing if widget._placing.keys() >= DEFAULTS[manager].keys() else {"in": widget.master}
    before, after = changes.pop("before", None), changes.pop("after", None)
    placing = kept | DEFAULTS[manager] | kept | changes
    holder = placing["in"]
    rival = {"pack": "grid", "grid": "pack"}.get(manager)
    if rival and any(other is not widget for other in holder._managed(rival)):
        raise TclError(
            f"cannot use geometry manager {manager} inside {holder} which already has slaves managed by {rival}"
        )
    if manager == "grid" and placing["row"] is None:
        placing["row"] = holder.grid_size()[1]
    if before or after or widget not in holder._managed_widgets:
        _release(widget)
        place = (
            holder._managed_widgets.index(before or after) + bool(after)
            if before or after
            else len(holder._managed_widgets)
        )
        holder._managed_widgets.insert(place, widget)
    widget._geometry_manager, widget._placing = manager, placing


def _release(widget: Any) -> None:
    if widget._geometry_manager and widget in (content := widget._placing.get("in", widget.master)._managed_widgets):
        content.remove(widget)
    widget._geometry_manager = ""


def _forget(widget: Any, manager: str) -> None:
    if widget._geometry_manager == manager:
        _release(widget)
        widget._placing = {}


class Pack:
    def pack(self, cnf: Any = None, **kw: Any) -> None:
        _manage(self, "pack", {**dict(cnf or {}), **kw})

    def pack_forget(self) -> None:
        _forget(self, "pack")

    def pack_info(self) -> dict[str, Any]:
        if self._geometry_manager != "pack":
            raise TclError(f'window "{self}" isn\'t packed')
        return dict(self._placing)

    pack_configure, forget, info = pack, pack_forget, pack_info


class Place:
    def place(self, cnf: Any = None, **kw: Any) -> None:
        _manage(self, "place", {**dict(cnf or {}), **kw})

    def place_forget(self) -> None:
        _forget(self, "place")

    def place_info(self) -> dict[str, Any]:
        placing = self._placing if self._geometry_manager == "place" else {}
        return {name: value if name == "in" else str(value) for name, value in placing.items()}

    place_configure = place


class Grid:
    def grid(self, cnf: Any = None, **kw: Any) -> None:
        _manage(self, "grid", {**dict(cnf or {}), **kw})

    def grid_forget(self) -> None:
        _forget(self, "grid")

    def grid_remove(self) -> None:
        if self._geometry_manager == "grid":
            _release(self)

    def grid_info(self) -> dict[str, Any]:
        return dict(self._placing) if self._geometry_manager == "grid" else {}

    grid_configure = grid
    rowconfigure = grid_rowconfigure = BaseWidget.grid_rowconfigure
    columnconfigure = grid_columnconfigure = BaseWidget.grid_columnconfigure


class Widget(BaseWidget, Pack, Place, Grid):
    _placing: dict[str, Any] = {}
