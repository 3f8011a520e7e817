"""Names, imports and files: blocks of source gathered into small modules."""

from __future__ import annotations

import builtins
import keyword
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import PurePath

from gpudsl.diagnostics import Source
from gpudsl.importers.tablegen.ledger import unique
from gpudsl.importers.tablegen.python.spelling import WIDTH, listed
from gpudsl.model.instructions import Instruction
from gpudsl.model.patterns import Pattern
from gpudsl.model.standard import STANDARD_NODES

MAX_FILE_LINES = 400

SHIPPED_TYPES = frozenset({
    "i1", "i8", "i16", "i32", "i64", "i128", "iPTR", "f16", "bf16", "f32", "f64", "v2i8",
    "v4i8", "v2i16", "v4i16", "v2i32", "v3i32", "v4i32", "v8i32", "v16i32", "v2i64", "v4i64",
    "v2f16", "v4f16", "v2f32", "v3f32", "v4f32", "v8f32", "v16f32", "v2f64", "v4f64",
})  # fmt: skip
_LANGUAGE = (
    "Attribute", "Bits", "EarlyClobber", "Effect", "Feature", "Features", "Field", "Flag",
    "FloatType", "Hook", "IGNORED", "Imm", "InRange", "InRegister", "Instruction", "IntType",
    "Label", "Processor", "Register", "RegisterClass", "Relation", "Results", "Rewrite",
    "Satisfies", "Symbol", "Target", "TiedTo", "Spelled", "Value", "ValueType", "VectorOf",
    "VectorType", "Condition", "address_space", "bits", "computed", "const", "encoding", "fixed",
    "instruction", "let", "new_node", "no_pattern", "one_use", "pack", "part", "pattern", "rewrite",
    "scattered", "type_profile", "Alias", "Multiclass", "allow", "member", "multiclass",
)  # fmt: skip
SECTIONS = {
    "value_types": "Value types and type variables",
    "features": "Features and processors",
    "hooks": "The C++ that the target relies on, as text",
    "registers": "Registers and their classes",
    "operands": "Kinds of operands",
    "nodes": "The target's own nodes and their type profiles",
    "formats": "Encodings",
    "classes": "Instruction classes",
    "instructions": "Instructions",
    "aliases": "Other texts of instructions",
    "patterns": "Selection patterns",
    "relations": "Relations between instructions",
}
"""The modules of a package, in their order. One that grows large becomes a folder."""
# These stand in class bodies and signatures, where they would hide a module's name.
_LOCAL = (
    "self", "cpu", "asm", "mnemonic", "op", "opcode", "encode", "result_names", "requires", "uses",
    "defs", "flags", "attributes", "hooks", "size", "schedule", "result", "rule",
    "decoding_space", "separator", "itself", "MODULES", "TARGET",
    *SECTIONS, "type", "tuple", "int", "str",
)  # fmt: skip


def node_name(name: str) -> str:
    """How `gpudsl.nodes` spells a standard node."""
    return f"{name}_" if keyword.iskeyword(name) or name in vars(builtins) else name


_LIBRARY = {
    "Callable": "collections.abc",
    **dict.fromkeys(("Annotated", "Generic", "TypeAlias", "TypeVar"), "typing"),
    **dict.fromkeys((*_LANGUAGE, *SHIPPED_TYPES), "gpudsl"),
    **dict.fromkeys(("IntCond", "FloatCond", *map(node_name, STANDARD_NODES)), "gpudsl.nodes"),
    **dict.fromkeys(("Dialect", "number"), "gpudsl.syntax"),
}


def identifier(name: str) -> str:
    """ASCII letters, digits and underscores, starting with a letter, and no keyword."""
    word = re.sub(r"[^A-Za-z0-9_]+", "_", name)
    word = word if word[:1].isalpha() else f"x{word}"
    return f"{word}_" if keyword.iskeyword(word) else word


def place_of(row: Instruction | Pattern) -> Source | None:
    """The line of its outermost `defm`, or else of its `def`."""
    return row.chain[0].source if row.chain else row.source


@dataclass
class Snippet:
    """Statements that stay together, and the names that they define and use."""

    spelled: Mapping[str, str]
    """The package's name for each of the library's."""
    defines: list[str]
    lines: list[str] = field(default_factory=list)
    uses: set[str] = field(default_factory=set)
    source: Source | None = None
    """Where its TableGen stands, after which a module is named."""

    def add(self, statement: str, depth: int = 0) -> None:
        self.lines.append("    " * depth + statement)

    @property
    def height(self) -> int:
        """About how many lines it takes once it is laid out."""
        broken = (2 + line.count(", ") for line in self.lines if len(line) > 2 * WIDTH)
        wrapped = sum(2 for line in self.lines if WIDTH < len(line) <= 2 * WIDTH)
        spaced = 2 * self.lines[0].startswith(("@", "#"))
        spaced += sum(line.startswith("    def ") for line in self.lines)
        return len(self.lines) + sum(broken) + wrapped + spaced

    def use(self, name: str) -> str:
        self.uses.add(name)
        return name

    def library(self, name: str) -> str:
        return self.use(self.spelled[name])


