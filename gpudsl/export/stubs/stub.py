"""The `.pyi` of one processor. Instructions with the same parameters share one function."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gpudsl.builders.names import Namespace
from gpudsl.builders.registers import Path
from gpudsl.builders.signatures import Parameter, Signature, signatures
from gpudsl.export.stubs.accepted import Accepted, Terms
from gpudsl.export.stubs.annotations import Annotations, docstring, literal, string
from gpudsl.export.stubs.hover import hover
from gpudsl.export.text import Identifiers
from gpudsl.mc.opcodes import Opcode
from gpudsl.mc.scope import Scope
from gpudsl.model.registers import Register

_HEAD = """\
# Written by gpudsl. Do not edit.
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false, reportUnusedImport=false
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, TypeVar, overload

from gpudsl import Inst
from gpudsl.builders import Applied, Reg

_T = TypeVar("_T")"""


class Typed(NamedTuple):
    name: str
    terms: Terms
    hint: str
    """What to name its type after."""


class Overload(NamedTuple):
    operands: tuple[Typed, ...]
    keywords: tuple[Typed, ...]
    required: frozenset[str]

    def covers(self, other: Overload) -> bool:
        """Whether it takes every call that the other does."""
        if len(self.operands) != len(other.operands) or not self.required <= other.required:
            return False
        own = {keyword.name: keyword.terms for keyword in self.keywords}
        pairs = zip(self.operands, other.operands, strict=True)
        return all(a.terms >= b.terms for a, b in pairs) and all(
            keyword.name in own and own[keyword.name] >= keyword.terms for keyword in other.keywords
        )


class Stub:
    def __init__(self, space: Namespace) -> None:
        self._space = space
        self._accepted, self._types = Accepted(space), Annotations()
        self._private = Identifiers(lambda name: False)
        self._shared: dict[tuple[str, ...], str] = {}
        """The name of the function that has these parameter lists."""

    def source(self, title: str) -> str:
        space = self._space
        instructions = [
            line
            for name, opcodes in sorted(space.instructions.items())
            for line in (
                f"{name} = {self._function(name, opcodes)}",
                docstring(hover(name, opcodes)),
            )
        ]
        operands = [line for entry in space.registers.items() for line in self._registers(*entry)]
        for name, word in space.words.items():
            operands += [f"{name}: Final = {string(word)}", docstring(f"The operand `{word}`.")]
        operands += (line for entry in space.functions.items() for line in self._operand(*entry))
        shared = [
            line
            for lists, name in self._shared.items()
            for line in _overloads(name, [f"({each}) -> Inst: ..." for each in lists])
        ]
        aliases = [f"{name}: TypeAlias = {text}" for text, name in self._types.aliases.items()]
        parts = ([docstring(title), _HEAD], aliases, operands, shared, instructions)
        return "\n\n".join("\n".join(part) for part in parts if part) + "\n"

    def _function(self, name: str, opcodes: Sequence[Opcode]) -> str:
        scopes = tuple(opcode.scope for opcode in opcodes)
        lists = self._space.machine.once(("overloads", scopes), self._parameter_lists, scopes)
        if lists not in self._shared:
            self._shared[lists] = f"_form{len(self._shared)}"
        return self._shared[lists]

    def _parameter_lists(self, scopes: Iterable[Scope]) -> tuple[str, ...]:
        kept: list[Overload] = []
        for scope in scopes:
            for new in scope.machine.once(("typed", scope), self._typed, scope):
                if not any(old.covers(new) for old in kept):
                    kept = [*(old for old in kept if not new.covers(old)), new]
        return tuple(map(self._parameters, kept))

    def _typed(self, scope: Scope) -> list[Overload]:
        return [self._overload(scope, signature) for signature in signatures(scope)]

    def _overload(self, scope: Scope, signature: Signature) -> Overload:
        def typed(parameter: Parameter) -> Typed:
            operand = scope.operands.get(parameter.name)
            hint = operand and (operand.register or operand.register_class) or parameter.name
            return Typed(parameter.name, self._accepted.terms(scope, parameter), hint)

        # That one of several keywords must be given is left to the run time.
        required = (
            k[0].name for k, otherwise in signature.modifiers if not otherwise and len(k) == 1
        )
        operands, keywords = map(typed, signature.operands), map(typed, signature.keywords.values())
        return Overload(tuple(operands), tuple(keywords), frozenset(required))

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
        return _overloads(name, forms)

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
        whole = type_of("file", type(None), list(_overloads("__getitem__", forms)))
        yield from (*lines, f"{name}: {whole}", docstring(_described(name, members)))


def _overloads(name: str, forms: Sequence[str]) -> Iterator[str]:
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
