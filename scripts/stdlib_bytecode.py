"""Runs in Pyodide during the build, and adds bytecode to its standard library for what every start imports."""

import importlib
import py_compile
import sys
import sysconfig
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

LIBRARY = "/lib/python314.zip"
# What the probe and the commonest snippets need, beyond what Pyodide has imported by itself.
MODULES = """concurrent.futures.thread csv dataclasses datetime decimal json multiprocessing pickle queue random socket
statistics subprocess tempfile _threading_local""".split()

for name in MODULES:
    importlib.import_module(name)
sysconfig.get_config_vars()  # Imports a module of data.
files = (str(getattr(module, "__file__", "")) for module in list(sys.modules.values()))
imported = sorted({file.removeprefix(f"{LIBRARY}/") for file in files if file.startswith(LIBRARY)})

with ZipFile(LIBRARY) as source, open("/tmp/stdlib.zip", "wb") as copy, open(LIBRARY, "rb") as original:
    copy.write(original.read())
    sources = {path: source.read(path) for path in imported if path in source.namelist()}

with ZipFile("/tmp/stdlib.zip", "a") as target:
    for path, text in sources.items():
        with open("/tmp/module.py", "wb") as file:
            file.write(text)
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile("/tmp/module.py", "/tmp/module.pyc", f"{LIBRARY}/{path}", True, invalidation_mode=unchecked)
        with open("/tmp/module.pyc", "rb") as file:
            target.writestr(ZipInfo(f"{path}c"), file.read(), ZIP_DEFLATED, 9)