class Package:
    """One name space for all the modules, so that a name means the same in each."""

    def __init__(self, reserved: Iterable[str]) -> None:
        """`reserved` are definitions that keep their names even if the library has one too."""
        self._taken = {*_LOCAL, *_LIBRARY}
        self._counts: dict[str, int] = {}
        self._used_in_bodies: set[str] = set()
        self._library = {name: name for name in _LIBRARY}
        self._reserved = {n for n in reserved if n == identifier(n) and n not in _LOCAL}
        self._taken |= self._reserved
        for name in sorted(self._reserved & _LIBRARY.keys()):
            self._library[name] = self.claim(f"{name}_")
        self._imported = {local: name for name, local in self._library.items()}
        self.sections: dict[str, list[Snippet]] = {name: [] for name in SECTIONS}

    def claim(self, name: str, *, reserved: bool = False) -> str:
        """A new module-level name: this one, or as near to it as is free."""
        if reserved and name in self._reserved:
            self._reserved.remove(name)
            return name
        base = identifier(name)
        found = base
        while found in self._taken:
            self._counts[base] = self._counts.get(base, 1) + 1
            found = f"{base}_{self._counts[base]}"
        self._taken.add(found)
        return found

    def is_free(self, name: str) -> bool:
        return identifier(name) not in self._taken

    def claim_first(self, *names: str) -> str:
        """The first of these that is free, or else as near to the last as is."""
        return self.claim(next(filter(self.is_free, names), names[-1]))

    def settle_parameters(self, names: Iterable[str]) -> None:
        """Call once the definitions that keep their names are in. Later names give way."""
        self._used_in_bodies = self._taken - set(_LOCAL)
        self._taken.update(map(self.parameter, names))

    def parameter(self, name: str) -> str:
        """The language drops a parameter's last underscore."""
        word = identifier(name)
        hides = word in ("self", "cpu") or word in self._used_in_bodies
        return f"{word}_" if hides or (word.endswith("_") and word == name) else word

    def operand_name(self, name: str) -> str:
        """What the language will call an operand: its own name, if Python allows that."""
        return self.parameter(name).removesuffix("_")

    def snippet(self, *defines: str) -> Snippet:
        return Snippet(self._library, list(defines))

    def block(self, section: str, *defines: str) -> Snippet:
        """A new block at the end of a section."""
        self.sections[section].append(block := self.snippet(*defines))
        return block

    def files(self, title: str, root: Callable[[list[str]], Snippet]) -> dict[str, str]:
        """Every file by its path. `root` makes `__init__.py` from the list of the modules."""
        listing: list[str] = []
        modules: dict[str, tuple[str, list[Snippet]]] = {}
        files, sections = {}, [name for name in SECTIONS if self.sections[name]]
        for name in sections:
            words, parts = SECTIONS[name], _split(self.sections[name])
            listing.append(f"*{name}.MODULES" if parts[1:] else name)
            if not parts[1:]:
                modules[name] = words, parts[0]
                continue
            stems: list[str] = []
            for part in parts:
                first, last = (next(iter(b.defines), name) for b in (part[0], part[-1]))
                stem = f"{first[:24]}_to_{last[:24]}"
                if source := part[0].source:
                    stem = PurePath(source.file).stem[:48]
                    stem += f"_line{source.line}" * (_module_name(stem) in stems)
                stems.append(unique(_module_name(stem), stems))
                modules[f"{name}/{stems[-1]}"] = f"{words}, from {first[:32]} to {last[:32]}", part
            index = self.snippet()
            index.add(f"MODULES = {listed(stems)}")
            files[f"{name}/__init__.py"] = _text(words, {".": stems}, [index])
        homes = {n: path for path, (_, part) in modules.items() for b in part for n in b.defines}
        for path, (words, part) in modules.items():
            files[f"{path}.py"] = _text(words, self._imports(path, part, homes), part)
        last_part = [root(listing)]
        imports = self._imports("", last_part, homes) | {".": sections}
        return files | {"__init__.py": _text(title, imports, last_part)}

    def _imports(
        self, path: str, blocks: list[Snippet], homes: dict[str, str]
    ) -> dict[str, list[str]]:
        wanted: dict[str, list[str]] = {}
        for name in sorted({name for block in blocks for name in block.uses}):
            if original := self._imported.get(name):
                spelled = name if original == name else f"{original} as {name}"
                wanted.setdefault(_LIBRARY[original], []).append(spelled)
            elif homes[name] != path:
                wanted.setdefault(_relative(path, homes[name]), []).append(name)
        return wanted


def _relative(path: str, home: str) -> str:
    folder, _, _ = path.rpartition("/")
    if folder and home.startswith(f"{folder}/"):
        return "." + home.removeprefix(f"{folder}/")
    return (".." if folder else ".") + home.replace("/", ".")


def _module_name(stem: str) -> str:
    """`R600InstrInfo` is `r600_instr_info`."""
    return identifier(re.sub(r"(?<=[A-Za-z0-9])(?=[A-Z][a-z])", "_", stem).lower())


def _split(blocks: list[Snippet]) -> list[list[Snippet]]:
    """One part, or else one for each source file, and more where a file is long."""
    room = MAX_FILE_LINES - 60
    if sum(block.height for block in blocks) <= room:
        return [blocks]
    parts: list[list[Snippet]] = []
    length, file = 0, None
    for block in blocks:
        size, own = block.height, block.source and block.source.file
        if not parts or length + size > room or own not in (None, file):
            parts.append([])
            length, file = 0, own
        parts[-1].append(block)
        length += size
    return parts


def _text(title: str, imports: dict[str, list[str]], blocks: list[Snippet]) -> str:
    lines = [f'"""{title}."""']
    lines += (f"from {home} import {', '.join(names)}" for home, names in imports.items() if names)
    lines += (line for block in blocks for line in block.lines)
    return "\n".join(lines) + "\n"
