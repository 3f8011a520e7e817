"""From an annotation and its kinds to one flat operand."""

from __future__ import annotations

import dataclasses
import enum
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Literal

from msgspec.structs import replace

from gpudsl.diagnostics import Error, did_you_mean, error, find_text
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.faults import Skipped
from gpudsl.elaborate.layout import (
    Leaf,
    parameters_of,
)
from gpudsl.lang import operands, terms, types
from gpudsl.lang.bits import Bits, expr_of
from gpudsl.lang.features import Features
from gpudsl.lang.operands import Keyword
from gpudsl.lang.registers import RegisterClass
from gpudsl.lang.sites import function_source
from gpudsl.lang.terms import Bindings, Term, is_subclass, substitute
from gpudsl.lang.values import Imm, Label, Symbol, Value
from gpudsl.model.expr import Expr, Op, evaluate
from gpudsl.model.instructions import Operand
from gpudsl.model.nodes import compatible
from gpudsl.model.patterns import Hook, Variable, admits
from gpudsl.model.syntax import Constants, Name
from gpudsl.model.trees import Const, Physical, Tree, format_tree, types_of
from gpudsl.model.types import width

NO_DEFAULT = dataclasses.MISSING
_Role = Literal["value", "immediate", "symbol", "label"]
_ROLES: dict[type, _Role] = {Symbol: "symbol", Imm: "immediate", Label: "label", Value: "value"}


def argument_tree(context: Context, value: object) -> Tree | None:
    """The tree of a value given for a flat operand, if it is one."""
    value = operands.plain_immediate(value)
    if not isinstance(value, Value):
        return None
    if (register := vars(value).get("__register__")) is not None:
        return Physical(context.names.name_of(register), types_of(value.__tree__)[0])
    return value.__tree__


