"""Writes the builder modules and stubs of the bundled targets, or of the packages named."""

import hashlib
import sys
from pathlib import Path

import msgspec

import gpudsl
from gpudsl.diagnostics import write_files
from gpudsl.export.stubs import modules_of, stubs, title
from gpudsl.export.stubs.inputs import inputs_of
from gpudsl.model.target import Model

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("gpudsl_gcn", "gpudsl_nvptx", "gpudsl_r600")
MARK = b"\ngpudsl.builders.populate(globals(), "
MODULE = """\
{title}

from functools import partial

import gpudsl.builders

_load = partial(gpudsl.load, "{package}", selects=False)
gpudsl.builders.populate(globals(), _load, "{cpu}")
"""


def made(package: str, model: Model) -> dict[Path, bytes]:
    """The stub package is partial, so that a checker reads the definitions from their source."""
    texts = {**stubs(model), "py.typed": "partial\n"}
    files = {ROOT / "stubs" / f"{package}-stubs" / name: text for name, text in texts.items()}
    for name, cpu in modules_of(model).items():
        text = MODULE.format(title=title(model, cpu), package=package, cpu=cpu)
        files[ROOT / "defs" / package / f"{name}.py"] = text
    return {path: text.encode() for path, text in files.items()}


def kept(package: str) -> dict[Path, bytes]:
    """What an earlier run wrote."""
    written = filter(Path.is_file, (ROOT / "stubs" / f"{package}-stubs").rglob("*"))
    modules = (path for path in (ROOT / "defs" / package).glob("*.py") if MARK in path.read_bytes())
    return {path: path.read_bytes() for path in sorted([*written, *modules])}


def digest(package: str, model: Model) -> bytes:
    """Of the files, what they are made from, and the code that makes them."""
    code = [
        Path(__file__),
        *ROOT.glob("gpudsl/builders/*.py"),
        *ROOT.glob("gpudsl/export/stubs/*.py"),
    ]
    files = kept(package) | {path.resolve(): path.read_bytes() for path in code}
    named = sorted((path.relative_to(ROOT).as_posix(), data) for path, data in files.items())
    # An empty table is left out, so that one which the model gains changes nothing.
    tables = {name: rows for name, rows in msgspec.structs.asdict(inputs_of(model)).items() if rows}
    return f"{hashlib.sha256(msgspec.json.encode((tables, named))).hexdigest()}\n".encode()


def digest_file(package: str) -> Path:
    return ROOT / "stubs" / f"{package}.sha256"


def write(package: str) -> None:
    model = gpudsl.load(package)
    new, old = made(package, model), kept(package)
    for path in filter(Path.exists, new.keys() - old.keys()):
        sys.exit(f"{path} has a processor's name, which its builder module needs: rename the file")
    changed = write_files(new)
    for path in old.keys() - new.keys():
        path.unlink()
    write_files({digest_file(package): digest(package, model)})
    print(f"{package}: {len(changed)} files written, {len(old.keys() - new.keys())} removed")


if __name__ == "__main__":
    for name in sys.argv[1:] or PACKAGES:
        if name not in PACKAGES:
            sys.exit(f"{name} is not one of {', '.join(PACKAGES)}")
        write(name)
