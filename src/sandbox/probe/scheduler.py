"""A virtual clock, and threads that take turns on the one real stack.

A started thread waits until another has to wait, and then runs to its end on top of the waiter. It cannot be
suspended, so one that would wait for ever, or that keeps the waiter waiting for too long, is abandoned.
"""

import asyncio
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from operator import index

from . import host
from .absent import lacking

# How many times a thread may sleep once the thread beneath it could go on.
MAX_OVERTIME = 20


class Abandoned(BaseException):
    is_internal = True


@dataclass(eq=False)
class Task:
    thread: threading.Thread
    # Its own clock: when it was started, and in the end when it finished.
    time: float
    ident: int
    is_overdue: Callable[[], bool] = lambda: False
    overtime: int = 0
    done: bool = False


now = 0.0
pending: list[Task] = []
running: list[Task] = []
started = 0


def set_clock(seconds: float) -> None:
    global now
    now = seconds
    host.send("clock", min(seconds, 1e9))


def reset() -> None:
    global started
    pending.clear()
    started = 0
    set_clock(0.0)


def add(thread: threading.Thread) -> Task:
    global started
    started += 1
    pending.append(Task(thread, now, threading.main_thread().ident + started))
    return pending[-1]


@contextmanager
def outside_event_loop() -> Iterator[None]:
    """For work that at home has a thread of its own, on which no event loop is running."""
    loop = asyncio._get_running_loop()
    current = loop and asyncio.current_task(loop)
    if current:
        asyncio._leave_task(loop, current)
    asyncio._set_running_loop(None)
    try:
        yield
    finally:
        asyncio._set_running_loop(loop)
        if current:
            asyncio._enter_task(loop, current)


def _run(task: Task, is_overdue: Callable[[], bool]) -> None:
    pending.remove(task)
    task.is_overdue = is_overdue
    resume_at = now
    running.append(task)
    set_clock(task.time)
    try:
        with outside_event_loop():
            task.thread.run()
    except (Abandoned, SystemExit):
        pass
    except BaseException as error:
        error.__traceback__ = error.__traceback__.tb_next
        threading.excepthook(threading.ExceptHookArgs((type(error), error, error.__traceback__, task.thread)))
    finally:
        running.pop()
        task.time, task.done = now, True
        threading._active.pop(task.ident, None)
        set_clock(resume_at)


def _pass_time(until: float) -> None:
    set_clock(max(now, until))
    if running and running[-1].is_overdue():
        running[-1].overtime += 1
        if running[-1].overtime > MAX_OVERTIME:
            raise Abandoned


def wait(is_ready: Callable[[], bool], timeout: float | None = None, first: Task | None = None) -> bool:
    """Give other threads their turns until `is_ready()`, or until the timeout has passed on the virtual clock."""
    deadline = inf if timeout is None else now + max(0, timeout)
    while not is_ready():
        due = (task for task in pending if _start_time(task) <= deadline)
        task = first if first in pending else min(due, key=_start_time, default=None)
        if task:
            _run(task, lambda: now > deadline or is_ready())
            if is_ready():
                set_clock(max(now, min(task.time, deadline)))
        elif timeout is not None:
            _pass_time(deadline)
            return False
        elif running:
            raise Abandoned
        else:
            raise lacking("other", "This would wait for ever: in the sandbox, no other thread is left to wake it")
    return True


def _start_time(task: Task) -> float:
    return task.time + (task.thread.interval if isinstance(task.thread, threading.Timer) else 0)


def sleep(seconds: float, /) -> None:
    seconds = seconds if isinstance(seconds, float) else index(seconds)
    if not seconds >= 0:
        raise ValueError("sleep length must be non-negative")
    if running:
        # Others wait for their turn, or a hundred sleeping threads would stand a hundred deep.
        _pass_time(now + seconds)
    else:
        wait(lambda: False, seconds)


def finish() -> None:
    """At the end of the program, run the threads that have not had a turn. A daemon gets a short one."""
    for _ in range(len(pending) + MAX_OVERTIME):
        if pending:
            task = min(pending, key=_start_time)
            if task.thread.daemon and _start_time(task) > now:
                pending.remove(task)
            else:
                _run(task, lambda task=task: task.thread.daemon)
