"""Draws a window as boxes and text."""

import math
from _tkinter import font_of, hex_of, measure
from typing import Any

from _probe.drawing import Drawing

from ._layout import HEADING, kind_of, lay_out, lay_out_window, point_of, size_of
from ._options import number, pixels, text_of

GREY, EDGE, WHITE, BLACK, FADED, BLUE = "#d9d9d9", "#8a8a8a", "#ffffff", "#000000", "#8f8f8f", "#4a6984"
FIELDS = ("Entry", "Spinbox", "Combobox", "Text", "Listbox", "Treeview")
OUTLINED = (*FIELDS, "Button", "Menubutton", "Labelframe", "Scale", "Scrollbar", "Progressbar", "Separator")
PLAIN = font_of("")

Box = tuple[float, float, float, float]


def _arc(box: Box, start: float = 0, extent: float = 360) -> list[tuple[float, float]]:
    x, y, width, height = box
    angles = (math.radians(start + extent * step / 48) for step in range(49))
    return [(x + width * (1 + math.cos(angle)) / 2, y + height * (1 - math.sin(angle)) / 2) for angle in angles]


def _canvas_item(sheet: Drawing, item: Any, x: float, y: float) -> None:
    options, (left, top, right, bottom) = item.options, item.box()
    box = (x + left, y + top, right - left, bottom - top)
    points = [(x + at, y + down) for at, down in zip(item.coords[0::2], item.coords[1::2], strict=True)]
    fill, width = hex_of(options.get("fill", "")), pixels(options.get("width", 1))
    if item.kind == "text":
        sheet.text(points[0], text_of(options["text"]), fill, font_of(options["font"]), options["anchor"])
    elif item.kind == "line":
        sheet.path(points, fill, width)
    elif item.kind == "image":
        sheet.box(*box, "", EDGE)
    elif item.kind == "window":
        if inner := options["window"]:
            inner._laid_out_area = (left, top, *size_of(inner))
            lay_out(inner)
            _widget(sheet, inner, x, y)
    else:
        if item.kind == "rectangle":
            points = [points[0], (points[1][0], points[0][1]), points[1], (points[0][0], points[1][1])]
        elif item.kind != "polygon":
            points = _arc(box, number(options.get("start", 0)), number(options.get("extent", 360)))
        if options.get("style") == "pieslice":
            points.append(point_of("center", *box))
        sheet.path(
            points, hex_of(options["outline"]), width, **({} if options.get("style") == "arc" else {"fill": fill})
        )


def _row(sheet: Drawing, cells: list[tuple[str, float]], x: float, y: float, fill: str = "") -> None:
    for text, width in cells:
        if fill:
            sheet.box(x, y, width, HEADING, fill, EDGE)
        sheet.text((x + 5, y + HEADING / 2), text[: int(width / 7)], BLACK, PLAIN, "w")
        x += width


def _labels(texts: Any) -> list[tuple[str, float]]:
    return [(text, measure(text, PLAIN)[0] + 12) for text in map(text_of, texts)]


def _table(sheet: Drawing, tree: Any, box: Box) -> None:
    columns = tree._shown_columns()
    _row(sheet, [(text_of(tree.heading(name, "text")), width) for name, width in columns], *box[:2], GREY)
    for place, item in enumerate(tree.get_children()[: int((box[3] - HEADING) // 20)]):
        cells = [(tree.item(item, "text") if name == "#0" else tree.set(item, name), width) for name, width in columns]
        _row(sheet, [(text_of(cell), width) for cell, width in cells], box[0], box[1] + HEADING + 20 * place)


def _caption(sheet: Drawing, widget: Any, kind: str, box: Box) -> None:
    options, text, (x, y, width, height) = widget._options, widget._shown_text(), box
    font = font_of(options.get("font", ""))
    colour = FADED if options.get("state") == "disabled" else hex_of(options.get("foreground", "")) or BLACK
    anchor = options.get("anchor") or "center"
    if kind in ("Checkbutton", "Radiobutton"):
        mark = (x + 4, y + height / 2 - 6, 12, 12)
        fill = BLUE if widget._is_on() else WHITE
        sheet.box(*mark, fill, EDGE) if kind == "Checkbutton" else sheet.path(_arc(mark), EDGE, fill=fill)
        x, anchor = x + 19, "w"
    elif kind in (*FIELDS, "Labelframe"):
        letter, line = measure("0", font)
        text = str(options["show"])[0] * len(text) if options.get("show") else text
        text = "\n".join(part[: int(width // letter)] for part in text.split("\n")[: max(1, int(height // line))])
        anchor = (
            "nw"
            if kind in ("Text", "Listbox", "Labelframe")
            else {"right": "e", "center": "center"}.get(options["justify"], "w")
        )
    if text:
        sheet.text(point_of(anchor, x + 3, y + 2, width - 6, height - 4), text, colour, font, anchor)
    if kind in ("Combobox", "Menubutton", "Spinbox"):
        sheet.path([(x + width - dx, y + height / 2 + dy) for dx, dy in ((14, -2), (6, -2), (10, 3))], "", fill=BLACK)


def _level(sheet: Drawing, widget: Any, kind: str, box: Box) -> None:
    options, (x, y, width, height) = widget._options, box
    low, high = number(options.get("from", 0)), number(options.get("to", options.get("maximum")))
    share = max(0, min(1, (number(widget.get() if kind == "Scale" else widget["value"]) - low) / (high - low or 1)))
    sheet.box(x, y, *((width * share, height) if options["orient"] == "horizontal" else (width, height * share)), BLUE)


def _widget(sheet: Drawing, widget: Any, left: float, top: float) -> None:
    kind, options = kind_of(widget), widget._options
    box = x, y, width, height = (
        left + widget._laid_out_area[0],
        top + widget._laid_out_area[1],
        *widget._laid_out_area[2:],
    )
    if width <= 0 or height <= 0:
        return
    has_edge = kind in OUTLINED or options.get("relief") not in ("flat", "", None) or options.get("image")
    sheet.box(
        *box, hex_of(options.get("background", "")) or (WHITE if kind in FIELDS else GREY), EDGE if has_edge else ""
    )
    if kind == "Canvas":
        for item in widget._tk_items.values():
            if item.options["state"] != "hidden":
                _canvas_item(sheet, item, x, y)
    elif kind == "Treeview":
        _table(sheet, widget, box)
    elif kind == "Notebook":
        _row(sheet, _labels(tab["text"] for tab in widget._tabs.values()), x, y, GREY)
    elif kind in ("Scale", "Progressbar"):
        _level(sheet, widget, kind, box)
    else:
        _caption(sheet, widget, kind, box)
    stacking = {child: place for place, child in enumerate(widget.children.values())}
    for child in sorted(widget._managed_widgets, key=lambda child: stacking.get(child, len(stacking))):
        if not child._is_destroyed:
            _widget(sheet, child, x, y)


def of_window(window: Any) -> dict[str, Any] | None:
    if window._wm_state == "withdrawn":
        return None
    lay_out_window(window)
    sheet = Drawing()
    menus = [item.get("label", "") for item in getattr(window._options["menu"], "_tk_items", [])]
    above = HEADING if menus else 0
    sheet.background(GREY)
    _row(sheet, _labels(menus), 0, -above)
    _widget(sheet, window, 0, 0)
    return sheet.item(
        "window", window._wm_title, (0, -above, window._laid_out_area[2], window._laid_out_area[3] + above)
    )
