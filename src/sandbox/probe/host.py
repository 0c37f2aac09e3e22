"""The line to the worker: JSON over a device file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from json import JSONDecoder, JSONEncoder
from os import read, write
from time import perf_counter
from typing import Any, NoReturn

# High, so that the program's own files get the numbers that they would get anywhere.
CHANNEL = 200

_encode = JSONEncoder(check_circular=False).encode
_decode = JSONDecoder().decode


def connect() -> None:
    for path, number in (("/dev/probe", CHANNEL), ("/dev/stdout", 1), ("/dev/stderr", 2)):
        opened = os.open(path, os.O_RDWR)
        os.dup2(opened, number)
        os.close(opened)
    for path in ("/dev/probe", "/dev/tty"):
        os.unlink(path)


def receive() -> Any:
    size = int(read(CHANNEL, 20))
    return _decode(read(CHANNEL, size).decode())


def send(kind: str, payload: Any = None) -> None:
    write(CHANNEL, _encode([kind, payload]).encode())


def notice(text: str) -> None:
    """Tell the reader something that they must know to trust this run. Repeats are dropped."""
    send("notice", text)


def shown() -> str:
    """The text of the run's output so far."""
    send("shown")
    return receive()


def leave(report: dict[str, Any]) -> NoReturn:
    """End the run from any depth. The worker throws through our frames, then restores a checkpoint."""
    send("leave", report)
    raise AssertionError("the worker let the run go on")


@contextmanager
def off_the_clock(most_ms: int = 10_000) -> Iterator[None]:
    """Keep work that is not the program's own from counting against its time limit."""
    send("allow", most_ms)
    began = perf_counter()
    try:
        yield
    finally:
        send("allow", min(0, (perf_counter() - began) * 1000 - most_ms))
