"""`multiprocessing` and the process pool, on threads. Unlike real processes, these share the program's globals."""

import multiprocessing
import os
import pickle
import queue
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from types import ModuleType, SimpleNamespace
from typing import Any

from . import scheduler
from .threads import Lock

Function = Callable[..., Any]


def _copied(value: Any) -> Any:
    """What crosses to another process is pickled, so a lambda fails here as it would there."""
    return pickle.loads(pickle.dumps(value))


class Process(threading.Thread):
    exitcode: int | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.name.startswith("Thread-"):
            self.name = self.name.split()[0].replace("Thread", type(self).__name__)

    @property
    def pid(self) -> int | None:
        return self.ident and os.getpid() + self.ident - threading.main_thread().ident

    def start(self) -> None:
        body = self.run

        def run() -> None:
            self.exitcode = 1
            try:
                body()
                self.exitcode = 0
            except SystemExit as stop:
                self.exitcode = stop.code if isinstance(stop.code, int) else int(stop.code is not None)

        self.run = run
        super().start()

    def terminate(self) -> None:
        if self.exitcode is None:
            self.exitcode = -15
            self.run = lambda: None

    kill = terminate

    def close(self) -> None:
        pass


class Queue(queue.Queue):
    def close(self) -> None:
        pass

    join_thread = cancel_join_thread = close


class Connection:
    def __init__(self, incoming: Queue, outgoing: Queue) -> None:
        self._incoming, self._outgoing = incoming, outgoing

    def send(self, value: Any) -> None:
        self._outgoing.put(_copied(value))

    def recv(self) -> Any:
        return self._incoming.get()

    def poll(self, timeout: float | None = 0) -> bool:
        return scheduler.wait(lambda: not self._incoming.empty(), timeout)

    def close(self) -> None:
        pass


def _pipe(duplex: bool = True) -> tuple[Connection, Connection]:
    there, back = Queue(), Queue()
    return Connection(back, there), Connection(there, back)


class Value:
    def __init__(self, kind: Any, value: Any = 0, *, lock: Any = True) -> None:
        self.value = value
        self._lock = threading.RLock()

    def get_lock(self) -> Any:
        return self._lock


class Array(list):
    def __init__(self, kind: Any, items: int | Iterable[Any], *, lock: Any = True) -> None:
        super().__init__([0.0 if kind in ("d", "f") else 0] * items if isinstance(items, int) else items)
        self._lock = threading.RLock()

    get_lock = Value.get_lock


class ProcessPoolExecutor(ThreadPoolExecutor):
    def __init__(
        self,
        max_workers: int | None = None,
        mp_context: Any = None,
        initializer: Function | None = None,
        initargs: tuple[Any, ...] = (),
        *,
        max_tasks_per_child: int | None = None,
    ) -> None:
        super().__init__(max_workers, "Process", initializer, initargs)

    def submit(self, function: Function, /, *args: Any, **kwargs: Any) -> Future:
        return super().submit(lambda: _copied(function)(*args, **kwargs))


class AsyncResult:
    def __init__(self, future: Future) -> None:
        self._future = future

    def wait(self, timeout: float | None = None) -> None:
        scheduler.wait(self._future.done, timeout)

    def get(self, timeout: float | None = None) -> Any:
        if not scheduler.wait(self._future.done, timeout):
            raise multiprocessing.TimeoutError
        return self._future.result()

    def ready(self) -> bool:
        return scheduler.wait(self._future.done, 0)

    def successful(self) -> bool:
        return self._future.exception() is None


