"""Every `Pat` and instruction pattern, and the flags that TableGen infers from them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gpudsl.importers.tablegen import records
from gpudsl.importers.tablegen.context import DumpContext
from gpudsl.importers.tablegen.dump import in_definition_order
from gpudsl.importers.tablegen.ledger import Inexpressible, unique
from gpudsl.importers.tablegen.lowering import PatternLowering
from gpudsl.importers.tablegen.terms import DagTerm, walk
from gpudsl.importers.tablegen.typed import Typer
from gpudsl.model.instructions import FlagName, Step
from gpudsl.model.patterns import Pattern
from gpudsl.model.trees import Emit, subtrees, types_of

_EFFECTS: dict[str, FlagName] = {
    "SDNPMayLoad": "MayLoad",
    "SDNPMayStore": "MayStore",
    "SDNPSideEffect": "UnmodeledSideEffects",
}


class _Rule(NamedTuple):
    """One alternative of a pattern, its fragments expanded."""

    record: records.TdInstruction | records.TdPattern
    source: DagTerm
    result: DagTerm | list[DagTerm]
    """For an instruction's own pattern, what it sets."""
    text: str


def chain_of(record: records.TdRecord) -> tuple[Step, ...]:
    return tuple(Step("defm", place) for place in reversed(record.places[1:]))


