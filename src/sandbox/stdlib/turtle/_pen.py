import copy
from _tkinter import font_of, hex_of, measure
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ._body import Body
from ._screen import Screen, TurtleGraphicsError, TurtleScreen
from ._vector import Vec2D

SPEEDS = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}
ANCHORS = {"left": "sw", "center": "s", "right": "se"}
NEW_PEN = {
    "shown": True,
    "pendown": True,
    "pencolor": "black",
    "fillcolor": "black",
    "pensize": 1,
    "speed": 3,
    "resizemode": "noresize",
    "stretchfactor": (1.0, 1.0),
    "shearfactor": 0.0,
    "outline": 1,
    "tilt": 0.0,
}


class RawTurtle(Body):
    def __init__(
        self, canvas: Any = None, shape: str = "classic", undobuffersize: int = 1000, visible: bool = True
    ) -> None:
        if not isinstance(canvas, TurtleScreen):
            if not hasattr(canvas, "create_line"):
                raise TurtleGraphicsError(f"bad canvas argument {canvas}")
            if not hasattr(canvas, "_turtle_screen"):
                canvas._turtle_screen = TurtleScreen(canvas)
            canvas = canvas._turtle_screen
        self.screen = canvas
        self._pen_settings = NEW_PEN | {"shown": visible}
        self._go_home()
        self._start_afresh(undobuffersize)
        Body.shape(self, shape)
        canvas._turtles.append(self)

    def _start_afresh(self, undo_size: int | None) -> None:
        self._strokes: list[int] = []
        self._stamps: dict[int, tuple[int, ...]] = {}
        self._undo_history: deque[tuple[Any, ...]] = deque(maxlen=undo_size or 0)
        self._fill_path: list[Vec2D] | None = None
        self._fill_layer = 0.0
        self._polygon: list[Vec2D] | None = None
        self._is_tracing_polygon = False

    def _remember(self) -> None:
        self._undo_history.append((self._position, self._facing, self._pen_settings, len(self._strokes)))

    def _travel_through(self, points: list[Vec2D]) -> None:
        pen, screen = self._pen_settings, self.screen
        pixels = [screen._pixel(point) for point in (self._position, *points)]
        if pen["pendown"]:
            self._strokes.append(screen._drawing.path(pixels, hex_of(pen["pencolor"]), pen["pensize"]))
        if self._fill_path is not None:
            self._fill_path += points
        if self._is_tracing_polygon:
            self._polygon += points
        self._position = points[-1]

    def _vanish(self) -> None:
        RawTurtle.clear(self)
        self.screen._drawing.erase(self._shown_strokes)
        if self is Turtle._pen:
            Turtle._pen = None

    def teleport(self, x: float | None = None, y: float | None = None, *, fill_gap: bool = False) -> None:
        restarts_fill = self.filling() and not fill_gap
        if restarts_fill:
            self.end_fill()
        self._position = Vec2D(self.xcor() if x is None else x, self.ycor() if y is None else y)
        if restarts_fill:
            self.begin_fill()

    def pen(self, pen: dict[str, Any] | None = None, **pendict: Any) -> dict[str, Any] | None:
        changes = {**(pen or {}), **pendict}
        for name in changes.keys() & {"pencolor", "fillcolor"}:
            changes[name] = self.screen._colour([changes[name]])
        return self._change_pen(**changes) if changes else dict(self._pen_settings)

    def penup(self) -> None:
        self._change_pen(pendown=False)

    def pendown(self) -> None:
        self._change_pen(pendown=True)

    def isdown(self) -> bool:
        return self._pen_settings["pendown"]

    def pensize(self, width: float | None = None) -> float | None:
        return self._pen_settings["pensize"] if width is None else self._change_pen(pensize=width)

    def speed(self, speed: Any = None) -> int | None:
        if speed is None:
            return self._pen_settings["speed"]
        return self._change_pen(speed=SPEEDS[speed] if speed in SPEEDS else round(speed) if 0.5 < speed < 10.5 else 0)

    def pencolor(self, *args: Any) -> Any:
        screen = self.screen
        return (
            self._change_pen(pencolor=screen._colour(args))
            if args
            else screen._as_given(self._pen_settings["pencolor"])
        )

    def fillcolor(self, *args: Any) -> Any:
        screen = self.screen
        return (
            self._change_pen(fillcolor=screen._colour(args))
            if args
            else screen._as_given(self._pen_settings["fillcolor"])
        )

    def color(self, *args: Any) -> Any:
        if not args:
            return self.pencolor(), self.fillcolor()
        pen, fill = (args[:1], args[1:]) if len(args) == 2 else (args, args)
        return self._change_pen(pencolor=self.screen._colour(pen), fillcolor=self.screen._colour(fill))

    def filling(self) -> bool:
        return self._fill_path is not None

    def begin_fill(self) -> None:
        self._remember()
        if not self.filling():
            # The fill will lie beneath the lines that are drawn from now on.
            self._fill_layer = len(self.screen._drawing.strokes) - 0.5
        self._fill_path = [self._position]

    def end_fill(self) -> None:
        path, self._fill_path = self._fill_path or [], None
        if len(path) > 2:
            self._remember()
            pixels, fill = map(self.screen._pixel, path), hex_of(self._pen_settings["fillcolor"])
            self._strokes.append(self.screen._drawing.path(pixels, "", fill=fill, layer=self._fill_layer))

    @contextmanager
    def fill(self) -> Iterator[None]:
        self.begin_fill()
        try:
            yield
        finally:
            self.end_fill()

    def dot(self, size: Any = None, *color: Any) -> None:
        if not color and isinstance(size, str | tuple):
            size, color = None, (size,)
        pen, at = self._pen_settings, self.screen._pixel(self._position)
        colour = hex_of(self.screen._colour(color) if color else pen["pencolor"])
        self._remember()
        self._strokes.append(
            self.screen._drawing.path([at, at], colour, size or pen["pensize"] + max(pen["pensize"], 4))
        )

    def write(self, arg: Any, move: bool = False, align: str = "left", font: Any = ("Arial", 8, "normal")) -> None:
        screen, face, anchor = self.screen, font_of(font), ANCHORS[align.lower()]
        self._remember()
        colour = hex_of(self._pen_settings["pencolor"])
        self._strokes.append(screen._drawing.text(screen._pixel(self._position), str(arg), colour, face, anchor))
        if move:
            width = measure(str(arg), face)[0] * {"sw": 1, "s": 0.5, "se": 0}[anchor]
            self._travel_through([self._position + (width / screen.xscale, 0)])

    def stamp(self) -> int:
        self._remember()
        number = len(self.screen._drawing.strokes) + len(self._stamps) + 1
        self._stamps[number] = strokes = self._draw_body()
        self._strokes += strokes
        return number

    def clearstamp(self, stampid: int) -> None:
        self.screen._drawing.erase(self._stamps.pop(stampid, ()))

    def clearstamps(self, n: int | None = None) -> None:
        numbers = list(self._stamps)
        for number in numbers[n:] if n is not None and n < 0 else numbers[:n]:
            self.clearstamp(number)

    def clear(self) -> None:
        self.screen._drawing.erase(self._strokes)
        self._start_afresh(self._undo_history.maxlen)

    def reset(self) -> None:
        RawTurtle.clear(self)
        self._pen_settings = NEW_PEN | {"resizemode": self._pen_settings["resizemode"]}
        self._go_home()

    def undo(self) -> None:
        if self._undo_history:
            self._position, self._facing, self._pen_settings, count = self._undo_history.pop()
            self.screen._drawing.erase(self._strokes[count:])
            del self._strokes[count:]

    def setundobuffer(self, size: int | None) -> None:
        self._undo_history = deque(maxlen=max(0, size or 0))

    def undobufferentries(self) -> int:
        return len(self._undo_history)

    def begin_poly(self) -> None:
        self._polygon, self._is_tracing_polygon = [self._position], True

    def end_poly(self) -> None:
        self._is_tracing_polygon = False

    @contextmanager
    def poly(self) -> Iterator[None]:
        self.begin_poly()
        try:
            yield
        finally:
            self.end_poly()

    def get_poly(self) -> tuple[Vec2D, ...] | None:
        return None if self._polygon is None else tuple(self._polygon)

    def clone(self) -> "RawTurtle":
        twin = copy.deepcopy(
            self, {id(self.screen): self.screen, id(self._undo_history): None, id(self._strokes): None}
        )
        twin._start_afresh(self._undo_history.maxlen)
        twin._shown_as, twin._shown_strokes = None, ()
        self.screen._turtles.append(twin)
        return twin

    def getscreen(self) -> TurtleScreen:
        return self.screen

    def getturtle(self) -> "RawTurtle":
        return self

    width, getpen = pensize, getturtle
    pu = up = penup
    pd = down = pendown


class Turtle(RawTurtle):
    # The one that the module's functions move.
    _pen: "Turtle | None" = None

    def __init__(self, shape: str = "classic", undobuffersize: int = 1000, visible: bool = True) -> None:
        RawTurtle.__init__(self, Screen(), shape, undobuffersize, visible)
