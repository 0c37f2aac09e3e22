"""Puts `threading`, `queue`, `time.sleep` and the thread pool on the scheduler.

Conditions, events, semaphores, barriers, queues and futures are all built on one lock, so only that is replaced.
"""

import _thread
import _threading_local
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from . import scheduler

_real_put = queue.Queue.put


class Lock:
    def __init__(self) -> None:
        self._held = False

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if self._held and not (blocking and scheduler.wait(lambda: not self._held, None if timeout < 0 else timeout)):
            return False
        self._held = True
        return True

    def release(self) -> None:
        if not self._held:
            raise RuntimeError("release unlocked lock")
        self._held = False

    def locked(self) -> bool:
        return self._held

    def _at_fork_reinit(self) -> None:
        self._held = False

    __enter__ = acquire

    def __exit__(self, *error: object) -> None:
        self.release()


def _get_ident() -> int:
    return scheduler.running[-1].ident if scheduler.running else _thread.get_ident()


def _start(self: threading.Thread) -> None:
    if not self._initialized:
        raise RuntimeError("thread.__init__() not called")
    if self._started.is_set():
        raise RuntimeError("threads can only be started once")
    self._turn = scheduler.add(self)
    self._ident = self._native_id = self._turn.ident
    threading._active[self._ident] = self
    self._started.set()


def _join(self: threading.Thread, timeout: float | None = None) -> None:
    if not self._started.is_set():
        raise RuntimeError("cannot join thread before it is started")
    if self is threading.current_thread():
        raise RuntimeError("cannot join current thread")
    turn = getattr(self, "_turn", None)
    latest = scheduler.now + timeout if timeout is not None else float("inf")
    if scheduler.wait(lambda: bool(turn and turn.done), timeout, first=turn):
        scheduler.set_clock(max(scheduler.now, min(turn.time, latest)))


def _is_alive(self: threading.Thread) -> bool:
    turn = getattr(self, "_turn", None)
    if turn is None:
        return self is threading.main_thread()
    # Asking twice is a way of waiting.
    if turn in scheduler.pending and getattr(self, "_polled", False):
        _join(self, 0)
    self._polled = True
    return not turn.done


def _start_new_thread(function: Callable[..., Any], args: tuple[Any, ...], kwargs: Any = None) -> int:
    thread = threading.Thread(target=function, args=args, kwargs=kwargs, daemon=True)
    thread.start()
    return thread.ident


def _put(self: queue.Queue, item: Any, block: bool = True, timeout: float | None = None) -> None:
    """A producer could not be resumed if it waited for room, so with threads about, a full queue stretches."""
    size = self.maxsize
    if block and timeout is None and scheduler.started:
        self.maxsize = 0
    try:
        _real_put(self, item, block, timeout)
    finally:
        self.maxsize = size


def _submit(self: ThreadPoolExecutor, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future:
    if self._shutdown:
        raise RuntimeError("cannot schedule new futures after shutdown")
    future: Future = Future()
    # When each worker is next free, so that the virtual clock shows what `max_workers` costs.
    free_at = vars(self).setdefault("_free_at", [])

    def work() -> None:
        if not future.set_running_or_notify_cancel():
            return
        is_new = len(free_at) < self._max_workers
        if not is_new:
            free_at.sort()
            scheduler.set_clock(max(scheduler.now, free_at.pop(0)))
        try:
            if is_new and (initializer := self._create_worker_context()).initializer:
                initializer.initialize()
            future.set_result(function(*args, **kwargs))
        except scheduler.Abandoned:
            future.set_result(None)
        except BaseException as error:
            future.set_exception(error)
        finally:
            free_at.append(scheduler.now)

    name = f"{self._thread_name_prefix}_{len(self._threads) % self._max_workers}"
    thread = threading.Thread(target=work, name=name)
    thread.future = future
    self._threads.add(thread)
    thread.start()
    return future


def _shutdown(self: ThreadPoolExecutor, wait: bool = True, *, cancel_futures: bool = False) -> None:
    self._shutdown = True
    for thread in sorted(self._threads, key=lambda thread: thread.ident):
        if cancel_futures:
            thread.future.cancel()
        if wait:
            thread.join()


def install() -> None:
    time.sleep = scheduler.sleep
    threading.Lock = threading._allocate_lock = Lock
    threading.get_ident = _get_ident
    threading.local = _threading_local.local
    threading.Thread.start, threading.Thread.join, threading.Thread.is_alive = _start, _join, _is_alive
    _thread.start_new_thread = _start_new_thread
    queue.Queue.put = _put
    queue.SimpleQueue = queue._PySimpleQueue
    ThreadPoolExecutor.submit, ThreadPoolExecutor.shutdown = _submit, _shutdown
