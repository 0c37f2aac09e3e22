"""Makes the labelled snippets: each is code that uses a name, with the place that defined it cut away."""

import ast
import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from asked import asked_of
from bindings import Binding, bindings
from corpus import Row, normalised, programs_to_run, read_rows, split_of
from declared import class_of_value, declared_class
from labels import LABELS, label_of

from sandbox import run_sandboxed

ANNOTATED = "_pytest click jinja2 urllib3 PIL bs4 pip/_internal pandas/io pandas/plotting matplotlib".split()
TAKES_ANYTHING = ("print", "format", "append", "str", "type")
MAX_CALLS = 12
MAX_FUNCTION_LINES = 40
MAX_LIBRARY_FUNCTIONS = 3000


@dataclass(frozen=True)
class Example:
    #: The program that it was cut from.
    program: str
    source: str
    split: str
    code: str
    name: str
    label: str
    #: The class as the data set names it, which is what a guess is scored against.
    class_name: str
    seen: list[str]


def _example(program: str, source: str, code: str, name: str, class_name: str) -> Example:
    seen = sorted(asked_of(name, ast.parse(code)))
    return Example(program, source, split_of(program), code, name, label_of(class_name), class_name, seen)


def _is_free(name: str, statements: list[ast.stmt]) -> bool:
    """Whether the first statement that mentions the name reads it."""
    for statement in statements:
        uses = [node for node in ast.walk(statement) if isinstance(node, ast.Name) and node.id == name]
        if uses:
            return isinstance(statement, ast.AugAssign) or any(isinstance(use.ctx, ast.Load) for use in uses)
    return False


def _cut(tree: ast.Module, place: Binding) -> str | None:
    """The program without an assignment, as in the data set; or, for a parameter or loop variable, the body alone."""
    if not isinstance(place.statement, ast.Assign):
        body = place.statement.body[1 if _has_docstring(place.statement) else 0 :]
        imports = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
        return ast.unparse(ast.Module(imports + body, [])) if _is_free(place.name, body) else None
    at = place.block.index(place.statement)
    earlier = (node for statement in place.block[:at] for node in ast.walk(statement))
    if any(isinstance(node, ast.Name) and node.id == place.name for node in earlier):
        return None
    if not _is_free(place.name, place.block[at + 1 :]):
        return None
    del place.block[at]
    code = ast.unparse(tree)
    place.block.insert(at, place.statement)
    return code


def _has_docstring(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.FunctionDef) and ast.get_docstring(statement) is not None


def _from_run(row: Row) -> Iterator[Example]:
    if not normalised(row["code"]):
        return
    tree = ast.parse(row["code"])
    origin = row["id"].split("/")[0]
    for place in list(bindings(tree)):
        if row.get("only", place.name) != place.name:
            continue
        class_name = row["classes"].get(place.key, "NoneType")
        if class_name != "NoneType" and (code := _cut(tree, place)):
            like_data_set = isinstance(place.statement, ast.Assign) and place.block is tree.body
            source = "fragments" if origin == "programs" and not like_data_set else origin
            yield _example(row["id"], "printed" if "only" in row else source, code, place.name, class_name)


def _from_reading(program: str, tree: ast.Module, classes: set[str]) -> Iterator[Example]:
    for place in list(bindings(tree)):
        if (class_name := declared_class(place, classes)) and (code := _cut(tree, place)):
            yield _example(program, program.split("/")[0], code, place.name, class_name)


def _from_arguments(program: str, tree: ast.Module) -> Iterator[Example]:
    """`time.sleep(5)` becomes `time.sleep(given)`, which teaches what library functions take."""
    imports = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
    calls = {ast.unparse(node.func): node for node in ast.walk(tree) if isinstance(node, ast.Call)}
    for callee, call in list(calls.items())[:MAX_CALLS]:
        for at, argument in enumerate(call.args[:2]):
            if (class_name := class_of_value(argument)) and not callee.endswith(TAKES_ANYTHING):
                changed = ast.Call(call.func, [*call.args[:at], ast.Name("given"), *call.args[at + 1 :]], [])
                needed = [node for node in imports if callee.split(".")[0] in ast.unparse(node).split()]
                code = ast.unparse(ast.Module([*needed, ast.Expr(changed)], []))
                yield _example(program, "arguments", code, "given", class_name)


def _from_libraries(environment: Path) -> Iterator[Example]:
    packages = max(environment.glob("lib/python3*/site-packages"))
    classes, functions = {label.rsplit(".", 1)[-1] for label in LABELS} - {"object"}, []
    for path in sorted(path for folder in ANNOTATED for path in (packages / folder).rglob("*.py")):
        if "tests" in path.parts or "->" not in (text := path.read_text()):
            continue
        try:
            nodes = list(ast.walk(ast.parse(text)))
        except SyntaxError:
            continue
        classes |= {node.name for node in nodes if isinstance(node, ast.ClassDef)} - {"Any", "object"}
        functions += [node for node in nodes if isinstance(node, ast.FunctionDef) and node.returns]
    short = [node for node in functions if node.end_lineno - node.lineno < MAX_FUNCTION_LINES]
    for number, function in enumerate(random.Random(0).sample(short, min(len(short), MAX_LIBRARY_FUNCTIONS))):
        yield from _from_reading(f"libraries/{number}", ast.Module([function], []), classes)


def _without_leaks(examples: list[Example], corpus: Path) -> list[Example]:
    """Drops repeats, and every program that shares its text or a snippet with one of a split held further out."""
    texts = [(row["id"], normalised(row["code"])) for row in read_rows(corpus / "programs.jsonl")]
    texts += [(example.program, example.code) for example in examples]
    rank = ["train", "validation", "test"].index
    furthest: dict[str, int] = {}
    for program, text in texts:
        furthest[text] = max(furthest.get(text, 0), rank(split_of(program)))
    leaking = {program for program, text in texts if text and furthest[text] > rank(split_of(program))}
    unique = {}
    for example in examples:
        if example.split == "test":
            unique[len(unique)] = example
        elif example.program not in leaking:
            unique.setdefault((example.code, example.name, example.label), example)
    return list(unique.values())


def make_examples(corpus: Path, environment: Path, cache: Path) -> list[Example]:
    recorded = cache / "recorded.jsonl"
    if not recorded.exists():
        recorded.write_text(run_sandboxed(environment, "record.py", json.dumps(programs_to_run(corpus))))
    examples = []
    for row in read_rows(corpus / "types.jsonl"):
        program = row["id"].replace("types", "programs").split("-")[0]
        examples.append(_example(program, "types", row["code"], row["name"], row["type"]))
    for row in read_rows(recorded):
        examples += _from_run(row)
    for row in read_rows(corpus / "questions.jsonl"):
        if code := normalised(row["code"]):
            examples += _from_reading(row["id"], ast.parse(code), set())
            examples += _from_arguments(row["id"], ast.parse(code))
    examples += _from_libraries(environment)
    return _without_leaks(examples, corpus)
