"""The tests that pytest or unittest would collect, as plain calls.

Starting a real runner for each of a thousand edits would take minutes. It still judges the final one.
"""

import inspect
import itertools
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

Test = tuple[str, Callable[[], bool]]
Namespace = dict[str, Any]


class UnknownFixture(Exception):
    """One of pytest's own, which only pytest can give."""


def silence_runners() -> None:
    for module, start in (("pytest", "main"), ("unittest", "main"), ("doctest", "testmod")):
        if module in sys.modules:
            setattr(sys.modules[module], start, lambda *args, **kwargs: 0)


def _call(function: Callable[..., Any], given: Namespace, namespace: Namespace, stack: ExitStack) -> Any:
    names = inspect.signature(function).parameters
    for name in (name for name in names if name not in given):
        if not hasattr(namespace.get(name), "_get_wrapped_function"):
            raise UnknownFixture
        fixture = namespace[name]._get_wrapped_function()
        if inspect.isgeneratorfunction(fixture):
            given[name] = stack.enter_context(_call(contextmanager(fixture), given, namespace, stack))
        else:
            given[name] = _call(fixture, given, namespace, stack)
    return function(**{name: given[name] for name in names})


def _passes(function: Callable[..., Any], given: Namespace, namespace: Namespace) -> bool:
    try:
        with ExitStack() as stack:
            if set_up := getattr(getattr(function, "__self__", None), "setup_method", None):
                set_up(*[function][: len(inspect.signature(set_up).parameters)])
            _call(function, dict(given), namespace, stack)
    except UnknownFixture:
        pass
    except BaseException as error:
        # What `pytest.raises` and `pytest.skip` raise are no Exceptions.
        if type(error).__name__ not in ("Failed", "Skipped"):
            raise
        return type(error).__name__ == "Skipped"
    return True


def _rows(mark: Any) -> list[Namespace]:
    names, rows = mark.args[:2]
    names = names.replace(",", " ").split() if isinstance(names, str) else names
    rows = [row.values if hasattr(row, "marks") else row if len(names) > 1 else [row] for row in rows]
    return [dict(zip(names, row, strict=False)) for row in rows]


def _of_function(name: str, function: Callable[..., Any], namespace: Namespace) -> Iterator[Test]:
    marks = getattr(function, "pytestmark", [])
    if any(mark.name in ("skip", "skipif", "xfail") for mark in marks):
        return
    for rows in itertools.product(*(_rows(mark) for mark in marks if mark.name == "parametrize")):
        given = {key: value for row in rows for key, value in row.items()}
        label = f"{name}({', '.join(map(repr, given.values()))})" if given else name
        yield label, partial(_passes, function, given, namespace)


def _case_passes(case: Any) -> bool:
    type(case).setUpClass()
    try:
        case.debug()
    except sys.modules["unittest"].SkipTest:
        pass
    return True


def tests_in(namespace: Namespace, names: list[str]) -> Iterator[Test]:
    for name in names:
        owner = namespace[name]
        if not isinstance(owner, type):
            yield from _of_function(name, owner, namespace)
            continue
        for method in (method for method in dir(owner) if method.startswith("test")):
            if hasattr(owner, "assertEqual"):
                yield f"{name}.{method}", partial(_case_passes, owner(method))
            else:
                yield from _of_function(f"{name}.{method}", getattr(owner(), method), namespace)
