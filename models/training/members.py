"""Prints the attributes of each type that the model ranks."""

import json
import pkgutil
import types

from labels import LABELS

ELSEWHERE = {
    "pandas.DataFrameGroupBy": "pandas.api.typing.DataFrameGroupBy",
    "matplotlib.Axes": "matplotlib.axes.Axes",
    "matplotlib.Figure": "matplotlib.figure.Figure",
    "PIL.Image": "PIL.Image.Image",
}
UNNAMED = {"function": types.FunctionType, "generator": types.GeneratorType}


def members(label: str) -> list[str]:
    path = ELSEWHERE.get(label, label if "." in label else f"builtins.{label}")
    return [name for name in dir(UNNAMED.get(label) or pkgutil.resolve_name(path)) if name[0] != "_" or "__" in name]


if __name__ == "__main__":
    print(json.dumps({label: members(label) for label in LABELS}))
