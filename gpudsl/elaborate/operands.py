"""From a signature to its layout: results, compound operands, cases and repeated operands."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Callable
from types import UnionType
from typing import Any, Union, get_args

from msgspec.structs import replace

from gpudsl.diagnostics import did_you_mean, error, find_text
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.layout import (
    Alternatives,
    AnyCase,
    CompoundPart,
    Layout,
    Leaf,
    Part,
    RepeatedPart,
    leaves_of,
    names_asked,
    parameters_of,
)
from gpudsl.elaborate.leaves import NO_DEFAULT, LeafAnalysis
from gpudsl.lang import operands, terms
from gpudsl.lang.features import Features
from gpudsl.lang.operands import Kinds
from gpudsl.lang.registers import RegisterClass
from gpudsl.lang.sites import function_source
from gpudsl.lang.templates import is_compound
from gpudsl.lang.terms import Bindings, Term, is_subclass, substitute
from gpudsl.lang.values import Effect, Value
from gpudsl.model.expr import fields_of
from gpudsl.model.syntax import Name

MAX_REPEATED = 1024
_KINDS = tuple(kind for kind in get_args(operands.Kind) if kind not in (type, operands.Repeated))


class Analysis(LeafAnalysis):
    """Analyses the signature of a `pattern` method, or with no `cpu`, of a `@pattern`."""

    def __init__(
        self,
        context: Context,
        function: Callable[..., object],
        cls: type | None,
        bindings: Bindings,
        kinds: Kinds,
        cpu: Features | None,
    ) -> None:
        super().__init__(context, function, cls, bindings, cpu)
        self._cls, self._kinds = cls, dict(kinds)

    def layout(self) -> Layout:
        result_class = self._analyse_results() if self._cpu else None
        layout = Layout(self._results, result_class, [], [], {}, {})
        for parameter in parameters_of(self._function)[bool(self._cls) :]:
            name, term = parameter.name.removesuffix("_"), self._term(parameter.name)
            if parameter.kind is parameter.VAR_POSITIONAL and term.origin is tuple:
                parts = [self._part(f"{name}{n}", item) for n, item in enumerate(term.args)]
                layout.variadic[name] = parts
                layout.positional += parts
                continue
            if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
                message = f"nothing says how many operands `{name}` stands for"
                raise self._fault("type-abstract", name, message, "bind it with a Signature field")
            default = NO_DEFAULT if parameter.default is parameter.empty else parameter.default
            part = layout.parameters[parameter.name] = self._part(name, term, default)
            by_keyword = parameter.kind is parameter.KEYWORD_ONLY
            (layout.keyword if by_keyword else layout.positional).append(part)
        if self._cpu and self._cls and (common := self._context.common_of(self._cls)):
            layout.common = self._compound("common", Term(common), [], NO_DEFAULT)
            layout.keyword.append(layout.common)
            if not layout.common.group:
                message = f"every field of `{common.__name__}` needs a default, as it is common"
                raise error("default-type", message, vars(common)["__site__"].line())
        seen: set[str] = set()
        for leaf in layout.results + layout.inputs:
            if leaf.name in seen:
                message = f"two operands are called `{leaf.name}`"
                raise self._fault("operand-name-dup", leaf.name, message)
            seen.add(leaf.name)
        for leaf in layout.results:
            for name in sorted({*fields_of(leaf.operand.partly_written)} - seen):
                message = f"the condition of `{leaf.name}` names `{name}`, which is no operand"
                raise self._fault("operand-unknown", leaf.name, message, did_you_mean(name, seen))
        asked = names_asked(self._cls, "kinds") if self._cls else []
        for name in (*self._kinds, *(name for name in asked if name not in layout.parts)):
            place = find_text(function_source(getattr(self._cls, "kinds")), name)  # noqa: B009
            message = f"`kinds` names `{name}`, which is no operand"
            raise error("operand-unknown", message, place, did_you_mean(name, seen))
        return layout

    def _analyse_results(self) -> type | None:
        term = self._term("return")
        cls: type | None = Value
        found = [("dst", term)]
        if term.origin in (None, type(None)) or is_subclass(term.origin, Effect):
            cls, found = None, []
        elif _is_repeated(term):
            self._results += leaves_of(self._part("dst", term, result=True))
            return tuple
        elif term.origin is tuple:
            cls, found = tuple, [(f"dst{n}", item) for n, item in enumerate(term.args)]
        elif is_subclass(term.origin, tuple):
            cls, found = term.origin, list(_fields(term).items())
        renamed = tuple(getattr(self._cls, "result_names", ()))
        for index, (name, item) in enumerate(found):
            name = renamed[index] if index < len(renamed) else name.removesuffix("_")
            part = self._part(name, item, result=True)
            if not isinstance(part, Leaf) or part.operand.kind not in ("register", "absent"):
                raise self._fault("operand-kind", name, f"the result `{name}` must be a register")
            self._results.append(part)
        return cls

    def _part(
        self, name: str, term: Term, default: object = NO_DEFAULT, result: bool = False
    ) -> Part:
        if _is_repeated(term):
            return self._repeated(name, term, result)
        kinds: list[Any] = []
        for kind in (*term.metadata, *self._kinds.pop(name, ())):
            if not isinstance(kind, operands.Computed):
                kinds.append(kind)
            elif self._cpu:
                kinds += kind.kinds(self._value_type(name, term), self._cpu)
        wrappers = [kind for kind in kinds if is_compound(kind)]
        kinds = [kind for kind in kinds if not is_compound(kind)]
        if wrappers:
            parameters = terms.parameters_of(wrappers[-1])
            whole = Term(wrappers[-1], tuple(map(Term, parameters)))
            bound: dict[object, Term] = {}
            terms.unify(terms.as_base(whole, Value) or whole, term, bound)
            term = substitute(whole, bound)
        if is_compound(term.origin):
            return self._compound(name, term, kinds, default)
        if term.origin in (Union, UnionType):
            return self._alternatives(name, term, kinds, default)
        if is_subclass(term.origin, Value) and terms.field_terms(term.origin):
            message = f"the class `{term.origin.__name__}` of `{name}` lacks `@operand`"
            raise self._fault("decorator-misuse", name, message)
        for kind in kinds:
            if not isinstance(kind, _KINDS):
                hint = "write `InRegister(...)`" if isinstance(kind, RegisterClass) else ""
                hint = f"call it: `{kind.__name__}(...)`" if kind in _KINDS else hint
                message = f"{type(kind).__name__} is no kind of operand, as `{name}` has it"
                raise self._fault("operand-kind", name, message, hint)
        if self._in_case or any(isinstance(kind, operands.TiedTo) for kind in kinds):
            return self._leaf(name, term, kinds, default, result)
        # Values are compared by identity, and the entry keeps the default alive.
        key = ("leaf", name, term.origin, term.args, *kinds, id(default), result, self._cpu is None)
        if key not in self._context.memory:
            self._context.memory[key] = self._leaf(name, term, kinds, default, result), default
        leaf: Leaf = self._context.memory[key][0]
        return leaf

    def _repeated(self, name: str, term: Term, result: bool) -> RepeatedPart:
        kinds = (*term.metadata, *self._kinds.pop(name, ()))
        counts = [kind.count for kind in kinds if isinstance(kind, operands.Repeated)]
        if not counts or not 0 <= counts[-1] <= MAX_REPEATED:
            message = f"`{name}` needs a count of operands, from 0 to {MAX_REPEATED}"
            raise self._fault("operand-kind", name, message, "give it the kind `Repeated(4)`")
        others = [kind for kind in kinds if not isinstance(kind, operands.Repeated)]
        item, parts = term.args[0], {}
        # Plain leaves are the same in every tuple of that name, whatever its length.
        varying = (operands.TiedTo, operands.Computed, type)
        plain = not any(isinstance(kind, varying) for kind in (*item.metadata, *others))
        known: dict[str, Part] = {}
        if plain and item.origin is Value and not self._in_case:
            key = "repeated", name, item, *others, result, self._cpu is None
            known = self._context.memory.setdefault(key, known)
        for index in range(counts[-1]):
            flat = name if counts[-1] == 1 else f"{name}{index}"
            if flat in known and flat not in self._kinds:
                parts[flat] = known[flat]
                continue
            own = (operands.TiedTo(index) if k == operands.TiedTo() else k for k in others)
            each, shared = (
                Term(item.origin, item.args, (*item.metadata, *own)),
                flat not in self._kinds,
            )
            parts[flat] = self._part(flat, each, result=result)
            known.update({flat: parts[flat]} if shared else {})
        return RepeatedPart(name, tuple, parts, False)

    def _alternatives(self, name: str, term: Term, kinds: list[Any], default: object) -> Part:
        classes = [case.origin for case in term.args]
        if kinds or not all(map(is_compound, classes)):
            message = f"the cases of `{name}` must be `@operand` classes, with no kinds"
            raise self._fault("operand-kind", name, message, "put kinds on the cases' own fields")
        if default is not NO_DEFAULT and type(default) not in classes:
            raise self._fault("default-type", name, f"the default of `{name}` is none of its cases")
        words = [re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", cls.__name__).lower() for cls in classes]
        chosen = classes.index(type(default)) if type(default) in classes else NO_DEFAULT
        tag = self._leaf(name, Term(int), [operands.InRange(0, len(words) - 1)], chosen, False)
        # One more bit may be needed for the number that a decoder gives where no case matches.
        keywords, bits = tuple(map(Name, range(len(words)), words)), len(words).bit_length()
        tag.operand = replace(tag.operand, keywords=keywords, bits=bits)
        fields: dict[str, Part] = {"": tag}
        for number, (word, case) in enumerate(zip(words, term.args, strict=True)):
            self._in_case = name, number
            own = default if number == chosen else NO_DEFAULT
            fields[word] = self._compound(f"{name}_{word}", case, [], own)
        self._in_case = None
        return Alternatives(name, AnyCase, fields, False)

    def _compound(self, name: str, term: Term, kinds: list[Any], default: object) -> CompoundPart:
        declared = dataclasses.fields(term.origin)
        group = not self._in_case and all(field.default is not NO_DEFAULT for field in declared)
        shared = [kind for kind in kinds if isinstance(kind, operands.Absent | operands.Leading)]
        annotated, parts = _fields(term), {}
        for index, field in enumerate(declared):
            own, first = field.name.removesuffix("_"), not group and index == 0
            flat = own if group else name if first else f"{name}_{own}"
            inner = annotated[field.name]
            if inner.origin in (Union, UnionType):
                message = f"the field `{own}` of {term.origin.__name__} cannot have cases"
                raise self._fault("operand-kind", name, message, "only a parameter can")
            inner = inner._replace(metadata=(*inner.metadata, *(kinds if first else shared)))
            value = field.default
            if isinstance(default, term.origin):
                value = getattr(default, field.name)
            elif first and not self._in_case:
                value = default
            parts[field.name] = self._part(flat, inner, value)
        return CompoundPart(name, term.origin, parts, group)


def _is_repeated(term: Term) -> bool:
    return term.origin is tuple and len(term.args) == 2 and term.args[1].origin is Ellipsis


def _fields(term: Term) -> dict[str, Term]:
    bindings = terms.bind(terms.parameters_of(term.origin), term.args)
    return {n: substitute(t, bindings) for n, t in terms.field_terms(term.origin).items()}
