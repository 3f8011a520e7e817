"""What llvm-tblgen's generators refuse though its dump goes through. `check` reports these."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from gpudsl.importers.tablegen import records
from gpudsl.importers.tablegen.context import DumpContext
from gpudsl.model.instructions import FlagName

_EFFECTS: dict[FlagName, str] = {
    "MayLoad": "mayLoad",
    "MayStore": "mayStore",
    "UnmodeledSideEffects": "hasSideEffects",
}


def of_instruction(
    context: DumpContext, record: records.TdInstruction, inferred: Mapping[str, set[FlagName]]
) -> Iterator[str]:
    yield from _names(context, record)
    stated = {flag: getattr(record, field) for flag, field in _EFFECTS.items()}
    for flag, field in _EFFECTS.items():
        if stated[flag] == 0 and flag in inferred.get(record.name, ()):
            yield f"`{field}` is false, and a pattern that selects the instruction needs it"
    unset = [f"`{_EFFECTS[flag]}`" for flag, value in stated.items() if value is None]
    if unset and record.name not in inferred and not context.settings.guessInstructionProperties:
        yield f"no pattern gives {', '.join(unset)}, and `guessInstructionProperties` is false"


def _names(context: DumpContext, record: records.TdInstruction) -> Iterator[str]:
    operands = context.operands.of(record)
    for name in re.findall(r"\$(\w+)", record.Constraints or ""):
        if name not in operands.named:
            yield f"`Constraints` names `{name}`, which is no operand"
    results = {flat.operand.name for flat in operands.flat[: operands.num_defs]}
    for operand in (flat.operand for flat in operands.flat):
        if operand.tied_to and (operand.name in results or operand.tied_to not in results):
            yield f"`{operand.name}` is tied to `{operand.tied_to}`, not an input to a result"


def register_names(context: DumpContext) -> None:
    """A target with no parser of its own never asks for a matcher of names."""
    parser = context.parser
    if parser is None or parser.AllowDuplicateRegisterNames:
        return
    first: dict[str, str] = {}
    for record in (
        context.dump.all(records.TdRegister) if parser.ShouldEmitMatchRegisterName else ()
    ):
        if (
            record.AsmName
            and (other := first.setdefault(record.AsmName, record.name)) != record.name
        ):
            message = f"`{record.AsmName}` is also {other}, without `AllowDuplicateRegisterNames`"
            context.ledger.fault(record, message)


def decoding_conflicts(context: DumpContext) -> None:
    """The rule on clashes passes over instructions with hooks. TableGen refuses their twins."""
    every = context.instructions.values()
    if not any(record.DecoderNamespace or record.DecoderMethod for record in every):
        decoders = (
            g.decoders for record in every for g in context.operands.of(record).named.values()
        )
        if not any(decoders):
            return  # nothing says that the target has a disassembler
    first: dict[object, str] = {}
    for record in every:
        hidden = record.isPseudo or record.isCodeGenOnly or record.isAsmParserOnly
        if hidden or record.EncodingInfos or not record.Size or not isinstance(record.Inst, tuple):
            continue
        bits = tuple(
            bit if isinstance(bit, int) else None for bit in record.Inst[: 8 * record.Size]
        )
        if any(bit is not None for bit in bits):
            other = first.setdefault((record.DecoderNamespace, bits), record.name)
            if other != record.name:
                context.ledger.fault(record, f"it has the fixed bits of {other}, in one namespace")
