"""Keeps what the test clients of web frameworks get back, so that the page can show it beside each request."""

from collections import deque
from functools import wraps
from typing import Any

MAX_BODY = 25_000

received: deque[Any] = deque(maxlen=100)


def _body(response: Any) -> str:
    try:
        return response.text
    except Exception:
        return ""  # A stream or a file.


def record(client: type, method: str) -> None:
    real = getattr(client, method)

    @wraps(real)
    def send(*args: Any, **kwargs: Any) -> Any:
        response = real(*args, **kwargs)
        # The body is read only at the end, as reading it could use up a stream.
        received.append(response)
        return response

    setattr(client, method, send)


def described() -> list[dict[str, Any]]:
    return [
        {
            "status": response.status_code,
            "contentType": response.headers.get("Content-Type", "")[:200],
            "location": response.headers.get("Location", "")[:1_000],
            "body": (body := _body(response))[:MAX_BODY],
            "isCut": len(body) > MAX_BODY,
        }
        for response in received
    ]
