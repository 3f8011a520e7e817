"""Instructions in TableGen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gpudsl.export.td.aliases import Aliases, Written
from gpudsl.export.td.document import Document, heading, listed, local_names, string
from gpudsl.export.td.encodings import Encodings
from gpudsl.export.td.operands import OperandRecords
from gpudsl.export.td.short_forms import SizedForms
from gpudsl.export.td.texts import FormText
from gpudsl.export.text import one_line
from gpudsl.model.describe import outline
from gpudsl.model.instructions import Instruction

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


class _Shape(NamedTuple):
    """What instructions with the same forms share."""

    lists: str
    text: FormText
    constraints: str
    records: dict[str, str]
    has_unwritten: bool
    """The matcher alone would give 0 for an operand that is something else."""


class Instructions:
    def __init__(
        self, document: Document, encodings: Encodings, families: Sequence[SizedForms]
    ) -> None:
        self._document, self._encodings, self._families = document, encodings, families
        self.operands = OperandRecords(document)
        self.mnemonic_first = True
        """Whether every text starts with a word, once `lines` has run."""
        self._written: list[Written] = []
        self._view, self._model = document.view, document.model
        self._base = f"{self._view.target}Inst"
        self._attributes = local_names(f"attr_{a.name}" for a in self._model.attributes)
        self._shapes: dict[object, _Shape] = {}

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
        ]
        for attribute in self._model.attributes:
            field, top = (
                self._attributes[f"attr_{attribute.name}"],
                attribute.shift + attribute.bits,
            )
            lines.append(f"  bits<{attribute.bits}> {field} = 0;")
            lines.append(f"  let TSFlags{{{top - 1}...{attribute.shift}}} = {field};")
        lines += ["}", ""]
        for family in self._families:
            own = view.schedule_of.get(family.longest.name)
            for row in (family.longest, *family.shorter):
                lines += self._instruction(row, view.schedules[own] if own else "")
        lines += Aliases(self._document, self._written).lines(self.mnemonic_first)
        return lines + list(self._relations())

    def _instruction(self, row: Instruction, itinerary: str) -> list[str]:
        view, name = self._view, self._view.instruction_name[row.name]
        forms = tuple(dict.fromkeys(variant.form for variant in row.variants))
        key = row.operand_info, forms, row.num_defs, "Variadic" in row.flags
        if key not in self._shapes:
            self._shapes[key] = self._shape(row, forms)
        operands, text, constraints, records, has_unwritten = self._shapes[key]
        self._written.append(written := Written(row, text, records))
        asm = text.spelt(written.mnemonic)
        before, parents, lets = self._encodings.of(row, name)
        fields = [field for flag in row.flags if (field := _FIELDS.get(flag, f"is{flag}"))]
        values = dict.fromkeys(fields, "1") | {
            "Size": str(row.size or ""),
            "Uses": row.uses and listed(view.register_name[register] for register in row.uses),
            "Defs": row.defs and listed(view.register_name[register] for register in row.defs),
            "Constraints": constraints and string(constraints),
            "Itinerary": itinerary,
            "Predicates": (found := self._document.predicates(row.requires, [row]))
            and listed(found),
        }
        if "Pseudo" not in row.flags and "let isCodeGenOnly = 1;" not in lets:
            self.mnemonic_first &= not asm.lstrip().startswith("$")
            if not asm.strip():
                values["isCodeGenOnly"] = "1"
            elif has_unwritten:
                values["AsmMatchConverter"] = string("addAllOperands")
                job = "adds modifiers, defaults and fixed registers, with the written operands"
                self._document.hook("parser", "addAllOperands", job)
        if row.attributes:
            values |= {self._attributes[f"attr_{key}"]: str(value) for key, value in row.attributes}
        elif row.ts_flags:
            values["TSFlags"] = hex(row.ts_flags)
        self._note_hooks(row, name)
        lets = [*(f"let {field} = {value};" for field, value in values.items() if value), *lets]
        head = ", ".join([f"def {name} : {self._base}<{operands},\n    {string(asm)}>", *parents])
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
        for rule in (rule for variant in row.variants for rule in model.forms[variant.form].rules):
            document.hook("validator", rule.message, f"a rule across operands, as in {name}")

    def _shape(self, row: Instruction, forms: Sequence[int]) -> _Shape:
        model, local = self._model, local_names(row.operands)
        indexes = model.forms[forms[0]].syntax if forms else ()
        text = FormText((model.syntaxes[index] for index in indexes), local)
        layouts = [layout for form in forms if (layout := model.forms[form].encoding)]
        operands, records = model.operands_of(row), dict[str, str]()
        for operand in operands:
            # The matcher and aliases take a tied input for granted only if it has the same record.
            first = next((o for o in operands if o.name == operand.tied_to), operand)
            source = first if first.register_class == operand.register_class else operand
            spelling = text.spelling.get(source.name)
            records[operand.name] = self.operands.record(source, spelling, layouts)
        unwritten = (o for o in operands if o.name not in text.spelling and not o.tied_to)
        has_unwritten = bool(text.modifiers) or any(
            o.kind == "register" or text.assigned.get(o.name, o.default) for o in unwritten
        )
        items = [f"{records[o.name]}:${local[o.name]}" for o in operands]
        inputs = items[row.num_defs :] + ["variable_ops"] * ("Variadic" in row.flags)
        lists = (f"(outs {', '.join(items[: row.num_defs])})", f"(ins {', '.join(inputs)})")
        constraints = [f"${local[o.tied_to]} = ${local[o.name]}" for o in operands if o.tied_to]
        # They are joined without a space, which TableGen refuses before `@`.
        constraints += (f"@earlyclobber ${local[o.name]}" for o in operands if o.early_clobber)
        both = ", ".join(lists).replace(" )", ")")
        return _Shape(both, text, ",".join(constraints), records, has_unwritten)

    def _relations(self) -> Iterator[str]:
        name, pair = self._view.instruction_name, f"{self._view.target}Pair"
        pairs = [(r.name, *each) for r in self._model.relations for each in r.pairs]
        for longest, shorter in self._families:
            names = [row.name for row in (*shorter, longest)]
            pairs += (("longer", *each) for each in pairwise(names))
        if pairs:
            yield from heading("Relations")
            yield f"class {pair}<string relation, Instruction first, Instruction second> {{"
            yield "  string Relation = relation;\n  Instruction First = first;"
            yield "  Instruction Second = second;\n}"
        for relation, first, second in pairs:
            yield f"def : {pair}<{string(relation)}, {name[first]}, {name[second]}>;"
