"""Fits a few libraries to the sandbox as they are imported."""

import io
import os
from collections.abc import Callable
from errno import ENOENT
from functools import wraps
from itertools import chain, cycle, repeat
from types import ModuleType
from typing import Any

from . import any_io, host, replies, scheduler, tests
from .absent import refuse

# The run sets this when figures are wanted.
display: Any = None
# The run sets this too.
seed = 0


def _nothing(*args: Any, **kwargs: Any) -> None:
    pass


def _adapt_pyplot(pyplot: ModuleType) -> None:
    def show(*args: Any, **kwargs: Any) -> None:
        if display:
            display.figures()
        pyplot.close("all")

    pyplot.show = show
    pyplot.pause = scheduler.sleep
    pyplot.Figure.show = _nothing


def _adapt_image(module: ModuleType) -> None:
    module.Image.show = lambda image, title=None: display.image(image) if display else None


def _adapt_webbrowser(module: ModuleType) -> None:
    module.open = lambda url, new=0, autoraise=True: False


def _adapt_platform(module: ModuleType) -> None:
    module.system = lambda: "Linux"


def _adapt_nltk_data(module: ModuleType) -> None:
    real = module.find

    @wraps(real)
    def find(*args: Any, **kwargs: Any) -> Any:
        try:
            return real(*args, **kwargs)
        except LookupError as error:
            error.sandbox_lacks = "network"
            raise

    module.find = find


def _adapt_opencv(cv2: ModuleType) -> None:
    read = cv2.imread
    # A loop that shows frames is left by `q` or by Escape.
    keys = chain(repeat(-1, 2), cycle((ord("q"), 27)))

    def imread(filename: Any, *args: Any, **kwargs: Any) -> Any:
        """OpenCV answers None, which fails lines later and looks like a bug. An error gets the file supplied."""
        if isinstance(filename, str | os.PathLike) and not os.path.exists(filename):
            raise FileNotFoundError(ENOENT, os.strerror(ENOENT), os.fspath(filename))
        return read(filename, *args, **kwargs)

    def imshow(winname: str, mat: Any) -> None:
        is_fraction = getattr(getattr(mat, "dtype", None), "kind", "") == "f"
        step = 1 + max(getattr(mat, "shape", ()), default=0) // 1_200
        small = mat[::step, ::step] if step > 1 else mat
        png = cv2.imencode(".png", small * 255 if is_fraction else small)[1]
        if display:
            display.image(bytes(png))

    def wait_key(delay: int = 0) -> int:
        scheduler.sleep(max(0, delay) / 1000)
        host.notice("There is no keyboard here, so `cv2.waitKey` soon answers as if `q` or Escape had been pressed.")
        return next(keys) if delay > 0 else next(key for key in keys if key >= 0)

    vars(cv2).update(imread=imread, imshow=imshow, waitKey=wait_key, waitKeyEx=wait_key)
    for name in "namedWindow moveWindow resizeWindow destroyWindow destroyAllWindows setMouseCallback".split():
        setattr(cv2, name, _nothing)
    for name in "VideoCapture createTrackbar getTrackbarPos getWindowProperty selectROI".split():
        setattr(cv2, name, refuse("other"))


ADAPTERS: dict[str, Callable[[ModuleType], None]] = {
    "_pytest.assertion.rewrite": tests.adapt_pytest_asserts,
    "_pytest.reports": tests.adapt_pytest_reports,
    "anyio._backends._asyncio": any_io.adapt_workers,
    "anyio.from_thread": any_io.adapt_portal,
    "cv2": _adapt_opencv,
    "django.test.client": lambda module: replies.record(module.Client, "request"),
    "doctest": tests.adapt_doctest,
    "matplotlib.pyplot": _adapt_pyplot,
    "nltk.data": _adapt_nltk_data,
    "numpy.random": lambda module: module.seed(seed),
    "PIL.Image": _adapt_image,
    "platform": _adapt_platform,
    "starlette.testclient": lambda module: replies.record(module.TestClient, "request"),
    "unittest.result": tests.adapt_unittest,
    "webbrowser": _adapt_webbrowser,
    "werkzeug.test": lambda module: replies.record(module.Client, "open"),
}


def _rehearse_pyplot(pyplot: ModuleType) -> None:
    pyplot.plot([0, 1])
    pyplot.savefig(io.BytesIO(), format="png")
    pyplot.close("all")


# First uses that fill caches which no import fills.
REHEARSALS: dict[str, Callable[[ModuleType], Any]] = {
    "matplotlib.pyplot": _rehearse_pyplot,
    "pandas": lambda pandas: repr(pandas.read_csv(io.StringIO("a,b\n1,x")).describe()),
    "PIL.Image": lambda image: image.preinit(),
}
