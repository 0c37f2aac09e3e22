import math
from _tkinter import hex_of, loop, unsupported
from typing import Any

from ._navigator import Navigator
from ._screen import TurtleGraphicsError

ABOVE_ALL = 1e9


class Body(Navigator):
    """How a turtle itself looks."""

    # What `pen()` gives. It is replaced and never changed, so that `undo` can keep the old one.
    _pen_settings: dict[str, Any]
    _shape_name = "classic"
    _shown_as: Any = None
    _shown_strokes: tuple[int, ...] = ()

    def _change_pen(self, **settings: Any) -> None:
        if any(self._pen_settings[name] != value for name, value in settings.items()):
            self._remember()
            self._pen_settings = self._pen_settings | settings

    def _resized(self, points: Any) -> list[tuple[float, float]]:
        pen = self._pen_settings
        if pen["resizemode"] == "noresize":
            return list(points)
        if pen["resizemode"] == "auto":
            return [(x * max(1, pen["pensize"] / 5), y * max(1, pen["pensize"] / 5)) for x, y in points]
        (wide, long), cos, sin = pen["stretchfactor"], math.cos(pen["tilt"]), math.sin(pen["tilt"])
        stretched = [(x * wide + y * long * pen["shearfactor"], y * long) for x, y in points]
        return [(x * cos + y * sin, y * cos - x * sin) for x, y in stretched]

    def _draw_body(self, **more: Any) -> tuple[int, ...]:
        screen, pen = self.screen, self._pen_settings
        (left, top), (ahead_x, ahead_y) = screen._pixel(self._position), self._facing
        strokes = []
        for points, fill, outline in screen._shapes[self._shape_name]._parts:
            placed = [
                (left + ahead_y * x + ahead_x * y, top + ahead_x * x - ahead_y * y) for x, y in self._resized(points)
            ]
            fill, outline = (
                hex_of(pen[name] if colour is None else screen._colour([colour]))
                for name, colour in (("fillcolor", fill), ("pencolor", outline))
            )
            strokes.append(screen._drawing.path(placed, outline, pen["outline"], fill=fill, **more))
        return tuple(strokes)

    def _show_self(self) -> None:
        """Only when someone looks, as most of a turtle's places are never seen."""
        look = self._pen_settings["shown"] and (self._position, self._facing, self._pen_settings, self._shape_name)
        if look != self._shown_as:
            self.screen._drawing.erase(self._shown_strokes)
            self._shown_as, self._shown_strokes = look, self._draw_body(layer=ABOVE_ALL) if look else ()

    def showturtle(self) -> None:
        self._change_pen(shown=True)

    def hideturtle(self) -> None:
        self._change_pen(shown=False)

    def isvisible(self) -> bool:
        return self._pen_settings["shown"]

    def shape(self, name: str | None = None) -> str | None:
        if name is None:
            return self._shape_name
        if name not in self.screen.getshapes():
            raise TurtleGraphicsError(f"There is no shape named {name}")
        self._shape_name = name
        return None

    def resizemode(self, rmode: str | None = None) -> str | None:
        if rmode is None:
            return self._pen_settings["resizemode"]
        if rmode.lower() in ("auto", "user", "noresize"):
            self._change_pen(resizemode=rmode.lower())
        return None

    def shapesize(self, stretch_wid: Any = None, stretch_len: Any = None, outline: Any = None) -> Any:
        wide, long = self._pen_settings["stretchfactor"]
        if stretch_wid is stretch_len is outline is None:
            return wide, long, self._pen_settings["outline"]
        if stretch_wid == 0 or stretch_len == 0:
            raise TurtleGraphicsError("stretch_wid/stretch_len must not be zero")
        stretch = (stretch_wid or wide, stretch_len or stretch_wid or long)
        outline = self._pen_settings["outline"] if outline is None else outline
        return self._change_pen(resizemode="user", stretchfactor=stretch, outline=outline)

    def shearfactor(self, shear: float | None = None) -> float | None:
        return (
            self._pen_settings["shearfactor"]
            if shear is None
            else self._change_pen(resizemode="user", shearfactor=shear)
        )

    def tiltangle(self, angle: float | None = None) -> float | None:
        per_unit = math.tau / self._full_circle * (1 if self.screen._mode == "logo" else -1)
        if angle is None:
            return round(self._pen_settings["tilt"] / per_unit, 10) % self._full_circle
        return self._change_pen(resizemode="user", tilt=angle * per_unit % math.tau)

    def tilt(self, angle: float) -> None:
        self.tiltangle(angle + self.tiltangle())

    def get_shapepoly(self) -> Any:
        shape = self.screen._shapes[self._shape_name]
        return tuple(self._resized(shape._parts[0][0])) if shape._type == "polygon" else None

    def onclick(self, fun: Any, btn: int = 1, add: Any = None) -> None:
        loop.has_handlers = True

    st, ht, turtlesize, shapetransform = showturtle, hideturtle, shapesize, unsupported
    onrelease = ondrag = onclick
