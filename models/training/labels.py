"""The types that the model ranks, and which of them a class counts as."""

import json
from pathlib import Path

MODELS = Path(__file__).resolve().parent.parent
LABELS: list[str] = json.loads((MODELS / "labels.json").read_text())

_BY_CLASS = {label.rsplit(".", 1)[-1]: label for label in LABELS} | {
    "builtin_function_or_method": "function",
    "method": "function",
    "partial": "function",
    "ufunc": "function",
    "PosixPath": "pathlib.Path",
    "RangeIndex": "pandas.Index",
    "MaskedArray": "numpy.ndarray",
    "recarray": "numpy.ndarray",
    "float32": "numpy.float64",
    "int32": "numpy.int64",
    "bool_": "bool",
    "complex128": "complex",
    "frozenset": "set",
    "bytearray": "bytes",
}


def label_of(class_name: str) -> str:
    return _BY_CLASS.get(class_name, "object")
