"""Notes what pytest, unittest and doctest make of each test, whoever starts them."""

import ast
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from types import ModuleType
from typing import Any

from . import host
from .failures import Failure, entries, message_of
from .source import MAIN
from .values import class_name, clip, safe_repr

MAX_TESTS = 500
MAX_TEXT = 300

# The run sets these.
describer: Any = None
watch: Any = None

_results: list[dict[str, Any]] = []
# pytest turns a report into "expected to fail" after it is made, so each is read only at the end.
_reports: list[tuple[Any, dict[str, Any]]] = []
_compared: dict[str, str] = {}


def _listen(owner: Any, name: str, note: Callable[..., None]) -> None:
    """Shows `note` the arguments of each call, before the real function has its turn."""
    real = getattr(owner, name)

    @wraps(real)
    def noted(*args: Any, **kwargs: Any) -> Any:
        # Anything raised here would look like the program's own failure.
        with suppress(Exception):
            note(*args, **kwargs)
        return real(*args, **kwargs)

    setattr(owner, name, noted)


def _add(runner: str, name: str, line: int | None, status: str, **more: Any) -> dict[str, Any]:
    result = {"runner": runner, "name": clip(name, MAX_TEXT), "line": line, "status": status, **more}
    if len(_results) < MAX_TESTS or status != "passed" and len(_results) < 2 * MAX_TESTS:
        _results.append(result)
    else:
        host.notice(f"There are more than {MAX_TESTS} tests, and not all of them are listed.")
    return result


def _line_of(function: Any) -> int | None:
    code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
    return code.co_firstlineno if code and code.co_filename == MAIN else None


def _raised(error: BaseException) -> dict[str, Any]:
    said = message_of(error).partition("\n")[0]
    text = said if isinstance(error, AssertionError) and said else f"{class_name(type(error))}: {said}".rstrip(": ")
    return {"failure": describer.describe(error), "error": clip(text, MAX_TEXT)}


def adapt_unittest(module: ModuleType) -> None:
    def noting(status: str) -> Callable[..., None]:
        def note(result: Any, test: Any, detail: Any = None, *_: Any) -> None:
            case = getattr(test, "test_case", test)
            method = getattr(case, getattr(case, "_testMethodName", ""), None)
            more = _failed_case(detail[1]) if status == "failed" else {}
            if type(case).__module__ != "doctest":
                _add("unittest", test.id().removeprefix("__main__."), _line_of(method), status, **more)

        return note

    def note_subtest(result: Any, test: Any, subtest: Any, error: Any) -> None:
        if error:
            noting("failed")(result, subtest, error)

    for name, status in (("Success", "passed"), ("Failure", "failed"), ("Error", "failed"), ("Skip", "skipped")):
        _listen(module.TestResult, f"add{name}", noting(status))
    _listen(module.TestResult, "addSubTest", note_subtest)


def _failed_case(error: BaseException) -> dict[str, Any]:
    calls = (entry.tb_frame for entry in entries(error))
    values = next((frame.f_locals for frame in calls if frame.f_code.co_name == "assertEqual"), {})
    has_sides = isinstance(error, AssertionError) and "first" in values and "second" in values
    sides = {"got": safe_repr(values["first"]), "expected": safe_repr(values["second"])} if has_sides else {}
    return _raised(error) | sides


def adapt_pytest_reports(module: ModuleType) -> None:
    real = module.TestReport.from_item_and_call.__func__

    def from_item_and_call(cls: type, item: Any, call: Any) -> Any:
        more = _raised(call.excinfo.value) if call.excinfo else {}
        if call.excinfo and call.excinfo.type is AssertionError:
            more |= _compared
        _compared.clear()
        report = real(cls, item, call)
        if call.when == "call" or call.excinfo:
            name = item.nodeid.partition("::")[2].replace("::", ".")
            _reports.append((report, _add("pytest", name, _line_of(getattr(item, "function", None)), "failed", **more)))
        return report

    module.TestReport.from_item_and_call = classmethod(from_item_and_call)


