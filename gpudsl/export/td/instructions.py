"""Instructions in TableGen."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from gpudsl.export.llvm.instr_info import operand_type
from gpudsl.export.td.document import Document, heading, listed, local_names, string
from gpudsl.export.td.encodings import Encodings
from gpudsl.export.text import one_line
from gpudsl.model import syntax
from gpudsl.model.describe import fixed_by, outline, role_of, shown_views, values_of
from gpudsl.model.instructions import Instruction, Operand
from gpudsl.model.syntax import Syntax
from gpudsl.model.syntax_queries import (
    MNEMONIC,
    MNEMONIC_MARK,
    choices,
    holds_mnemonic,
    is_silent,
    main_fields,
    numbers_in,
    registers_in,
    text_of,
    with_mnemonic,
)

_FIELDS = {
    "DelaySlot": "hasDelaySlot", "FoldableAsLoad": "canFoldAsLoad", "MayLoad": "mayLoad",
    "MayStore": "mayStore", "MayRaiseFPException": "mayRaiseFPException",
    "UnmodeledSideEffects": "hasSideEffects", "ConvertibleTo3Addr": "isConvertibleToThreeAddress",
    "UsesCustomInserter": "usesCustomInserter", "HasPostISelHook": "hasPostISelHook",
    "Rematerializable": "isReMaterializable", "CheapAsAMove": "isAsCheapAsAMove",
    "ExtraSrcRegAllocReq": "hasExtraSrcRegAllocReq",
    "ExtraDefRegAllocReq": "hasExtraDefRegAllocReq",
    "VariadicOpsAreDefs": "variadicOpsAreDefs", "Variadic": "", "HasOptionalDef": "",
}  # fmt: skip
"""The field of each flag that is not `is` and the flag's name; '' where operands decide it."""


def _escaped(text: str) -> str:
    return re.sub(r"([${}|\\])", r"\\\1", text)


def _is_plain(item: Syntax) -> bool:
    """Whether LLVM's `printOperand` would print it the same."""
    if (numbers := numbers_in(item)) != [item]:
        return registers_in(item) == [item]
    number, place = numbers[0], numbers[0].place
    shown = (number.radix, number.bias, number.scale, number.prefix, number.digits)
    return len(place) == 1 and not place[0].low and shown == (10, 0, 1, "", 0)


