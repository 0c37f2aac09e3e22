"""Write src/libraries/signatures.generated.json from typeshed and the libraries' own annotations.

Run it with Python 3.14, mypy, pandas-stubs and the packages of generate_knowledge.py.
Each row reads "kinds of the positional arguments -> type of the result", where "-" is unknown.
"""

import importlib
import pkgutil
import tempfile
from collections import defaultdict

from generate_knowledge import TYPES, write
from mypy import build, nodes, types
from mypy.expandtype import expand_type_by_instance
from mypy.maptype import map_instance_to_supertype
from mypy.options import Options
from mypy.typevars import fill_typevars_with_any

MODULES = (
    "builtins base64 binascii bisect calendar collections datetime fnmatch glob hashlib heapq html io itertools json "
    "logging math os os.path pathlib pickle random re shlex shutil statistics string struct textwrap time "
    "unicodedata urllib.parse zlib numpy numpy.linalg numpy.random pandas matplotlib.pyplot PIL.Image bs4"
).split()
# The last name of an annotation's class, and the kind of argument that it stands for. The first that fits is taken.
KINDS = {
    "path": {"PathLike"},
    "array": {"_SupportsArray", "ndarray"},
    "number": {"float", "SupportsFloat"},
    "int": {"int", "SupportsIndex"},
    "str": {"str"},
    "bytes": {"bytes", "Buffer"},
    "function": {"function"},
    "sized": {"Iterable", "Sized", "Sequence", "Collection"},
}
# What may stand beside a kind in a union without making it another.
ALSO = {"path": None, "array": None, "number": {"int", "SupportsIndex"}, "str": {"bytes", "tuple", "Buffer"}}


class Stubs:
    def __init__(self) -> None:
        options = Options()
        options.cache_dir = tempfile.gettempdir() + "/understudy-mypy"
        imports = [*MODULES, *(name.rpartition(".")[0] for name in TYPES if "." in name)]
        source = build.BuildSource(None, "wanted", "".join(f"import {module}\n" for module in imports))
        self.files = build.build([source], options).files
        self.classes = {name: self.find(name if "." in name else f"builtins.{name}") for name in TYPES}
        self.public = {info.fullname: name for name, info in self.classes.items() if isinstance(info, nodes.TypeInfo)}

    def find(self, name: str) -> nodes.SymbolNode | None:
        module, _, member = name.rpartition(".")
        symbol = self.files[module].names.get(member)
        node = symbol.node if symbol else None
        target = types.get_proper_type(node.target) if isinstance(node, nodes.TypeAlias) else None
        return target.type if isinstance(target, types.Instance) else node

    def result(self, annotation: types.Type | None, owner: str) -> set[str]:
        """The types that an annotation allows, leaving aside None."""
        found = set()
        for one in alternatives(annotation):
            if isinstance(one, types.TypeVarType) and "Self" in one.name:
                found.add(owner)
            elif not isinstance(one, types.NoneType):
                found.add(self.public.get(class_name(one), "-"))
        return found

    def inherited(self, annotation: types.Type, member: nodes.SymbolNode, owner: str) -> types.Type:
        """Fills in the type variables of the base class that defines the member."""
        info, base = self.classes.get(owner), getattr(member, "info", None)
        instance = fill_typevars_with_any(info) if info and base and base is not info else None
        if not isinstance(instance, types.Instance) or not info.has_base(base.fullname):
            return annotation
        return expand_type_by_instance(annotation, map_instance_to_supertype(instance, base))

    def row(self, node: nodes.SymbolNode | None, owner: str, is_member: bool) -> str | None:
        if isinstance(node, nodes.TypeInfo):
            return f"-> {self.public[node.fullname]}" if node.fullname in self.public else None
        if isinstance(node, nodes.OverloadedFuncDef) and node.is_property:
            node = node.items[0]
        if isinstance(node, nodes.Decorator) and node.func.is_property:
            return f"= {only(self.result(getattr(node.func.type, 'ret_type', None), owner))}"
        forms = forms_of(node, is_member)
        if not forms:
            return f"= {only(self.result(node.type, owner))}" if isinstance(node, nodes.Var) else None
        # Overloads that need a keyword, such as `inplace=True`, are the special cases.
        fewest = min(required for required, _, _ in forms)
        plain = [self.inherited(returned, node, owner) for required, _, returned in forms if required == fewest]
        results = [self.result(returned, owner) for returned in plain]
        width = min(3, max(len(parameters) for _, parameters, _ in forms))
        kinds = [kind_of([parameters[i] for _, parameters, _ in forms if i < len(parameters)]) for i in range(width)]
        return f"{' '.join(kinds).rstrip(' -')} -> {only(set().union(*results))}".lstrip()


