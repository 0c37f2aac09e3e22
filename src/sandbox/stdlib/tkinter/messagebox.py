"""A message shows in the output, and a question is answered with yes."""

from _tkinter import answered, unsupported
from typing import Any

from _probe import adapters, host
from _probe.source import current_line

ERROR, INFO, QUESTION, WARNING = "error", "info", "question", "warning"
ABORT, CANCEL, IGNORE, NO, OK, RETRY, YES = "abort", "cancel", "ignore", "no", "ok", "retry", "yes"
OKCANCEL, RETRYCANCEL, YESNO, YESNOCANCEL = "okcancel", "retrycancel", "yesno", "yesnocancel"
Message = unsupported


def _dialog(name: str, answer: Any) -> Any:
    def show(title: Any = None, message: Any = None, **options: Any) -> Any:
        if adapters.display:
            text = ": ".join(str(part) for part in (title, message) if part)
            host.send("show", {"kind": "value", "line": current_line() or 1, "text": f"[{name}] {text}"[:10_000]})
        return answer if answer == OK else answered(name, answer)

    show.__name__ = show.__qualname__ = name
    return show


_ANSWERS = {
    **dict.fromkeys(("showinfo", "showwarning", "showerror"), OK),
    **dict.fromkeys(("askokcancel", "askyesno", "askyesnocancel"), True),
    **{"askquestion": YES, "askretrycancel": False},
}
globals().update({name: _dialog(name, answer) for name, answer in _ANSWERS.items()})
__all__ = list(_ANSWERS)
