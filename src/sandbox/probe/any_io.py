"""anyio's threads, which Starlette and FastAPI use, wait for work. Here a thread cannot wait and then go on."""

import asyncio
import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType, SimpleNamespace
from typing import Any

from .scheduler import outside_event_loop


def adapt_workers(backend: ModuleType) -> None:
    """Give each job a new worker, by never letting one be counted as idle."""
    report = backend.WorkerThread._report_result

    def report_and_retire(worker: Any, *args: Any) -> None:
        worker.stopping = True
        report(worker, *args)

    backend.WorkerThread._report_result = report_and_retire


async def _called(function: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    result = function(*args, **kwargs)
    return await result if inspect.isawaitable(result) else result


class Portal:
    """Runs its event loop while the caller waits for a result, and not on another thread."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop

    def call(self, function: Callable[..., Any], *args: Any) -> Any:
        with outside_event_loop():
            return self._loop.run_until_complete(_called(function, *args))

    def start_task_soon(self, function: Callable[..., Any], *args: Any, name: Any = None, **kwargs: Any) -> Any:
        task = self._loop.create_task(_called(function, *args, **kwargs))
        return SimpleNamespace(
            result=lambda timeout=None: task.result() if task.done() else self.call(lambda: task),
            done=task.done,
            cancel=task.cancel,
            task=task,
        )

    def start_task(self, function: Callable[..., Any], *args: Any, name: Any = None) -> tuple[Any, Any]:
        started = self._loop.create_future()
        status = SimpleNamespace(started=lambda value=None: started.set_result(value))
        future = self.start_task_soon(function, *args, task_status=status)
        self.call(lambda: asyncio.wait([started, future.task], return_when=asyncio.FIRST_COMPLETED))
        return future, started.result() if started.done() else future.result()


def adapt_portal(from_thread: ModuleType) -> None:
    @contextmanager
    def start_blocking_portal(*args: Any, **kwargs: Any) -> Iterator[Portal]:
        runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        try:
            yield Portal(runner.get_loop())
        finally:
            with outside_event_loop():
                runner.close()

    from_thread.start_blocking_portal = start_blocking_portal