class LeafAnalysis:
    """What `Analysis` does for each flat operand of a signature."""

    def __init__(
        self,
        context: Context,
        function: Callable[..., object],
        cls: type | None,
        bindings: Bindings,
        cpu: Features | None,
    ) -> None:
        self._context, self._function, self._cpu, self._bindings = context, function, cpu, bindings
        self._terms = terms.function_terms(function, cls)
        self._results: list[Leaf] = []
        self._in_case: tuple[str, int] | None = None

    def _fault(self, code: str, name: str, message: str, hint: str = "") -> Error:
        return error(code, message, find_text(function_source(self._function), name, 12), hint)

    def _term(self, name: str) -> Term:
        if name not in self._terms:
            what = "its result" if name == "return" else f"the parameter `{name}`"
            message = f"`{self._function.__name__}` needs an annotation for {what}"
            raise self._fault("operand-kind", name, message)
        return substitute(self._terms[name], self._bindings)

    def _value_type(self, name: str, term: Term) -> type[types.ValueType]:
        if isinstance(term.origin, terms.Unresolved):
            message = f"the annotation of `{name}` cannot be read: {term.origin.cause}"
            raise self._fault("operand-kind", name, message, "define it at the module's top level")
        if term.origin is bool:
            return types.i1
        if term.origin is int or is_subclass(term.origin, Keyword):
            return types.i32
        value = _as_value(term.origin, term.args)
        if value is None and not terms.is_variable(term.origin):
            hint = "annotate it as Value[...], Imm[...], a Keyword or an @operand"
            if is_subclass(term.origin, types.ValueType):
                hint = f"write `Value[{term.origin.__name__}]`"
            elif isinstance(term.origin, RegisterClass):
                hint = "write `Annotated[Value[...], InRegister(...)]`"
            raise self._fault("operand-kind", name, f"`{name}` is no kind of operand", hint)
        found: type[types.ValueType] = (value.args[0] if value else term).origin
        if terms.is_variable(found):
            message = f"nothing binds `{found.__name__}` in the type of `{name}`"
            raise self._fault("type-abstract", name, message, "add a field such as `vt: type[T]`")
        if not types.is_concrete(found):
            raise error("type-abstract", f"in the type of `{name}`, {types.not_concrete(found)}")
        return found

    def _leaf(self, name: str, term: Term, kinds: list[Any], default: object, result: bool) -> Leaf:
        value_type = self._value_type(name, term)
        roles = [role for cls, role in _ROLES.items() if is_subclass(term.origin, cls)]
        role: _Role = roles[0] if roles else "immediate"
        last: dict[type, Any] = {type(kind): kind for kind in kinds}
        keywords = _keywords(term.origin)
        low = high = None
        if bounds := last.get(operands.InRange):
            low, high = bounds.low, bounds.high
        predicate: Expr | None = None
        for kind in kinds:
            if isinstance(kind, operands.Satisfies):
                holds = kind.condition(Bits(name, width(value_type.__name__)))
                test = expr_of(holds if getattr(holds, "width", 0) == 1 else holds != 0)
                predicate = test if predicate is None else Op("and", (predicate, test))
        bits = width(value_type.__name__)
        if keywords:
            numbers = sorted({keyword.value for keyword in keywords})
            low, high = numbers[0], numbers[-1]
            if len(numbers) <= high - low:
                predicate = Bits(name).among(*numbers).expr
        if low is not None and high is not None:
            if low > high:
                raise self._fault("constant-range", name, f"the range of `{name}` is empty")
            bits = max(high.bit_length(), (~low).bit_length() + 1 if low < 0 else 1)
        variable = Variable(name, value_type.__name__, role, low, high, predicate)
        operand = Operand(
            name,
            "register" if role == "value" else role,
            variable.type,
            early_clobber=operands.EarlyClobber in last,
            bits=bits,
            low=low,
            high=high,
            predicate=predicate,
            keywords=keywords,
            case=self._in_case,
        )
        if partly := last.get(operands.PartlyWritten):
            if not result:
                message = f"`{name}` is an input, and only a result can be PartlyWritten"
                raise self._fault("operand-kind", name, message)
            operand = replace(operand, partly_written=partly.when)
        limited = low is not None or predicate is not None
        if role == "value" and limited and not last.keys() & {Constants, operands.Absent}:
            message = f"`{name}` is a register's value, so it cannot have a range or a condition"
            raise self._fault("operand-kind", name, message, "make it `Imm[...]`")
        if operands.Absent in last:
            operand = Operand(name, "absent", variable.type, bits=bits)
        elif self._cpu:
            operand = self._placed(operand, value_type, last, result)
        tree = None if default is NO_DEFAULT else self._default(operand, variable, default)
        if isinstance(tree, Const):
            operand = replace(operand, default=self._default_field(operand, tree, last))
        elif isinstance(tree, Physical):
            codes = self._context.machine.register_named[tree.register].codes
            cpu, meets = self._cpu, self._context.configurations.meets
            found = (code.value for code in codes if cpu is None or meets(cpu, code.requires))
            operand = replace(operand, default=next(found, codes[0].value if codes else None))
        leading, spelled = operands.Leading in last, last.get(operands.Spelled)
        hooks = tuple(kind for kind in kinds if isinstance(kind, Hook))
        return Leaf(name, operand, variable, tree, leading, spelled, hooks)

    def _placed(
        self, operand: Operand, value_type: type, last: dict[type, Any], result: bool
    ) -> Operand:
        """With its registers, tie and constants."""
        context, name = self._context, operand.name
        codes = 0
        if operand.kind == "register":
            if fixed := last.get(operands.Fixed):
                operand = replace(operand, register=context.names.name_of(fixed.register))
            if tie := last.get(operands.TiedTo):
                partner = self._tied_result(name, tie.result, result)
                operand = replace(
                    operand, tied_to=partner.name, register_class=partner.register_class
                )
            if operands.InRegister in last or not (fixed or tie):
                chosen = self._register_class(name, value_type, last.get(operands.InRegister))
                operand = replace(operand, register_class=chosen)
            codes = self._highest_code(operand.register_class) if operand.register_class else 0
            operand = replace(operand, bits=codes.bit_length())
        else:
            for kind in (operands.InRegister, operands.Fixed, operands.TiedTo):
                if kind in last:
                    message = f"`{name}` is no register, so it cannot be {kind.__name__}"
                    raise self._fault("operand-kind", name, message)
        if constants := last.get(Constants):
            slots = [slot.code for slot in constants.slots]
            codes = max([codes, *slots, *(inline.code for inline in constants.inline)])
            index = context.constants.index(constants)
            operand = replace(operand, constants=index, bits=codes.bit_length())
        return operand

    def _tied_result(self, name: str, wanted: object, is_result: bool) -> Operand:
        if not isinstance(wanted, str | int):
            cls = self._term("return").origin
            fields = [getattr(cls, field) for field in getattr(cls, "_fields", ())]
            if wanted not in fields:
                message = f"`{name}` is tied to a field of another class than its results'"
                raise self._fault("tied-unknown", name, message)
            wanted = fields.index(wanted)
        for index, leaf in enumerate(self._results):
            if wanted in (index, leaf.name) and not is_result:
                return leaf.operand
        results = [leaf.name for leaf in self._results]
        is_input = any(p.name == wanted for p in parameters_of(self._function))
        if is_input or is_result:
            message = f"`{name}` is tied to `{wanted}`, but a tie joins an input to a result"
            raise self._fault("tied-inputs", name, message)
        message = f"`{name}` is tied to `{wanted}`, which is no result"
        raise self._fault("tied-unknown", name, message, did_you_mean(str(wanted), results))

    def _register_class(self, name: str, value_type: type, kind: operands.InRegister | None) -> str:
        names = self._context.names
        classes: Sequence[RegisterClass] = kind.classes if kind else []
        if kind is None:
            if "classes" not in self._context.memory:
                self._context.memory["classes"] = [group for _, group in names.of(RegisterClass)]
            classes = self._context.memory["classes"]
        wanted = self._context.target.pointer_types if value_type is types.iPTR else ()
        for group in classes:
            if value_type in group.types or any(held.__name__ in wanted for held in group.types):
                return names.name_of(group)
        among = f"of {', '.join(map(names.name_of, classes))}" if kind else "register class"
        message = (
            f"`{name}` is {value_type.__name__}, which {'none' if kind else 'no'} {among} holds"
        )
        raise self._fault("regclass-no-type", name, message)

    def _highest_code(self, class_name: str) -> int:
        key, machine = ("highest code", class_name), self._context.machine
        if key not in self._context.memory:
            if (group := machine.class_named.get(class_name)) is None:
                raise Skipped
            codes = [c.value for name in group.members for c in machine.register_named[name].codes]
            if group.recode is not None:
                codes = [c.value for r in machine.members_of(class_name) for c in r.codes]
                codes = [evaluate(group.recode, {"code": code}) for code in codes]
            else:
                codes += map(self._highest_code, group.includes)
            self._context.memory[key] = max(codes, default=0)
        return int(self._context.memory[key])

    def _default(self, operand: Operand, variable: Variable, default: object) -> Tree:
        name, tree = operand.name, argument_tree(self._context, default)
        if not isinstance(tree, Const | Physical):
            message = f"the default of `{name}` must be one constant or register, not {default!r}"
            raise self._fault("default-type", name, message)
        if not compatible(tree.type, operand.type):
            message = f"`{name}` is {operand.type}, and its default is {tree.type}"
            raise self._fault("default-type", name, message)
        if operand.kind == "absent":
            return tree
        if isinstance(tree, Const) and not admits(variable, tree.value):
            message = f"`{name}` does not take its own default, {format_tree(tree)}"
            raise self._fault("default-range", name, message)
        return tree

    def _default_field(self, operand: Operand, default: Const, last: dict[type, Any]) -> int:
        if operand.kind != "absent" and (constants := last.get(Constants)):
            for inline in constants.inline:
                if inline.value == default.value:
                    return int(inline.code)
        elif operand.kind != "register" or not self._cpu:
            return default.value & (1 << operand.bits) - 1
        message = f"`{operand.name}` cannot hold its own default, {format_tree(default)}"
        raise self._fault("default-type", operand.name, message)


@lru_cache(maxsize=4096)
def _as_value(origin: object, args: tuple[Term, ...]) -> Term | None:
    return terms.as_base(Term(origin, args), Value) if is_subclass(origin, Value) else None


def _keywords(cls: Any) -> tuple[Name, ...]:
    if not (is_subclass(cls, Keyword) and is_subclass(cls, enum.Enum)):
        return ()
    return tuple(Name(item.number, text) for item in cls for text in (item.spelling, *item.aliases))
