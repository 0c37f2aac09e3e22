"""Buttons, labels and the other simple widgets."""

from _tkinter import loop
from typing import Any

from ._base import nothing
from ._options import number, text_of
from ._placing import Widget
from ._variables import Holder, Variable


class Frame(Widget):
    pass


class LabelFrame(Widget):
    pass


class Label(Widget):
    pass


class Message(Widget):
    pass


class Menubutton(Widget):
    pass


class Scrollbar(Widget):
    set = nothing

    def get(self) -> tuple[float, float]:
        return 0.0, 1.0


class PanedWindow(Widget):
    def add(self, child: Any, **kw: Any) -> None:
        side = "left" if self._options["orient"] == "horizontal" else "top"
        child.pack(in_=self, side=side, fill="both", expand=True)

    def remove(self, child: Any) -> None:
        child.pack_forget()

    def panes(self) -> tuple[str, ...]:
        return tuple(map(str, self.pack_slaves()))

    forget = remove


class Pressable:
    def _press(self) -> None:
        """What a press does before the command runs."""

    def invoke(self) -> Any:
        self._check_alive()
        if self._options["state"] == "disabled":
            return ""
        self._press()
        result = self._invoke_command()
        # It has been through Tcl.
        return "None" if result is None else result


class Checkable(Pressable, Holder):
    def _is_on(self) -> bool:
        return text_of(self._holding_variable()._value) == text_of(self._options["onvalue"])

    def _press(self) -> None:
        self._holding_variable().set(self._options["offvalue" if self._is_on() else "onvalue"])


class Selectable(Pressable, Holder):
    def _is_on(self) -> bool:
        return text_of(self._holding_variable()._value) == text_of(self._options["value"])

    def _press(self) -> None:
        self._holding_variable().set(self._options["value"])


class Button(Pressable, Widget):
    pass


class Checkbutton(Checkable, Widget):
    def select(self) -> None:
        self._holding_variable().set(self._options["onvalue"])

    def deselect(self) -> None:
        self._holding_variable().set(self._options["offvalue"])

    toggle = Checkable._press


class Radiobutton(Selectable, Widget):
    select = Selectable._press

    def deselect(self) -> None:
        if self._is_on():
            self._holding_variable().set("")


class Scale(Holder, Widget):
    def _within_range(self, value: Any) -> float:
        low, high = sorted(number(self._options[end]) for end in ("from", "to"))
        return min(high, max(low, number(value or 0)))

    def _options_changed(self, changes: dict[str, Any]) -> None:
        if isinstance(changes.get("variable"), Variable) and number(changes["variable"]._value or 0) != self.get():
            changes["variable"].set(self.get())

    def get(self) -> float:
        value, step = self._within_range(self._holding_variable()._value), number(self._options["resolution"])
        value = round(round(value / step) * step, 10) if step > 0 else value
        return int(value) if step > 0 and step.is_integer() else value

    def set(self, value: Any) -> None:
        before = self.get()
        self._holding_variable()._value = value
        self._holding_variable().set(now := self.get())
        if now != before:
            loop.after(0, lambda: self._invoke_command(str(now)))
