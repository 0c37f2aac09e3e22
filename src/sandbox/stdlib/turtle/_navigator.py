import math
from typing import Any

from ._screen import TurtleScreen
from ._vector import Vec2D


class Navigator:
    """Where a turtle is and where it faces. The arithmetic follows the real module's, so the last digits agree."""

    screen: TurtleScreen
    _full_circle = 360.0

    def _go_home(self) -> None:
        self._position = Vec2D(0.0, 0.0)
        self._facing = Vec2D(0.0, 1.0) if self.screen._mode == "logo" else Vec2D(1.0, 0.0)

    def _remember(self) -> None:
        """Called before each action that `undo` takes back."""

    def _travel_through(self, points: list[Vec2D]) -> None:
        self._position = points[-1]

    def _turn_facing(self, angle: float) -> None:
        self._facing = self._facing.rotate(angle * (360 / self._full_circle))

    def _angle_of(self, x: float, y: float) -> float:
        angle = round(math.degrees(math.atan2(y, x)), 10) % 360.0 / (360 / self._full_circle)
        return (self._full_circle / 4 - angle if self.screen._mode == "logo" else angle) % self._full_circle

    def _offset_to(self, x: Any, y: Any) -> Vec2D:
        target = Vec2D(x, y) if y is not None else x._position if isinstance(x, Navigator) else Vec2D(*x)
        return target - self._position

    def degrees(self, fullcircle: float = 360.0) -> None:
        self._full_circle = fullcircle

    def radians(self) -> None:
        self._full_circle = math.tau

    def forward(self, distance: float) -> None:
        self._remember()
        self._travel_through([self._position + self._facing * distance])

    def back(self, distance: float) -> None:
        Navigator.forward(self, -distance)

    def left(self, angle: float) -> None:
        self._remember()
        self._turn_facing(angle)

    def right(self, angle: float) -> None:
        Navigator.left(self, -angle)

    def goto(self, x: Any, y: float | None = None) -> None:
        self._remember()
        self._travel_through([Vec2D(*x) if y is None else Vec2D(x, y)])

    def setx(self, x: float) -> None:
        Navigator.goto(self, (x, self._position[1]))

    def sety(self, y: float) -> None:
        Navigator.goto(self, (self._position[0], y))

    def home(self) -> None:
        self.goto(0, 0)
        self.setheading(0)

    def setheading(self, to_angle: float) -> None:
        angle, full = (to_angle - self.heading()) * (-1 if self.screen._mode == "logo" else 1), self._full_circle
        Navigator.left(self, (angle + full / 2) % full - full / 2)

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        self._remember()
        extent = self._full_circle if extent is None else extent
        if steps is None:
            steps = 1 + int(min(11 + abs(radius) / 6, 59) * (abs(extent) / self._full_circle))
        turn = extent / steps
        side = 2.0 * radius * math.sin(math.radians(turn / 2) * (360 / self._full_circle))
        if radius < 0:
            side, turn = -side, -turn
        points = [self._position]
        self._turn_facing(turn / 2)
        for _ in range(steps):
            points.append(points[-1] + self._facing * side)
            self._turn_facing(turn)
        self._turn_facing(-turn / 2)
        self._travel_through(points[1:] or points)

    def pos(self) -> Vec2D:
        return self._position

    def xcor(self) -> float:
        return self._position[0]

    def ycor(self) -> float:
        return self._position[1]

    def heading(self) -> float:
        return self._angle_of(*self._facing)

    def towards(self, x: Any, y: float | None = None) -> float:
        return self._angle_of(*self._offset_to(x, y))

    def distance(self, x: Any, y: float | None = None) -> float:
        return abs(self._offset_to(x, y))

    fd, lt, rt, seth, position = forward, left, right, setheading, pos
    bk = backward = back
    setpos = setposition = goto
