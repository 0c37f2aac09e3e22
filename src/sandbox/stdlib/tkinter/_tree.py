from _tkinter import TclError, loop
from collections import defaultdict
from itertools import count
from typing import Any

from ._base import XView, YView, nothing
from ._layout import COLUMN
from ._options import pixels, text_of, words


def get_or_set(options: dict[str, Any], option: str | None, changes: dict[str, Any]) -> Any:
    """How ttk's methods read and change the options of a part."""
    options.update(changes)
    return options.get(option, "") if option else None if changes else dict(options)


def _as_read(value: Any) -> Any:
    """ttk turns whatever looks like a whole number into one, even "007"."""
    text = text_of(value)
    return int(text) if text.removeprefix("-").isdecimal() else text


class Tree(XView, YView):
    def _init_widget_state(self) -> None:
        self._rows: dict[str, dict[str, Any]] = {"": {}}
        self._below: defaultdict[str, list[str]] = defaultdict(list)
        self._headings: defaultdict[str, dict[str, Any]] = defaultdict(lambda: {"text": ""})
        self._columns: defaultdict[str, dict[str, Any]] = defaultdict(lambda: {"width": COLUMN})
        self._selected_ids: list[str] = []
        self._focused = ""
        self._id_counter = count(1)

    def _known(self, item: Any) -> str:
        name = text_of(item[0] if isinstance(item, list | tuple) and len(item) == 1 else item)
        if name not in self._rows:
            raise TclError(f"Item {name} not found")
        return name

    def _all_known(self, items: tuple[Any, ...]) -> list[str]:
        return [
            self._known(item)
            for item in (items[0] if len(items) == 1 and isinstance(items[0], list | tuple) else items)
        ]

    def _column_names(self) -> list[str]:
        return [text_of(name) for name in words(self._options["columns"])]

    def _column(self, column: Any) -> str:
        name, names = text_of(column), self._column_names()
        if name in names or name == "#0":
            return name
        digits = name.removeprefix("#").strip()
        if not digits.isdigit() or not 0 <= (place := int(digits) - name.startswith("#")) < len(names):
            raise TclError(f"Invalid column index {name}")
        return names[place]

    def _shown_columns(self) -> list[tuple[str, float]]:
        names = ["#0"] * ("tree" in str(self._options["show"])) + self._column_names()
        return [(name, pixels(self._columns[name]["width"])) for name in names]

    def heading(self, column: Any, option: str | None = None, **kw: Any) -> Any:
        loop.has_handlers |= "command" in kw
        return get_or_set(self._headings[self._column(column)], option, kw)

    def column(self, column: Any, option: str | None = None, **kw: Any) -> Any:
        return get_or_set(self._columns[self._column(column)], option, kw)

    def insert(self, parent: Any, index: Any, iid: Any = None, **kw: Any) -> str:
        parent = self._known(parent)
        iid = kw.pop("id", iid)
        name = f"I{next(self._id_counter):03X}" if iid is None else text_of(iid)
        if name in self._rows:
            raise TclError(f"Item {name} already exists")
        self._rows[name] = {"text": "", "image": "", "values": "", "open": 0, "tags": "", **kw}
        self.move(name, parent, index)
        return name

    def move(self, item: Any, parent: Any, index: Any) -> None:
        self.detach(item)
        siblings = self._below[self._known(parent)]
        siblings.insert(len(siblings) if index == "end" else int(index), self._known(item))
        self._rows[self._known(item)]["parent"] = self._known(parent)

    def detach(self, *items: Any) -> None:
        for name in self._all_known(items):
            if (parent := self._rows[name].pop("parent", None)) is not None:
                self._below[parent].remove(name)

    def delete(self, *items: Any) -> None:
        for name in self._all_known(items):
            if name in self._rows:
                self.delete(*self._below[name])
                self.detach(name)
                del self._rows[name]

    def item(self, item: Any, option: str | None = None, **kw: Any) -> Any:
        row = self._rows[self._known(item)]
        row.update(kw)
        if option in ("values", "tags"):
            return tuple(map(text_of, words(row.get(option, "")))) or ""
        if option or kw:
            return row.get(option, "") if option else None
        lists = {name: [*map(_as_read, words(row.get(name, "")))] or "" for name in ("values", "tags")}
        return {name: lists.get(name, row.get(name, "")) for name in ("text", "image", "values", "open", "tags")}

    def set(self, item: Any, column: Any = None, value: Any = None) -> Any:
        cells = dict(zip(self._column_names(), self.item(item, "values"), strict=False))
        if value is None:
            return cells if column is None else cells.get(self._column(column), "")
        cells[self._column(column)] = value
        self.item(item, values=[cells.get(name, "") for name in self._column_names()])
        return ""

    def get_children(self, item: Any = None) -> tuple[str, ...]:
        return tuple(self._below[self._known(item or "")])

    def parent(self, item: Any) -> str:
        return self._rows[self._known(item)].get("parent", "")

    def index(self, item: Any) -> int:
        return self._below[self.parent(item)].index(self._known(item))

    def exists(self, item: Any) -> bool:
        return text_of(item) in self._rows

    def focus(self, item: Any = None) -> str:
        if item is None:
            return self._focused
        self._focused = self._known(item)
        return ""

    def selection(self) -> tuple[str, ...]:
        return tuple(name for name in self._rows if name in self._selected_ids)

    def selection_set(self, *items: Any) -> None:
        self._selected_ids = self._all_known(items)

    def selection_add(self, *items: Any) -> None:
        self._selected_ids += self._all_known(items)

    def selection_remove(self, *items: Any) -> None:
        self._selected_ids = [name for name in self._selected_ids if name not in self._all_known(items)]

    reattach = move
    tag_configure = tag_bind = nothing
