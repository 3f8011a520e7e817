"""A signature, analysed: its parameters as trees of flat operands."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from types import MethodType
from typing import Any, TypeAlias

from gpudsl.diagnostics import did_you_mean, error, find_text
from gpudsl.lang.bits import Bits
from gpudsl.lang.features import Features
from gpudsl.lang.instructions import NoPattern, no_pattern
from gpudsl.lang.operands import OperandName, Spelled
from gpudsl.lang.sites import fault, function_source
from gpudsl.lang.templates import is_compound
from gpudsl.lang.terms import function_terms
from gpudsl.lang.values import Imm, Label, Symbol, Value, variables_of, wrap
from gpudsl.model.instructions import Operand
from gpudsl.model.patterns import Hook, Variable
from gpudsl.model.trees import Alternative, Choice, Const, Tree, Var

_CLASSES = {"value": Value, "immediate": Imm, "symbol": Symbol, "label": Label}


@dataclass(eq=False)
class Leaf:
    """A flat operand, or a pattern's variable."""

    name: str
    operand: Operand
    variable: Variable
    default: Tree | None
    leading: bool
    spelled: Spelled | None
    hooks: tuple[Hook, ...] = ()

    @cached_property
    def absent(self) -> bool:
        return self.operand.kind == "absent"

    @cached_property
    def bits(self) -> Bits:
        operand = self.operand
        if self.absent:
            return Bits(operand.default or 0, operand.bits)
        low, high = operand.low, operand.high
        return Bits(self.name, operand.bits, None if low is None or high is None else (low, high))

    def symbolic(self, as_bits: bool) -> Value[Any]:
        if self.absent and not as_bits:
            held: Value[Any] = wrap(Imm, self.default or Const(self.operand.type, 0))
            vars(held)["__absent__"] = True
            return held
        value: Value[Any] = wrap(_CLASSES[self.variable.role], Var(self.name, self.operand.type))
        if as_bits:
            vars(value)["__bits__"] = self.bits
        return value


@dataclass(eq=False)
class CompoundPart:
    """An `@operand`. A `group` has defaults for all its fields."""

    name: str
    cls: type
    fields: dict[str, Part]
    group: bool

    def symbolic(self, as_bits: bool) -> object:
        return self.cls(**{name: part.symbolic(as_bits) for name, part in self.fields.items()})


@dataclass(eq=False)
class RepeatedPart(CompoundPart):
    """A tuple of like operands."""

    def symbolic(self, as_bits: bool) -> object:
        return tuple(part.symbolic(as_bits) for part in self.fields.values())


@dataclass(eq=False)
class Alternatives(CompoundPart):
    """An operand with cases. Its fields are the number of the case, and then each case."""

    encoded: Bits | None = None
    """The bits in which the cases lie, once their width is worked out."""

    @property
    def tag(self) -> Leaf:
        return next(leaves_of(self))

    @property
    def cases(self) -> list[CompoundPart]:
        return [part for part in self.fields.values() if isinstance(part, CompoundPart)]

    def symbolic(self, as_bits: bool) -> object:
        return self.tag.bits if as_bits else AnyCase(self)


class AnyCase(Value[Any]):
    """In a meaning or a pattern, an operand with cases: it stands for whichever case is chosen."""

    def __init__(self, part: Alternatives) -> None:
        vars(self)["part"] = part

    @cached_property
    def __tree__(self) -> Tree:  # type: ignore[override]
        part: Alternatives = vars(self)["part"]
        found = []
        for number, case in enumerate(part.cases):
            value = case.symbolic(False)
            try:
                tree = value.__tree__ if isinstance(value, Value) else no_pattern()
            except NoPattern:
                continue
            own = set(variables_of(tree))
            rest = [leaf for leaf in leaves_of(part) if not (leaf.absent or leaf.name in own)]
            for leaf in rest:
                if leaf.default is None and leaf.operand.case == (part.name, number):
                    message = f"what {case.cls.__name__} matches leaves out `{leaf.name}`"
                    raise fault("pattern-operand-absent", message, "give it a default")
            binds = ((leaf.name, _unbound(leaf, number, part.tag)) for leaf in rest)
            found.append(Alternative(tree, tuple(binds)))
        if not found:
            message = f"no case of `{part.name}` is a value that could be selected"
            raise fault("type-mismatch", message, "derive one from `Value[...]`")
        return Choice(tuple(found))


def _unbound(leaf: Leaf, number: int, tag: Leaf) -> Const:
    """What an operand holds where case `number` matches, and does not bind it."""
    if leaf is tag:
        return Const(leaf.operand.type, number)
    if leaf.operand.case == (tag.name, number) and isinstance(leaf.default, Const):
        return leaf.default
    return Const(leaf.operand.type, 0)


Part: TypeAlias = Leaf | CompoundPart


def leaves_of(part: Part) -> Iterator[Leaf]:
    if isinstance(part, Leaf):
        yield part
    else:
        for inner in part.fields.values():
            yield from leaves_of(inner)


