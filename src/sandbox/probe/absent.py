"""What a browser lacks. Asking for it fails at once, with an error that says which kind of thing it was."""

import errno
import io
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Callable
from types import FunctionType
from typing import Any, NoReturn

from . import writes
from .source import PROBE
from .values import class_dict, mro, type_name

ERRORS = {
    "network": (errno.ENETUNREACH, "The sandbox has no network"),
    "socket": (errno.EOPNOTSUPP, "The sandbox has no sockets"),
    "process": (errno.ENOSYS, "The sandbox cannot start other programs"),
    "other": (errno.ENOSYS, "The sandbox cannot do this"),
}

REFUSED: list[tuple[Any, str, str]] = [
    (socket, "network", "getaddrinfo getnameinfo gethostbyname gethostbyname_ex gethostbyaddr"),
    (socket.socket, "network", "connect connect_ex"),
    (socket.socket, "socket", "bind listen accept recv recv_into recvfrom recvfrom_into send sendall"),
    (socket, "socket", "socketpair"),
    (os, "process", "fork forkpty kill killpg wait waitpid"),
    (signal, "other", "pause"),
]

# Calls that start a program, with the arguments that make up its command.
COMMANDS: list[tuple[Any, slice, str]] = [
    (os, slice(0, 1), "system popen"),
    (os, slice(1, 2), "execv execve execvp execvpe posix_spawn posix_spawnp"),
    (os, slice(2, None), "spawnl spawnlp spawnv spawnvp"),
    (subprocess.Popen, slice(1, 2), "__init__"),
]

# Standard modules that exist only on other systems, so that plain CPython on Linux lacks them too.
ELSEWHERE = {"msvcrt", "nt", "winreg", "winsound", "_winapi", "_wmi", "_overlapped", "_scproxy"}
# Standard modules that are only partly there.
STUBS = ("ssl.py", "_ssl.py", "ctypes/__init__.py")
IMITATED = ("probe.", "tkinter.", "turtle.")
# Wording of the errors that a 32-bit Python gives for numbers that fit in 64 bits.
NARROW = ("C long", "C ssize_t", "index-sized integer")
# What these modules have on Linux, and not here.
LINUX_ONLY = {
    "hashlib": "pbkdf2_hmac scrypt".split(),
    "os": "mkfifo nice sched_getaffinity".split(),
    "signal": "alarm pthread_kill setitimer".split(),
    "socket": "AF_BLUETOOTH AF_PACKET AF_UNIX".split(),
}


def lacking(kind: str, message: str | None = None) -> OSError:
    number, default = ERRORS[kind]
    error = OSError(number, message or default)
    error.sandbox_lacks = kind
    return error


def refuse(kind: str) -> Callable[..., NoReturn]:
    def refused(*args: Any, **kwargs: Any) -> NoReturn:
        raise lacking(kind)

    return refused


def refuse_command(place: slice) -> Callable[..., NoReturn]:
    def refused(*args: Any, **kwargs: Any) -> NoReturn:
        words = args[place] or [kwargs[key] for key in ("args", "command", "cmd") if key in kwargs]
        writes.command(words[0] if len(words) == 1 else words)
        raise lacking("process")

    return refused


def lack_of(error: BaseException) -> str | None:
    if lack := vars(error).get("sandbox_lacks"):
        return lack
    if isinstance(error, OSError):
        unsupported = error.errno in (errno.ENOSYS, errno.ENOTSUP, errno.EPROTONOSUPPORT, errno.EAFNOSUPPORT)
        return "other" if unsupported or _from_stub(error) else None
    if isinstance(error, ModuleNotFoundError):
        # A missing submodule, such as `urllib.urlopen`, is missing everywhere.
        return "other" if error.name in sys.stdlib_module_names and error.name not in ELSEWHERE else None
    if isinstance(error, OverflowError):
        return "other" if any(words in str(error) for words in NARROW) else None
    if isinstance(error, AttributeError) and type(error.obj) is type(os):
        return "other" if error.name in LINUX_ONLY.get(error.obj.__name__, ()) else None
    if isinstance(error, AttributeError) and str(error.name).startswith("_"):
        # We imitate what these classes offer, and not their insides.
        return "other" if type_name(type(error.obj)).startswith(IMITATED) else None
    if isinstance(error, AttributeError) and str(error.name).startswith("_") and _is_imitation(error.obj):
        return "other"
    return "other" if _from_stub(error) else None


def _is_imitation(value: Any) -> bool:
    """Our pools and queues have the public members of the real ones, and not their insides."""
    members = (member for base in mro(type(value)) for member in class_dict(base).values())
    return any(type(member) is FunctionType and member.__code__.co_filename.startswith(PROBE) for member in members)


def _from_stub(error: BaseException) -> bool:
    entry = error.__traceback__
    while entry and entry.tb_next:
        entry = entry.tb_next
    path = entry.tb_frame.f_code.co_filename if entry else ""
    return path.startswith("/lib/python") and path.partition(".zip/")[2] in STUBS


def _send_to(_socket: socket.socket, data: Any, *address: Any) -> NoReturn:
    io.BytesIO().write(data)  # It needs no connection, so text is refused before the network is missed.
    raise lacking("network")


def install() -> None:
    for owner, kind, names in REFUSED:
        for name in names.split():
            setattr(owner, name, refuse(kind))
    for owner, place, names in COMMANDS:
        for name in names.split():
            setattr(owner, name, refuse_command(place))
    socket.socket.sendto = _send_to
    # Servers set options before they bind, and it is the bind that should fail.
    socket.socket.setsockopt = lambda *args: None
