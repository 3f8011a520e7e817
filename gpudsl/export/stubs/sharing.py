"""Writing each declaration once, in a file that just the processors which have it import."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias

from gpudsl.export.stubs.annotations import docstring
from gpudsl.export.text import Identifiers

SHARED = "_shared"
_BANNER = "\n# ruff: noqa\n# fmt: off"
_OVERLOADS = """\
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false"""
_LIBRARY = {
    "collections.abc": ("Iterator", "Sequence"),
    "typing": ("Final", "Literal", "TypeAlias", "TypeVar", "overload"),
    "gpudsl": ("Inst",),
    "gpudsl.builders": ("Applied", "NumberedReg", "ProgramLabel", "Reg", "RegRange", "Statement"),
}
_STRING = re.compile(r'""".*"""')
_WORD = re.compile(r"\w+")

Users: TypeAlias = tuple[str, ...]
"""The modules of the processors that have a declaration."""


def shared_out(public: Mapping[str, Sequence[str]], private: Mapping[str, str]) -> dict[str, str]:
    """The text of each file, by its path, and without a docstring for a processor's own.

    `public` has the declarations of each processor's module. `private` has, by name, the types and
    functions that they mention. Whoever has a declaration has those too, so no import is circular.
    """
    users: dict[str, list[str]] = {text: [] for text in private.values()}
    for module, declarations in public.items():
        for text in _with_needs(declarations, private):
            users.setdefault(text, []).append(module)
    parts: dict[Users, list[str]] = {(module,): [] for module in public}
    for text, modules in users.items():
        if modules:
            parts.setdefault(tuple(modules), []).append(text)

    stems = Identifiers(lambda name: False)
    paths = {
        key: f"{SHARED}/{stems.fresh(f'{key[0]}_to_{key[-1]}')}" if key[1:] else key[0]
        for key in sorted(parts)
    }
    homes = {name: paths[tuple(users[text])] for name, text in private.items() if users[text]}
    hidden = set(private.values())
    offered = [key for key in paths if key[1:] and not hidden.issuperset(parts[key])]
    files = {}
    for key, texts in parts.items():
        path, body = paths[key], "".join(f"{text}\n" for text in texts)
        head = [docstring(f"What {', '.join(key)} share. Written by gpudsl.")] if key[1:] else []
        head += [_BANNER, _OVERLOADS] if "@overload" in body else [_BANNER]
        head += _imports(path, _words(body), homes)
        head += (f"from {_relative(path, paths[k])} import *" for k in offered if path in k)
        files[f"{path}.pyi"] = "".join(f"{line}\n" for line in head) + body
    return files | ({f"{SHARED}/__init__.pyi": ""} if len(files) > len(public) else {})


def _words(source: str) -> set[str]:
    return set(_WORD.findall(_STRING.sub("", source)))


def _with_needs(declarations: Iterable[str], private: Mapping[str, str]) -> list[str]:
    found, seen = list(declarations), set[str]()
    for text in found:
        new = {word for word in _words(text) - seen if word in private}
        seen |= new
        found += (private[name] for name in sorted(new))
    return found


def _imports(path: str, words: set[str], homes: Mapping[str, str]) -> Iterator[str]:
    wanted = defaultdict(list)
    for module, names in _LIBRARY.items():
        wanted[module] = [name for name in names if name in words]
    for name in sorted(words & homes.keys()):
        if homes[name] != path:
            wanted[_relative(path, homes[name])].append(name)
    return (f"from {module} import {', '.join(names)}" for module, names in wanted.items() if names)


def _relative(path: str, shared: str) -> str:
    return "." + (shared.partition("/")[2] if "/" in path else shared.replace("/", "."))
