import math
import os
from _tkinter import TclError, ask_number, ask_text, hex_of, loop, measure, unsupported
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from _probe import drawing

MONITOR = (1920, 1080)
# A drawing whose window has no size of its own is shown whole, and at least this large.
LEAST_VIEW = (400, 300)
MARGIN = 20

_HALF_TURTLE = [(0, 16), (3, 13), (2, 9), (5, 7), (10, 9), (7, 3), (7, -2), (9, -7), (4, -5), (0, -9)]
POLYGONS = {
    "arrow": ((-10, 0), (10, 0), (0, 10)),
    "blank": (),
    "circle": tuple((10 * math.cos(n * math.pi / 10), 10 * math.sin(n * math.pi / 10)) for n in range(20)),
    "classic": ((0, 0), (-5, -9), (0, -7), (5, -9)),
    "square": ((10, -10), (10, 10), (-10, 10), (-10, -10)),
    "triangle": ((10, -5.77), (0, 11.55), (-10, -5.77)),
    "turtle": (*_HALF_TURTLE, *((-x, y) for x, y in reversed(_HALF_TURTLE))),
}


class Terminator(Exception):
    pass


class TurtleGraphicsError(Exception):
    pass


class Shape:
    def __init__(self, type_: str, data: Any = None) -> None:
        if type_ not in ("polygon", "image", "compound"):
            raise TurtleGraphicsError(f"There is no shape type {type_}")
        self._type = type_
        # Each polygon with its own fill and outline, or None to take the turtle's. A picture is shown as a square.
        self._parts = [] if type_ == "compound" else [(POLYGONS["square"] if type_ == "image" else data, None, None)]

    def addcomponent(self, poly: Any, fill: Any, outline: Any = None) -> None:
        if self._type != "compound":
            raise TurtleGraphicsError(f"Cannot add component to {self._type} Shape")
        self._parts.append((poly, fill, outline or fill))


