"""Times `answer.py` on the data that `set_up.py` makes, grown to the size in the first argument. Prints the seconds."""

import contextlib
import copy
import io
import sys
from pathlib import Path
from time import perf_counter
from typing import Any

# A browser's clock is coarse, so a quick answer is run many times between two looks at it.
ENOUGH_SECONDS = 0.02
MAX_COPIED_ITEMS = 2_000_000


def _varied(item: Any, lap: int, span: float) -> Any:
    """Each lap over the data has items of its own, or a search among them would stay as short as it was."""
    if lap == 0 or isinstance(item, bool):
        return item
    if isinstance(item, int | float):
        return item + lap * type(item)(span)
    return f"{item}{lap}" if isinstance(item, str) else copy.deepcopy(item)


def _grown_items(items: list[Any], size: int) -> list[Any]:
    numbers = [item for item in items if type(item) is int] or [0]
    span = max(numbers) - min(numbers) + 1
    return [_varied(items[i % len(items)], i // len(items), span) for i in range(size)]


def grown(value: Any, size: int) -> Any:
    """None for a value that is no collection."""
    kind = type(value)
    if kind in (list, tuple, set) and value:
        return kind(_grown_items(list(value), size))
    if kind is dict and value:
        values = list(value.values())
        return {key: copy.deepcopy(values[i % len(values)]) for i, key in enumerate(_grown_items(list(value), size))}
    if kind.__name__ in ("ndarray", "Series", "DataFrame") and value.ndim and len(value):
        rows = [i % len(value) for i in range(size)]
        return value[rows] if kind.__name__ == "ndarray" else value.iloc[rows].reset_index(drop=True)
    return None


def _unprinted(*values: Any, **options: Any) -> None:
    """Printing a large result takes longer than most ways to make it."""


def seconds(size: int) -> float | None:
    text = Path("answer.py").read_text()
    answer = compile(text, "answer.py", "exec")
    names: dict[str, Any] = {"__name__": "__main__", "print": _unprinted}
    exec(compile(Path("set_up.py").read_text(), "set_up.py", "exec"), names)
    named = {name: value for name, value in names.items() if name in text and not name.startswith("__")}
    data = {name: large for name, value in named.items() if (large := grown(value, size)) is not None}
    # Short strings beside a collection are keys and separators. Without one, the longest is the data.
    if not data and (texts := [name for name, value in named.items() if type(value) is str and value]):
        longest = max(texts, key=lambda name: len(named[name]))
        data = {longest: (named[longest] * size)[:size]}
    if not data:
        return None
    count = 1
    while True:
        spaces = [names | {name: copy.copy(value) for name, value in data.items()} for _ in range(count)]
        began = perf_counter()
        for space in spaces:
            exec(answer, space)
        taken = perf_counter() - began
        if taken >= ENOUGH_SECONDS or 4 * count * size > MAX_COPIED_ITEMS:
            return taken / count
        count *= 4


with contextlib.redirect_stdout(io.StringIO()):
    result = seconds(int(sys.argv[1]))
print(result)
