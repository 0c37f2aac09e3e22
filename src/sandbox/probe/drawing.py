"""Pictures made of strokes: the `Drawing` of src/engine/drawing.ts. Strokes are only ever added, so that the first
so many of them are the picture as it was at that moment."""

from collections.abc import Callable, Iterable, Sequence
from math import isfinite
from typing import Any

from . import host

MAX_STROKES = 30_000
MAX_POINTS = 200_000
MAX_DRAWINGS = 10
FAR = 1e6

Point = Sequence[float]

# Each gives a drawing as an output item, or None, when the run ends.
sources: list[Callable[[], dict[str, Any] | None]] = []
# Set by turtle: brings its drawing up to date, and counts the strokes.
count_turtle_strokes: Callable[[], int] | None = None


def _tidy(number: float) -> float:
    return round(max(-FAR, min(FAR, number)), 1) if isfinite(number) else 0


class Drawing:
    """Coordinates are pixels, with y growing downwards. Colours are `#rrggbb`, or empty for none."""

    def __init__(self) -> None:
        self.strokes: list[dict[str, Any]] = []
        self.is_full = False
        self._points = 0

    def path(self, points: Iterable[Point], outline: str, width: float = 1, **more: Any) -> int:
        """With `fill`, even an empty one, the path is closed. A `layer` puts it among other strokes than its own."""
        flat = [_tidy(number) for point in points for number in point]
        self._points += len(flat) // 2
        return self._add({"kind": "path", "points": flat, "outline": outline, "width": abs(_tidy(width)), **more})

    def box(self, x: float, y: float, width: float, height: float, fill: str, outline: str = "") -> int:
        return self.path([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], outline, fill=fill)

    def text(self, at: Point, text: str, colour: str, font: dict[str, Any], anchor: str = "center") -> int:
        self._points += len(text[:2000]) // 8
        stroke = {"at": [_tidy(at[0]), _tidy(at[1])], "text": text[:2000], "colour": colour, "anchor": anchor}
        return self._add({"kind": "text", **stroke, **font})

    def background(self, colour: str) -> None:
        self._add({"kind": "background", "colour": colour})

    def erase(self, strokes: Iterable[int]) -> None:
        if strokes := [stroke for stroke in strokes if stroke >= 0]:
            self._add({"kind": "erase", "strokes": strokes})

    def item(self, of: str, title: str, view: Sequence[float]) -> dict[str, Any]:
        if self.is_full:
            host.notice(f"The drawing is too large to keep whole, so it stops after {len(self.strokes):,} strokes.")
        return {"kind": "drawing", "of": of, "title": title[:200], "view": [*map(_tidy, view)], "strokes": self.strokes}

    def _add(self, stroke: dict[str, Any]) -> int:
        self.is_full = self.is_full or len(self.strokes) >= MAX_STROKES or self._points > MAX_POINTS
        if self.is_full:
            return -1
        self.strokes.append(stroke)
        return len(self.strokes) - 1


def show_all() -> None:
    if len(sources) > MAX_DRAWINGS:
        host.notice(f"Only the first {MAX_DRAWINGS} windows are shown.")
    for source in sources[:MAX_DRAWINGS]:
        try:
            item = source()
        except Exception:
            host.notice("A window could not be drawn.")
            continue
        if item:
            host.send("show", item)
