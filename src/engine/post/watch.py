"""Lies beside a program in a trial run, and tells what its statements showed and what its divisions met."""

import json
import operator
from typing import Any

MARK = "\x1e"
MAX_TEXT = 100_000

_told: set[tuple[int, bool]] = set()


def _tell(*facts: Any) -> None:
    print(f"{MARK}{json.dumps(facts)}{MARK}", end="")


def shown(place: int, value: Any = None) -> None:
    """Ends the output of one statement, whose value a prompt would have shown."""
    _tell(place, *([] if value is None else [repr(value)[:MAX_TEXT], str(value)[:MAX_TEXT]]))


def _is_whole(value: Any) -> bool:
    # pandas never rounded, and NumPy did.
    from_numpy = type(value).__module__ == "numpy"
    return isinstance(value, int) or (from_numpy and getattr(getattr(value, "dtype", None), "kind", "f") in "iu")


def divide(place: int, left: Any, right: Any) -> Any:
    """Divides as Python 2 did."""
    is_whole = _is_whole(left) and _is_whole(right)
    if (place, is_whole) not in _told:
        _told.add((place, is_whole))
        _tell(place, is_whole)
    return (operator.floordiv if is_whole else operator.truediv)(left, right)
