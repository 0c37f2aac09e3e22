"""The standard streams: real files, with reads from standard input noted and echoed."""

import io
import os
import sys
from typing import Any

from . import host
from .source import current_line

MAX_READS = 300

reads: list[int] = []


def open_output() -> None:
    for name, number, errors in (("stdout", 1, "strict"), ("stderr", 2, "backslashreplace")):
        raw = io.FileIO(number, "w", closefd=False)
        raw.name = f"<{name}>"
        stream = io.TextIOWrapper(raw, "utf-8", errors, write_through=True)
        stream.mode = "w"
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def _noted(data: Any) -> Any:
    if len(reads) < MAX_READS and (line := current_line()):
        reads.append(line)
    if data:
        host.send("input", data if isinstance(data, str) else data.decode(errors="replace"))
    return data


class _Bytes(io.BufferedReader):
    def read(self, size: int | None = -1, /) -> bytes:
        return _noted(super().read(size))

    def readline(self, size: int | None = -1, /) -> bytes:
        return _noted(super().readline(size))


class _Text(io.TextIOWrapper):
    def read(self, size: int | None = -1, /) -> str:
        # Reading everything goes through the buffer's own `read`, which notes it.
        return super().read() if size is None or size < 0 else _noted(super().read(size))

    def readline(self, size: int = -1, /) -> str:
        return _noted(super().readline(size))


def open_input(text: str) -> None:
    with open("/tmp/stdin", "w+b", buffering=0) as file:
        file.write(text.encode(errors="replace"))
        file.seek(0)
        os.dup2(file.fileno(), 0)
    os.unlink("/tmp/stdin")
    raw = io.FileIO(0, closefd=False)
    raw.name = "<stdin>"
    sys.stdin = sys.__stdin__ = _Text(_Bytes(raw), "utf-8")
