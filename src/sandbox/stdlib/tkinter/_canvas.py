from _tkinter import FACTS, TclError, font_of, loop, measure
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, pairwise
from math import hypot
from typing import Any

from _probe.drawing import Point

from ._base import XView, YView
from ._layout import corner_of, image_size, size_of
from ._options import Options, pixels, text_of, words
from ._placing import Widget

# The least and the most numbers that each kind of item takes.
COORDINATES = {"line": (4, None), "polygon": (2, None), "text": (2, 2), "image": (2, 2), "window": (2, 2)}


@dataclass
class Item:
    kind: str
    coords: list[float]
    options: Options

    def box(self) -> tuple[float, float, float, float]:
        xs, ys, options = self.coords[0::2], self.coords[1::2], self.options
        if "anchor" not in options:
            return min(xs), min(ys), max(xs), max(ys)
        if self.kind == "text":
            width, height = measure(text_of(options["text"]), font_of(options["font"]))
        else:
            width, height = size_of(options["window"]) if options.get("window") else image_size(options.get("image"))
        x, y = corner_of(options["anchor"], xs[0], ys[0], width, height)
        return x, y, x + width, y + height

    def touches(self, x1: float, y1: float, x2: float, y2: float) -> bool:
        """Polygons and arcs count as their boxes."""
        left, top, right, bottom = self.box()
        if self.kind == "line":
            points = zip(self.coords[0::2], self.coords[1::2], strict=True)
            return any(_crosses(*ends, (x1, y1), (x2, y2)) for ends in pairwise(points))
        if self.kind == "oval" and right > left and bottom > top:
            x, y = (left + right) / 2, (top + bottom) / 2
            return hypot((min(max(x, x1), x2) - x) / (right - x), (min(max(y, y1), y2) - y) / (bottom - y)) <= 1
        return left <= x2 and right >= x1 and top <= y2 and bottom >= y1


def _crosses(start: Point, end: Point, low: Point, high: Point) -> bool:
    """Whether some part of a segment lies in a box."""
    enters, leaves = 0.0, 1.0
    for a, b, least, most in zip(start, end, low, high, strict=True):
        if a != b:
            first, last = sorted(((least - a) / (b - a), (most - a) / (b - a)))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not least <= a <= most:
            return False
    return enters <= leaves


def _flattened(values: Any) -> Iterator[Any]:
    for value in values:
        if isinstance(value, list | tuple):
            yield from _flattened(value)
        elif value is not None:
            yield value


def _coordinates(kind: str, values: Any) -> list[float]:
    coords = [pixels(value) for value in _flattened(values)]
    least, most = COORDINATES.get(kind, (4, 4))
    if len(coords) % 2 or not least <= len(coords) <= (most or len(coords)):
        expected = "0 or 4" if most == 4 else most or ("an even number" if len(coords) % 2 else f"at least {least}")
        raise TclError(f"wrong # coordinates: expected {expected}, got {len(coords)}")
    if kind in ("rectangle", "oval", "arc"):
        return [min(coords[0::2]), min(coords[1::2]), max(coords[0::2]), max(coords[1::2])]
    return coords


def _creator(kind: str) -> Any:
    def create(self: "Canvas", *args: Any, **kw: Any) -> int:
        self._check_alive()
        *values, given = args if args and isinstance(args[-1], dict) else (*args, {})
        item = Item(kind, _coordinates(kind, values), Options(FACTS["items"][kind]))
        item.options.change({**given, **kw})
        self._tk_items[number := next(self._id_counter)] = item
        return number

    return create