class ThreadPool:
    _executor_class = ThreadPoolExecutor

    def __init__(
        self,
        processes: int | None = None,
        initializer: Function | None = None,
        initargs: tuple[Any, ...] = (),
        maxtasksperchild: int | None = None,
    ) -> None:
        self._processes = processes
        self._executor = self._executor_class(processes, initializer=initializer, initargs=initargs)
        self._collector = ThreadPoolExecutor()

    def __enter__(self) -> "ThreadPool":
        return self

    def __exit__(self, *error: object) -> None:
        self.terminate()

    def _result(self, future: Future, callback: Function | None, error_callback: Function | None) -> AsyncResult:
        def report(done: Future) -> None:
            if done.cancelled():
                return
            if listener := error_callback if done.exception() else callback:
                listener(done.exception() or done.result())

        future.add_done_callback(report)
        return AsyncResult(future)

    def apply_async(
        self, func: Function, args: Any = (), kwds: Any = None, callback: Any = None, error_callback: Any = None
    ) -> AsyncResult:
        return self._result(self._executor.submit(func, *args, **(kwds or {})), callback, error_callback)

    def starmap_async(
        self, func: Function, iterable: Any, chunksize: Any = None, callback: Any = None, error_callback: Any = None
    ) -> AsyncResult:
        futures = [self._executor.submit(func, *args) for args in iterable]
        together = self._collector.submit(lambda: [future.result() for future in futures])
        return self._result(together, callback, error_callback)

    def map_async(self, func: Function, iterable: Any, *args: Any, **kwargs: Any) -> AsyncResult:
        return self.starmap_async(func, zip(iterable), *args, **kwargs)

    def apply(self, func: Function, args: Any = (), kwds: Any = None) -> Any:
        return self.apply_async(func, args, kwds).get()

    def starmap(self, func: Function, iterable: Any, chunksize: Any = None) -> list[Any]:
        return self.starmap_async(func, iterable).get()

    def map(self, func: Function, iterable: Any, chunksize: Any = None) -> list[Any]:
        return self.map_async(func, iterable).get()

    def imap(self, func: Function, iterable: Any, chunksize: int = 1) -> Iterator[Any]:
        return self._executor.map(func, iterable)

    imap_unordered = imap

    def close(self) -> None:
        self._executor.shutdown(wait=False)

    def terminate(self) -> None:
        self._collector.shutdown(wait=False, cancel_futures=True)
        self._executor.shutdown(wait=False, cancel_futures=True)

    def join(self) -> None:
        self._executor.shutdown()
        self._collector.shutdown()


class Pool(ThreadPool):
    _executor_class = ProcessPoolExecutor


SHARED = {
    **{name: getattr(threading, name) for name in "Barrier BoundedSemaphore Condition Event RLock Semaphore".split()},
    **{"Lock": Lock, "Queue": Queue, "JoinableQueue": Queue, "SimpleQueue": Queue},
    **{"Value": Value, "Array": Array, "Pool": Pool},
}


class Manager(SimpleNamespace):
    def __init__(self) -> None:
        super().__init__(**SHARED, list=list, dict=dict, Namespace=SimpleNamespace, shutdown=lambda: None)

    def __enter__(self) -> "Manager":
        return self

    def __exit__(self, *error: object) -> None:
        pass


def _add_module(name: str, **members: Any) -> None:
    parent, _, child = name.rpartition(".")
    sys.modules[name] = module = ModuleType(name)
    vars(module).update(members)
    setattr(sys.modules[parent], child, module)


def install() -> None:
    # With the true count of one, `Pool(cpu_count() - 1)` would fail.
    os.cpu_count = os.process_cpu_count = lambda: 4
    module = multiprocessing
    main = module.current_process()
    vars(module).update(SHARED, Process=Process, Pipe=_pipe, Manager=Manager)
    module.current_process = lambda: thread if isinstance(thread := threading.current_thread(), Process) else main
    module.active_children = lambda: [thread for thread in threading.enumerate() if isinstance(thread, Process)]
    module.get_context = lambda method=None: module
    module.set_start_method = lambda method, force=False: None
    _add_module("multiprocessing.pool", Pool=Pool, ThreadPool=ThreadPool, AsyncResult=AsyncResult)
    _add_module("multiprocessing.queues", Queue=Queue, JoinableQueue=Queue, SimpleQueue=Queue, Empty=queue.Empty)
    _add_module("multiprocessing.dummy", **{**vars(module), "Pool": ThreadPool, "__name__": "multiprocessing.dummy"})
    _add_module("concurrent.futures.process", ProcessPoolExecutor=ProcessPoolExecutor, BrokenProcessPool=BrokenExecutor)
    sys.modules["concurrent.futures"].ProcessPoolExecutor = ProcessPoolExecutor
