"""Runs the program on standard input as `python main.py` would, and prints what happened as JSON.

It runs a stranger's code, so it is only ever started inside bubblewrap.
"""

import ast
import base64
import json
import os
import resource
import sys
import traceback
import types
from pathlib import Path
from typing import Any

import coverage

MAIN = "/home/user/main.py"
MAX_FILE_BYTES = 64 << 20


def lay_out(job: dict[str, Any]) -> None:
    for file in job["files"]:
        path = Path(file["path"])
        (path.parent if "base64" in file else path).mkdir(parents=True, exist_ok=True)
        if "base64" in file:
            path.write_bytes(base64.b64decode(file["base64"]))
    Path(MAIN).write_text(job["program"], encoding="utf-8")
    Path("/tmp/.stdin").write_text(job["stdin"], encoding="utf-8")
    os.dup2(os.open("/tmp/.stdin", os.O_RDONLY), 0)
    os.dup2(os.open("/tmp/.stdout", os.O_WRONLY | os.O_CREAT), 1)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.argv = ["main.py", *job["argv"]]
    sys.path[0] = os.getcwd()


def describe(error: BaseException) -> dict[str, Any]:
    frames = traceback.extract_tb(error.__traceback__)
    return {
        "classes": [kind.__name__ for kind in type(error).__mro__],
        "message": str(error)[:1000],
        "lines": [frame.lineno for frame in frames if frame.filename == MAIN],
        "isCleanExit": isinstance(error, SystemExit) and not error.code,
    }


def parses(text: str) -> bool:
    try:
        ast.parse(text)
    except (SyntaxError, ValueError):
        return False
    return True


def observe(job: dict[str, Any]) -> dict[str, Any]:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = MAIN
    meter = coverage.Coverage(data_file=None, config_file=False, include=[MAIN])
    error = value = None
    meter.start()
    try:
        exec(compile(job["program"], MAIN, "exec", dont_inherit=True), vars(module))
        if "expression" in job:
            value = repr(eval(job["expression"], vars(module)))
    except BaseException as raised:
        error = describe(raised)
    meter.stop()
    if not sys.__stdout__.closed:
        sys.__stdout__.flush()
    # The program may have moved or changed its own file.
    Path(MAIN).write_text(job["program"], encoding="utf-8")
    _, statements, _, missed, _ = meter.analysis2(MAIN) if parses(job["program"]) else ("", [], [], [], "")
    return {
        "error": error,
        "value": value,
        "stdout": Path("/tmp/.stdout").read_text(errors="replace")[:100_000],
        "statements": statements,
        "missed": missed,
        "pasteParses": parses(job.get("paste", "")),
    }


def main() -> None:
    job = json.loads(sys.stdin.buffer.read())
    report = os.fdopen(os.dup(1), "w")
    resource.setrlimit(resource.RLIMIT_FSIZE, (MAX_FILE_BYTES, MAX_FILE_BYTES))
    resource.setrlimit(resource.RLIMIT_DATA, (4 << 30, 4 << 30))
    lay_out(job)
    report.write(json.dumps(observe(job)))
    report.flush()
    # A thread that the program left running must not keep the report waiting.
    os._exit(0)


if __name__ == "__main__":
    main()
