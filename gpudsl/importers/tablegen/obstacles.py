"""The hooks that keep an instruction from assembling, since its bytes could be wrong."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from gpudsl.importers.tablegen import records
from gpudsl.importers.tablegen.assembly import AsmString
from gpudsl.importers.tablegen.context import DumpContext
from gpudsl.importers.tablegen.encodings import InstBits
from gpudsl.model.instructions import Operand

REGISTER_CODES, BYTE_ORDER = "register codes", "byte order"
"""The texts of the hooks that an option of `import` closes."""


class EncoderObstacles:
    def __init__(self, context: DumpContext) -> None:
        self._context, self._ledger = context, context.ledger
        named = context.registers.named.values()
        has_codes = not named or any(register.codes for register in named)
        # An emitter that does not even use HWEncoding is not taken to write bytes the usual way.
        self._order_is_unknown = context.choices.byte_order is None and not has_codes

    def of_operands(
        self, record: records.TdInstruction, text: AsmString, bits: InstBits
    ) -> Iterator[tuple[str, str]]:
        """The C++ between an operand's text and its field, each after its flat operand."""
        registers, operands = self._context.registers, self._context.operands.of(record)
        for group in text.groups:
            yield from ((group.parts[0].operand.name, hook) for hook in group.parsers)
        for group in bits.groups:
            first = group.parts[0].operand
            yield from ((first.name, hook) for hook in group.encoders)
            is_coded = first.register_class and not registers.lacks_codes(first.register_class)
            if first.kind == "register" and not is_coded and not group.encoders:
                yield first.name, self._ledger.method("encoder", REGISTER_CODES, record)
        for group in operands.named.values():
            yield from ((group.parts[0].operand.name, hook) for hook in group.decoders)

    def of_word(self, record: records.TdInstruction, bits: InstBits) -> Iterator[str]:
        ledger = self._ledger
        yield from (ledger.method("encoder", name, record) for name in bits.methods)
        if self._order_is_unknown:
            yield ledger.method("encoder", BYTE_ORDER, record)
        if record.PostEncoderMethod:
            yield ledger.method("encoder", record.PostEncoderMethod, record)
        if record.DecoderMethod:
            yield ledger.method("other", record.DecoderMethod, record)
        if not bits.unplaced:
            return
        ledger.omit("encoding field", record, "no operand has its name", ", ".join(bits.unplaced))
        if self._context.settings.places_by_position:
            # Such fields are filled from the operands in an order that a dump lacks.
            yield ledger.method("encoder", "positional operands", record)
        else:
            names = ", ".join(f"`{name}`" for name in bits.unplaced)
            yield ledger.fault(record, f"no operand has the name of the field {names}", "encoder")

    def lost_operands(
        self,
        record: records.TdInstruction,
        text: AsmString,
        bits: InstBits,
        named: Mapping[str, Operand],
    ) -> Iterator[str]:
        """For what is written and then reaches no field, or the reverse."""
        ledger, held = self._ledger, {piece.field for piece in bits.pieces}
        shown = dict.fromkeys(name for _, name in text.pieces if name)
        # LLVM 22 wants a field for each. Before it, a target's C++ could make up for one.
        is_strict = self._context.dump.has_class("RegClassByHwMode")
        excused = not is_strict and any(group.printers for group in text.groups)
        lost = [f"`{name}`" for name in shown if name not in held and self._varies(named[name])]
        hidden = record.isCodeGenOnly or record.isAsmParserOnly
        if lost and (hidden or record.DecoderMethod or excused):
            yield ledger.method("encoder", "operands in no field", record)
        elif lost:
            yield ledger.fault(record, f"no field holds {', '.join(lost)}", "encoder")
        if record.AsmMatchConverter and held - shown.keys():
            yield ledger.method("encoder", "operands that a converter adds", record)

    def _varies(self, operand: Operand) -> bool:
        group = operand.register_class
        return not group or len(self._context.registers.names_in(group)) != 1
