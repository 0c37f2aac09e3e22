"""Runs programs and docstring examples, and prints the class of each variable. Only `sandbox.py` starts this."""

import ast
import builtins
import contextlib
import doctest
import importlib
import inspect
import json
import os
import random
import resource
import signal
import sys
import tempfile
import warnings
from collections.abc import Iterator

from bindings import bindings

DOCUMENTED = """
    numpy numpy.linalg numpy.random numpy.fft pandas pandas.api.typing scipy.linalg scipy.spatial.distance
    scipy.ndimage more_itertools networkx.utils statistics collections difflib decimal fractions json heapq
    textwrap ipaddress enum string matplotlib.figure matplotlib.pyplot seaborn
""".split()
ALIASES = {"np": "numpy", "pd": "pandas", "plt": "matplotlib.pyplot", "datetime": "datetime"}
CPU_SECONDS = 0.4
WALL_SECONDS = 10
MEMORY_BYTES = 3 << 30


def examples_in(documented: object) -> str:
    with contextlib.suppress(ValueError, SyntaxError):
        examples = doctest.DocTestParser().get_examples(inspect.getdoc(documented) or "")
        tree = ast.parse("".join(example.source for example in examples if not example.exc_msg))
        names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        code = ast.unparse(tree)
        imports = [
            f"import {ALIASES[a]} as {a}\n" for a in ("np", "pd", "plt") if a in names and f" as {a}" not in code
        ]
        if any(bindings(tree)):
            return "".join(imports) + code
    return ""


def docstring_programs() -> Iterator[dict[str, str]]:
    found = set()
    for module in map(importlib.import_module, DOCUMENTED):
        for name, member in sorted(vars(module).items()):
            inner = [getattr(member, n, None) for n in dir(member) if n[0] != "_"] if inspect.isclass(member) else []
            for code in map(examples_in, [member, *inner] if name[0] != "_" else []):
                if code and code not in found:
                    found.add(code)
                    yield {"id": f"docstrings/{len(found)}", "code": code, "module": module.__name__}


def run(program: dict[str, str], pipe: int) -> None:
    """A statement that fails is skipped, so that an old library call costs only its own variable."""
    noted = set()

    def note(key: str, value: object) -> None:
        if key not in noted:
            noted.add(key)
            kind = type(value)
            os.write(pipe, f"{key} {'object' if kind.__module__ == '__main__' else kind.__name__}\n".encode())

    tree = ast.parse(program["code"])
    places = [place for place in bindings(tree) if program.get("only", place.name) == place.name]
    for place in places:
        probe = ast.parse(f"__note__({place.key!r}, {place.name})").body[0]
        if isinstance(place.statement, ast.Assign):
            place.block.insert(place.block.index(place.statement) + 1, probe)
        else:
            place.statement.body.insert(0, probe)
    scope = {name: sys.modules[module] for name, module in ALIASES.items()}
    if "module" in program:
        scope |= {k: v for k, v in vars(sys.modules[program["module"]]).items() if k not in vars(builtins)}
    scope |= {"__name__": "__main__", "__note__": note, "input": lambda *_: "3", "print": lambda *_, **__: None}
    failed = False
    for statement in tree.body:
        if len(noted) == len(places):
            return
        # After a failed assignment the name may still hold an earlier value.
        if failed and ast.unparse(statement).startswith("__note__"):
            continue
        try:
            exec(compile(ast.Module([statement], []), "main.py", "exec"), scope)
            failed = False
        except Exception:
            failed = True


def classes_in(program: dict[str, str]) -> dict[str, str]:
    reader, writer = os.pipe()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        child = os.fork()
        if child == 0:
            try:
                os.chdir(folder)
                for stream in range(3):
                    os.dup2(os.open(os.devnull, os.O_RDWR), stream)
                resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
                signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
                signal.alarm(WALL_SECONDS)
                random.seed(0)
                run(program, writer)
            finally:
                os._exit(0)
        os.close(writer)
        with open(reader) as lines:
            classes = dict(line.split()[:2] for line in lines)
        os.waitpid(child, 0)
    return classes


def main() -> None:
    warnings.simplefilter("ignore")
    programs = [*json.load(sys.stdin), *docstring_programs()]
    sys.modules["numpy"].random.seed(0)
    sys.modules["time"].sleep = lambda _: None
    for program in programs:
        print(json.dumps(program | {"classes": classes_in(program)}), flush=True)


if __name__ == "__main__":
    main()
