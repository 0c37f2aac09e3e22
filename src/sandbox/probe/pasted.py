"""The other files of a post. They are compiled as if they followed main.py, so whatever watches it watches them."""

import ast
import linecache
import os
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType
from typing import Any

from .source import HOME, MAIN


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, code: CodeType) -> None:
        super().__init__(name, path)
        self._code = code

    def get_code(self, fullname: str) -> CodeType:
        return self._code


class PastedModules:
    def __init__(self, program: str, files: list[dict[str, Any]]) -> None:
        self.text = program
        self._padded: dict[str, str] = {}
        self._codes: dict[str, CodeType] = {}
        for file in files:
            if file.get("isPasted"):
                self._padded[os.path.join(HOME, file["path"])] = "\n" * self.text.count("\n") + file["text"]
                self.text += file["text"]

    def join(self, tree: ast.Module, code: CodeType) -> CodeType:
        """Add the modules to the program's tree and code. One that does not compile fails when it is imported."""
        for path, text in list(self._padded.items()):
            try:
                self._codes[path] = compile(text, MAIN, "exec", dont_inherit=True)
            except SyntaxError:
                del self._padded[path]
            else:
                tree.body += ast.parse(text, MAIN).body
        return self._holding(code)

    def instrument(self, code: CodeType, edit: Callable[[ast.Module], ast.Module]) -> CodeType:
        for path, text in self._padded.items():
            self._codes[path] = compile(edit(ast.parse(text, MAIN)), MAIN, "exec", dont_inherit=True)
        return self._holding(code)

    def install(self) -> None:
        if self._codes:
            sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
            linecache.cache[MAIN] = (len(self.text), None, self.text.splitlines(keepends=True), MAIN)

    def find_spec(self, name: str, path: list[str] | None = None, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        origin = os.path.abspath(spec.origin) if spec and spec.origin else ""
        if origin not in self._codes:
            return None
        spec.loader = _Loader(name, origin, self._codes[origin])
        return spec

    def _holding(self, code: CodeType) -> CodeType:
        return code.replace(co_consts=(*code.co_consts, *self._codes.values())) if self._codes else code
