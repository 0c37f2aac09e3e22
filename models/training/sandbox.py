"""Runs one of these scripts under bubblewrap, with no network and nothing of the host to write to."""

import subprocess
from pathlib import Path

from labels import MODELS


def run_sandboxed(environment: Path, script: str, stdin: str = "") -> str:
    """`environment` is a prefix that holds bin/python, bin/bwrap and the libraries."""
    prefix = str(environment.resolve())
    settings = {"HOME": "/tmp", "MPLBACKEND": "Agg", "OPENBLAS_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}
    command = [
        f"{prefix}/bin/bwrap",
        *"--unshare-all --die-with-parent --new-session --clearenv --cap-drop ALL".split(),
        *"--ro-bind /usr/lib /usr/lib --ro-bind-try /usr/lib64 /usr/lib64".split(),
        *"--symlink usr/lib /lib --symlink usr/lib64 /lib64 --dev /dev --tmpfs /tmp --chdir /tmp".split(),
        *("--ro-bind", prefix, prefix, "--ro-bind", str(MODELS), "/models"),
        *(word for name, value in settings.items() for word in ("--setenv", name, value)),
        *(f"{prefix}/bin/python", "-B", f"/models/training/{script}"),
    ]
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, text=True, check=True).stdout
