"""Names, imports and files: blocks of source gathered into small modules."""

from __future__ import annotations

import builtins
import keyword
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from gpudsl.importers.tablegen.dump import natural
from gpudsl.importers.tablegen.ledger import unique
from gpudsl.importers.tablegen.python.layout import WIDTH, Brackets, Code, call, statement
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
    "scattered", "type_profile",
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
    "patterns": "Selection patterns",
    "relations": "Relations between instructions",
}
"""The modules of a package, in their order. One that grows large becomes a folder."""
# These stand in class bodies and signatures, where they would hide a module's name.
_LOCAL = (
    "self", "cpu", "asm", "mnemonic", "op", "opcode", "encode", "result_names", "requires", "uses",
    "defs", "flags", "attributes", "hooks", "size", "schedule", "result", "rule",
    "decoding_space", "MODULES", "TARGET",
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


@dataclass
class Snippet:
    """Statements that stay together, and the names that they define and use."""

    defines: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    uses: set[str] = field(default_factory=set)
    spacing: int = 0
    """The blank lines around it."""

    def add(self, code: Code, depth: int = 0) -> None:
        self.lines += statement(code, depth)

    def use(self, name: str) -> str:
        self.uses.add(name)
        return name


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

    def library(self, block: Snippet, name: str) -> str:
        return block.use(self._library[name])

    def block(self, section: str, *defines: str, spacing: int = 0) -> Snippet:
        """A new block at the end of a section."""
        self.sections[section].append(block := Snippet(list(defines), spacing=spacing))
        return block

    def files(self, title: str, root: Callable[[list[str]], Snippet]) -> dict[str, str]:
        """Every file by its path. `root` makes `__init__.py` from the list of the modules."""
        modules_in: list[str] = []
        modules: dict[str, tuple[str, list[Snippet]]] = {}
        files, sections = {}, []
        for name, words in SECTIONS.items():
            parts = _split(self.sections[name])
            if len(parts) == 1:
                modules[name] = f"{words}.", parts[0]
                modules_in.append(name)
            elif parts:
                stems: list[str] = []
                for part in parts:
                    first, last = (next(iter(b.defines), name) for b in (part[0], part[-1]))
                    stems.append(unique(identifier(first.lower()[:48]), stems))
                    modules[f"{name}/{stems[-1]}"] = (
                        f"{words}, from {first[:32]} to {last[:32]}.",
                        part,
                    )
                index = Snippet()
                index.add(_import(".", sorted(stems)))
                index.lines.append("")
                index.add(Brackets("MODULES = [", stems, "]"))
                files[f"{name}/__init__.py"] = _text(f"{words}.", [], [index])
                modules_in.append(f"*{name}.MODULES")
            sections += [name] * bool(parts)
        homes = {n: path for path, (_, part) in modules.items() for b in part for n in b.defines}
        for path, (words, part) in modules.items():
            files[f"{path}.py"] = _text(words, self._imports(path, part, homes), part)
        block = root(modules_in)
        imports = [
            *self._imports("", [block], homes),
            "",
            *statement(_import(".", sorted(sections))),
        ]
        files["__init__.py"] = _text(title, imports if sections else imports[:-2], [block])
        return files

    def _imports(self, path: str, blocks: list[Snippet], homes: dict[str, str]) -> list[str]:
        wanted: dict[str, list[str]] = {}
        for name in sorted({name for block in blocks for name in block.uses}, key=_import_order):
            if original := self._imported.get(name):
                spelled = name if original == name else f"{original} as {name}"
                wanted.setdefault(_LIBRARY[original], []).append(spelled)
            elif homes[name] != path:
                wanted.setdefault(_relative(path, homes[name]), []).append(name)
        lines: list[str] = []
        for prefixes in (("collections", "typing"), ("gpudsl",), (".",)):
            group = sorted(module for module in wanted if module.startswith(prefixes))
            lines += [""] * bool(group)
            lines += (line for each in group for line in statement(_import(each, wanted[each])))
        return lines


def _import_order(name: str) -> tuple[int, list[str | int], str]:
    return (
        0 if name.isupper() and len(name) > 1 else 1 if name[0].isupper() else 2,
        natural(name.lower()),
        name,
    )


def _relative(path: str, home: str) -> str:
    folder, _, _ = path.rpartition("/")
    if folder and home.startswith(f"{folder}/"):
        return "." + home.removeprefix(f"{folder}/")
    return (".." if folder else ".") + home.replace("/", ".")


def _import(module: str, names: list[str]) -> Code:
    line = f"from {module} import {', '.join(names)}"
    return line if len(line) <= WIDTH else call(f"from {module} import ", *names)


def _split(blocks: list[Snippet]) -> list[list[Snippet]]:
    parts: list[list[Snippet]] = []
    length = MAX_FILE_LINES
    for block in blocks:
        size = len(block.lines) + block.spacing
        if not parts or length + size > MAX_FILE_LINES - 60:
            parts.append([])
            length = 0
        parts[-1].append(block)
        length += size
    return parts


def _text(title: str, imports: list[str], blocks: list[Snippet]) -> str:
    lines = [f'"""{title}"""', *imports]
    spacing = 1
    for block in blocks:
        lines += [""] * max(spacing, block.spacing)
        lines += block.lines
        spacing = block.spacing
    return "\n".join(lines) + "\n"
