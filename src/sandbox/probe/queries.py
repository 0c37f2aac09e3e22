"""Shows the SQL that a library ran for the snippet's lines, with the first rows of each query."""

import sys
from collections import Counter
from collections.abc import Iterable
from typing import Any

from . import host
from .monitor import Monitor
from .source import MAIN
from .values import clip, safe_repr

MAX_ROWS, MAX_COLUMNS = 10, 30
MAX_FOR_A_LINE, MAX_IN_ALL = 5, 60
SHOWN = ("SELECT", "WITH", "INSERT", "UPDATE", "DELETE")


def _caller() -> int | None:
    """The program's line that is running, unless the query is one that we caused by describing a value."""
    frame = sys._getframe()
    while frame and frame.f_code.co_filename != MAIN:
        if frame.f_code is safe_repr.__code__:
            return None
        frame = frame.f_back
    return frame and frame.f_lineno


class Tracer:
    def __init__(self, lines: set[int], monitor: Monitor) -> None:
        self._lines = lines
        self._monitor = monitor
        self._counts: Counter[int] = Counter()
        self._is_reading = False

    def show(self, connection: Any, sql: str) -> None:
        verb = sql.lstrip().upper()
        line = None if self._is_reading or not verb.startswith(SHOWN) or "SQLITE_MASTER" in verb else _caller()
        if line not in self._lines:
            return
        if self._counts[line] >= MAX_FOR_A_LINE or self._counts.total() >= MAX_IN_ALL:
            host.notice(f"Only the first {MAX_FOR_A_LINE} SQL statements of a line are shown, and {MAX_IN_ALL} in all.")
            return
        self._counts[line] += 1
        # Running it once more gives the same rows only if it has no effects and leaves nothing to chance.
        columns, rows = self._rows(connection, sql) if verb.startswith("SELECT") and "RAND" not in verb else ([], [])
        cells = [["NULL" if cell is None else clip(str(cell), 200) for cell in row[:MAX_COLUMNS]] for row in rows]
        item = {"sql": clip(sql.strip(), 2_000), "columns": columns, "rows": cells[:MAX_ROWS]}
        host.send("show", {"kind": "query", "line": line, "hasMore": len(rows) > MAX_ROWS, **item})

    def _rows(self, connection: Any, sql: str) -> tuple[list[str], list[tuple]]:
        self._is_reading = True
        try:
            with self._monitor.unseen():
                cursor = sys.modules["sqlite3"].Cursor(connection)
                # The space keeps this apart from the cached statement, which is in the middle of its run.
                rows = cursor.execute(f" {sql}").fetchmany(MAX_ROWS + 1)
                columns = [clip(column[0], 200) for column in cursor.description[:MAX_COLUMNS]]
                cursor.close()
                return columns, rows
        except Exception:
            return [], []
        finally:
            self._is_reading = False


def watch(lines: Iterable[int], monitor: Monitor) -> None:
    if not lines:
        return
    import sqlite3

    tracer, real = Tracer(set(lines), monitor), sqlite3.connect

    def connect(*args: Any, **kwargs: Any) -> Any:
        connection = real(*args, **kwargs)
        connection.set_trace_callback(lambda sql: tracer.show(connection, sql))
        return connection

    sqlite3.connect = sqlite3.dbapi2.connect = connect