class TurtleScreen:
    def __init__(self, cv: Any, mode: str = "standard", colormode: float = 1.0, delay: int = 10) -> None:
        self.cv = cv
        self.canvwidth, self.canvheight = LEAST_VIEW
        self.xscale = self.yscale = 1.0
        self._drawing = drawing.Drawing()
        self._title = ""
        self._window = (MONITOR[0] // 2, MONITOR[1] * 3 // 4)
        self._view: Sequence[float] | None = None
        self._shapes = {name: Shape("polygon", points) for name, points in POLYGONS.items()}
        self._turtles: list[Any] = []
        self._mode, self._colormode, self._delay, self._tracing = mode, colormode, delay, 1
        self._background, self._picture = "white", "nopic"
        drawing.sources.append(self._item)
        drawing.count_turtle_strokes = drawing.count_turtle_strokes or self._count_strokes

    def _count_strokes(self) -> int:
        for turtle in self._turtles:
            turtle._show_self()
        return len(self._drawing.strokes)

    def _item(self) -> dict[str, Any]:
        self._count_strokes()
        return self._drawing.item("turtle", self._title, self._view or self._whole_view())

    def _whole_view(self) -> list[float]:
        xs, ys = [], []
        for stroke in self._drawing.strokes:
            if stroke["kind"] == "path":
                points, reach = stroke["points"], (stroke["width"] / 2,) * 2
            elif stroke["kind"] == "text":
                points, reach = stroke["at"], measure(stroke["text"], stroke)
            else:
                continue
            for numbers, along, more in ((xs, points[0::2], reach[0]), (ys, points[1::2], reach[1])):
                numbers += [min(along, default=0) - more, max(along, default=0) + more]
        spans = [(min(numbers, default=0), max(numbers, default=0)) for numbers in (xs, ys)]
        sizes = [max(least, high - low + 2 * MARGIN) for (low, high), least in zip(spans, LEAST_VIEW, strict=True)]
        return [*((low + high - size) / 2 for (low, high), size in zip(spans, sizes, strict=True)), *sizes]

    def _pixel(self, point: Sequence[float]) -> tuple[float, float]:
        return point[0] * self.xscale, -point[1] * self.yscale

    def _colour(self, args: Sequence[Any]) -> str:
        """A name or `#rrggbb`, from one colour given as text, as a triple or as three numbers."""
        colour = args[0] if len(args) == 1 else args
        if isinstance(colour, str):
            try:
                hex_of(colour)
            except TclError:
                raise TurtleGraphicsError(f"bad color string: {colour}") from None
            return colour
        try:
            red, green, blue = colour
        except (TypeError, ValueError):
            raise TurtleGraphicsError(f"bad color arguments: {colour}") from None
        parts = [round(255.0 * part) if self._colormode == 1.0 else part for part in (red, green, blue)]
        if not all(0 <= part <= 255 for part in parts):
            raise TurtleGraphicsError(f"bad color sequence: {colour}")
        return "#%02x%02x%02x" % tuple(parts)  # noqa: UP031  (its TypeError for a float is the real one)

    def _as_given(self, colour: str) -> Any:
        if not colour.startswith("#"):
            return colour
        return tuple(part * self._colormode / 255 for part in bytes.fromhex(hex_of(colour)[1:]))

    def bgcolor(self, *args: Any) -> Any:
        if not args:
            return self._as_given(self._background)
        self._background = self._colour(args)
        self._drawing.background(hex_of(self._background))
        return None

    def bgpic(self, picname: str | None = None) -> str | None:
        if picname is None:
            return self._picture
        if picname != "nopic":
            os.stat(picname)
        self._picture = picname
        return None

    def clear(self) -> None:
        for turtle in self._turtles:
            turtle._vanish()
        self._turtles.clear()
        self._colormode, self._delay, self._tracing = 1.0, 10, 1
        self.bgcolor("white")

    def reset(self) -> None:
        for turtle in self._turtles:
            turtle.degrees(turtle._full_circle)
            turtle.reset()

    def mode(self, mode: str | None = None) -> str | None:
        if mode is None:
            return self._mode
        if mode.lower() not in ("standard", "logo", "world"):
            raise TurtleGraphicsError(f"No turtle-graphics-mode {mode}")
        self._mode = mode.lower()
        self.xscale = self.yscale = 1.0
        for turtle in self._turtles:
            turtle.reset()
        return None

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        if self._mode != "world":
            self.mode("world")
        self.canvwidth, self.canvheight = (size - MARGIN for size in self._window)
        self.xscale, self.yscale = self.canvwidth / (urx - llx), self.canvheight / (ury - lly)
        left, top = self._pixel((llx, ury))
        self._view = (left - MARGIN / 2, top - MARGIN / 2, *self._window)

    def colormode(self, cmode: float | None = None) -> float | None:
        if cmode is None:
            return self._colormode
        self._colormode = {1: 1.0, 255: 255}.get(cmode, self._colormode)
        return None

    def register_shape(self, name: str, shape: Any = None) -> None:
        if shape is None:
            os.stat(name)
        if shape is None or isinstance(shape, str):
            shape = Shape("image")
        self._shapes[name] = shape if isinstance(shape, Shape) else Shape("polygon", shape)

    def getshapes(self) -> list[str]:
        return sorted(self._shapes)

    def turtles(self) -> list[Any]:
        return self._turtles

    def screensize(self, canvwidth: Any = None, canvheight: Any = None, bg: Any = None) -> tuple[int, int] | None:
        if canvwidth is canvheight is bg is None:
            return self.canvwidth, self.canvheight
        self.canvwidth, self.canvheight = canvwidth or self.canvwidth, canvheight or self.canvheight
        if bg is not None:
            self.bgcolor(bg)
        return None

    def window_width(self) -> int:
        return self._window[0]

    def window_height(self) -> int:
        return self._window[1]

    def tracer(self, n: int | None = None, delay: int | None = None) -> int | None:
        if n is None:
            return self._tracing
        self._tracing, self._delay = int(n), self._delay if delay is None else int(delay)
        return None

    def delay(self, delay: int | None = None) -> int | None:
        if delay is None:
            return self._delay
        self._delay = int(delay)
        return None

    @contextmanager
    def no_animation(self) -> Iterator[None]:
        yield

    def update(self) -> None:
        loop.update()

    def listen(self, xdummy: Any = None, ydummy: Any = None) -> None:
        pass

    def onkey(self, fun: Any, key: str) -> None:
        loop.has_handlers = True

    def onkeypress(self, fun: Any, key: str | None = None) -> None:
        loop.has_handlers = True

    def onclick(self, fun: Any, btn: int = 1, add: Any = None) -> None:
        loop.has_handlers = True

    def ontimer(self, fun: Callable[[], Any], t: int = 0) -> None:
        if fun is not None:
            loop.after(t, fun)

    def mainloop(self) -> None:
        loop.run()

    def textinput(self, title: str, prompt: str) -> str:
        return ask_text(prompt)

    def numinput(self, title: str, prompt: str, default: Any = None, minval: Any = None, maxval: Any = None) -> float:
        return ask_number("numinput", prompt, float, default, minval, maxval)

    def getcanvas(self) -> Any:
        if self.cv is None:
            import tkinter

            window = tkinter.Tk()
            window.withdraw()  # The turtles' own drawing stands for it.
            self.cv = tkinter.Canvas(window)
        return self.cv

    addshape, clearscreen, resetscreen, onkeyrelease, onscreenclick = register_shape, clear, reset, onkey, onclick
    save = unsupported


class _Screen(TurtleScreen):
    _only: "_Screen | None" = None

    def setup(self, width: Any = 0.5, height: Any = 0.75, startx: Any = None, starty: Any = None) -> None:
        self._window = width, height = tuple(
            int(size * whole if isinstance(size, float) and 0 <= size <= 1 else size)
            for size, whole in zip((width, height), MONITOR, strict=True)
        )
        self._view = (-width / 2, -height / 2, width, height)

    def title(self, titlestring: str) -> None:
        self._title = str(titlestring)

    def bye(self) -> None:
        loop.is_stopped = True

    def exitonclick(self) -> None:
        loop.run()


def Screen() -> _Screen:
    if _Screen._only is None:
        _Screen._only = _Screen(None)
    return _Screen._only
