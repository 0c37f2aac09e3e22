"""Write the tables in src/libraries that come from Python itself.

Run it with Python 3.14 and the packages named below: python scripts/generate_knowledge.py
"""

import importlib
import inspect
import json
import pkgutil
import sys
import warnings
from pathlib import Path
from types import ModuleType

OUT = Path(__file__).parent.parent / "src" / "libraries"
# Importing these has side effects, or they are not meant for programs.
LEFT_OUT = {"antigravity", "this", "idlelib", "turtledemo", "test", "ensurepip", "encodings", "pydoc_data", "venv"}
PACKAGES = (
    "numpy numpy.linalg numpy.random pandas pandas.testing matplotlib matplotlib.pyplot matplotlib.cm "
    "matplotlib.dates matplotlib.ticker matplotlib.patches matplotlib.colors PIL.Image PIL.ImageDraw PIL.ImageOps "
    "PIL.ImageFont PIL.ImageFilter requests bs4 yaml pytest sympy networkx dateutil.parser dateutil.tz pytz six "
    "seaborn sqlalchemy openpyxl jinja2 click more_itertools"
).split()
TYPES = (
    "int float complex bool str bytes bytearray list tuple set frozenset dict range array.array collections.Counter "
    "collections.OrderedDict collections.defaultdict collections.deque datetime.date datetime.datetime datetime.time "
    "datetime.timedelta decimal.Decimal fractions.Fraction io.TextIOWrapper io.StringIO io.BytesIO pathlib.Path "
    "re.Pattern re.Match logging.Logger argparse.ArgumentParser queue.Queue numpy.ndarray numpy.matrix numpy.float64 "
    "numpy.int64 pandas.DataFrame pandas.Series pandas.Index pandas.DatetimeIndex pandas.MultiIndex pandas.Timestamp "
    "PIL.Image.Image bs4.BeautifulSoup matplotlib.axes.Axes matplotlib.figure.Figure "
    "pandas.api.typing.DataFrameGroupBy "
    "pandas.api.typing.SeriesGroupBy pandas.api.typing.Rolling pandas.api.typing.RollingGroupby "
    "pandas.api.typing.Expanding pandas.api.typing.ExponentialMovingWindow pandas.api.typing.Resampler "
    "pandas.core.strings.accessor.StringMethods pandas.core.indexes.accessors.DatetimeProperties pandas.Timedelta"
).split()
# Of these only the members are wanted.
WINDOW_TYPES = (
    "tkinter.Tk tkinter.Frame tkinter.Label tkinter.Entry tkinter.Text tkinter.Listbox tkinter.Canvas turtle.Turtle"
).split()


def load(name: str) -> ModuleType | None:
    try:
        return importlib.import_module(name)
    except Exception:
        return None


def exported(module: ModuleType) -> str:
    names = getattr(module, "__all__", None) or [
        name for name, value in vars(module).items() if not inspect.ismodule(value)
    ]
    return " ".join(sorted({name for name in names if not name.startswith("_")}))


def standard_modules() -> dict[str, str]:
    found: dict[str, str] = {}
    pending = sorted(sys.stdlib_module_names - LEFT_OUT) + ["os.path", "collections.abc"]
    for name in pending:
        module = None if name.rpartition(".")[2].startswith("_") else load(name)
        if module:
            found[name] = exported(module)
            pending += [f"{name}.{child.name}" for child in pkgutil.iter_modules(getattr(module, "__path__", []))]
    return found


def members(name: str) -> dict[str, str]:
    cls = pkgutil.resolve_name(name if "." in name else f"builtins.{name}")
    public = [member for member in dir(cls) if not member.startswith("_")]
    methods = {member for member in public if inspect.isroutine(getattr(cls, member, None))}
    return {"methods": " ".join(sorted(methods)), "fields": " ".join(sorted(set(public) - methods))}


def write(name: str, table: object) -> None:
    (OUT / f"{name}.generated.json").write_text(json.dumps(table, indent=1, sort_keys=True) + "\n")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    packages = {name: exported(importlib.import_module(name)) for name in PACKAGES}
    write("modules", {"standard": standard_modules(), "packages": packages})
    write("members", {name: members(name) for name in TYPES + WINDOW_TYPES})