def alternatives(annotation: types.Type | None) -> list[types.Type]:
    flat = types.flatten_nested_unions([annotation]) if annotation else []
    return [types.get_proper_type(one) for one in flat]


def class_name(annotation: types.Type) -> str:
    instance = getattr(annotation, "partial_fallback", None) or getattr(annotation, "fallback", annotation)
    return instance.type.fullname if isinstance(instance, types.Instance) else ""


def only(found: set[str]) -> str:
    return next(iter(found)) if len(found) == 1 else "-"


def kind_of(annotations: list[types.Type]) -> str:
    bounds = [getattr(annotation, "upper_bound", annotation) for annotation in annotations]
    allowed = [one for bound in bounds for one in alternatives(bound)]
    names = {class_name(one).rpartition(".")[2] for one in allowed if not isinstance(one, types.NoneType)}
    for kind, fitting in KINDS.items():
        if kind == "array" and names & {"Hashable", "ExtensionArray", "Index", "Series"}:
            continue  # pandas takes labels in the same place
        others = ALSO.get(kind, set())
        if names & fitting and (others is None or names <= fitting | others):
            return kind
    return "-"


def forms_of(node: nodes.SymbolNode | None, is_member: bool) -> list[tuple[int, list[types.Type], types.Type]]:
    """For each overload: how many keywords it needs, its positional parameters and its result."""
    if isinstance(node, nodes.OverloadedFuncDef):
        return [form for item in node.items for form in forms_of(item, is_member)]
    function = node.func if isinstance(node, nodes.Decorator) else node
    signature = types.get_proper_type(getattr(function, "type", None))
    if not isinstance(signature, types.CallableType):
        return []
    skipped = int(is_member and not getattr(function, "is_static", False))
    parameters = list(zip(signature.arg_kinds, signature.arg_types, strict=True))[skipped:]
    required = sum(kind == nodes.ARG_NAMED for kind, _ in parameters)
    return [(required, [annotation for kind, annotation in parameters if kind.is_positional()], signature.ret_type)]


def grouped(rows: dict[str, str | None]) -> dict[str, str]:
    groups = defaultdict(list)
    for name, row in sorted(rows.items()):
        if row not in (None, "-> -", "= -"):
            groups[row].append(name)
    return {row: " ".join(names) for row, names in groups.items()}


def public_names(real: object) -> list[str]:
    """Stubs may be of another release, so only what the real thing has is kept."""
    return [name for name in dir(real) if not name.startswith("_")]


if __name__ == "__main__":
    stubs = Stubs()
    table = {}
    for module in MODULES:
        names = public_names(importlib.import_module(module))
        table[module] = grouped({name: stubs.row(stubs.find(f"{module}.{name}"), "-", False) for name in names})
    for owner, info in stubs.classes.items():
        if isinstance(info, nodes.TypeInfo):
            names = public_names(pkgutil.resolve_name(owner if "." in owner else f"builtins.{owner}"))
            symbols = {name: info.get(name) for name in names}
            table[owner] = grouped({name: stubs.row(one.node, owner, True) for name, one in symbols.items() if one})
    write("signatures", table)
