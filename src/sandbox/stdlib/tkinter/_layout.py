"""The sizes that widgets ask for, and the areas that pack, grid and place give them. Text is only estimated."""

from _tkinter import font_of, measure
from typing import Any

from ._options import pixels, words

Size = tuple[float, float]

EMPTY_WINDOW = (200, 200)
HEADING = 24
COLUMN = 200
# What a widget has round its text.
MARGINS = {
    "Button": (26, 12),
    "Checkbutton": (28, 6),
    "Combobox": (22, 6),
    "Entry": (6, 6),
    "Label": (4, 4),
    "Listbox": (4, 4),
    "Menubutton": (36, 12),
    "Message": (12, 8),
    "Radiobutton": (28, 6),
    "Spinbox": (20, 6),
    "Text": (6, 6),
}
# Along the bar, and across it.
BARS = {"Progressbar": (100, 16), "Scale": (100, 24), "Scrollbar": (40, 14), "Separator": (2, 2)}
AXES = (("x", "column", "we", "width"), ("y", "row", "ns", "height"))


def kind_of(widget: Any) -> str:
    """The same for a themed widget as for its plain twin."""
    name = widget.winfo_class()
    return name[1:] if name[0] == "T" and name[1].isupper() else name


def image_size(image: Any) -> Size:
    return (image.width(), image.height()) if hasattr(image, "width") else (0, 0)


def _share(anchor: str, sides: str) -> float:
    """How far along an axis an anchor lies."""
    anchor = "" if anchor == "center" else anchor
    return 0 if sides[0] in anchor else 1 if sides[1] in anchor else 0.5


def corner_of(anchor: str, x: float, y: float, width: float, height: float) -> Size:
    return x - width * _share(anchor, "we"), y - height * _share(anchor, "ns")


def point_of(anchor: str, x: float, y: float, width: float, height: float) -> Size:
    return x + width * _share(anchor, "we"), y + height * _share(anchor, "ns")


def _padding(widget: Any, axis: int) -> Size:
    parts = [pixels(part) for part in words(widget._placing[f"pad{AXES[axis][0]}"])] or [0]
    return parts[0], parts[-1]


def _insets(widget: Any) -> tuple[float, float, float]:
    """At the sides, the top and the bottom."""
    options, kind = widget._options, kind_of(widget)
    themed = [pixels(part) for part in words(options.get("padding", ""))] or [0]
    across, down = pixels(options.get("padx", 0)) + themed[0], pixels(options.get("pady", 0)) + themed[:2][-1]
    edge = 3 if kind == "Labelframe" else 0
    return across + edge, down + edge + (HEADING if kind in ("Labelframe", "Notebook") else 0), down + edge


def _outer_size(widget: Any) -> list[float]:
    size = size_of(widget)
    return [
        size[axis] + sum(_padding(widget, axis)) + 2 * pixels(widget._placing[f"ipad{'xy'[axis]}"]) for axis in (0, 1)
    ]


def _grid_lines(holder: Any, axis: int, room: float = 0) -> list[float]:
    name = AXES[axis][1]
    settings, gridded = holder._grid_settings[name], holder._managed("grid")
    sizes = [pixels(settings.get(line, {}).get("minsize", 0)) for line in range(holder.grid_size()[axis])]
    for widget in sorted(gridded, key=lambda widget: widget._placing[f"{name}span"]):
        start, span = widget._placing[name], max(1, widget._placing[f"{name}span"])
        lack = max(0, _outer_size(widget)[axis] - sum(sizes[start : start + span]))
        sizes[start : start + span] = [size + lack / span for size in sizes[start : start + span]]
    weights = [pixels(settings.get(line, {}).get("weight", 0)) for line in range(len(sizes))]
    spare = max(0, room - sum(sizes))
    return [size + spare * weight / (sum(weights) or 1) for size, weight in zip(sizes, weights, strict=True)]


def _pack_axis(widget: Any) -> int:
    return int(widget._placing["side"] in ("top", "bottom"))


def _packed_size(widgets: list[Any]) -> list[float]:
    size = [0.0, 0.0]
    for widget in reversed(widgets):
        own, axis = _outer_size(widget), _pack_axis(widget)
        size[axis] += own[axis]
        size[1 - axis] = max(size[1 - axis], own[1 - axis])
    return size


def _content_size(holder: Any) -> list[float] | None:
    if kind_of(holder) == "Notebook" and holder._tabs:
        return [max(size_of(page)[axis] for page in holder._tabs) for axis in (0, 1)]
    if holder._managed("grid"):
        return [sum(_grid_lines(holder, axis)) for axis in (0, 1)]
    return _packed_size(packed) if (packed := holder._managed("pack")) else None


