"""The widgets that hold text."""

import re
from _tkinter import TclError, unsupported
from typing import Any

from ._base import XView, YView, nothing
from ._options import number, text_of, words
from ._placing import Widget
from ._variables import Holder

_index = re.compile(r"\s*(?:(\d+)\.(\d+|end)|([\w.]+))(.*)").fullmatch
_modifiers = re.compile(r"([+-])\s*(\d+)\s*([a-z]+)|(\S+)").findall


class Editable(Holder, XView):
    _variable_option = "textvariable"

    def _shown_text(self) -> str:
        self._check_alive()
        return text_of(self._holding_variable()._value)

    def _edit_if_normal(self, text: str) -> None:
        if self._options["state"] == "normal":
            self._holding_variable().set(text)

    def get(self) -> str:
        return self._shown_text()

    def index(self, index: Any) -> int:
        if index in ("end", "insert"):
            return len(self._shown_text())
        if not str(index).removeprefix("-").isdigit():
            raise TclError(f'bad entry index "{index}"')
        return max(0, min(int(index), len(self._shown_text())))

    def insert(self, index: Any, string: Any) -> None:
        at, text = Editable.index(self, index), self._shown_text()
        self._edit_if_normal(text[:at] + text_of(string) + text[at:])

    def delete(self, first: Any, last: Any = None) -> None:
        start, text = Editable.index(self, first), self._shown_text()
        end = start + 1 if last is None else Editable.index(self, last)
        if min(end, len(text)) > start:
            self._edit_if_normal(text[:start] + text[end:])


class Entry(Editable, Widget):
    pass


class Spinbox(Editable, Widget):
    def _options_changed(self, changes: dict[str, Any]) -> None:
        if changes.get("values"):
            self._holding_variable().set(words(changes["values"])[0])
        elif changes.keys() & {"from", "to"} and not self._shown_text():
            self._holding_variable().set(f"{number(self._options['from']):g}")


class Text(Widget, XView, YView):
    def _init_widget_state(self) -> None:
        # Tk keeps a newline at the end, which nothing can delete.
        self._characters = "\n"
        self._marks = {"insert": 0, "current": 0}
        self._is_modified = False

    def _shown_text(self) -> str:
        return self._characters[:-1]

    def _at(self, line: int, column: int) -> int:
        lines = self._shown_text().split("\n")
        if not 1 <= line <= len(lines):
            return 0 if line < 1 else len(self._characters)
        return sum(map(len, lines[: line - 1])) + line - 1 + min(column, len(lines[line - 1]))

    def _place(self, offset: int) -> tuple[int, int]:
        return self._characters.count("\n", 0, offset) + 1, offset - self._characters.rfind("\n", 0, offset) - 1

    def _offset(self, index: Any) -> int:
        self._check_alive()
        size, found = len(self._characters), _index(str(index))
        if found and "." in (found[3] or ""):
            unsupported()  # The range of a tag, such as the selection.
        if not found or found[3] not in (None, "end", *self._marks):
            raise TclError(f'bad text index "{index}"')
        line, column, mark, rest = found.groups()
        offset = self._marks.get(mark, size) if mark else self._at(int(line), size if column == "end" else int(column))
        for sign, amount, unit, word in _modifiers(rest):
            line, column = self._place(offset)
            if word in ("linestart", "lineend"):
                offset = self._at(line, 0 if word == "linestart" else size)
            elif unit.startswith("l"):
                offset = self._at(line + int(sign + amount), column)
            else:
                offset = unsupported() if word else max(0, min(size, offset + int(sign + amount)))
        return offset

    def _splice(self, start: int, end: int, new: str) -> None:
        last = len(self._characters) - 1
        start, end = min(start, last), min(max(start, end), last)
        if self._options["state"] == "normal":
            self._characters = self._characters[:start] + new + self._characters[end:]
            self._marks = {
                name: max(at, end) - end + start + len(new) if at >= start else at for name, at in self._marks.items()
            }
            self._is_modified = True

    def _range(self, index1: Any, index2: Any) -> tuple[int, int]:
        start = self._offset(index1)
        return start, start + 1 if index2 is None else self._offset(index2)

    def index(self, index: Any) -> str:
        return "{}.{}".format(*self._place(self._offset(index)))

    def get(self, index1: Any, index2: Any = None) -> str:
        return self._characters[slice(*self._range(index1, index2))]

    def insert(self, index: Any, chars: Any, *args: Any) -> None:
        self._splice(at := self._offset(index), at, "".join(map(text_of, (chars, *args[1::2]))))

    def delete(self, index1: Any, index2: Any = None) -> None:
        self._splice(*self._range(index1, index2), "")

    def replace(self, index1: Any, index2: Any, chars: Any, *args: Any) -> None:
        self._splice(*self._range(index1, index2), text_of(chars))

    def mark_set(self, markName: str, index: Any) -> None:
        self._marks[markName] = min(self._offset(index), len(self._characters) - 1)

    def edit_modified(self, arg: Any = None) -> Any:
        if arg is None:
            return int(self._is_modified)
        self._is_modified = bool(arg)
        return ""

    tag_add = tag_remove = tag_config = tag_configure = tag_bind = tag_delete = tag_raise = tag_lower = nothing
