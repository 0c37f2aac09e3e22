from _tkinter import answered, unsupported
from typing import Any

Chooser = unsupported


def askcolor(color: Any = None, **options: Any) -> tuple[tuple[int, int, int], str]:
    return answered("askcolor", ((0, 128, 128), "#008080"))
