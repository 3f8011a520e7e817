"""Every processor's instructions as the tables that `target.c` interprets."""

from __future__ import annotations

from collections.abc import Mapping

from gpudsl.export.c.fields import Fields
from gpudsl.export.c.forms import form_row, words_of
from gpudsl.export.c.steps import StepChoice, StepWriter
from gpudsl.export.c.tables import NO_VARIANT, Row, Tables
from gpudsl.export.text import c_bytes, c_string
from gpudsl.mc.codec.decision_tree import DecisionNode, fixed_bits
from gpudsl.mc.codec.forms import MachineTables
from gpudsl.mc.codec.lengths import Outline, outlines
from gpudsl.mc.codec.opcodes import Opcode, opcode_of
from gpudsl.model.instructions import Operand, Variant
from gpudsl.model.syntax import Dialect
from gpudsl.model.target import Model

PAGE = 32
"""An instruction set lists its variants in pages of this size, which other sets often share."""


def _cpu_names(model: Model) -> list[str]:
    plain: dict[str, frozenset[str]] = {}
    names = []
    for cpu, features in model.configurations:
        base = plain.setdefault(cpu, features)
        added = "".join(f"+{name}" for name in sorted(features - base))
        removed = "".join(f"-{name}" for name in sorted(base - features))
        names.append(cpu + (added if added and cpu + added not in names else added + removed))
    return names


class MachineCode:
    def __init__(self, model: Model) -> None:
        self.tables = Tables()
        self.dialect = model.dialect or Dialect()
        self.cpus = _cpu_names(model)
        self.register_index = {register.name: n for n, register in enumerate(model.registers)}
        encodings = [form.encoding for form in model.forms if form.encoding]
        self.spaces = list(dict.fromkeys(["", *(encoding.space for encoding in encodings)]))
        self.most_fields = 1
        names = (len(c_bytes(row.name)) for row in model.instructions)
        self._model = model
        self._machines = [MachineTables(model, features) for features in model.availability.alike]
        self.set_count = len(self._machines)
        """Processors with the same features share an instruction set, and all its tables."""
        number = {machine.features: n for n, machine in enumerate(self._machines)}
        self.tables.rows["set_of"] += (number[features] for _, features in model.configurations)
        self.longest = self._machines[0].longest
        data = max(self.longest, self.dialect.word_bytes, *(n.size for n in self.dialect.lengths))
        self.most_text = 1 + max([16 + 6 * data, *names])
        self._register_sets: dict[tuple[str | None, str | None], tuple[int, int]] = {}
        self._forms: dict[int, tuple[int, int]] = {}
        self._variants: dict[tuple[int, Variant, int], tuple[Row, int]] = {}
        self._expressions: dict[object, int] = {}
        self._choices: dict[object, StepChoice] = {}
        self._register_set(Operand("", "immediate", ""))
        self.tables.index("variants", NO_VARIANT)  # 0 stands for none
        self.tables.rows["space_names"] += map(c_string, self.spaces)
        for machine in self._machines:  # in turn, so that the rows of each lie together in memory
            self._add_instructions(machine)

    def _add_instructions(self, machine: MachineTables) -> None:
        tables, rows, indexes = self.tables, {}, []
        for op, definition in enumerate(self._model.instructions):
            opcode, index = opcode_of(machine, definition), 0
            lengths = opcode.encodings if opcode and not opcode.obstacle else []
            for length in reversed(range(len(lengths))):
                if (key := (op, lengths[-1].variant, length)) not in self._variants:
                    row = self._variant(op, lengths[length], index)
                    self._variants[key] = row, tables.index("variants", row)
                rows[definition.name, length], index = self._variants[key]
            indexes.append(index)
        for start in range(0, len(indexes), PAGE):
            tables.rows["pages"].append(tables.span("variant_on", indexes[start : start + PAGE])[0])
        spaces = fixed_bits(machine)
        for space in self.spaces:
            root = DecisionNode(spaces.get(space, ()), lambda f: rows[f.definition.name, f.length])
            tables.rows["roots"].append(tables.index("branches", self._branch(root)))
            known = [self._outline(each, rows) for each in outlines(machine, spaces.get(space, ()))]
            tables.rows["outline_sets"].append(tables.span("outlines", known))

    def _outline(self, outline: Outline, variants: Mapping[tuple[str, int], Row]) -> Row:
        tables = self.tables
        bits = (words_of(tables, hex(n), self.longest) for n in (outline.mask, outline.value))
        framers = (variants[each.definition.name, each.length] for each in outline.framers)
        return (*bits, outline.size, tables.span("variants", framers))

    def _branch(self, node: DecisionNode[Row]) -> Row:
        """Its children lie side by side in the table."""
        if not node.mask:
            return (0, 0, self.tables.span("variants", node.candidates))
        children = [self._branch(node[key]) for key in range(node.mask + 1)]
        return (node.low, node.mask, self.tables.span("branches", children))

    def _variant(self, op: int, opcode: Opcode, longer: int = 0) -> Row:
        tables, variant = self.tables, opcode.variant
        if variant.form not in self._forms:
            fields = Fields(tables, opcode.scope, self._feature, self._expressions)
            writer = StepWriter(fields, self._register_set, self._choices)
            steps, longest = writer.run(opcode.scope.syntax)
            row = form_row(fields, steps, self._register_set, self._space)
            self._forms[variant.form] = tables.index("forms", row), longest
            self.most_fields = max(self.most_fields, len(fields.names))
        form, length = self._forms[variant.form]
        self.most_text = max(self.most_text, len(c_bytes(variant.mnemonic)) + length + 1)
        encoding = self._model.forms[variant.form].encoding
        written = encoding.written(variant.value) if encoding else 0
        value = words_of(tables, hex(written), encoding.size if encoding else 0)
        aliases = tables.span("variants", [self._variant(op, alias) for alias in opcode.aliases])
        return (op, form, tables.text(variant.mnemonic), value, longer, aliases)

    def _space(self, name: str) -> int:
        return self.spaces.index(name) if name in self.spaces else 0

    def _feature(self, name: str) -> str:
        return "".join(str(int(name in machine.features)) for machine in self._machines)

    def _register_set(self, operand: Operand) -> tuple[int, int]:
        """Its number, and the length of its longest text."""
        key = (operand.register, operand.register_class)
        if key not in self._register_sets:
            longest = 0
            for machine in self._machines:
                entries = machine.registers(operand).entries
                rows = [(code, r.asm, self.register_index[r.name]) for r, code in entries]
                self.tables.rows["register_sets"].append(self.tables.lookup(rows))
                longest = max([longest, *(len(c_bytes(text)) for _, text, _ in rows)])
            self._register_sets[key] = len(self._register_sets), longest
        return self._register_sets[key]