def size_of(widget: Any) -> Size:
    kind, options = kind_of(widget), widget._options
    if widget._propagates and (content := _content_size(widget)):
        side, top, bottom = _insets(widget)
        return content[0] + 2 * side, content[1] + top + bottom
    width, height = pixels(options.get("width", 0)), pixels(options.get("height", 0))
    if kind in BARS:
        along, across = pixels(options.get("length", BARS[kind][0])), BARS[kind][1]
        return (along, across) if options["orient"] == "horizontal" else (across, along)
    if kind == "Treeview":
        return sum(width for _, width in widget._shown_columns()), HEADING + height * 20
    if kind not in MARGINS:
        return (
            (width or EMPTY_WINDOW[0], height or EMPTY_WINDOW[1])
            if widget._geometry_manager == "wm"
            else (width, height)
        )
    if options.get("image"):
        return image_size(options["image"])
    font = font_of(options.get("font", ""))
    (text_width, text_height), (letter, line) = measure(widget._shown_text(), font), measure("0", font)
    lines = height if kind != "Combobox" else 0
    return (abs(width) * letter or text_width) + MARGINS[kind][0], (lines * line or text_height) + MARGINS[kind][1]


def _fit(widget: Any, axis: int, start: float, room: float, fills: bool, share: float) -> Size:
    before, after = _padding(widget, axis)
    room = max(0, room - before - after)
    size = room if fills else min(room, _outer_size(widget)[axis] - before - after)
    return start + before + (room - size) * share, size


def _give(widget: Any, across: Size, down: Size) -> None:
    widget._laid_out_area = (across[0], down[0], across[1], down[1])
    lay_out(widget)


def _pack(holder: Any, start: list[float], room: list[float]) -> None:
    packed = holder._managed("pack")
    for place, widget in enumerate(packed):
        axis, placing, rest = _pack_axis(widget), widget._placing, packed[place:]
        taken = _outer_size(widget)[axis]
        if placing["expand"]:
            sharing = sum(other._placing["expand"] for other in rest if _pack_axis(other) == axis)
            taken += max(0, room[axis] - _packed_size(rest)[axis]) / sharing
        at, parcel = list(start), list(room)
        parcel[axis] = taken = min(taken, room[axis])
        room[axis] -= taken
        if placing["side"] in ("top", "left"):
            start[axis] += taken
        else:
            at[axis] += room[axis]
        spans = [
            _fit(
                widget, way, at[way], parcel[way], placing["fill"] in (letter, "both"), _share(placing["anchor"], sides)
            )
            for way, (letter, _, sides, _) in enumerate(AXES)
        ]
        _give(widget, *spans)


def _grid(holder: Any, start: list[float], room: list[float]) -> None:
    lines = [_grid_lines(holder, axis, room[axis]) for axis in (0, 1)]
    for widget in holder._managed("grid"):
        spans = []
        for axis, (_, name, sides, _) in enumerate(AXES):
            first, sticky, sizes = widget._placing[name], widget._placing["sticky"], lines[axis]
            cell = start[axis] + sum(sizes[:first]), sum(sizes[first : first + widget._placing[f"{name}span"]])
            spans.append(_fit(widget, axis, *cell, set(sides) <= set(sticky), _share(sticky, sides)))
        _give(widget, *spans)


def _place(holder: Any, start: list[float], room: list[float]) -> None:
    for widget in holder._managed("place"):
        spans, placing = [], widget._placing
        for axis, (letter, _, sides, extent) in enumerate(AXES):
            size = pixels(placing[extent]) + pixels(placing[f"rel{extent}"]) * room[axis] or size_of(widget)[axis]
            at = start[axis] + pixels(placing[letter]) + pixels(placing[f"rel{letter}"]) * room[axis]
            spans.append((at - size * _share(placing["anchor"], sides), size))
        _give(widget, *spans)


def lay_out(holder: Any) -> None:
    if holder._managed_widgets:
        side, top, bottom = _insets(holder)
        for manager in (_pack, _grid, _place):
            manager(holder, [side, top], [holder._laid_out_area[2] - 2 * side, holder._laid_out_area[3] - top - bottom])


def lay_out_window(window: Any) -> None:
    window._laid_out_area = (0, 0, *map(max, window._wm_size or size_of(window), window._wm_least))
    lay_out(window)