class PatternReader:
    def __init__(self, context: DumpContext) -> None:
        self._context = context
        self.patterns: dict[str, Pattern] = {}
        self.texts: dict[str, str] = {}
        """For each pattern, how TableGen writes it."""
        self.inferred: dict[str, set[FlagName]] = {}
        """Flags by instruction. One that is here has a pattern, so nothing is guessed of it."""
        self._counts: dict[str, int] = {}

    def read(self, step: Callable[[], None]) -> None:
        context = self._context
        for instruction in context.instructions.values():
            if instruction.Pattern:
                self._read(instruction, ", ".join(dag.printable for dag in instruction.Pattern))
            step()
        # TableGen infers an instruction's flags from the first pattern by name that emits it.
        stated = context.dump.all(records.TdPattern)
        own = dict(self.patterns)
        made: dict[str, list[str]] = {}
        for record in stated:
            results = ", ".join(dag.printable for dag in record.ResultInstrs)
            text = f"{record.PatternToMatch.printable} -> {results}"
            made[record.name] = self._read(record, text)
            step()
        ordered = (name for record in in_definition_order(stated) for name in made[record.name])
        self.patterns = own | {name: self.patterns[name] for name in ordered}

    def _read(self, record: records.TdInstruction | records.TdPattern, text: str) -> list[str]:
        made: list[str] = []
        reasons: dict[str, Inexpressible] = {}
        try:
            rules = list(self._rules(record, text))
        except Inexpressible as reason:
            rules, reasons = [], {str(reason): reason}
        for rule in rules:
            self._infer_flags(rule)
            try:
                pattern = self._lower(rule)
            except Inexpressible as reason:
                reasons[str(reason)] = reason
                continue
            # Fragments overlap, and TableGen lets the first of two equal alternatives win.
            if not any(_same(pattern, self.patterns[name]) for name in made):
                made.append(pattern.name)
                self.patterns[pattern.name] = pattern
                self.texts[pattern.name] = text
        for each in reasons.values():
            kind = "pattern alternative" if made else "pattern"
            self._context.ledger.leave_out(kind, record, each, text)
        return made

    def _rules(
        self, record: records.TdInstruction | records.TdPattern, text: str
    ) -> Iterator[_Rule]:
        expand = self._context.expander.expand
        if isinstance(record, records.TdPattern):
            sources = expand(record.PatternToMatch)
            if sources and len(record.ResultInstrs) != 1:
                raise Inexpressible("it has several result trees, or none")
            for source in sources:
                for result in expand(record.ResultInstrs[0])[:1]:
                    yield _Rule(record, source, result, text)
            return
        dags = [dag for dag in record.Pattern or () if dag.head != "implicit"]
        if len(dags) > 1 and all(map(expand, dags)):
            raise Inexpressible("it has several trees")
        for dag in dags if len(dags) == 1 else ():
            if dag.head == "set" and dag.args:
                outs = [term for out in dag.args[:-1] for term in expand(*out)]
                yield from (_Rule(record, term, outs, text) for term in expand(*dag.args[-1]))
            else:
                yield from (_Rule(record, term, [], text) for term in expand(dag))

    def _infer_flags(self, rule: _Rule) -> None:
        context = self._context
        emitted = [rule.record.name]
        if isinstance(rule.result, DagTerm):
            emitted = [t.op for t in walk(rule.result) if context.dump.is_a(t.op, "Instruction")]
        record = context.instructions.get(emitted[0]) if len(emitted) == 1 else None
        if record is None:
            return
        unset = None in (record.mayLoad, record.mayStore, record.hasSideEffects)
        if unset and record.name in self.inferred:
            return
        signatures = filter(None, (context.signatures.of(term.op) for term in walk(rule.source)))
        properties = {name for signature in signatures for name in signature.properties}
        flags = self.inferred.setdefault(record.name, set())
        effects = [flag for name, flag in _EFFECTS.items() if name in properties]
        flags.update(effects)
        root = context.signatures.of(rule.source.op)
        is_bitcast = root is not None and root.opcode == "ISD::BITCAST" and not effects
        if is_bitcast and record is rule.record and all(map(self._is_leaf, rule.source.args)):
            flags.add("Bitcast")

    def _is_leaf(self, term: DagTerm) -> bool:
        return not term.args and not self._context.dump.is_a(term.op, "SDNode")

    def _lower(self, rule: _Rule) -> Pattern:
        context, record = self._context, rule.record
        typer = Typer(context)
        source = typer.source(rule.source)
        if isinstance(rule.result, DagTerm):
            result = typer.result(rule.result, source)
        else:
            result = typer.own_result(context.instructions[record.name], rule.result, source)
        typer.solve()
        own = isinstance(record, records.TdInstruction)
        lowering = PatternLowering(context, typer)
        match = lowering.source(source).tree
        results = lowering.results(result, len(types_of(match)), own=own)

        emits = [tree for tree in subtrees(*results) if isinstance(tree, Emit)]
        if isinstance(record, records.TdInstruction) and record.name not in context.operand_types:
            names = (flat.operand.name for flat in context.operands.of(record).flat)
            types = (*emits[0].types, *(types_of(arg)[0] for arg in emits[0].args))
            context.operand_types[record.name] = dict(zip(names, types, strict=True))
        condition = context.features.condition(record.Predicates)
        emitted = filter(None, (context.instructions.get(emit.instruction) for emit in emits))
        needs = [context.features.condition(each.Predicates).requires for each in emitted]
        return Pattern(
            unique(self._name(record, emits), self.patterns),
            tuple(lowering.variables.values()),
            match,
            results,
            tuple(dict.fromkeys(need for each in (condition.requires, *needs) for need in each)),
            record.AddedComplexity,
            instruction=record.name if own else None,
            hooks=tuple(dict.fromkeys((*condition.hooks, *lowering.hooks))),
            source=record.source,
            chain=chain_of(record),
        )

    def _name(self, record: records.TdRecord, emits: list[Emit]) -> str:
        if not record.anonymous or isinstance(record, records.TdInstruction):
            return record.name
        stem = f"to_{emits[0].instruction}" if emits else "reinterpret"
        count = self._counts[stem] = self._counts.get(stem, 0) + 1
        return stem if count == 1 else f"{stem}_{count}"


def _same(a: Pattern, b: Pattern) -> bool:
    return (a.match, a.results, a.hooks, a.variables) == (b.match, b.results, b.hooks, b.variables)
