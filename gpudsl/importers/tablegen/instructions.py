"""Instruction descriptors, equal to those of `-gen-instr-info`."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from gpudsl.importers.tablegen import records, refusals
from gpudsl.importers.tablegen.context import DumpContext
from gpudsl.importers.tablegen.forms import Forms
from gpudsl.importers.tablegen.patterns import PatternReader, chain_of
from gpudsl.importers.tablegen.records import names, number
from gpudsl.model.instructions import FLAGS, FlagName, Instruction
from gpudsl.model.patterns import Pattern
from gpudsl.model.trees import Emit, Result, Tree, Var, subtrees, types_of

TS_FLAGS = "ts_flags"
"""The one attribute: a dump has the bits of TSFlags, but not which fields they came from."""

_FIELDS: dict[FlagName, str] = {
    "DelaySlot": "hasDelaySlot", "FoldableAsLoad": "canFoldAsLoad", "MayLoad": "mayLoad",
    "MayStore": "mayStore", "MayRaiseFPException": "mayRaiseFPException",
    "UnmodeledSideEffects": "hasSideEffects", "ConvertibleTo3Addr": "isConvertibleToThreeAddress",
    "UsesCustomInserter": "usesCustomInserter", "HasPostISelHook": "hasPostISelHook",
    "Rematerializable": "isReMaterializable", "CheapAsAMove": "isAsCheapAsAMove",
    "ExtraSrcRegAllocReq": "hasExtraSrcRegAllocReq", "VariadicOpsAreDefs": "variadicOpsAreDefs",
    "ExtraDefRegAllocReq": "hasExtraDefRegAllocReq",
}  # fmt: skip
_STATED: dict[FlagName, str] = {
    flag: _FIELDS.get(flag, f"is{flag}")
    for flag in FLAGS
    if flag not in ("Variadic", "HasOptionalDef")
}
_FLAG_FIELDS = records.numbers_named("Instruction", _STATED.values())


def _flags(
    context: DumpContext, record: records.TdInstruction, patterns: PatternReader
) -> set[FlagName]:
    stated = context.dump.decode(record.name, _FLAG_FIELDS)
    flags = {flag for flag, field in _STATED.items() if getattr(stated, field)}
    flags |= patterns.inferred.get(record.name, set())
    unknown = record.hasSideEffects is None and record.name not in patterns.inferred
    operands, pinned = context.operands.of(record), not context.target.AllowRegisterRenaming
    derived: dict[FlagName, bool] = {
        "UnmodeledSideEffects": unknown and bool(context.settings.guessInstructionProperties),
        "Variadic": operands.variadic,
        "HasOptionalDef": operands.optional_def,
        "Predicable": operands.predicable,
        "ExtraSrcRegAllocReq": pinned,
        "ExtraDefRegAllocReq": pinned,
    }
    flags.update(flag for flag, holds in derived.items() if holds)
    return flags - {"Predicable"} if record.isUnpredicable else flags


def _meaning(pattern: Pattern, inputs: tuple[str, ...], results: int) -> tuple[Tree, ...]:
    """What an instruction's own pattern matches, if that is all in terms of its operands."""
    emit = next(tree for tree in subtrees(*pattern.results) if isinstance(tree, Emit))
    pairs = zip(emit.args, inputs, strict=True)
    passed = {name for arg, name in pairs if isinstance(arg, Var) and arg.name == name}
    count = len(types_of(pattern.match))
    if count != results or passed != {variable.name for variable in pattern.variables}:
        return ()
    return tuple(Result(pattern.match, n) for n in range(count)) if count > 1 else (pattern.match,)


def instructions(
    context: DumpContext, patterns: PatternReader, forms: Forms, step: Callable[[], None]
) -> Iterator[Instruction]:
    numbered = sorted(context.instructions.values(), key=lambda r: (not r.isPseudo, r.name))
    opcodes = {each.name: opcode for opcode, each in enumerate(numbered, context.first_opcode)}
    own = {each.instruction: each for each in reversed(patterns.patterns.values())}
    for record in context.instructions.values():
        operands, shape = context.operands.of(record), forms.shape(record)
        flat = tuple(each.operand.name for each in operands.flat)
        condition = context.features.condition(record.Predicates)
        flags = _flags(context, record, patterns)
        meaning: tuple[Tree, ...] = ()
        # A predicate says where the instruction exists. Any other hook may change what it does.
        if (pattern := own.get(record.name)) and set(pattern.hooks) <= set(condition.hooks):
            meaning = _meaning(pattern, flat[operands.num_defs :], operands.num_defs)
        messages = refusals.of_instruction(context, record, patterns.inferred)
        faults = tuple(context.ledger.fault(record, message) for message in messages)
        itinerary = record.Itinerary.name if record.Itinerary else "NoItinerary"
        schedule = "_".join(names(record.SchedRW)) or itinerary.replace("NoItinerary", "")
        yield Instruction(
            record.name,
            opcodes[record.name],
            flat,
            operands.num_defs,
            tuple(flag for flag in FLAGS if flag in flags),
            shape.operand_info,
            shape.variants,
            requires=condition.requires,
            uses=names(record.Uses),
            defs=names(record.Defs),
            size=record.Size or 0,
            attributes=((TS_FLAGS, ts_flags),) if (ts_flags := number(record.TSFlags)) else (),
            ts_flags=ts_flags,
            schedule=schedule,
            meaning=meaning,
            hooks=tuple(dict.fromkeys(condition.hooks + shape.hooks + faults)),
            source=record.source,
            chain=chain_of(record),
        )
        step()
