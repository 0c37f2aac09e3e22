"""An asyncio loop on the virtual clock. It never hands control to the browser, so it needs no stack switching."""

import asyncio
from typing import Any

from . import scheduler
from .absent import refuse, refuse_command


class EventLoop(asyncio.BaseEventLoop):
    def __init__(self) -> None:
        super().__init__()
        self._selector = self

    def select(self, timeout: float | None) -> list[Any]:
        if timeout != 0:
            scheduler.wait(lambda: bool(self._ready), timeout)
        return []

    def _ignore(self, *args: Any) -> None:
        """There are no sockets to poll, and no signals to deliver."""

    _process_events = _write_to_self = add_signal_handler = remove_signal_handler = _ignore
    sock_connect = refuse("network")
    sock_accept = sock_recv = sock_sendall = add_reader = add_writer = refuse("socket")
    _make_subprocess_transport = refuse_command(slice(2, 3))


class _Policy(asyncio.events._BaseDefaultEventLoopPolicy):
    _loop_factory = EventLoop


def install() -> None:
    """Undo Pyodide's own loop, which schedules its work with the browser's timers."""
    asyncio._set_running_loop(None)
    asyncio.events._set_event_loop_policy(_Policy())
    asyncio.run = asyncio.runners.run
    asyncio.EventLoop = asyncio.SelectorEventLoop = EventLoop
