"""Instruction classes. Their fields are template arguments, and an instance is a `def`."""

from __future__ import annotations

import difflib
import inspect
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NoReturn, Protocol, TypeVar, cast

from typing_extensions import ParamSpec, dataclass_transform

from gpudsl.diagnostics import Diagnostic, Error, did_you_mean, error, find_text
from gpudsl.lang.attributes import AttributeValue, Flag
from gpudsl.lang.features import Need
from gpudsl.lang.registers import Register
from gpudsl.lang.settings import LISTS, SETTINGS, Settable, merged, misfit
from gpudsl.lang.sites import fault, here
from gpudsl.lang.templates import bindings_of, template
from gpudsl.lang.terms import Term, function_terms, is_subclass, substitute
from gpudsl.lang.tracing import TRACER
from gpudsl.model.patterns import Hook
from gpudsl.model.registers import Allowance

_Class = TypeVar("_Class")
_P = ParamSpec("_P")
_R = TypeVar("_R")
_R_co = TypeVar("_R_co", covariant=True)

PARTS = ("pattern", "kinds", "asm", "aliases", "rules", "encode")
"""What an instruction class may define. All but `pattern` may take the processor's `Features`."""

_TABLEGEN = {
    "commutable": "commutative", "predicates": "requires", "addedcomplexity": "complexity",
    "asmstring": "asm", "branch": "flags", "terminator": "flags", "barrier": "flags",
    "pseudo": "flags",
}  # fmt: skip
"""What TableGen calls some settings, in lower case and without `is` or `has`."""


class _HasPattern(Protocol[_P, _R_co]):
    def pattern(self, *args: _P.args, **kwargs: _P.kwargs) -> _R_co: ...


class Emits(_HasPattern[_P, _R_co], Protocol[_P, _R_co]):
    """An instruction as a template argument. Unlike a `Callable`, it refuses a node.

    reciprocal: Emits[[Value[F]], Value[F]]
    """

    def __call__(self, *args: _P.args, **kwargs: _P.kwargs) -> _R_co: ...


def _as_emits(value: object) -> Term | None:
    if not isinstance(value, Instruction):
        return None
    cls: Any = type(value)
    terms = dict(function_terms(cls.pattern, cls))
    result = terms.pop("return", Term(None))
    return substitute(Term(Emits, (Term(list, tuple(terms.values())), result)), bindings_of(value))


setattr(Emits, "__describe__", _as_emits)  # noqa: B010


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Instruction(Settable):
    """The base of instruction classes: see `instruction`.

    Its fields can be given to the constructor, to `let`, or in a class body (`may_load = True`).
    The lists among them add up from all those places.
    """

    requires: Sequence[Need] = ()
    """The features that it needs: TableGen's Predicates."""
    uses: Sequence[Register] = ()
    """Registers that it reads without naming them."""
    defs: Sequence[Register] = ()
    """Registers that it writes without naming them."""
    flags: Sequence[Flag] = ()
    attributes: Sequence[AttributeValue] = ()
    allow: Sequence[Allowance] = ()
    """Rules that it breaks on purpose."""
    hooks: Sequence[Hook] = ()
    """Imported C++ that its pattern waits for, and without which it never matches."""
    may_load: bool | None = None
    """None, here and in the next four, means as the pattern's nodes say."""
    may_store: bool | None = None
    side_effects: bool | None = None
    convergent: bool | None = None
    commutative: bool | None = None
    selectable: bool | None = None
    """False keeps `pattern` as its meaning alone, for rewrites and `verify`."""
    complexity: int | None = None
    """TableGen's AddedComplexity."""
    size: int | None = None
    """Its size in bytes, where it has no encoding to give one."""
    schedule: str | None = None
    """The name of its scheduling class."""
    description: str | None = None
    """By default, its class's docstring."""

    result_names: ClassVar[Sequence[str]] = ()
    """By default `dst`, a NamedTuple's fields, or `dst0`, `dst1` and so on."""
    decoding_space: ClassVar[str] = ""
    """Only instructions of one space compete for a word: TableGen's DecoderNamespace."""
    _class_settings: ClassVar[Mapping[str, Any]] = {}

    def __call__(self: _HasPattern[_P, _R], *args: _P.args, **kwargs: _P.kwargs) -> _R:
        """Use this instruction in a pattern's result, typed by its own operand list."""
        if (tracer := TRACER.get()) is None:
            message = "an instruction can be called only inside a pattern"
            raise fault("rewrite-reversed", message, "put this in a function under `@pattern`")
        return cast(_R, tracer.emit(self, args, kwargs))