@dataclass(eq=False)
class Layout:
    """The operands of an instruction on some processors, or the variables of a pattern."""

    results: list[Leaf]
    result_class: type | None
    """`Value`, `tuple`, a NamedTuple, or None for an effect."""
    positional: list[Part]
    keyword: list[Part]
    parameters: dict[str, Part]
    """By their names in Python."""
    variadic: dict[str, list[Part]]
    common: CompoundPart | None = None
    """The target's operand for all instructions. It is the last of `keyword`."""
    memory: dict[object, Any] = field(default_factory=dict)

    @cached_property
    def inputs(self) -> list[Leaf]:
        found = [leaf for part in self.positional + self.keyword for leaf in leaves_of(part)]
        return sorted(found, key=lambda leaf: not leaf.leading)

    @cached_property
    def leaves(self) -> dict[str, Leaf]:
        """Every flat operand, in the descriptor's order."""
        return {leaf.name: leaf for leaf in self.results + self.inputs}

    @cached_property
    def present(self) -> dict[str, Leaf]:
        """The leaves that are not absent."""
        return {name: leaf for name, leaf in self.leaves.items() if not leaf.absent}

    @cached_property
    def hooks(self) -> list[Hook]:
        return [hook for leaf in self.present.values() for hook in leaf.hooks]

    @cached_property
    def fixed(self) -> tuple[list[str], list[str]]:
        """The registers that inputs always are, and those that results are."""
        uses, defs = (
            [leaf.operand.register for leaf in leaves if leaf.operand.register and not leaf.absent]
            for leaves in (self.inputs, self.results)
        )
        return uses, defs

    @cached_property
    def parts(self) -> dict[str, Part]:
        """Every operand by name. A compound goes before its first field, which shares its name."""
        return {**self.leaves, **{part.name: part for part in self.positional + self.keyword}}

    @cached_property
    def arguments(self) -> tuple[list[object], dict[str, object]]:
        """The symbolic arguments on which `pattern` runs."""
        named = {n: p.symbolic(False) for n, p in self.parameters.items() if p in self.keyword}
        return [part.symbolic(False) for part in self.positional], named


@cache
def parameters_of(function: Callable[..., object]) -> list[inspect.Parameter]:
    return list(inspect.signature(function).parameters.values())


def run_part(owner: object, name: str, cpu: Features, layout: Layout | None = None) -> Any:
    """An attribute of an instruction or operand; a method is called with what it asks for by name.

    A parameter of type `Features` gets the processor's, and the others get operands.
    """
    found = getattr(owner, name, None)
    if not isinstance(found, MethodType):
        return found
    function = found.__func__
    cls: type = type(owner)
    plan: _Call | None
    if layout is None:
        plan = _plan_without_operands(function, cls)
    elif (plan := layout.memory.get(function)) is None:
        plan = layout.memory[function] = _call(_plan(function, cls, layout, name))
    return plan(found, cpu)


_Call: TypeAlias = Callable[[Callable[..., Any], Features], Any]


def _call(plan: tuple[list[object], dict[str, object]]) -> _Call:
    """Calls a method with these arguments, and with the processor in place of `Features`."""
    args, keywords = plan
    places = [n for n, value in enumerate(args) if value is Features]
    names = [name for name, value in keywords.items() if value is Features]

    def call(method: Callable[..., Any], cpu: Features) -> Any:
        given = args.copy() if places else args
        for place in places:
            given[place] = cpu
        return method(*given, **(keywords | dict.fromkeys(names, cpu) if names else keywords))

    return call


@cache
def _plan_without_operands(function: Callable[..., object], cls: type) -> _Call:
    return _call(_plan(function, cls, None, ""))


@cache
def _takes(function: Callable[..., object], cls: type) -> Mapping[str, object]:
    return {name: term.origin for name, term in function_terms(function, cls).items()}


@cache
def names_asked(cls: type, method: str) -> list[str]:
    """The operands whose names a method asks for."""
    if not inspect.isfunction(function := getattr(cls, method, None)):
        return []
    takes = _takes(function, cls)
    return [name.removesuffix("_") for name, kind in takes.items() if kind is OperandName]


def _plan(
    function: Callable[..., object], cls: type, layout: Layout | None, method: str
) -> tuple[list[object], dict[str, object]]:
    takes, as_bits = _takes(function, cls), method != "behaviour"
    leaves, parts = (layout.leaves, layout.parts) if layout else ({}, {})
    args: list[object] = []
    keywords: dict[str, object] = {}

    def argument(parameter: str, name: str) -> object:
        part = parts[name]
        if isinstance(part, Alternatives) and method in ("encode", "behaviour"):
            return part.encoded if as_bits else part.symbolic(False)
        if isinstance(part, RepeatedPart) and not as_bits:  # a tuple, even of one
            return part.symbolic(False)
        if isinstance(part, CompoundPart) and (
            is_compound(takes.get(parameter)) or name not in leaves
        ):
            return part.symbolic(as_bits)
        return leaves[name].bits if as_bits else leaves[name].symbolic(False)

    named = {parameter.name.removesuffix("_") for parameter in parameters_of(function)}
    for parameter in parameters_of(function)[1:]:
        name = parameter.name.removesuffix("_")
        value: object
        if parameter.kind is parameter.VAR_KEYWORD:
            keywords.update((n, argument(n, n)) for n in leaves if n not in named)
            continue
        if layout and parameter.kind is parameter.VAR_POSITIONAL and name in layout.variadic:
            args += (argument(parameter.name, part.name) for part in layout.variadic[name])
            continue
        if takes.get(parameter.name) is Features:
            value = Features
        elif takes.get(parameter.name) is OperandName and (layout is None or name in parts):
            value = name
        elif name in parts:
            value = argument(parameter.name, name)
        elif layout and name == "results" and not as_bits:
            value = tuple(each.symbolic(False) for each in layout.results)
        elif parameter.default is not parameter.empty:
            value = parameter.default
        else:
            message = f"the parameter `{parameter.name}` of `{function.__name__}` is no operand"
            hint = did_you_mean(name, parts) or f"the operands are {', '.join(parts)}"
            if not parts:
                is_kinds = function.__name__ == "kinds"
                hint = "annotate it as `OperandName`" if is_kinds else "no operands are known here"
            place = find_text(function_source(function), parameter.name)
            raise error("encode-parameter", message, place, hint)
        if parameter.kind is parameter.KEYWORD_ONLY:
            keywords[parameter.name] = value
        else:
            args.append(value)
    return args, keywords
