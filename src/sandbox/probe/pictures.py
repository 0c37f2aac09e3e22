"""Turns figures and images into PNGs of a size that can be shown."""

import io
from typing import Any

MAX_PIXELS = 1_400
MAX_BYTES = 4_000_000
# Below this, text is too small for FreeType to draw.
MIN_DPI = 10


def _of_figure(figure: Any) -> bytes:
    """Takes in labels that stick out of the figure, unless one lies far away."""
    size = max(figure.get_size_inches())
    # Measuring draws at the figure's own resolution, which may take gigabytes.
    figure.set_dpi(max(MIN_DPI, min(100, MAX_PIXELS / size)))
    box = figure.get_tightbbox(figure.canvas.get_renderer())
    edge = box.padded(0.1) if max(box.width, box.height) < 1.5 * size else None
    png = io.BytesIO()
    figure.savefig(png, format="png", dpi=figure.dpi, bbox_inches=edge)
    return png.getvalue()


def _of_image(image: Any) -> bytes:
    small, png = image.convert("RGBA"), io.BytesIO()
    small.thumbnail((1_000, 1_000))
    small.save(png, "PNG")
    return png.getvalue()


def png_of(picture: Any) -> bytes:
    if isinstance(picture, bytes):
        return picture
    if not hasattr(picture, "savefig"):
        return _of_image(picture)
    png = _of_figure(picture)
    if len(png) <= MAX_BYTES:
        return png
    from PIL import Image  # matplotlib depends on it.

    return _of_image(Image.open(io.BytesIO(png)))
