"""Reports what a program does to files, and the commands that it tries to run, before each is attempted."""

import os
import sys
from collections import Counter
from typing import Any

from . import host
from .source import HOME, current_line

# For each audit event: its action, and which of its arguments are paths that it changes.
EVENTS = {
    "open": ("write", 0),
    "os.chmod": ("write", 0),
    "os.chown": ("write", 0),
    "os.link": ("write", 1),
    "os.mkdir": ("write", 0),
    "os.symlink": ("write", 1),
    "os.truncate": ("write", 0),
    "os.utime": ("write", 0),
    "shutil.chown": ("write", 0),
    "shutil.copyfile": ("write", 1),
    "shutil.copymode": ("write", 1),
    "shutil.copystat": ("write", 1),
    "shutil.copytree": ("write", 1),
    "shutil.make_archive": ("write", 0),
    "shutil.unpack_archive": ("write", 1),
    "sqlite3.connect": ("write", 0),
    "os.rename": ("move", 0, 1),
    "shutil.move": ("move", 0, 1),
    "os.remove": ("delete", 0),
    "os.rmdir": ("delete", 0),
    "shutil.rmtree": ("delete", 0),
}
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
NOT_FILES = {":memory:", "/dev/null", "/dev/stdout", "/dev/stderr"}
# The folder of matplotlib's caches, which the sandbox chose.
CACHES = "/tmp/.matplotlib"
# Of each action, on each line, inside the folder and outside it.
MAX_ALIKE = 20

_seen: set[tuple[str, str, int | None]] = set()
_alike: Counter[tuple[str, int | None, bool]] = Counter()
_temporary: set[str] = set()
# Here `~` is the program's folder, and at home it is not. These are the paths that were reached through it.
_through_home: set[str] = set()
_expanduser = os.path.expanduser


def _is_under(path: str, folders: set[str]) -> bool:
    while path not in folders and path != os.path.dirname(path):
        path = os.path.dirname(path)
    return path in folders


def _is_outside(action: str, path: str) -> bool:
    try:
        real = os.path.realpath(path)
    except (OSError, ValueError):
        return True
    if _is_under(real, _temporary):
        return False
    if _is_under(os.path.normpath(path), _through_home):
        return True
    return action != "write" if real == HOME else not _is_under(real, {HOME})


def _report(action: str, path: str, outside: bool) -> None:
    line = current_line()
    if (action, path, line) in _seen or _alike[action, line, outside] >= MAX_ALIKE:
        return
    _seen.add((action, path, line))
    _alike[action, line, outside] += 1
    host.send("write", {"action": action, "path": path[:1000], "line": line, "outside": outside})


def _on_audit(event: str, args: tuple[Any, ...]) -> None:
    if event not in EVENTS:
        if event in ("tempfile.mkstemp", "tempfile.mkdtemp") and os.path.dirname(args[0]) == "/tmp":
            _temporary.add(args[0])
        return
    if event == "open" and not args[2] & WRITING:
        return
    caller = sys._getframe(1).f_globals.get("__name__")
    if caller == "shutil" and not event.startswith("shutil."):
        return  # A step of something that has been reported whole.
    action, *places = EVENTS[event]
    for place in places:
        if not isinstance(args[place], str | bytes | os.PathLike):
            continue
        path = os.fsdecode(args[place])
        if not (path in NOT_FILES or path.startswith(CACHES) or (caller, path) == ("tempfile", "/tmp")):
            _report(action, path, _is_outside(action, path))


def command(words: Any) -> None:
    """Report a command, given as text or as a list. Only its arguments can tell that it reaches outside."""
    parts = words if isinstance(words, list | tuple) else [words]
    text = " ".join(os.fsdecode(part) if isinstance(part, bytes) else str(part) for part in parts)
    arguments = [word.lstrip("<>").strip("'\"") for word in text.split()[1:]]
    outside = any(word.startswith(("/", "~", "$HOME")) or ".." in word.split("/") for word in arguments)
    _report("shell", text, outside)


def _note_home(path: Any) -> Any:
    expanded = _expanduser(path)
    if expanded != os.fspath(path):
        _through_home.add(os.path.normpath(os.fsdecode(expanded)))
    return expanded


def watch(program: str) -> None:
    """The hook lasts until the checkpoint is restored."""
    if HOME in program or '"HOME"' in program or "'HOME'" in program or "$HOME" in program:
        _through_home.add(HOME)
    os.path.expanduser = _note_home
    sys.addaudithook(_on_audit)