class Instructions:
    def __init__(self, document: Document, encodings: Encodings) -> None:
        self._document, self._encodings = document, encodings
        self._view, self._model = document.view, document.model
        self._base = f"{self._view.target}Inst"
        self._attributes = local_names(f"attr_{a.name}" for a in self._model.attributes)
        self._shapes: dict[object, tuple[str, str, str]] = {}

    def lines(self) -> list[str]:
        view = self._view
        lines = heading("Instructions")
        lines += (f"def {name} : InstrItinClass;" for name in view.schedules.values())
        lines += [
            f"class {self._base}<dag results, dag inputs, string text> : Instruction {{",
            f"  let Namespace = {string(view.target)};",
            "  let OutOperandList = results;",
            "  let InOperandList = inputs;",
            "  let AsmString = text;",
            "  let mayLoad = 0;",
            "  let mayStore = 0;",
            "  let hasSideEffects = 0;",
            "  list<string> OtherMnemonics = [];",
        ]
        for attribute in self._model.attributes:
            field, top = (
                self._attributes[f"attr_{attribute.name}"],
                attribute.shift + attribute.bits,
            )
            lines.append(f"  bits<{attribute.bits}> {field} = 0;")
            lines.append(f"  let TSFlags{{{top - 1}...{attribute.shift}}} = {field};")
        lines += ["}", ""]
        for row in self._model.instructions:
            lines += self._instruction(row)
        return lines + list(self._relations())

    def _instruction(self, row: Instruction) -> list[str]:
        view, name = self._view, self._view.instruction_name[row.name]
        variant = row.variants[0] if row.variants else None
        key = (
            row.operand_info,
            variant.form if variant else None,
            row.num_defs,
            "Variadic" in row.flags,
        )
        if key not in self._shapes:
            self._shapes[key] = self._shape(row)
        operands, text, constraints = self._shapes[key]
        before, parents, lets = self._encodings.of(row, name)
        fields = [field for flag in row.flags if (field := _FIELDS.get(flag, f"is{flag}"))]
        mnemonics = dict.fromkeys(m for v in row.variants for m in (v.mnemonic, *v.aliases))
        values = dict.fromkeys(fields, "1") | {
            "Size": str(row.size or ""),
            "Uses": row.uses and listed(view.register_name[register] for register in row.uses),
            "Defs": row.defs and listed(view.register_name[register] for register in row.defs),
            "Constraints": constraints and string(constraints),
            "Itinerary": view.schedules.get(row.schedule, ""),
            "Predicates": (found := self._document.predicates(row.requires, [row]))
            and listed(found),
            "OtherMnemonics": len(mnemonics) > 1 and listed(map(string, list(mnemonics)[1:])),
        }
        if row.attributes:
            values |= {self._attributes[f"attr_{key}"]: str(value) for key, value in row.attributes}
        elif row.ts_flags:
            values["TSFlags"] = hex(row.ts_flags)
        self._note_hooks(row, name)
        lets = [*(f"let {field} = {value};" for field, value in values.items() if value), *lets]
        asm = string(with_mnemonic(_escaped(variant.mnemonic if variant else ""), text))
        head = ", ".join([f"def {name} : {self._base}<{operands},\n    {asm}>", *parents])
        comment = [f"// {one_line(row.description)}"] if row.description else []
        body = [f"{head} {{", *(f"  {line}" for line in lets), "}"] if lets else [f"{head};"]
        return [*comment, *before, *body]

    def _note_hooks(self, row: Instruction, name: str) -> None:
        document, model = self._document, self._model
        if "HasOptionalDef" in row.flags:
            document.hook("other", name, "one of its operands is an OptionalDefOperand")
        if len({(v.mnemonic, model.forms[v.form].syntax) for v in row.variants}) > 1:
            texts = dict.fromkeys(" ".join(outline(model, v).split()) for v in row.variants)
            document.hook("printer", name, f"its text varies by processor: {'; '.join(texts)}")
        if len({model.forms[variant.form].operand_info for variant in row.variants}) > 1:
            document.hook("validator", name, "what its operands take varies by processor")
        for variant in row.variants:
            for view in shown_views(variant):
                fixed = fixed_by(model, view, variant)
                what = f"{role_of(model, view)}: {outline(model, view)}"
                what += f", for {fixed}" * bool(fixed)
                document.hook("printer" if view.alias else "encoder", name, what)
        for rule in (rule for variant in row.variants for rule in model.forms[variant.form].rules):
            document.hook("validator", rule.message, f"a rule across operands, as in {name}")

    def _shape(self, row: Instruction) -> tuple[str, str, str]:
        """The two operand lists, the text after the mnemonic, and the constraints."""
        model, local = self._model, local_names(row.operands)
        indexes = model.forms[row.variants[0].form].syntax if row.variants else ()
        printers: dict[str, str] = {}
        text = "".join(self._text(model.syntaxes[index], local, printers) for index in indexes)
        operands = model.operands_of(row)
        items = [f"{self._operand(o, printers.get(o.name))}:${local[o.name]}" for o in operands]
        inputs = items[row.num_defs :] + ["variable_ops"] * ("Variadic" in row.flags)
        lists = (f"(outs {', '.join(items[: row.num_defs])})", f"(ins {', '.join(inputs)})")
        constraints = [f"${local[o.tied_to]} = ${local[o.name]}" for o in operands if o.tied_to]
        # They are joined without a space, which TableGen refuses before `@`.
        constraints += (f"@earlyclobber ${local[o.name]}" for o in operands if o.early_clobber)
        return ", ".join(lists).replace(" )", ")"), text, ",".join(constraints)

    def _text(self, item: Syntax, local: Mapping[str, str], printers: dict[str, str]) -> str:
        if (text := text_of(item)) is not None:
            return _escaped(text)
        if item == MNEMONIC:
            return MNEMONIC_MARK
        if holds_mnemonic(item):
            parts = choices(item)[:1] if isinstance(item, syntax.OneOf) else syntax.children(item)
            return "".join(self._text(part, local, printers) for part in parts)
        main = main_fields(name for name in syntax.fields_stored(item) if name in local)
        if not main and (ways := choices(item))[:1] not in ([], [item]):
            return self._text(ways[0], local, printers)
        if is_silent(item):
            return ""
        if not _is_plain(item):
            printers.update((name, f"print_{local[name]}") for name in main)
        return "".join(f"${{{local[name]}}}" for name in main)

    def _operand(self, operand: Operand, printer: str | None) -> str:
        document, group = self._document, self._view.class_of(operand)
        if printer:
            document.hook(
                "printer", printer, f"prints the operand {operand.name} and its modifiers"
            )
        suffix = f"_{printer}" if printer else ""
        method = f" let PrintMethod = {string(printer)};" if printer else ""
        if operand.constants is not None:
            job = "maps a constant to its inline code or to the literal"
            document.hook("encoder", group.name if group else operand.type, job)
        if group and not printer:
            return group.name
        if group:
            body = f"RegisterOperand<{group.name}, {string(printer or '')}>"
            return document.helper(group.name + suffix, body)
        if operand.kind == "register":
            return "unknown"
        if operand.low is not None and not operand.keywords:
            takes = values_of(self._model, operand)
            document.hook("validator", f"{operand.name}: {takes}", "the range of an immediate")
        if self._encodings.used:  # TableGen wants one even for an operand with no bits
            method += ' let DecoderMethod = "decodeImmediate";'
            document.hook("decoder", "decodeImmediate", "adds the field, or else the default")
        value_type = "OtherVT" if operand.kind == "label" else operand.type
        lets = f"let OperandType = {string(operand_type(operand))};{method}"
        body = f"Operand<{value_type}> {{ {lets} }}"
        return document.helper(f"{operand.type}_{operand.kind}{suffix}", body)

    def _relations(self) -> Iterator[str]:
        name, pair = self._view.instruction_name, f"{self._view.target}Pair"
        if self._model.relations:
            yield from heading("Relations")
            yield f"class {pair}<string relation, Instruction first, Instruction second> {{"
            yield "  string Relation = relation;\n  Instruction First = first;"
            yield "  Instruction Second = second;\n}"
        for relation in self._model.relations:
            for first, second in relation.pairs:
                yield f"def : {pair}<{string(relation.name)}, {name[first]}, {name[second]}>;"
