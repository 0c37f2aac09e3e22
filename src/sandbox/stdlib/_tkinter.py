"""What the sandbox's turtle and tkinter share: facts about Tk, colours, fonts, timers and dialogs."""

import heapq
import json
import os
import sys
import traceback
from collections.abc import Callable
from itertools import count
from string import hexdigits
from typing import Any

from _probe import host, scheduler
from _probe.absent import refuse

with open(os.path.join(os.path.dirname(__file__), "tk-facts.generated.json")) as file:
    FACTS = json.load(file)

# A program that keeps setting timers has its window closed after this many.
MAX_TIMERS = 100
FAMILIES = {"courier": "monospace", "consolas": "monospace", "tkfixedfont": "monospace", "times": "serif"}
DEFAULT_POINTS = 10


class TclError(Exception):
    pass


def unsupported(*args: Any, **kwargs: Any) -> Any:
    """What the real library has and this one lacks is never the program's own bug."""
    refuse("other")()


def hex_of(colour: Any) -> str:
    """`#rrggbb` for any of Tk's ways to write a colour."""
    text = str(colour).lower()
    size, rest = divmod(len(text) - 1, 3)
    if text.startswith("#") and 1 <= size <= 4 and not rest and set(text[1:]) <= set(hexdigits):
        return "#" + "".join((text[start : start + size] * 2)[:2] for start in range(1, len(text), size))
    if text.startswith("system"):
        return "#000000" if text.endswith("text") else "#d9d9d9"  # Windows and macOS have these.
    if text and text not in FACTS["colours"]:
        problem = "invalid color name" if text.startswith("#") else "unknown color name"
        raise TclError(f'{problem} "{colour}"')
    return FACTS["colours"].get(text, "")


def font_of(font: Any) -> dict[str, Any]:
    """The fields of a text stroke, from a tuple such as `("Arial", 12, "bold")`, the same as text, or a Font."""
    parts = font if isinstance(font, list | tuple) else [getattr(font, "_description", font)]
    words = " ".join(map(str, parts)).lower().replace("{", "").replace("}", "").split()
    size = next((int(word) for word in words if word.removeprefix("-").isdecimal()), 0) or DEFAULT_POINTS
    return {
        "size": min(1000, -size if size < 0 else round(size * 4 / 3)),
        "family": FAMILIES.get(words[0] if words else "", "sans-serif"),
        "bold": "bold" in words,
        "italic": "italic" in words,
    }


def measure(text: str, font: dict[str, Any]) -> tuple[int, int]:
    """An estimate, since there are no fonts here."""
    lines = text.split("\n")
    return round(max(map(len, lines)) * font["size"] * 0.6), round(len(lines) * font["size"] * 1.25)


def call_back(function: Callable[..., Any], *args: Any) -> Any:
    """Tk reports a callback's error, and goes on."""
    try:
        return function(*args)
    except Exception as error:
        host.notice(f"A callback failed with {type(error).__name__}. As at home, Tk prints that and goes on.")
        print("Exception in Tkinter callback", file=sys.stderr)
        traceback.print_exception(error.with_traceback(error.__traceback__.tb_next))
        return None


class EventLoop:
    def __init__(self) -> None:
        self.timers: dict[str, Callable[[], Any]] = {}
        self.has_handlers = False
        self.is_stopped = False
        self._due: list[tuple[float, int, str]] = []
        self._numbers = count()

    def after(self, ms: float, function: Callable[[], Any]) -> str:
        number = next(self._numbers)
        self.timers[name := f"after#{number}"] = function
        heapq.heappush(self._due, (scheduler.now + max(0, ms) / 1000, number, name))
        return name

    def update(self) -> None:
        """Run the timers that are due, but not those that they set."""
        newest = next(self._numbers)
        while self._due and self._due[0][0] <= scheduler.now and self._due[0][1] < newest:
            self._run_next()

    def run(self, is_over: Callable[[], bool] = lambda: False) -> None:
        """There is nobody to wait for, so this ends when the timers do."""
        self.is_stopped = False
        for _ in range(MAX_TIMERS):
            if not self.timers:
                scheduler.sleep(1)  # Threads get their turn.
            if self.is_stopped or is_over() or not self.timers:
                break
            self._run_next()
        if self.is_stopped or is_over():
            return
        if self.timers:
            host.notice(f"The window was closed after its first {MAX_TIMERS} timer calls.")
        if self.has_handlers:
            host.notice("Nobody can click or type in a window here, so the code that waits for that did not run.")

    def _run_next(self) -> None:
        due, _, name = heapq.heappop(self._due)
        if name in self.timers:
            scheduler.sleep(max(0.0, due - scheduler.now))
            call_back(self.timers.pop(name, lambda: None))


loop = EventLoop()


def answered(dialog: str, answer: Any) -> Any:
    host.notice(f"Nobody can answer a dialog here, so `{dialog}` was given `{answer!r}`.")
    return answer


def ask_text(prompt: Any) -> str:
    """The program's input answers a dialog, so that the user can change it. At home nothing is printed."""
    host.send("input", f"{prompt} ")
    line = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def ask_number(dialog: str, prompt: Any, kind: type, default: Any, least: Any, most: Any) -> Any:
    try:
        number = kind(ask_text(prompt))
        if (least is None or number >= least) and (most is None or number <= most):
            return number
    except ValueError:
        pass  # The real dialog would ask again.
    return answered(dialog, kind(next(value for value in (default, least, most, 3) if value is not None)))