class Canvas(Widget, XView, YView):
    def _init_widget_state(self) -> None:
        # Lowest first.
        self._tk_items: dict[int, Item] = {}
        self._id_counter = count(1)

    def _found(self, tag: Any) -> dict[int, Item]:
        self._check_alive()
        tag = text_of(tag)
        if tag.isdigit():
            return {int(tag): self._tk_items[int(tag)]} if int(tag) in self._tk_items else {}
        return {number: item for number, item in self._tk_items.items() if tag in ("all", *words(item.options["tags"]))}

    def _first(self, tag: Any) -> Item | None:
        return next(iter(self._found(tag).values()), None)

    def coords(self, tagOrId: Any, *args: Any) -> list[float]:
        item = self._first(tagOrId)
        if item and args:
            item.coords = _coordinates(item.kind, args)
        return list(item.coords) if item and not args else []

    def move(self, tagOrId: Any, xAmount: Any, yAmount: Any) -> None:
        for item in self._found(tagOrId).values():
            item.coords = [value + pixels((xAmount, yAmount)[place % 2]) for place, value in enumerate(item.coords)]

    def moveto(self, tagOrId: Any, x: Any = "", y: Any = "") -> None:
        if box := self.bbox(tagOrId):
            self.move(tagOrId, *(0 if to == "" else pixels(to) - at for to, at in zip((x, y), box, strict=False)))

    def scale(self, tagOrId: Any, x: float, y: float, xScale: float, yScale: float) -> None:
        for item in self._found(tagOrId).values():
            item.coords = [
                y + (at - y) * yScale if place % 2 else x + (at - x) * xScale for place, at in enumerate(item.coords)
            ]

    def delete(self, *args: Any) -> None:
        for number in {number for tag in args for number in self._found(tag)}:
            del self._tk_items[number]

    def itemconfigure(self, tagOrId: Any, cnf: Any = None, **kw: Any) -> None:
        for item in self._found(tagOrId).values():
            item.options.change({**(cnf or {}), **kw})

    def itemcget(self, tagOrId: Any, option: str) -> str:
        item = self._first(tagOrId)
        return text_of(item.options[item.options.name_of(option)]) if item else ""

    def type(self, tagOrId: Any) -> str | None:
        return item.kind if (item := self._first(tagOrId)) else None

    def gettags(self, tagOrId: Any) -> tuple[str, ...]:
        return words(item.options["tags"]) if (item := self._first(tagOrId)) else ()

    def addtag_withtag(self, newtag: str, tagOrId: Any) -> None:
        for item in self._found(tagOrId).values():
            item.options["tags"] = tuple(dict.fromkeys((*words(item.options["tags"]), newtag)))

    def dtag(self, tagOrId: Any, tagToDelete: Any = None) -> None:
        for item in self._found(tagOrId).values():
            item.options["tags"] = tuple(tag for tag in words(item.options["tags"]) if tag != (tagToDelete or tagOrId))

    def bbox(self, *args: Any) -> tuple[int, ...] | None:
        boxes = [item.box() for tag in args for item in self._found(tag).values()]
        if not boxes:
            return None
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return round(min(lefts)) - 1, round(min(tops)) - 1, round(max(rights)) + 1, round(max(bottoms)) + 1

    def find_withtag(self, tagOrId: Any) -> tuple[int, ...]:
        return tuple(self._found(tagOrId))

    def find_all(self) -> tuple[int, ...]:
        return tuple(self._tk_items)

    def find_overlapping(self, x1: float, y1: float, x2: float, y2: float) -> tuple[int, ...]:
        return tuple(number for number, item in self._tk_items.items() if item.touches(x1, y1, x2, y2))

    def tag_raise(self, tagOrId: Any, aboveThis: Any = None) -> None:
        for number in self._found(tagOrId):
            self._tk_items[number] = self._tk_items.pop(number)

    def tag_lower(self, tagOrId: Any, belowThis: Any = None) -> None:
        self._tk_items = self._found(tagOrId) | self._tk_items

    def tag_bind(self, tagOrId: Any, sequence: Any = None, func: Any = None, add: Any = None) -> str:
        loop.has_handlers = True
        return ""

    def canvasx(self, screenx: Any, gridspacing: Any = None) -> float:
        return pixels(screenx)

    create_arc, create_image, create_line, create_oval = map(_creator, ("arc", "image", "line", "oval"))
    create_polygon, create_rectangle = map(_creator, ("polygon", "rectangle"))
    create_text, create_window = map(_creator, ("text", "window"))
    itemconfig, canvasy, lower = itemconfigure, canvasx, tag_lower
    lift = tkraise = tag_raise
