"""Write the list of packages that the app takes from the package index by itself.

It needs pip and packaging, and an installed checkout: python scripts/generate_pinned.py FOLDER_FOR_WHEELS
"""

import json
import subprocess
import sys
from email import message_from_bytes
from pathlib import Path
from zipfile import ZipFile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
OUT = ROOT / "src" / "sandbox" / "packages" / "pinned.generated.json"
LOCK = json.loads((ROOT / "node_modules" / "pyodide" / "pyodide-lock.json").read_text())["packages"]
BROWSER = {"python_version": "3.14", "python_full_version": "3.14.0", "sys_platform": "emscripten", "extra": ""}

# Well known, pure Python, of use without a network, and not named like a module of the snippet's own.
WANTED = """
aiofiles anytree arrow bottle chardet colorama defusedxml dill django==6.1.4 django-filter djangorestframework
email-validator emoji faker flask==3.1.2 flask-cors flask-login flask-restful flask-sqlalchemy flask-wtf fpdf2 freezegun
humanize isodate jmespath jsonpickle loguru markdown marshmallow mock natsort openpyxl==3.1.5 prettytable
pydantic-settings pyjwt pypdf pypdf2 python-docx python-dotenv==1.2.4 python-multipart python-pptx python-slugify
qrcode schedule seaborn==0.13.2 sqlmodel tabulate==0.9.0 tenacity toml unidecode werkzeug==3.1.3 xlsxwriter==3.2.5 xlwt
xmltodict==0.14.2
""".split()


def download(requirements: list[str], folder: Path) -> None:
    pure = ["--no-deps", "--only-binary=:all:", "--platform=any", "--python-version=3.14"]
    subprocess.run([sys.executable, "-m", "pip", "download", "-q", *pure, "-d", folder, *requirements], check=True)


def read(wheel: Path) -> tuple[str, dict[str, object], list[Requirement]]:
    with ZipFile(wheel) as archive:
        paths = archive.namelist()
        metadata = message_from_bytes(archive.read(next(path for path in paths if path.endswith("-info/METADATA"))))
    tops = {path.partition("/")[0].removesuffix(".py") for path in paths if path.endswith(".py")}
    requirements = [Requirement(line) for line in metadata.get_all("Requires-Dist", [])]
    # Like Windows, a browser has no time zone files of its own.
    needed = [
        each for each in requirements if not each.marker or each.marker.evaluate(BROWSER) or each.name == "tzdata"
    ]
    entry = {
        "version": metadata["Version"],
        "imports": sorted(top for top in tops - {"test", "tests", "docs", "examples"} if top.isidentifier()),
        "depends": sorted({canonicalize_name(each.name) for each in needed}),
    }
    return canonicalize_name(metadata["Name"]), entry, needed


def main(folder: Path) -> None:
    pinned: dict[str, dict[str, object]] = {}
    missing = WANTED
    while missing:
        download(missing, folder)
        wheels = [read(wheel) for wheel in sorted(folder.glob("*.whl"))]
        pinned = {name: entry for name, entry, _ in wheels}
        missing = []
        for name, _, needed in wheels:
            for each in needed:
                have = (LOCK | pinned).get(canonicalize_name(each.name))
                if not have:
                    missing.append(f"{each.name}{each.specifier}")
                elif not each.specifier.contains(have["version"], prereleases=True):
                    sys.exit(f"{name} needs {each}, and users get {have['version']}. Pin an older {name}.")
    lines = [f"  {json.dumps(name)}: {json.dumps(entry)}" for name, entry in sorted(pinned.items())]
    OUT.write_text("{\n" + ",\n".join(lines) + "\n}\n")


main(Path(sys.argv[1]))
