"""What one processor's stub declares. Instructions with the same parameters share a function."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from gpudsl.builders.names import Namespace
from gpudsl.builders.registers import Path
from gpudsl.builders.signatures import CallSignature, signatures
from gpudsl.export.stubs.accepted import Accepted, RegisterKinds
from gpudsl.export.stubs.annotations import Annotations, definitions, docstring, literal, string
from gpudsl.export.stubs.hover import hovers
from gpudsl.export.stubs.overloads import Overload, fewest, overload_of
from gpudsl.export.text import Identifiers
from gpudsl.mc.codec.forms import FormScope
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.model.registers import Register

KnownSignatures: TypeAlias = dict[tuple[int, tuple[int, ...]], list[CallSignature]]
"""By a form's operands and syntax. They are the same on every processor."""


class Stub:
    def __init__(
        self, space: Namespace, types: Annotations, kinds: RegisterKinds, known: KnownSignatures
    ) -> None:
        self._known = known
        self._space, self._types, self._accepted = space, types, Accepted(space, kinds)
        self._private = Identifiers(lambda name: False)

    def declarations(self) -> list[str]:
        """The source of each public name. What they have in common goes to the `Annotations`."""
        space, texts = self._space, hovers(self._space.instructions)
        instructions = [
            f"{name} = {self._function(opcodes)}\n{docstring(texts[name])}"
            for name, opcodes in sorted(space.instructions.items())
        ]
        # The instructions come first, since they show what the operands' functions take.
        return ["\n".join(lines) for lines in self._operands()] + instructions

    def _operands(self) -> Iterator[Iterable[str]]:
        space = self._space
        for name, members in space.registers.items():
            yield self._registers(name, members)
        for name, group in space.virtual.items():
            file = self._private.fresh(f"_{name}_file_")
            yield (
                f"class {file}:",
                f"    def __getitem__(self, number: int, /) -> Reg[{literal([name])}]: ...",
                f"{name}: {file}",
                docstring(f"The registers of {group.name}: `{name}[1]` is `{group.prefix}1`."),
            )
        for name, word in space.words.items():
            yield f"{name}: Final = {string(word)}", docstring(f"The operand `{word}`.")
        for name, word in space.functions.items():
            yield self._operand(name, word)

    def _function(self, opcodes: Iterable[Opcode]) -> str:
        machine = self._space.machine
        # Forms that differ only in their encoding take the same calls.
        forms = ((machine.model.forms[each.variant.form], each) for each in opcodes)
        scopes = tuple(
            machine.once(("text", form.operand_info, form.syntax), getattr, opcode, "scope")
            for form, opcode in forms
        )
        return machine.once(("function", scopes), self._function_of, scopes)

    def _function_of(self, scopes: Iterable[FormScope]) -> str:
        once, result = self._space.machine.once, "Inst" if self._space.encoded else "Statement"
        overloads = fewest(each for s in scopes for each in once(("typed", s), self._typed, s))
        lists = dict.fromkeys(map(self._parameters, overloads))
        return self._types.function(tuple(f"({each}) -> {result}: ..." for each in lists))

    def _typed(self, scope: FormScope) -> list[Overload]:
        if (key := (scope.form.operand_info, scope.form.syntax)) not in self._known:
            self._known[key] = signatures(scope)
        return [overload_of(self._accepted, scope, signature) for signature in self._known[key]]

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
        kind, sign = literal([word]), self._accepted.signs.get(word)
        text = docstring(f"The operand that assembly writes as `{word}(...)`.")
        forms = []
        for _, arguments in sorted(self._accepted.calls.get(word, {}).items()):
            types = [self._types.of(frozenset(terms), word) for terms in arguments]
            listed = "".join(f"x{n}: {each}, " for n, each in enumerate(types)) + "/" * bool(types)
            forms.append(f"({listed}) -> Applied[{kind}, None]:\n    {text}")
        if sign or word in self._accepted.modifiers or not forms:
            forms.append(f"(x: _T, /) -> Applied[{literal([sign or word])}, _T]:\n    {text}")
        return definitions(name, forms)

    def _registers(self, name: str, members: Sequence[tuple[Path, Register]]) -> Iterator[str]:
        """A register or a file of them, after the classes that its type needs."""
        lines: list[str] = []

        def type_of(what: str, level: type, generic: str, body: Sequence[str] = ()) -> str:
            here = [(path, register) for path, register in members if type(path.place) is level]
            kinds = {p.part: {self._space.paths[r.asm][0].kind} for p, r in here}
            for path, register in here:
                kinds[path.part].add(self._space.paths[register.asm][0].kind)
            types = {part: generic.format(literal(found)) for part, found in kinds.items()}
            base, body = types.pop("", ""), list(body)
            for part, annotation in types.items():
                example = next(register.asm for path, register in here if path.part == part)
                body += [f"{part}: {annotation}", docstring(f"A part such as `{example}`.")]
            if not body:
                return base
            own = self._private.fresh(f"_{name}_{what}_")
            lines.extend((f"class {own}{base and f'({base})'}:", *(f"    {line}" for line in body)))
            return own

        one = type_of("register", int, "NumberedReg[{}]")
        several = type_of("range", tuple, f"RegRange[{{}}, {one}]" if one else "NumberedReg[{}]")
        indexes = (("number: int", one), ("inclusive: slice", several))
        forms = [f"(self, {index}, /) -> {result}: ..." for index, result in indexes if result]
        methods = list(definitions("__getitem__", forms))
        if one:
            methods += (
                "def __len__(self) -> int: ...",
                f"def __iter__(self) -> Iterator[{one}]: ...",
            )
        whole = type_of("file", type(None), "Reg[{}]", methods)
        yield from (*lines, f"{name}: {whole}", docstring(_described(name, members)))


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
