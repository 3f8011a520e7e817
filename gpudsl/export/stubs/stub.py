"""The `.pyi` of one processor. Instructions with the same parameters share one function."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from gpudsl.builders.names import Namespace
from gpudsl.builders.registers import Path
from gpudsl.builders.signatures import signatures
from gpudsl.export.stubs.accepted import Accepted
from gpudsl.export.stubs.annotations import Annotations, docstring, literal, string
from gpudsl.export.stubs.hover import hovers
from gpudsl.export.stubs.overloads import Overload, fewest, overload_of
from gpudsl.export.text import Identifiers
from gpudsl.mc.codec.forms import FormScope
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.model.registers import Register

_BANNER = """\
# Written by gpudsl. Do not edit.
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false, reportUnusedImport=false
# ruff: noqa
# fmt: off"""
_HEAD = """\
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, TypeVar, overload

from gpudsl import Inst
from gpudsl.builders import Applied, Reg, Statement"""


class Stub:
    def __init__(self, space: Namespace) -> None:
        self._space = space
        self._accepted, self._types = Accepted(space), Annotations()
        self._private = Identifiers(lambda name: False)
        self._shared: dict[tuple[Overload, ...], str] = {}
        """The name of the function that has these overloads."""
        texts = hovers(space.instructions)
        self._instructions = {
            name: (self._overloads(opcodes), texts[name])
            for name, opcodes in sorted(space.instructions.items())
        }

        self.size = len(self._instructions)

    def common(self, other: Stub) -> list[str]:
        """The instructions that both declare alike."""
        return [n for n, entry in self._instructions.items() if other._instructions.get(n) == entry]

    def source(self, title: str, module: str = "", base: Stub | None = None) -> str:
        """What `base`, the stub of `module`, declares alike is imported from there."""
        imported = dict.fromkeys(self.common(base) if base else ())
        if base and len(imported) == base.size and self._vocabulary == base._vocabulary:
            imports, operands = [f"from .{module} import *"], []
        else:
            names = (f"    {name} as {name}," for name in imported)
            imports = [f"from .{module} import (", *names, ")"] if imported else []
            operands = list(self._operands())
        instructions: list[str] = []
        for name, (overloads, text) in self._instructions.items():
            if name not in imported:
                function = self._shared.setdefault(overloads, f"_form{len(self._shared)}")
                instructions += [f"{name} = {function}", docstring(text)]
        shared: list[str] = []
        result = "Inst" if self._space.encoded else "Statement"
        for overloads, name in self._shared.items():
            lists = dict.fromkeys(map(self._parameters, overloads))
            shared += _definitions(name, [f"({each}) -> {result}: ..." for each in lists])
        aliases = ['_T = TypeVar("_T")']
        aliases += (f"{name}: TypeAlias = {text}" for text, name in self._types.aliases.items())
        parts = (
            [_BANNER, docstring(title), _HEAD],
            imports,
            aliases,
            operands,
            shared,
            instructions,
        )
        return "\n\n".join("\n".join(part) for part in parts if part) + "\n"

    @property
    def _vocabulary(self) -> object:
        """All that `_operands` depends on."""
        space = self._space
        return space.registers, space.virtual, space.words, space.functions, self._accepted.calls

    def _operands(self) -> Iterator[str]:
        space = self._space
        for name, members in space.registers.items():
            yield from self._registers(name, members)
        for name, group in space.virtual.items():
            file = self._private.fresh(f"_{name}_file_")
            yield f"class {file}:"
            yield f"    def __getitem__(self, number: int, /) -> Reg[{literal([name])}]: ..."
            yield f"{name}: {file}"
            yield docstring(f"The registers of {group.name}: `{name}[1]` is `{group.prefix}1`.")
        for name, word in space.words.items():
            yield from (f"{name}: Final = {string(word)}", docstring(f"The operand `{word}`."))
        for name, word in space.functions.items():
            yield from self._operand(name, word)

    def _overloads(self, opcodes: Iterable[Opcode]) -> tuple[Overload, ...]:
        scopes = tuple(opcode.scope for opcode in opcodes)
        return self._space.machine.once(("overloads", scopes), self._fewest, scopes)

    def _fewest(self, scopes: Iterable[FormScope]) -> tuple[Overload, ...]:
        once = self._space.machine.once
        return fewest(each for s in scopes for each in once(("typed", s), self._typed, s))

    def _typed(self, scope: FormScope) -> list[Overload]:
        return [overload_of(self._accepted, scope, signature) for signature in signatures(scope)]

    def _parameters(self, overload: Overload) -> str:
        names = Identifiers(lambda name: False)
        keywords = [
            f"{names.fresh(name)}: {self._types.of(terms, hint)}"
            + " = ..." * (name not in overload.required)
            for name, terms, hint in overload.keywords
        ]
        operands = [
            f"{names.fresh(n)}: {self._types.of(t, hint)}" for n, t, hint in overload.operands
        ]
        return ", ".join([*operands, *["/"] * bool(operands), *["*"] * bool(keywords), *keywords])

    def _operand(self, name: str, word: str) -> Iterator[str]:
        """A function that makes an operand."""
        kind, text = (
            literal([word]),
            docstring(f"The operand that assembly writes as `{word}(...)`."),
        )
        forms = []
        for _, arguments in sorted(self._accepted.calls.get(word, {}).items()):
            types = [self._types.of(frozenset(terms), word) for terms in arguments]
            listed = "".join(f"x{n}: {each}, " for n, each in enumerate(types)) + "/" * bool(types)
            forms.append(f"({listed}) -> Applied[{kind}, None]:\n    {text}")
        if word in self._accepted.modifiers or not forms:
            forms.append(f"(x: _T, /) -> Applied[{kind}, _T]:\n    {text}")
        return _definitions(name, forms)

    def _registers(self, name: str, members: Sequence[tuple[Path, Register]]) -> Iterator[str]:
        """A register or a file of them, after the classes that its type needs."""
        lines: list[str] = []

        def type_of(what: str, level: type, body: Sequence[str] = ()) -> str:
            here = [(path, register) for path, register in members if type(path.place) is level]
            kinds = {p.part: {self._space.paths[r.asm][0].kind} for p, r in here}
            for path, register in here:
                kinds[path.part].add(self._space.paths[register.asm][0].kind)
            types = {part: f"Reg[{literal(found)}]" for part, found in kinds.items()}
            base, body = types.pop("", ""), list(body)
            for part, annotation in types.items():
                example = next(register.asm for path, register in here if path.part == part)
                body += [f"{part}: {annotation}", docstring(f"A part such as `{example}`.")]
            if not body:
                return base
            own = self._private.fresh(f"_{name}_{what}_")
            lines.extend((f"class {own}{base and f'({base})'}:", *(f"    {line}" for line in body)))
            return own

        forms = [
            f"(self, {parameter}, /) -> {result}: ..."
            for parameter, result in (
                ("number: int", type_of("register", int)),
                ("inclusive: slice", type_of("range", tuple)),
            )
            if result
        ]
        whole = type_of("file", type(None), list(_definitions("__getitem__", forms)))
        yield from (*lines, f"{name}: {whole}", docstring(_described(name, members)))


def _definitions(name: str, forms: Sequence[str]) -> Iterator[str]:
    for form in forms:
        yield from ["@overload"] * (len(forms) > 1)
        yield f"def {name}{form}"


def _described(name: str, members: Sequence[tuple[Path, Register]]) -> str:
    numbers = [path.place for path, _ in members if isinstance(path.place, int)]
    ranges = [path.place for path, _ in members if isinstance(path.place, tuple)]
    parts = (
        [f"The registers `{name}[{min(numbers)}]` to `{name}[{max(numbers)}]`."] if numbers else []
    )
    if ranges:
        first, last = min(ranges)
        parts.append(f"A range such as `{name}[{first}:{last}]` includes its last register.")
    for path, register in members:
        if path.place is None:
            size = f"{register.bits}-bit " * bool(register.bits)
            parts.append(f"The {size}register `{register.asm}`.")
    return " ".join(parts)