def adapt_pytest_asserts(module: ModuleType) -> None:
    """pytest compiles the program again, with asserts that keep the values which they compare."""
    rewrite = module._rewrite_test

    def rewrite_test(*args: Any) -> Any:
        stat, code = rewrite(*args)
        if code.co_filename == MAIN:
            watch(code)
        return stat, code

    def note(operators: Any, results: Any, texts: Any, values: Any) -> None:
        if tuple(operators) == ("==",):
            _compared.update(got=safe_repr(values[0]), expected=safe_repr(values[1]))

    module._rewrite_test = rewrite_test
    _listen(module, "_call_reprcompare", note)


def as_python_prints(source: str, want: str) -> str | None:
    """What an example means, where no code could pass it as written: "a" for 'a', or prose below the value."""
    try:
        if not want:
            return "True" if isinstance(ast.parse(source, mode="eval").body, ast.Compare) else None
    except SyntaxError:
        return None
    for text in (want, want.partition("\n")[0]):
        try:
            value = ast.literal_eval(text.strip())
        except (ValueError, SyntaxError):
            continue
        return "" if value is None else repr(value)
    return None


def adapt_doctest(module: ModuleType) -> None:
    def add(test: Any, example: Any, status: str, **more: Any) -> dict[str, Any]:
        is_placed = test.lineno is not None and test.filename == MAIN
        line = test.lineno + example.lineno + 1 if is_placed else None
        return _add("doctest", example.source.strip(), line, status, **more)

    def passed(runner: Any, out: Any, test: Any, example: Any, got: str) -> None:
        if example.want:
            add(test, example, "passed")

    def failed(runner: Any, out: Any, test: Any, example: Any, got: str) -> None:
        sides = {"got": clip(got.strip(), MAX_TEXT), "expected": clip(example.want.strip(), MAX_TEXT)}
        if got.strip() == as_python_prints(example.source, example.want):
            add(test, example, "miswritten", **sides)
        elif not example.want and got.strip() != "False":
            add(test, example, "miswritten", **sides)
        else:
            result = add(test, example, "failed", **sides)
            result["failure"] = result["line"] and _mismatch(result)

    def raised(runner: Any, out: Any, test: Any, example: Any, info: Any) -> None:
        more = _raised(info[1])
        is_own = any(frame["owner"] == "snippet" for frame in more["failure"]["frames"])
        add(test, example, "failed" if is_own else "miswritten", **more)

    _listen(module.DocTestRunner, "report_success", passed)
    _listen(module.DocTestRunner, "report_failure", failed)
    _listen(module.DocTestRunner, "report_unexpected_exception", raised)


def _mismatch(result: dict[str, Any]) -> Failure:
    """A wrong answer raises nothing, so this stands for it, at the example's own line."""
    line, text = result["line"], describer.source.line(result["line"])
    span = describer.source.span(line, line, len(text) - len(text.lstrip()), len(text.encode()))
    message = f"{result['name']} gives {result['got'] or 'nothing'}, and {result['expected'] or 'True'} is expected"
    return {
        "type": "DocTestFailure",
        "classes": ["DocTestFailure", "Exception", "BaseException"],
        "message": message,
        "fault": {"kind": "raise"},
        "frames": [{"file": "main.py", "owner": "snippet", "function": "<doctest>", "span": span, "operands": []}],
        "traceback": f'File "main.py", line {line}\n    {text.strip()[:MAX_TEXT]}\nDocTestFailure: {message}\n',
    }


def _settled() -> list[dict[str, Any]]:
    for report, result in _reports:
        result["status"] = report.outcome
    return _results


def first_failure() -> Failure | None:
    return next((one["failure"] for one in _settled() if one["status"] == "failed" and one.get("failure")), None)


def results() -> list[dict[str, Any]]:
    return [{key: value for key, value in one.items() if key != "failure"} for one in _settled()]
