"""Chooses the wheels for a requirement, from as much of the package index as has been fetched.

It runs in the sandbox like any program, where `packaging` knows versions, markers and tags. It reads the `Question` of
resolver.ts from standard input, and prints an `Answer`.
"""

import json
import platform
import sys
import sysconfig
from collections import defaultdict
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.tags import compatible_tags, cpython_tags
from packaging.utils import canonicalize_name, parse_wheel_filename

MAX_PACKAGES = 40
ABI = sysconfig.get_config_var("PYEMSCRIPTEN_PLATFORM_VERSION")
PLATFORMS = [f"pyemscripten_{ABI}_wasm32", f"pyodide_{ABI}_wasm32"]
TAGS = {*cpython_tags(platforms=PLATFORMS), *compatible_tags(platforms=PLATFORMS)}
BROWSER = {"sys_platform": "emscripten", "platform_system": "Emscripten"}


class Answer(Exception):
    """Ends the search: with a page to fetch, or with a problem."""


def version_of(file: dict[str, Any]) -> Any:
    """None for a wheel that cannot work here."""
    try:
        _, version, _, tags = parse_wheel_filename(file["filename"])
        fits = SpecifierSet(file.get("requires_python") or "").contains(platform.python_version())
    except (ValueError, InvalidSpecifier):
        return None
    return version if fits and tags & TAGS else None


def choose(name: str, allowed: SpecifierSet, question: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
    if name not in question["wheels"]:
        raise Answer({"fetch": name})
    wheels = {version: file for file in question["wheels"][name] if (version := version_of(file))}
    if not wheels:
        raise Answer({"problem": f"`{name}` has no wheel that works in a browser."})
    version = max(allowed.filter(wheels), default=None)
    if version is None:
        raise Answer({"problem": f"No version of `{name}` that works in a browser fits `{allowed}`."})
    if (release := f"{name}/{version}") not in question["requirements"]:
        raise Answer({"fetch": release})
    return {"name": name, "version": str(version), "file": wheels[version]}, question["requirements"][release]


def resolve(question: dict[str, Any]) -> list[dict[str, Any]]:
    """The newest version of each that all who need it allow, with no going back on a choice that needs it."""
    limits: defaultdict[str, SpecifierSet] = defaultdict(SpecifierSet)
    extras: defaultdict[str, set[str]] = defaultdict(lambda: {""})
    chosen: dict[str, dict[str, Any]] = {}
    pending = [Requirement(question["requirement"])]
    while pending:
        requirement = pending.pop(0)
        name = canonicalize_name(requirement.name)
        if name in question["listed"]:
            continue
        if requirement.url:
            raise Answer({"problem": f"`{name}` is asked for by an address, and not from the index."})
        before = limits[name], extras[name]
        limits[name], extras[name] = limits[name] & requirement.specifier, extras[name] | requirement.extras
        if name in chosen and before == (limits[name], extras[name]):
            continue
        chosen[name], lines = choose(name, limits[name], question)
        if len(chosen) > MAX_PACKAGES:
            raise Answer({"problem": f"It needs more than {MAX_PACKAGES} packages."})
        needed = [
            each
            for each in map(Requirement, lines)
            if not each.marker or any(each.marker.evaluate(BROWSER | {"extra": extra}) for extra in extras[name])
        ]
        chosen[name]["depends"] = [canonicalize_name(each.name) for each in needed]
        pending += needed
    return list(chosen.values())


try:
    print(json.dumps({"chosen": resolve(json.load(sys.stdin))}))
except Answer as answer:
    print(json.dumps(answer.args[0]))
except InvalidRequirement as error:
    print(json.dumps({"problem": f"`{str(error).splitlines()[1].strip()}` is not a package's name or requirement."}))
