# A stand-in for a database driver. The queries really run, on SQLite and on made-up rows.

import re
import sqlite3
from datetime import datetime
from sqlite3 import (  # noqa: F401
    DatabaseError,
    DataError,
    Error,
    IntegrityError,
    InterfaceError,
    InternalError,
    OperationalError,
    ProgrammingError,
)
from typing import Any

TABLES: list[str] = []

# What other databases write, and how SQLite writes it.
SPELLINGS = {
    r"^\s*(SET|USE|(CREATE|DROP) DATABASE)\b.*": "",
    r"\b(BIG)?SERIAL\b|\bINT\b(?=[^,]*AUTO_INCREMENT)": "INTEGER",
    r"\bAUTO_INCREMENT\b": "",
    r"\bILIKE\b": "LIKE",
}


def for_sqlite(query: str, has_parameters: bool) -> str:
    for spelling, plain in SPELLINGS.items():
        query = re.sub(spelling, plain, query, flags=re.IGNORECASE)
    if has_parameters:
        query = re.sub(r"%\((\w+)\)s", r":\1", query).replace("%s", "?").replace("%%", "%")
    return query


class Cursor(sqlite3.Cursor):
    def execute(self, query: str, parameters: Any = None, *more: Any) -> "Cursor":
        if more or isinstance(parameters, str | int | float):
            parameters = (parameters, *more)
        return super().execute(for_sqlite(query, parameters is not None), parameters or ())

    def executemany(self, query: str, rows: Any) -> "Cursor":
        return super().executemany(for_sqlite(query, True), rows)

    def __enter__(self) -> "Cursor":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class Connection(sqlite3.Connection):
    row_class: Any = None

    def cursor(self, row_class: Any = None, cursor_factory: Any = None, dictionary: bool = False, **_: Any) -> Cursor:
        cursor = super().cursor(Cursor)
        cursor.row_factory = as_dict if dictionary else row_class or cursor_factory or self.row_class
        return cursor

    def is_connected(self) -> bool:
        return True

    def close(self) -> None:
        self.rollback()  # The rows stay, for the next connection.


def as_dict(cursor: sqlite3.Cursor, row: tuple) -> dict[str, Any]:
    return {column[0]: value for column, value in zip(cursor.description, row, strict=True)}


database = sqlite3.connect(":memory:", factory=Connection, check_same_thread=False)
database.create_function("now", 0, lambda: str(datetime.now()))
database.create_function("version", 0, lambda: f"SQLite {sqlite3.sqlite_version}")
database.executescript(";".join(TABLES))


def connect(*args: Any, cursorclass: Any = None, cursor_factory: Any = None, **options: Any) -> Connection:
    database.row_class = cursorclass or cursor_factory
    return database
