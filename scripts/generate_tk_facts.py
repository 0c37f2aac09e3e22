"""Write what the sandbox's tkinter takes from the real one: options, method names, constants and colours.

Run it with Python 3.14, on a screen or under xvfb-run: python scripts/generate_tk_facts.py
"""

import json
import tkinter
from pathlib import Path
from tkinter import constants, ttk
from typing import Any

OUT = Path(__file__).parent.parent / "src" / "sandbox" / "stdlib" / "tk-facts.generated.json"
X11_COLOURS = Path("/usr/share/X11/rgb.txt")
# The colours that Tk takes from the web, and X11's list lacks.
WEB_COLOURS = "aqua crimson fuchsia indigo lime olive silver teal".split()
ITEMS = {"arc": 4, "image": 2, "line": 4, "oval": 4, "polygon": 6, "rectangle": 4, "text": 2, "window": 2}


def options_of(described: dict[str, tuple[Any, ...]]) -> dict[str, Any]:
    """Each option's value. An abbreviation gives the full name, in a list."""
    return {
        name: [entry[1].lstrip("-")]
        if len(entry) == 2
        else entry[4]
        if type(entry[4]) in (int, float)
        else str(entry[4])
        for name, entry in described.items()
    }


def widget_classes() -> dict[str, type]:
    return {
        f"{module.__name__}.{name}": kind
        for module in (tkinter, ttk)
        for name, kind in vars(module).items()
        if isinstance(kind, type) and kind.__module__ == module.__name__ and kind.__name__ == name and name[0] != "_"
    }


def main() -> None:
    root = tkinter.Tk()
    classes = widget_classes()
    abstract = (tkinter.Widget, tkinter.BaseWidget, ttk.Widget)
    made = {
        name: kind for name, kind in classes.items() if issubclass(kind, tkinter.BaseWidget) and kind not in abstract
    }
    widgets = {"tkinter.Tk": root} | {
        name: kind(root, tkinter.StringVar(), "") if name.endswith("OptionMenu") else kind(root)
        for name, kind in made.items()
    }
    canvas = widgets["tkinter.Canvas"]
    items = {kind: getattr(canvas, f"create_{kind}")(*range(count)) for kind, count in ITEMS.items()}
    listed = [line.split(None, 3)[3].lower() for line in X11_COLOURS.read_text().splitlines() if line[0] != "!"]
    colours = {}
    for name in sorted({*listed, *WEB_COLOURS} - {"debianred"}):
        colours[name] = "#" + "".join(f"{part >> 8:02x}" for part in root.winfo_rgb(name))
    facts = {
        "options": {name: options_of(widget.configure()) for name, widget in widgets.items()},
        "classNames": {name: widget.winfo_class() for name, widget in widgets.items()},
        "items": {kind: options_of(canvas.itemconfigure(item)) for kind, item in items.items()},
        "methods": {name: sorted(key for key in vars(kind) if key[0] != "_") for name, kind in classes.items()},
        "constants": {name: value for name, value in vars(constants).items() if name[0] != "_"},
        "exports": {module.__name__: module.__all__ for module in (tkinter, ttk)},
        "colours": colours,
    }
    OUT.write_text(json.dumps(facts, separators=(",", ":")) + "\n")


main()