def settings_of(instruction: Instruction, outer: Mapping[str, Any]) -> Mapping[str, Any]:
    """Its settings from its classes, its constructor, and the `let`s around it."""
    state = vars(instruction)
    own = {key: value for key in SETTINGS if (value := state[key]) is not None and value != ()}
    for key, value in own.items():
        if wrong := misfit(key, value):
            raise error("type-mismatch", wrong)
    return merged(merged(instruction._class_settings, own), merged(outer, instruction._lets))


@dataclass_transform(frozen_default=True, eq_default=False)
def instruction(cls: type[_Class]) -> type[_Class]:
    """TableGen's `class ... : Instruction`. Fields are template arguments; an instance is a `def`.

    The signature of `pattern` is the operand list, and its body is the meaning. `asm` is its text,
    where `$name` is an operand or a field. It may also have `kinds`, `aliases`, `rules`, `encode`.

        @instruction
        class Binary(Instruction, Generic[T]):
            vt: type[T]
            mnemonic: str
            op: Callable[[Value[T], Value[T]], Value[T]]
            asm = "$mnemonic $dst, $a, $b"

            def pattern(self, a: Reg[T], b: Reg[T]) -> Reg[T]:
                return self.op(a, b)

        ADD = Binary(i32, "add", add)
    """
    if not is_subclass(cls, Instruction):
        message = "`@instruction` goes on a class derived from Instruction"
        raise fault("decorator-misuse", message)
    _refuse_misspellings(cls)
    if isinstance(vars(cls).get("result_names"), str):
        raise fault("type-mismatch", "`result_names` must be a list of names")
    settings: Mapping[str, Any] = {}
    for base in reversed(cls.__bases__):
        settings = merged(settings, getattr(base, "_class_settings", {}))
    own = {key: tuple(vars(cls)[key]) for key in LISTS if isinstance(vars(cls).get(key), Sequence)}
    for key in own:
        setattr(cls, key, ())
    setattr(cls, "_class_settings", merged(settings, own))  # noqa: B010
    return template(cls)


def _refuse_misspellings(cls: type) -> None:
    """`maylaod = True` would otherwise make a new attribute that nothing reads."""
    known = (*SETTINGS, *PARTS, "result_names", "decoding_space")
    inherited = {name for base in cls.__mro__[1:] for name in inspect.get_annotations(base)}
    faults: list[Diagnostic] = []
    for name, value in list(vars(cls).items()):  # from Python 3.14, reading annotations adds to it
        if name in known or name in inherited or name.startswith("_"):
            continue
        is_part = isinstance(value, property) or callable(value)
        if not is_part and name in inspect.get_annotations(cls) and not isinstance(value, bool):
            continue
        bare = re.sub(r"^(is|has)(_|(?=[A-Z]))", "", name).lower()
        # An annotated bool may be a template argument of the class's own, such as `is_branch`.
        own = name in inspect.get_annotations(cls)
        foreign = [word for word, ours in _TABLEGEN.items() if not (own and ours == "flags")]
        choices, cutoff = (PARTS, 0.86) if is_part else ((*known, *foreign), 0.78)
        near = [_TABLEGEN.get(w, w) for w in difflib.get_close_matches(bare, choices, 1, cutoff)]
        near = ["encode"] if is_part and name == "encoding" and not hasattr(cls, "encode") else near
        if near and not (is_part and name.startswith(near[0])):
            message = f"`{name}` is no setting of an instruction, so nothing would read it"
            place = find_text(here().line(), name)
            faults += error(
                "field-misspelt", message, place, did_you_mean(near[0], near)
            ).diagnostics
    if faults:
        raise Error(*faults)


class NoPattern(Exception):
    """Ends the tracing of an instruction that has no meaning."""


def no_pattern() -> NoReturn:
    """The body of `pattern` for an instruction that only rewrites or the assembler produce."""
    raise NoPattern
